import type { Board } from "./board/board.ts";
import { type BoardInput, toBoard } from "./board/input.ts";
import { counted, describe } from "./board/values.ts";
import { InputError } from "./input-error.ts";
import type { RoundOptions } from "./plan/rounds.ts";
import { boundOf } from "./proof/bound.ts";
import { takeCensus } from "./proof/census.ts";
import { type Fault, Replay } from "./proof/replay.ts";
import { type Claims, checkClaims, checkSwap, flatPrices, readSolution, type SolutionInput } from "./proof/solution.ts";
import { OptimalResult, type Result } from "./result.ts";
import { checkOptions, type SolveOptions, solve } from "./solve.ts";

/** The solver's options count only for a solution without prices, which has to be compared with the optimum. */
export interface VerifyOptions extends RoundOptions, SolveOptions {}

interface LegalPlan {
  readonly ok: true;
  readonly legal: true;
  readonly swaps: number;
  readonly cost: number;
  /** Absent for a plain list of swaps. */
  readonly rounds?: number;
}

/**
 * `legal`: the solution has a plan that keeps the rules and reaches the goal. `ok`: it has one and nothing that it claims
 * is false, or it is right that there is none.
 */
export type Verdict = { readonly message: string } & (
  | (LegalPlan & { readonly status: "optimal" | "suboptimal"; readonly optimum: number; readonly aboveOptimum: number })
  | { readonly status: "infeasible"; readonly ok: true; readonly legal: false }
  | { readonly status: "rejected"; readonly ok: false; readonly legal: boolean; readonly fault: Fault }
  | { readonly status: "stopped"; readonly ok: boolean; readonly legal: boolean }
);

/** Judges a result, its JSON or anyone's list of swaps. Only a solution of the wrong form throws an `InputError`. */
export function verify(
  input: Board | BoardInput,
  solution: Result | SolutionInput,
  options: VerifyOptions = {},
): Verdict {
  const board = toBoard(input);
  checkOptions(options, "follow");
  const { follow } = options;
  if (solution instanceof OptimalResult) return judge(replayResult(board, solution, follow), solution, options);
  const { claims, rounds, inRounds } = readSolution(solution);
  return judge(replayRounds(new Replay(board, { follow, inRounds }), rounds), claims, options);
}

function replayResult(board: Board, result: OptimalResult, follow: boolean | undefined): Replay {
  const replay = new Replay(board, { follow });
  const own = result.board;
  const sharesIndexes =
    own === board || (own.kind === "grid" && board.kind === "grid" && own.columns === board.columns);
  if (!sharesIndexes) return replayRounds(replay, result.rounds({ follow }));
  for (const round of result.flatRounds({ follow })) {
    for (let index = 0; index < round.length; index += 2) replay.swap(round[index], round[index + 1]);
    if (!replay.endRound()) break;
  }
  return replay;
}

function replayRounds(replay: Replay, rounds: Iterable<unknown>): Replay {
  for (const round of rounds) {
    if (!Array.isArray(round)) {
      throw new InputError(`round ${replay.rounds + 1} of the solution is ${describe(round)}, but must be a list`);
    }
    for (const swap of round) {
      checkSwap(swap, replay.board.kind, replay.swaps + 1);
      if (!replay.swapCells(swap[0], swap[1])) return replay;
    }
    if (!replay.endRound()) break;
  }
  return replay;
}

const reject = (fault: Fault, legal: boolean): Verdict => ({
  status: "rejected",
  ok: false,
  legal,
  fault,
  message: fault.message,
});

