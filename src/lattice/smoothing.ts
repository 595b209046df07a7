import { EAST, NORTH, SOUTH, WEST } from "../board/neighbors.ts";
import { least } from "../tuning/branch-free.ts";
import { HOPS, type Level, rowStart, WORDS } from "./layout.ts";
import type { Workspace } from "./workspace.ts";

/** No search on the coarse level follows, so its smoothed prices stand where its hops were. */
const SMOOTH = HOPS;
/** They count from the lowest, with this many binary places. */
const PLACES = 4;
const SWEEPS = 3;
/** A coarse step is two fine ones. A little less leaves few routes tied. */
const STRETCH = 1.9;

/**
 * Makes the function that guesses a price for each gap of a level from the level above, and files the gaps by it in the
 * buckets. The coarse prices have ridges and pits that the finer level does not share, so they are smoothed first.
 */
export function createSmoothing(space: Workspace): (level: Level, coarse: Level) => void {
  const { buckets } = space;

  function lowestOfRow(first: number, columns: number, lowest: number): number {
    const { state } = space;
    for (let cell = first, end = first + columns * WORDS; cell < end; cell += WORDS)
      lowest = least(lowest, state[cell]);
    return lowest;
  }

  function copyRow(first: number, columns: number, lowest: number, highest: number): void {
    const { state } = space;
    for (let cell = first, end = first + columns * WORDS; cell < end; cell += WORDS) {
      state[cell | SMOOTH] = least(state[cell] - lowest, highest) << PLACES;
    }
  }

  /** Moves each price toward those of the open neighbors beside it. */
  function smoothRow(first: number, columns: number, down: number): void {
    const { state, masks } = space;
    for (let cell = first | SMOOTH, end = first + columns * WORDS; cell < end; cell += WORDS) {
      const price = state[cell];
      const open = masks[cell >> 2];
      const pull =
        ((state[cell + WORDS] - price) & ((0 - (open & EAST)) >> 31)) +
        ((state[cell - WORDS] - price) & ((0 - (open & WEST)) >> 31)) +
        ((state[cell + down] - price) & ((0 - (open & SOUTH)) >> 31)) +
        ((state[cell - down] - price) & ((0 - (open & NORTH)) >> 31));
      state[cell] = price + ((pull + 2) >> 2);
    }
  }

  function fileRow(first: number, columns: number, firstBlock: number): void {
    const { state, loads } = space;
    for (let column = 0; column < columns; column++) {
      const cell = first + column * WORDS;
      if (loads[cell] < 0)
        buckets.add((STRETCH * state[(firstBlock + (column >> 1) * WORDS) | SMOOTH]) >> PLACES, cell);
    }
  }

  return (level, coarse) => {
    const { rows, columns, down } = coarse;
    let lowest = 0;
    for (let row = 0; row < rows; row++) lowest = lowestOfRow(rowStart(coarse, row), columns, lowest);
    // Only tolls part prices by more than there are cells, and the buckets should not grow for those.
    for (let row = 0; row < rows; row++) copyRow(rowStart(coarse, row), columns, lowest, rows * columns);
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (let row = 0; row < rows; row++) smoothRow(rowStart(coarse, row), columns, down);
    }
    for (let row = 0; row < level.rows; row++) fileRow(rowStart(level, row), level.columns, rowStart(coarse, row >> 1));
  };
}
