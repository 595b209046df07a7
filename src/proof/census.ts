import { type Board, FREE } from "../board/board.ts";
import type { Prices } from "../board/outcome.ts";

/** The pieces of a board, and what its goal can take. */
export interface Census {
  readonly pieces: number;
  /** The fewest and the most pieces that the board may end with. They differ by its unblocked free cells. */
  readonly fewest: number;
  readonly most: number;
  /** The first blocked cell that must change, or -1. Such a cell is its own proof that there is no plan. */
  readonly stuck: number;
}

export function takeCensus({ start, goal, limits }: Board): Census {
  let pieces = 0;
  let fewest = 0;
  let free = 0;
  let stuck = -1;
  for (let cell = start.length - 1; cell >= 0; cell--) {
    let wanted = goal[cell];
    if (limits[cell] === 0) {
      if (wanted === FREE) wanted = start[cell];
      else if (wanted !== start[cell]) stuck = cell;
    }
    // A goal is 0, 1 or 2, so its two bits count without a branch.
    pieces += start[cell];
    fewest += wanted & 1;
    free += wanted >> 1;
  }
  return { pieces, fewest, most: fewest + free, stuck };
}

/** Prices that prove a board infeasible on its census alone, if it is. */
export function pricesOfCensus(board: Board): Prices | undefined {
  const { pieces, fewest, most, stuck } = takeCensus(board);
  if (stuck < 0 && pieces >= fewest && pieces <= most) return undefined;
  const prices = new Int32Array(board.start.length);
  if (stuck < 0) return prices.fill(pieces > most ? 1 : -1);
  prices[stuck] = board.start[stuck] ? 1 : -1;
  return prices;
}
