import { type Command, InvalidArgumentError, Option } from "commander";
import { boardToJson } from "../formats/board-json.ts";
import { boardToText, fitsJudgeText } from "../formats/judge-text.ts";
import { BOARD_KINDS, type GenerateOptions, generate } from "../generate/generate.ts";
import { decimalNumber, neighborCount, wholeNumber, withExamples } from "./options.ts";
import { checkOutput, extensionOf, outputOption, writeOutput } from "./output.ts";

type Size = Pick<GenerateOptions, "rows" | "columns">;

interface GenerateCommandOptions extends Omit<GenerateOptions, keyof Size> {
  readonly size?: Size;
  readonly json?: boolean;
  readonly output?: string;
}

function parseSize(text: string): Size {
  const [, rows, columns = rows] = /^(\d{1,15})(?:x(\d{1,15}))?$/i.exec(text) ?? [];
  if (rows === undefined)
    throw new InvalidArgumentError("It must be a side, as in 20, or rows and columns, as in 8x30.");
  return { rows: Number(rows), columns: Number(columns) };
}

async function run({ size, json, output, ...options }: GenerateCommandOptions): Promise<void> {
  checkOutput(output);
  const board = generate({ ...options, ...size });
  const isJson = json || extensionOf(output) === "json" || !fitsJudgeText(board);
  await writeOutput(output, [isJson ? boardToJson(board, { oneLine: true }) : boardToText(board)]);
}

const KINDS = `
Kinds:
  random   random patterns and limits; there may be no plan
  tight    has a plan, with no room to spare
  jammed   equal piece counts, but no plan
  surplus  a randomly loaded array must fill a centered block
  maze     narrow corridors between blocked cells; has a plan`;

export function register(program: Command): void {
  const command = program
    .command("generate")
    .description("print a random board; the same options always give the same board")
    .addOption(new Option("--kind <kind>", "the default is random").choices(BOARD_KINDS))
    .option("--size <size>", "a side, or ROWSxCOLUMNS; the default is 20", parseSize)
    .option("--seed <number>", "the default is 1", wholeNumber)
    .option("--density <share>", "the share of cells with a piece, from 0 to 1", decimalNumber)
    .option("--max-limit <swaps>", "the largest limit; the default is 9", wholeNumber)
    .option("--neighbors <4|8>", "the default is 8; a board with 4 is printed as JSON", neighborCount)
    .option("--json", "print one line of JSON, not the judge's text")
    .addOption(outputOption())
    .addHelpText("after", KINDS)
    .action(run);
  withExamples(command, [
    "swapflow generate --kind tight --size 20 --seed 7",
    "swapflow generate --kind jammed --size 8x30 | swapflow solve",
  ]);
}
