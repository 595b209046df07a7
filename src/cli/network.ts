import type { Command } from "commander";
import { writeDimacs } from "../formats/dimacs-writer.ts";
import { boardNetwork } from "../network/board-network.ts";
import { addBoardOptions, BOARD_ARGUMENT, type BoardOptions, loadBoard } from "./board-options.ts";
import { withExamples } from "./options.ts";
import { checkOutput, outputOption, writeOutput } from "./output.ts";

const COMMENT = `The three-node network of a board, from swapflow.
Cell k, counted from 0 in the board's order, is the nodes 3k+1 (in), 3k+2 (mid) and 3k+3 (out).
Then come the source, the sink and, if there are free cells, the pool.`;

async function run(file: string | undefined, options: BoardOptions & { output?: string }): Promise<void> {
  const board = await loadBoard(file, options);
  checkOutput(options.output);
  await writeOutput(options.output, writeDimacs(boardNetwork(board), { comment: COMMENT }));
}

export function register(program: Command): void {
  const command = program
    .command("network")
    .description("print a board's three-node network in the DIMACS format")
    .argument("[file]", BOARD_ARGUMENT)
    .addOption(outputOption())
    .action(run);
  withExamples(addBoardOptions(command), [
    "swapflow network board.txt --output board.min",
    "swapflow network board.txt | swapflow flow",
  ]);
}
