import { inspect } from "node:util";
import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { InputError } from "../input-error.ts";
import { withExamples } from "./options.ts";
import { print } from "./output.ts";
import * as solve from "./solve.ts";
import { EXIT, errorCode, STDERR, writeAll } from "./system.ts";
import { clearProgress, complain } from "./terminal.ts";

/** Each command's file declares it on the program. The most used is always at hand; others load on demand. */
const COMMANDS = new Map<string, () => Promise<{ register(program: Command): void }>>([
  ["solve", async () => solve],
  ["verify", () => import("./verify.ts")],
  ["tradeoff", () => import("./tradeoff.ts")],
  ["generate", () => import("./generate.ts")],
  ["network", () => import("./network.ts")],
  ["flow", () => import("./flow.ts")],
  ["render", () => import("./render.ts")],
  ["playground", () => import("./playground.ts")],
]);

const EXAMPLES = [
  "swapflow solve board.txt",
  "swapflow solve --start atoms.csv --goal target.png --surplus --csv",
  "swapflow solve board.txt --json | swapflow verify board.txt -",
  "swapflow solve --help",
];

async function run(args: readonly string[]): Promise<void> {
  const program = new Command("swapflow")
    .description("Rearrange identical pieces on a board in the fewest swaps, with the moves and a proof.")
    .version(manifest.version)
    .configureOutput({
      writeOut: print,
      writeErr: (text) => writeAll(STDERR, text),
      outputError: (text) =>
        complain(
          text
            .trim()
            .replace(/^error/, "swapflow")
            .replaceAll("\n", " "),
        ),
    })
    .exitOverride();
  withExamples(program, EXAMPLES);
  const chosen = COMMANDS.get(args[0]);
  for (const load of chosen ? [chosen] : COMMANDS.values()) (await load()).register(program);
  await program.parseAsync(args, { from: "user" });
}

function fail(error: unknown): void {
  // The reader has seen enough, as with `| head`.
  if (errorCode(error) === "EPIPE") return;
  if (error instanceof CommanderError) {
    // To a judge, the usual code would blame the contestant.
    const misuse = process.argv.includes("--checker") ? EXIT.juryIsWrong : EXIT.badInput;
    process.exitCode = error.exitCode === 0 ? EXIT.answered : misuse;
  } else if (error instanceof InputError) {
    process.exitCode = EXIT.badInput;
    complain(`swapflow: ${error.message}`);
  } else {
    // Node's own code for a crash is 1, which here means a rejected plan.
    process.exitCode = EXIT.crashed;
    clearProgress();
    writeAll(STDERR, `${inspect(error)}\n`);
  }
}

// All output is written by now, so nothing is gained by waiting for V8's background compiles.
run(process.argv.slice(2))
  .catch(fail)
  .then(() => process.exit());
