import { type Command, Option } from "commander";
import type { Board } from "../board/board.ts";
import { type Rules, withRules } from "../board/rules.ts";
import { type BoardFiles, readBoard } from "../formats/read-board.ts";
import { InputError } from "../input-error.ts";
import { readSource } from "./input.ts";
import { neighborCount, wholeNumber } from "./options.ts";

export interface BoardOptions extends Rules {
  readonly start?: string;
  readonly goal?: string;
  readonly limits?: string;
  readonly map?: string;
  readonly scen?: string;
  readonly agents?: number;
}

export const BOARD_ARGUMENT = "a board in the judge's text or JSON; the default, -, is standard input";
export const BOARD_FILE_OPTIONS = ["start", "goal", "limits", "map", "scen", "agents"] as const;

const limitValue = (text: string) => (/^inf(inity)?$/i.test(text) ? Infinity : wholeNumber(text));

/** Declares the options that name a board's files or change its rules. Call it after the command's own options. */
export function addBoardOptions(command: Command): Command {
  const movingAi = ["map", "scen", "agents"];
  return command
    .optionsGroup("Instead of a board file:")
    .addOption(new Option("--start <file>", "the start as a matrix: CSV, TSV, NumPy text or PNG").conflicts(movingAi))
    .addOption(new Option("--goal <file>", "the goal as a matrix").conflicts(movingAi))
    .addOption(new Option("--limits <file>", "the limits as a matrix; the default is none").conflicts(movingAi))
    .option("--map <file>", "a MovingAI map")
    .option("--scen <file>", "a MovingAI scenario")
    .option("--agents <count>", "use the scenario's first rows; the default is all", wholeNumber)
    .optionsGroup("Rules:")
    .option("--surplus", "let spare pieces end on any cell that the goal leaves empty")
    .option("--neighbors <4|8>", "swap across edges only, or corners too", neighborCount)
    .option("--cut-corners", "let a diagonal swap pass a blocked cell")
    .option("--no-cut-corners", "forbid that")
    .option("--limit <swaps>", "one limit, or inf, for every cell that is not blocked", limitValue);
}

/** Whether options, rather than an argument, name the board's files. */
export const namesBoardFiles = (options: BoardOptions) => BOARD_FILE_OPTIONS.some((key) => options[key] !== undefined);

export function rulesOf({ surplus, neighbors, cutCorners, limit }: BoardOptions): Rules {
  return { surplus, neighbors, cutCorners, limit };
}

async function readFiles(file: string | undefined, options: BoardOptions): Promise<BoardFiles> {
  const { start, goal, limits, map, scen, agents } = options;
  if (limits !== undefined && /^\d+$/.test(limits) && start === undefined) {
    throw new InputError(`--limits takes a file; for one limit everywhere, use --limit ${limits}`);
  }
  if (!namesBoardFiles(options)) return { board: await readSource(file ?? "-") };
  if (file !== undefined)
    throw new InputError("give a board file, or --start and --goal, or --map and --scen: not two");
  if (map !== undefined && scen !== undefined) {
    return { map: await readSource(map), scenario: await readSource(scen), agents };
  }
  if (start === undefined || goal === undefined) {
    const isMatrices = (start ?? goal ?? limits) !== undefined;
    throw new InputError(isMatrices ? "matrices need both --start and --goal" : "a map needs both --map and --scen");
  }
  const layers = { start: await readSource(start), goal: await readSource(goal) };
  return limits === undefined ? layers : { ...layers, limits: await readSource(limits) };
}

/** Reads the board that the argument or the options name (by default, standard input), under the options' rules. */
export async function loadBoard(file: string | undefined, options: BoardOptions): Promise<Board> {
  return withRules(await readBoard(await readFiles(file, options)), rulesOf(options));
}
