import type { Board } from "../board/board.ts";
import { playSolution } from "../formats/plan/read-solution.ts";
import { inFile } from "../formats/source-file.ts";
import { InputError, quote } from "../input-error.ts";
import { checkClaims } from "../proof/solution.ts";
import { solve } from "../solve.ts";
import { judge } from "../verify.ts";
import { loadBoard } from "./board-options.ts";
import { nameOf, readChunks } from "./input.ts";
import { writeOutput } from "./output.ts";
import { complain } from "./terminal.ts";
import type { VerifyCommandOptions } from "./verify.ts";

/** What testlib calls each exit code. */
const OUTCOMES = ["ok", "wrong answer", "wrong output format", "FAIL"] as const;
type Ruling = readonly [outcome: (typeof OUTCOMES)[number], comment: string];

interface Reading {
  /** Why the file is not a right answer, if it is not. */
  readonly fault?: string;
  readonly hasPlan: boolean;
}

/** Compares a file with the best answer, which is -1 if there is no plan. It may hold the number, a plan or both. */
function readAnswer(board: Board, best: number, path: string, { follow }: VerifyCommandOptions): Reading {
  return inFile(nameOf(path), () => {
    const { replay, claims, title } = playSolution(board, readChunks(path), { follow });
    if (title !== undefined) throw new InputError(`expected an answer, but found ${quote(title)}`);
    checkClaims(claims);
    const hasPlan = replay.swaps > 0 || replay.fault !== undefined;
    const stated = claims.status === "infeasible" ? -1 : (claims.cost ?? claims.swaps);
    const found = stated ?? (hasPlan ? replay.cost : undefined);
    if (found === undefined) throw new InputError("expected an answer, but found none");
    // The optimum is known, so prices are beside the point, and only a plan that is not optimal needs a verdict.
    const isFlawed = hasPlan && (replay.end() !== undefined || replay.cost !== found);
    if (isFlawed) return { hasPlan, fault: judge(replay, { cost: found }).message };
    return found === best ? { hasPlan } : { hasPlan, fault: `expected ${best}, found ${found}` };
  });
}

async function rule([input, output, answer]: string[], options: VerifyCommandOptions): Promise<Ruling> {
  const board = await loadBoard(input, options);
  const result = solve(board);
  const best = result.status === "optimal" ? result.cost : -1;
  const jury = readAnswer(board, best, answer, options);
  if (jury.fault) return ["FAIL", `the jury's answer is wrong: ${jury.fault}`];
  try {
    const { fault, hasPlan } = readAnswer(board, best, output, options);
    if (fault) return ["wrong answer", fault];
    if (jury.hasPlan && !hasPlan) return ["wrong output format", "expected the swaps after the answer"];
    return ["ok", `the answer is ${best}`];
  } catch (error) {
    if (error instanceof InputError) return ["wrong output format", error.message];
    throw error;
  }
}

/** Judges a contestant's output as a testlib checker does. Trouble with anything but that output is the jury's. */
export async function check(files: string[], options: VerifyCommandOptions): Promise<void> {
  let ruling: Ruling = ["FAIL", "the checker takes INPUT OUTPUT ANSWER, and may take a file for its comment"];
  try {
    if (files.length === 3 || files.length === 4) ruling = await rule(files, options);
    if (files.length === 4) await writeOutput(files[3], [`${ruling[1]}\n`]);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    ruling = ["FAIL", error.message];
  }
  process.exitCode = OUTCOMES.indexOf(ruling[0]);
  complain(ruling.join(" "));
}
