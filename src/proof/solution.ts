import type { Cell } from "../board/board.ts";
import { describe, isList, isRecord } from "../board/values.ts";
import { InputError } from "../input-error.ts";

export type SwapInput = readonly Cell[] | readonly (readonly number[])[];

/** What a solution says besides its swaps. Each part that is given is checked. */
export interface Claims {
  readonly version?: 1;
  /** `"optimal"` is not taken on trust, nor held against a plan: the verdict says how good it is. */
  readonly status?: "optimal" | "infeasible";
  readonly swaps?: number;
  readonly cost?: number;
  /** Flat, or in rows. */
  readonly prices?: ArrayLike<number> | readonly ArrayLike<number>[];
}

/** A solution as it is stored, or a plain list of swaps, alone or under `swaps`. */
export type SolutionInput =
  | (Claims & { readonly rounds?: Iterable<readonly SwapInput[]> })
  | (Omit<Claims, "swaps"> & { readonly swaps: readonly SwapInput[] })
  | readonly SwapInput[];

const isIterable = (value: unknown): value is Iterable<unknown> =>
  typeof value === "object" && value !== null && Symbol.iterator in value;

/** Parts a solution into its claims and its plan. A plain list comes back as one round. */
export function readSolution(solution: unknown): { claims: Claims; rounds: Iterable<unknown>; inRounds: boolean } {
  if (Array.isArray(solution)) return { claims: {}, rounds: [solution], inRounds: false };
  if (!isRecord(solution)) {
    throw new InputError(`the solution is ${describe(solution)}, but must be an object or a list of swaps`);
  }
  const { version = 1, status, swaps, cost, prices, rounds } = solution;
  if (version !== 1) {
    throw new InputError(`the solution's "version" is ${describe(version)}, but this release reads version 1`);
  }
  if (status === "stopped") throw new InputError('the solution\'s status is "stopped", so there is nothing to verify');
  if (rounds === undefined && Array.isArray(swaps)) {
    return { claims: { status, cost, prices } as Claims, rounds: [swaps], inRounds: false };
  }
  const claims = { status, swaps, cost, prices } as Claims;
  if (isIterable(rounds)) return { claims, rounds, inRounds: true };
  if (rounds === undefined && status === "infeasible") return { claims, rounds: [], inRounds: false };
  throw new InputError(`the solution's "rounds" is ${describe(rounds)}, but must be a list of rounds`);
}

/** Checks the form of claims that may come from JSON. */
export function checkClaims({ status, swaps, cost }: Claims): void {
  if (status !== undefined && status !== "optimal" && status !== "infeasible") {
    throw new InputError(`the solution's "status" is ${describe(status)}, but must be "optimal" or "infeasible"`);
  }
  for (const [key, value] of Object.entries({ swaps, cost })) {
    if (value !== undefined && typeof value !== "number") {
      throw new InputError(`the solution's "${key}" is ${describe(value)}, but must be a number`);
    }
  }
}

/** Prices as one flat list. Their values are for the proof checker to judge. */
export function flatPrices(prices: unknown): ArrayLike<number> {
  if (!isList(prices)) throw new InputError(`the solution's "prices" is ${describe(prices)}, but must be a list`);
  if (!isList(prices[0])) return prices as ArrayLike<number>;
  const rows = Array.from(prices, (row) => {
    if (isList(row)) return row;
    throw new InputError(`a row of the solution's "prices" is ${describe(row)}, but must be a list`);
  });
  const flat = new Array<unknown>(rows.reduce((count, row) => count + row.length, 0));
  let cell = 0;
  for (const row of rows) for (let column = 0; column < row.length; column++) flat[cell++] = row[column];
  return flat as number[];
}

const isGridCell = (cell: unknown) =>
  Array.isArray(cell) && cell.length === 2 && typeof cell[0] === "number" && typeof cell[1] === "number";
const isNodeId = (cell: unknown) => typeof cell === "string" || typeof cell === "number";

/** Checks the form of a swap, whose number in the plan is `position`. */
export function checkSwap(swap: unknown, kind: "grid" | "graph", position: number): asserts swap is [Cell, Cell] {
  const isCell = kind === "grid" ? isGridCell : isNodeId;
  if (Array.isArray(swap) && swap.length === 2 && isCell(swap[0]) && isCell(swap[1])) return;
  const form = kind === "grid" ? "[[row, column], [row, column]]" : "[id, id]";
  throw new InputError(`swap ${position} of the solution must be ${form}`);
}
