import { EAST, NORTH, SOUTH, WEST } from "../board/neighbors.ts";
import { greatest, isPositive, least, negatedIf } from "../tuning/branch-free.ts";
import { FREE_SIDE, type Level, rowStart, WORDS } from "./layout.ts";
import type { Workspace } from "./workspace.ts";

/**
 * A coarse step is two fine ones, so prices double where gaps are far apart. Among many gaps the finer level has more
 * short cuts, and its prices are flatter. On a large board, 5% too much or too little can double the work.
 */
const STRETCH_IF_SPARSE = 2;
const STRETCH_IF_DENSE = 1.9;
const FLATTENING_BY_DENSITY = 2.5;

/** A gap's guess mixes the four blocks beside its own, which evens out pits that the finer level does not share. */
const NEAR_SHARE = 3 / 8;
const FAR_SHARE = 1 / 8;

/**
 * Makes the function that guesses a price for each gap of a level from the level above, and files it in the buckets. It returns
 * the key that stands for the pool's price.
 */
export function createInterpolation(space: Workspace): (level: Level, coarse: Level, gaps: number) => number {
  const { buckets, now } = space;
  /** Coarse prices count from the lowest. Only tolls part them by more than there are blocks, which is too many buckets. */
  const scale = { lowest: 0, widest: 0, pool: 0, stretch: STRETCH_IF_DENSE };

  function lowestOfRow(first: number, columns: number, lowest: number): number {
    const { state } = space;
    for (let cell = first, end = first + columns * WORDS; cell < end; cell += WORDS)
      lowest = least(lowest, state[cell]);
    return lowest;
  }

  function fileRow(first: number, columns: number, firstBlock: number, down: number, isLowerHalf: number): void {
    const { state, loads, masks } = space;
    const { lowest, widest, pool, stretch } = scale;
    for (let column = 0; column < columns; column++) {
      const cell = first + column * WORDS;
      if (loads[cell] >= 0) continue;
      const block = firstBlock + (column >> 1) * WORDS;
      const price = state[block];
      const open = masks[block >> 2];
      const east = (state[block + WORDS] - price) & ((0 - (open & EAST)) >> 31);
      const west = (state[block - WORDS] - price) & ((0 - (open & WEST)) >> 31);
      const south = (state[block + down] - price) & ((0 - (open & SOUTH)) >> 31);
      const north = (state[block - down] - price) & ((0 - (open & NORTH)) >> 31);
      const near = (column & 1 ? east : west) + (isLowerHalf ? south : north);
      const far = east + west + south + north - near;
      const guess = price - lowest + NEAR_SHARE * near + FAR_SHARE * far;
      const key = (stretch * Math.min(guess, widest)) | 0;
      // A gap that may stay open is worth no less than the pool.
      buckets.add(greatest(key, pool & (0 - isPositive((masks[cell >> 2] >> FREE_SIDE) & 3))), cell);
    }
  }

  return (level, coarse, gaps) => {
    const { rows, columns, down } = coarse;
    const poolPrice = now.hasFree ? negatedIf(now.entry, now.poolPrice) : 0;
    let lowest = poolPrice;
    for (let row = 0; row < rows; row++) lowest = lowestOfRow(rowStart(coarse, row) | now.entry, columns, lowest);
    const density = gaps / (level.rows * level.columns);
    scale.lowest = lowest;
    scale.widest = rows * columns;
    scale.stretch = Math.max(STRETCH_IF_DENSE, STRETCH_IF_SPARSE - FLATTENING_BY_DENSITY * density);
    scale.pool = (scale.stretch * Math.min(poolPrice - lowest, scale.widest)) | 0;
    for (let row = 0; row < level.rows; row++) {
      fileRow(rowStart(level, row), level.columns, rowStart(coarse, row >> 1) | now.entry, down, row & 1);
    }
    return scale.pool;
  };
}
