import { type Command, Option } from "commander";
import type { PlanFormat } from "../formats/plan/write-plan.ts";
import { InputError } from "../input-error.ts";
import { type Method, solve } from "../solve.ts";
import { addBoardOptions, BOARD_ARGUMENT, BOARD_FILE_OPTIONS, type BoardOptions, loadBoard } from "./board-options.ts";
import { followOption, methodOption, timeLimitOption, withExamples } from "./options.ts";
import { checkOutput, extensionOf, outputOption, print, writeOutput } from "./output.ts";
import { reportStop } from "./stopped.ts";
import { PlanWatcher } from "./summary.ts";
import { clearProgress, progressBar } from "./terminal.ts";

const FORMAT_FLAGS = {
  plan: ["lines", "print the answer, then the swaps as plain lines"],
  json: ["json", "print the rounds and the proof as JSON"],
  csv: ["csv", "print the swaps and their rounds as CSV"],
  mapf: ["mapf", "print the time steps that mapf-visualizer plays"],
  routes: ["routes", "print each piece's route as a line of JSON"],
} as const;
type FormatFlag = keyof typeof FORMAT_FLAGS;
const FLAGS = Object.keys(FORMAT_FLAGS) as FormatFlag[];

export interface SolveCommandOptions extends BoardOptions, Partial<Record<FormatFlag, boolean>> {
  readonly follow?: boolean;
  readonly show?: boolean;
  readonly batch?: boolean;
  readonly brief?: boolean;
  readonly method?: Method;
  readonly timeLimit?: number;
  readonly output?: string;
}

/** The format that a flag asks for, or else the output's extension. Undefined means the bare answer. */
function formatOf(options: SolveCommandOptions): PlanFormat | undefined {
  const flag = FLAGS.find((name) => options[name]);
  if (flag) return FORMAT_FLAGS[flag][0];
  const extension = extensionOf(options.output);
  if (extension === "svg" || extension === "gif") throw new InputError("solve writes text; for a picture, use render");
  return extension === "csv" || extension === "json" ? extension : undefined;
}

async function run(file: string | undefined, options: SolveCommandOptions): Promise<void> {
  if (options.batch) return (await import("./batch.ts")).solveBatch(file ?? "-", options);
  if (options.brief) throw new InputError("--brief goes with --batch");
  const { method, timeLimit, follow, output } = options;
  const format = formatOf(options);
  const board = await loadBoard(file, options);
  const plans = format && (await import("../formats/plan/write-plan.ts"));
  if (format) plans?.checkPlanFormat(board, format);
  checkOutput(output);

  const began = process.uptime();
  const result = solve(board, { method, timeLimit, onProgress: progressBar("Solving") });
  clearProgress();
  if (result.status === "stopped") return reportStop({ timeLimit, json: format === "json", output });

  const watcher = new PlanWatcher(result, { follow, output, secondsToSolve: process.uptime() - began });
  const answer = `${result.status === "optimal" ? result.cost : -1}\n`;
  await writeOutput(output, plans ? plans.writePlan(result, format, { follow, onRound: watcher.onRound }) : [answer]);
  if (options.show) print(`\n${(await import("./show.ts")).showResult(result)}`);
  watcher.summarize();
}

export function register(program: Command): void {
  const command = program
    .command("solve")
    .description("print the fewest swaps, or -1 if there is no plan")
    .argument("[file]", BOARD_ARGUMENT);
  for (const flag of FLAGS) {
    const rivals = FLAGS.filter((other) => other !== flag);
    command.addOption(new Option(`--${flag}`, FORMAT_FLAGS[flag][1]).conflicts(rivals));
  }
  const notWithBatch = [...FLAGS.filter((flag) => flag !== "json"), ...BOARD_FILE_OPTIONS, "output"];
  command
    .addOption(new Option("--show", "draw a small board after the answer").conflicts([...FLAGS, "batch"]))
    .addOption(followOption())
    .addOption(outputOption())
    .addOption(new Option("--batch", "solve a JSON board a line, and print a solution a line").conflicts(notWithBatch))
    .option("--brief", "with --batch, leave out the rounds and the proof")
    .addOption(methodOption())
    .addOption(timeLimitOption())
    .action(run);
  withExamples(addBoardOptions(command), [
    "swapflow solve board.txt",
    "swapflow solve board.txt --plan",
    "swapflow solve --start atoms.csv --goal target.png --surplus --output plan.csv",
    "swapflow solve --map hall.map --scen hall.scen --agents 50 --follow --mapf",
    "swapflow solve --batch < boards.jsonl",
  ]);
}
