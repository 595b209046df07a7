import { type Command, Option } from "commander";
import { stringifyJson } from "../formats/json.ts";
import { verifyText } from "../formats/plan/read-solution.ts";
import { inFile } from "../formats/source-file.ts";
import { InputError } from "../input-error.ts";
import { addBoardOptions, BOARD_FILE_OPTIONS, type BoardOptions, loadBoard, namesBoardFiles } from "./board-options.ts";
import { check } from "./checker.ts";
import { nameOf, readChunks } from "./input.ts";
import { followOption, timeLimitOption, withExamples } from "./options.ts";
import { print } from "./output.ts";
import { EXIT } from "./system.ts";
import { clearProgress, progressBar } from "./terminal.ts";

export interface VerifyCommandOptions extends BoardOptions {
  readonly follow?: boolean;
  readonly json?: boolean;
  readonly checker?: boolean;
  readonly timeLimit?: number;
}

async function run(files: string[], options: VerifyCommandOptions): Promise<void> {
  if (options.checker) return check(files, options);
  const hasBoardFile = !namesBoardFiles(options);
  if (files.length !== (hasBoardFile ? 2 : 1)) {
    const hint = files.length === 3 ? "; for an input, an output and an answer, add --checker" : "";
    throw new InputError(hasBoardFile ? `verify takes a board and a solution${hint}` : "verify takes one solution");
  }
  const board = await loadBoard(hasBoardFile ? files[0] : undefined, options);
  const solution = files[files.length - 1];
  const { follow, timeLimit } = options;
  const onProgress = progressBar("Finding the optimum");
  const verdict = inFile(nameOf(solution), () =>
    verifyText(board, readChunks(solution), { follow, timeLimit, onProgress }),
  );
  clearProgress();
  process.exitCode = verdict.status === "stopped" ? EXIT.stopped : verdict.ok ? EXIT.answered : EXIT.rejected;
  print(`${options.json ? stringifyJson(verdict) : verdict.message}\n`);
}

export function register(program: Command): void {
  const command = program
    .command("verify")
    .description("replay a plan, and check its proof or compare it with the optimum")
    .usage("[options] BOARD SOLUTION")
    .argument("[files...]", "the board, and a solution in JSON, plain lines or CSV; - is standard input")
    .addOption(followOption())
    .option("--json", "print the verdict as JSON")
    .addOption(
      new Option("--checker", "act as a testlib checker, on INPUT OUTPUT ANSWER").conflicts([
        ...BOARD_FILE_OPTIONS,
        "json",
        "timeLimit",
      ]),
    )
    .addOption(timeLimitOption())
    .action(run);
  withExamples(addBoardOptions(command), [
    "swapflow verify board.txt plan.txt",
    "swapflow solve board.txt --json | swapflow verify board.txt -",
    "swapflow verify --checker input.txt output.txt answer.txt",
  ]);
}
