import type { Grid } from "../board/board.ts";
import type { Outcome } from "../board/outcome.ts";
import { trafficOfEdges } from "../plan/grid-traffic.ts";
import { rowsPerBatch } from "../tuning/batches.ts";
import { isPositive, isZero } from "../tuning/branch-free.ts";
import { CAME_BITS, FREE_PLACES, FREE_SIDE, HOPS, IN_USE, type Level, rowStart, SPARE, WORDS } from "./layout.ts";
import { directionsWith, tagsAfter, tagsBefore } from "./tags.ts";
import type { Workspace } from "./workspace.ts";

/** Makes the functions that read the board's answer off the levels. */
export function createAnswer(space: Workspace) {
  const { now } = space;

  function readPrices(prices: Int32Array, limits: Int32Array, board: Level, fromRow: number, toRow: number): void {
    const { state, masks, marks, tags } = space;
    const { poolPrice, isMarked } = now;
    for (let row = fromRow, at = row * board.columns; row < toRow; row++) {
      for (let cell = rowStart(board, row), end = at + board.columns; at < end; at++, cell += WORDS) {
        const price = isMarked ? marks[cell >> 2] >> CAME_BITS : state[cell];
        prices[at] = (price - poolPrice) & ((0 - limits[at]) >> 31);
        // No search follows, so the tags can hold the directions in which pieces leave.
        tags[cell >> 2] = masks[cell >> 2] >> (IN_USE + 8);
      }
    }
  }

  /** The traffic and prices of the settled board. A blocked cell's price is 0. */
  function optimum(board: Level, grid: Grid): Outcome {
    const { rows, columns, limits } = grid;
    const prices = new Int32Array(limits.length);
    const batch = rowsPerBatch(columns);
    for (let row = 0; row < rows; row += batch) readPrices(prices, limits, board, row, Math.min(row + batch, rows));
    const traffic = trafficOfEdges(grid, { width: columns + 2, amounts: space.edges, leaving: space.tags });
    return { status: "optimal", traffic, prices };
  }

  function readStuckRow(
    prices: Int32Array,
    limits: Int32Array,
    from: number,
    to: number,
    first: number,
    depth: number,
  ) {
    const { state } = space;
    const price = 1 - 2 * now.entry;
    for (let at = from; at < to; at++) {
      const isCutOff = isPositive(state[(first + ((at - from) >> depth) * WORDS) | HOPS] - now.staleHops + 1);
      prices[at] = price & (0 - isCutOff) & ((0 - limits[at]) >> 31);
    }
  }

  /** Prices of 1 or -1 on the board's cells that the last search, on the level at `depth`, could not reach. */
  function stuckPrices(levels: Level[], depth: number, limits: Int32Array): Int32Array {
    const { rows, columns } = levels[0];
    const prices = new Int32Array(limits.length);
    for (let row = 0; row < rows; row++) {
      readStuckRow(prices, limits, row * columns, (row + 1) * columns, rowStart(levels[depth], row >> depth), depth);
    }
    return prices;
  }

  function tagLowCells(prices: Int32Array, from: number, to: number, first: number): void {
    const { tags } = space;
    for (let at = from; at < to; at++) tags[(first >> 2) + at - from] = isZero(prices[at] + now.entry);
  }

  function overflowOfRow(prices: Int32Array, from: number, to: number, first: number, width: number): number {
    const { loads, masks, tags, tagRows } = space;
    let overflow = 0;
    for (let at = from, cell = first; at < to; at++, cell += WORDS) {
      const bits = masks[cell >> 2];
      const downhill = directionsWith(tagsBefore(tagRows, cell >> 2, width), tagsAfter(tagRows, cell >> 2, width), 0);
      const toll = isPositive(bits & downhill) & ~tags[cell >> 2];
      const ending = Math.max(0, prices[at] - (toll & (bits >> (FREE_SIDE + 1))));
      overflow += Math.imul(prices[at], loads[cell]) - (loads[cell | SPARE] & (0 - toll));
      overflow -= ending & (0 - loads[cell | FREE_PLACES]);
    }
    return overflow;
  }

  /** Whether a coarse level's stuck prices hold for the board itself, which must not have been started yet. */
  function provesStuck(board: Level, prices: Int32Array): boolean {
    const { rows, columns, down } = board;
    let overflow = 0;
    for (let row = 0; row < rows; row++) tagLowCells(prices, row * columns, (row + 1) * columns, rowStart(board, row));
    for (let row = 0; row < rows; row++) {
      overflow += overflowOfRow(prices, row * columns, (row + 1) * columns, rowStart(board, row), down >> 2);
    }
    // The board may yet go one by one, which begins with no tags.
    space.tags.fill(0, 0, board.end >> 2);
    return overflow > 0;
  }

  return { optimum, stuckPrices, provesStuck };
}
