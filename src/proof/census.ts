import { type Board, FREE } from "../board/board.ts";
import type { Prices } from "../board/outcome.ts";
import { SHORT_BATCH } from "../tuning/batches.ts";

/** The pieces of a board, and what its goal can take. */
export interface Census {
  readonly pieces: number;
  /** The fewest and the most pieces that the board may end with. They differ by its unblocked free cells. */
  readonly fewest: number;
  readonly most: number;
  /** The first blocked cell that must change, or -1. Such a cell is its own proof that there is no plan. */
  readonly stuck: number;
}

export function takeCensus(board: Board): Census {
  const census = { pieces: 0, fewest: 0, most: 0, stuck: -1 };
  for (let end = board.start.length; end > 0; end -= SHORT_BATCH)
    count(census, board, Math.max(end - SHORT_BATCH, 0), end);
  return census;
}

function count(census: Record<keyof Census, number>, { start, goal, limits }: Board, from: number, to: number): void {
  let pieces = 0;
  let fewest = 0;
  let free = 0;
  for (let cell = to - 1; cell >= from; cell--) {
    let wanted = goal[cell];
    if (limits[cell] === 0) {
      if (wanted === FREE) wanted = start[cell];
      else if (wanted !== start[cell]) census.stuck = cell;
    }
    // A goal is 0, 1 or 2, so its two bits count without a branch.
    pieces += start[cell];
    fewest += wanted & 1;
    free += wanted >> 1;
  }
  census.pieces += pieces;
  census.fewest += fewest;
  census.most += fewest + free;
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
