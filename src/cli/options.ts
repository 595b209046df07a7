import { type Command, InvalidArgumentError, Option } from "commander";

/** Reads an option's value as a whole number, 0 or more. */
export function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError("It must be a whole number, 0 or more.");
  return Number(text);
}

/** Reads an option's value as a number, 0 or more. */
export function decimalNumber(text: string): number {
  if (text.trim() === "" || !(Number(text) >= 0)) throw new InvalidArgumentError("It must be a number, 0 or more.");
  return Number(text);
}

export function neighborCount(text: string): number {
  if (text !== "4" && text !== "8") throw new InvalidArgumentError("It must be 4 or 8.");
  return Number(text);
}

export const timeLimitOption = () =>
  new Option("--time-limit <seconds>", "give up after this long, with exit code 4").argParser(decimalNumber);

export const methodOption = () =>
  new Option("--method <name>", "the tuned solver for grids, or the three-node network").choices([
    "lattice",
    "network",
  ]);

export const followOption = () =>
  new Option("--follow", "let a piece enter a cell that another leaves in the same round");

/** Ends a command's help with examples. */
export function withExamples(command: Command, examples: readonly string[]): Command {
  return command.addHelpText("after", `\nExamples:\n${examples.map((example) => `  ${example}`).join("\n")}`);
}
