import { type Grid, UNLIMITED } from "../board/board.ts";
import { checkKeys, checkSize, describe } from "../board/values.ts";
import { InputError } from "../input-error.ts";
import { KINDS } from "./kinds.ts";
import { Random } from "./random.ts";

/**
 * - `random`: two random patterns and random limits. It may or may not have a plan.
 * - `tight`: has a plan, and no cell has room for more pieces than that plan sends through it.
 * - `jammed`: equal counts, but no plan.
 * - `surplus`: a randomly loaded array must fill a centered block, with pieces to spare and no limits.
 * - `maze`: narrow corridors between blocked cells, with no other limits. It has a plan.
 */
export type BoardKind = keyof typeof KINDS;

export const BOARD_KINDS = Object.keys(KINDS) as readonly BoardKind[];

export interface GenerateOptions {
  /** The default is `"random"`. */
  readonly kind?: BoardKind;
  /** Each defaults to the other, or to 20. */
  readonly rows?: number;
  readonly columns?: number;
  /** The default is 1. */
  readonly seed?: number;
  /** The share of the cells that start with a piece, from 0 to 1. The default depends on the kind. */
  readonly density?: number;
  /** The largest limit on a `random`, `tight` or `jammed` board. The default is 9, as in the contest. */
  readonly maxLimit?: number;
  readonly neighbors?: 4 | 8;
}

const KEYS = ["kind", "rows", "columns", "seed", "density", "maxLimit", "neighbors"];

function demand(isMet: boolean, name: string, value: unknown, expected: string): void {
  if (!isMet) throw new InputError(`${name} is ${describe(value)}, but must be ${expected}`);
}

function demandWhole(name: string, value: number, least: number): void {
  demand(Number.isSafeInteger(value) && value >= least, name, value, `a whole number, ${least} or more`);
}

/** Makes a board. The same options give the same board, whatever the platform or the solver. */
export function generate(options: GenerateOptions = {}): Grid {
  checkKeys(options, KEYS, "the options object");
  const { kind = "random", rows = options.columns ?? 20, columns = rows, seed = 1, maxLimit = 9 } = options;
  demand(BOARD_KINDS.includes(kind), "kind", kind, `one of ${BOARD_KINDS.join(", ")}`);
  const { density = KINDS[kind].density, neighbors = 8 } = options;
  demandWhole("rows", rows, 1);
  demandWhole("columns", columns, 1);
  demandWhole("seed", seed, 0);
  demandWhole("maxLimit", maxLimit, 1);
  demand(typeof density === "number" && density >= 0 && density <= 1, "density", density, "from 0 to 1");
  demand(neighbors === 4 || neighbors === 8, "neighbors", neighbors, "4 or 8");
  checkSize(rows, columns);

  const cells = rows * columns;
  const [start, goal, limits] = [new Uint8Array(cells), new Uint8Array(cells), new Int32Array(cells)];
  const grid: Grid = { kind: "grid", rows, columns, neighbors, cutCorners: true, start, goal, limits };
  KINDS[kind].fill(grid, { random: new Random(seed), density, maxLimit: Math.min(maxLimit, UNLIMITED - 1) });
  return grid;
}