/** The verdict on a replay that has been fed all its swaps, and on what else the solution claims. */
export function judge(
  replay: Replay,
  claims: Claims = {},
  { method, timeLimit, onProgress }: SolveOptions = {},
): Verdict {
  const options = { method, timeLimit, onProgress };
  checkClaims(claims);
  if (claims.status === "infeasible") return judgeInfeasible(replay.board, claims.prices, options);
  const fault = replay.end();
  if (fault?.kind === "goal" && replay.swaps === 0 && claims.cost) {
    return reject({ ...fault, message: "The solution gives an answer but no swaps; solve --plan writes them." }, false);
  }
  if (fault) return reject(fault, false);
  const { board, swaps, cost, rounds } = replay;
  if (cost > Number.MAX_SAFE_INTEGER) throw new InputError("the plan's cost is over 2^53, too large to count exactly");
  for (const key of ["swaps", "cost"] as const) {
    if (claims[key] === undefined || claims[key] === replay[key]) continue;
    const message = `The solution gives "${key}" as ${claims[key]}, but its plan comes to ${replay[key]}.`;
    return reject({ kind: "claim", message }, true);
  }

  const plan: LegalPlan = { ok: true, legal: true, swaps, cost, ...(rounds > 0 && { rounds }) };
  const inRounds = rounds > 0 ? ` in ${counted(rounds, "round")}` : "";
  const size = `${counted(swaps, "swap")}${inRounds}${cost === swaps ? "" : `, at a cost of ${cost}`}`;
  let optimum = cost;
  if (claims.prices === undefined) {
    const best = solve(board, options);
    if (best.status === "stopped") {
      return { status: "stopped", ok: true, legal: true, message: `Legal: ${size}. Time ran out before the optimum.` };
    }
    if (best.status === "infeasible" || doubtOptimum(board, best.prices, best.cost)) throw solverFault();
    optimum = best.cost;
  } else {
    const doubt = doubtOptimum(board, flatPrices(claims.prices), cost);
    const message = `The plan is legal, but its prices do not prove it optimal: ${doubt}.`;
    if (doubt) return reject({ kind: "proof", message }, true);
  }
  const aboveOptimum = cost - optimum;
  const rating = aboveOptimum > 0 ? `, but ${aboveOptimum} above the optimum of ${optimum}` : " and proved optimal";
  const status = aboveOptimum > 0 ? "suboptimal" : "optimal";
  return { status, ...plan, optimum, aboveOptimum, message: `Legal${rating}: ${size}.` };
}

function judgeInfeasible(board: Board, prices: Claims["prices"], options?: SolveOptions): Verdict {
  if (prices === undefined) {
    const best = solve(board, options);
    if (best.status === "stopped") {
      return { status: "stopped", ok: false, legal: false, message: "Time ran out before the claim was checked." };
    }
    if (best.status === "optimal") {
      const message = `The solution says that there is no plan, but there is one of ${counted(best.swaps, "swap")}.`;
      return reject({ kind: "claim", message }, false);
    }
    if (doubtInfeasible(board, best.prices)) throw solverFault();
  } else {
    const doubt = doubtInfeasible(board, flatPrices(prices));
    const message = `The prices do not prove that there is no plan: ${doubt}.`;
    if (doubt) return reject({ kind: "proof", message }, false);
  }
  return { status: "infeasible", ok: true, legal: false, message: "Proved: there is no plan." };
}

/** Why the prices fail to prove that no plan costs less than `cost`, if they do. */
function doubtOptimum(board: Board, prices: ArrayLike<number>, cost: number): string | undefined {
  const proved = boundOf(board, prices, 1);
  if ("flaw" in proved) return proved.flaw;
  return proved.bound === BigInt(cost) ? undefined : `their bound is ${proved.bound}, and the plan costs ${cost}`;
}

function doubtInfeasible(board: Board, prices: ArrayLike<number>): string | undefined {
  if (takeCensus(board).stuck >= 0) return undefined;
  const proved = boundOf(board, prices, 0);
  if ("flaw" in proved) return proved.flaw;
  return proved.bound > 0n ? undefined : `their bound is ${proved.bound}, and must be above 0`;
}

const solverFault = () => new Error("the solver's own answer fails its proof; please report this board");
