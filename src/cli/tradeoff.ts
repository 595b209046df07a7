import type { Command } from "commander";
import { writePlan } from "../formats/plan/write-plan.ts";
import type { Method } from "../solve.ts";
import { type TradeoffTable, tradeoff } from "../tradeoff.ts";
import { addBoardOptions, BOARD_ARGUMENT, type BoardOptions, loadBoard } from "./board-options.ts";
import { methodOption, timeLimitOption, wholeNumber, withExamples } from "./options.ts";
import { checkOutput, extensionOf, outputOption, writeOutput } from "./output.ts";
import { reportStop } from "./stopped.ts";
import { clearProgress, progressBar, remark } from "./terminal.ts";

interface TradeoffCommandOptions extends BoardOptions {
  readonly json?: boolean;
  readonly samples?: number;
  readonly method?: Method;
  readonly timeLimit?: number;
  readonly output?: string;
}

function tableText({ table }: TradeoffTable, separator: string): string {
  const hasCosts = table.some(({ swaps, cost }) => swaps !== cost);
  const keys = hasCosts ? (["limit", "swaps", "cost"] as const) : (["limit", "swaps"] as const);
  const rows = [keys, ...table.map((row) => keys.map((key) => row[key]))];
  return rows.map((row) => `${row.join(separator)}\n`).join("");
}

async function run(file: string | undefined, options: TradeoffCommandOptions): Promise<void> {
  const { samples, method, timeLimit, output, json = extensionOf(output) === "json" } = options;
  const board = await loadBoard(file, options);
  checkOutput(output);
  const result = tradeoff(board, { samples, method, timeLimit, onProgress: progressBar("Solving") });
  clearProgress();
  if (result.status === "stopped") return reportStop({ timeLimit, json, output });
  if (result.status === "infeasible") {
    await writeOutput(output, writePlan(result, json ? "json" : "lines"));
    return remark(`No limit is enough. ${result.reason}`);
  }
  await writeOutput(output, [
    json ? `${JSON.stringify(result)}\n` : tableText(result, extensionOf(output) === "csv" ? "," : "\t"),
  ]);
  const sampled = result.sampled ? " The table skips some limits; --samples gives more." : "";
  remark(`The smallest limit is ${result.smallestLimit}. From ${result.ampleLimit} up, limits cost nothing.${sampled}`);
}

export function register(program: Command): void {
  const command = program
    .command("tradeoff")
    .description("print the fewest swaps under each uniform limit, from the smallest that works")
    .argument("[file]", BOARD_ARGUMENT)
    .option("--json", "print the table as JSON")
    .option("--samples <rows>", "the most rows in the table; the default is 20", wholeNumber)
    .addOption(methodOption())
    .addOption(timeLimitOption())
    .addOption(outputOption())
    .action(run);
  withExamples(addBoardOptions(command), [
    "swapflow tradeoff board.txt",
    "swapflow tradeoff --map hall.map --scen hall.scen --agents 50 --json",
  ]);
}
