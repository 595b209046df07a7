import { type Command, Option } from "commander";
import { InputError } from "../input-error.ts";
import { checkGifOptions, MAX_GIF_FRAMES, renderGif } from "../picture/gif.ts";
import { checkDrawable } from "../picture/layout.ts";
import { DARK, LIGHT } from "../picture/palette.ts";
import { renderSvg } from "../picture/svg.ts";
import { solve } from "../solve.ts";
import { addBoardOptions, BOARD_ARGUMENT, type BoardOptions, loadBoard } from "./board-options.ts";
import { followOption, timeLimitOption, wholeNumber, withExamples } from "./options.ts";
import { checkOutput, extensionOf, outputOption, writeOutput } from "./output.ts";
import { reportStop } from "./stopped.ts";
import { clearProgress, progressBar, remark } from "./terminal.ts";

const FORMATS = ["svg", "gif"] as const;

interface RenderOptions extends BoardOptions {
  readonly output: string;
  readonly format?: (typeof FORMATS)[number];
  readonly size?: number;
  readonly frames?: number;
  readonly dark?: boolean;
  readonly follow?: boolean;
  readonly timeLimit?: number;
}

function formatOf({ output, format }: RenderOptions): (typeof FORMATS)[number] {
  const found = format ?? FORMATS.find((name) => extensionOf(output) === name);
  if (found) return found;
  throw new InputError("the name must end in .svg or .gif; for any other, give --format", { file: output });
}

async function run(file: string | undefined, options: RenderOptions): Promise<void> {
  const { output, size, frames, dark, follow, timeLimit } = options;
  const render = formatOf(options) === "svg" ? renderSvg : renderGif;
  const look = { size, frames, follow, palette: dark ? DARK : LIGHT };
  checkGifOptions(look);
  const board = await loadBoard(file, options);
  checkDrawable(board);
  checkOutput(output);
  const result = solve(board, { timeLimit, onProgress: progressBar("Solving") });
  clearProgress();
  if (result.status === "stopped") return reportStop({ timeLimit, output });
  await writeOutput(output, [render(result, look)]);
  if (result.status === "infeasible") remark(`There is no plan, so the picture shows why. ${result.reason}`);
}

export function register(program: Command): void {
  const command = program
    .command("render")
    .description("draw a board's plan as a still SVG or an animated GIF")
    .argument("[file]", BOARD_ARGUMENT)
    .addOption(outputOption().makeOptionMandatory())
    .addOption(new Option("--format <name>", "the default goes by the output's name").choices(FORMATS))
    .option("--size <pixels>", "the most that the board's longer side takes: by default 640, in a GIF 480", wholeNumber)
    .option("--frames <count>", `the most frames in a GIF: by default 150, at most ${MAX_GIF_FRAMES}`, wholeNumber)
    .option("--dark", "draw light on dark")
    .addOption(followOption())
    .addOption(timeLimitOption())
    .action(run);
  withExamples(addBoardOptions(command), [
    "swapflow render board.txt --output plan.svg",
    "swapflow render --start atoms.csv --goal target.png --surplus --follow --output plan.gif",
  ]);
}
