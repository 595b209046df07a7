import type { Board, Graph, Grid, GridCell, NodeId } from "./board/board.ts";
import { type BoardInput, type GraphInput, type GridInput, toBoard } from "./board/input.ts";
import type { Optimum, Outcome } from "./board/outcome.ts";
import { checkKeys, describe } from "./board/values.ts";
import { Clock, type ClockOptions } from "./clock.ts";
import { InputError } from "./input-error.ts";
import { solveLattice } from "./lattice/solve-lattice.ts";
import { solveNetwork } from "./network/solve-network.ts";
import { pricesOfCensus } from "./proof/census.ts";
import { type Result, toResult } from "./result.ts";

export type Method = "lattice" | "network";

export interface SolveOptions extends ClockOptions {
  /** `"lattice"`, the default for grids, is the tuned solver. `"network"` goes through the three-node network. */
  readonly method?: Method;
}

const OPTION_KEYS = ["method", "timeLimit", "onProgress"];

/** Refuses unknown options: a rule such as `neighbors`, which belongs in the board, must not be dropped in silence. */
export function checkOptions(options: SolveOptions | undefined, ...moreKeys: string[]): void {
  if (options) checkKeys(options, OPTION_KEYS.concat(moreKeys), "the options object");
}

/** Finds a cheapest plan, or proves that there is none. Bad input throws an `InputError`. */
export function solve(input: Grid | GridInput, options?: SolveOptions): Result<GridCell>;
export function solve(input: Graph | GraphInput, options?: SolveOptions): Result<NodeId>;
export function solve(input: Board | BoardInput, options?: SolveOptions): Result;
export function solve(input: Board | BoardInput, options?: SolveOptions): Result {
  checkOptions(options);
  const board = toBoard(input);
  return toResult(board, findOutcome(board, options?.method, new Clock(options)));
}

/** `earlier` is for the same board under other limits, and affects only the speed. */
export function findOutcome(board: Board, method: Method | undefined, clock: Clock, earlier?: Optimum): Outcome {
  if (method !== undefined && method !== "lattice" && method !== "network") {
    throw new InputError(`method is ${describe(method)}, but must be "lattice" or "network"`);
  }
  if (method === "lattice" && board.kind === "graph") {
    throw new InputError('the method "lattice" solves only grids; a graph needs "network"');
  }
  const prices = pricesOfCensus(board);
  if (prices) return { status: "infeasible", prices };
  if (board.kind === "graph" || method === "network") return solveNetwork(board, clock, earlier);
  return solveLattice(board, clock, earlier);
}
