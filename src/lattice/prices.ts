import { firstDirection } from "../board/neighbors.ts";
import type { Prices } from "../board/outcome.ts";
import { inBatches } from "../tuning/batches.ts";
import { isPositive, least } from "../tuning/branch-free.ts";
import { BOUNDLESS, blockOf, HOPS, type Level, rowStart, SPARE, WORDS } from "./layout.ts";
import type { Workspace } from "./workspace.ts";

/** Until the first search, the highest toll that a cell may start with stands where its hops will. */
const TOLL_CAP = HOPS;

const cheapestOfThree = (state: Int32Array, cell: number) =>
  least(least(state[(cell - WORDS) | 0], state[cell]), state[(cell + WORDS) | 0]);

/** Makes the functions that give a level its first prices. Any that put no toll on a boundless cell are valid. */
export function createPricing(space: Workspace) {
  const { buckets, now } = space;
  function doubleRow(first: number, columns: number, firstBlock: number, down: number, isLower: number): void {
    const { state, loads, masks } = space;
    for (let column = 0; column < columns; column++) {
      const cell = first + column * WORDS;
      const block = blockOf(masks, firstBlock + (column >> 1) * WORDS, down, column & 1, isLower);
      state[cell] = state[block] << 1;
      state[cell | TOLL_CAP] =
        ((state[block] + state[block | 1]) << 1) & (0 - isPositive(BOUNDLESS - loads[cell | SPARE]));
    }
  }

  /** Sets the price at which pieces leave a cell, and lowers its own to within its cap. Returns 1 if that fell. */
  const lowerCell = (cell: number, exitPrice: number): number => {
    const { state } = space;
    const gap = (exitPrice + state[cell | TOLL_CAP] - state[cell]) | 0;
    state[cell | 1] = 0 - exitPrice;
    state[cell] += gap & (gap >> 31);
    return gap >>> 31;
  };

  /** Fits each cell to its cheapest neighbor, and queues those that fall. */
  function lowerRow(first: number, columns: number): void {
    const { state, masks, steps, queue } = space;
    const down = now.width * WORDS;
    for (let cell = first; cell < first + columns * WORDS; cell += WORDS) {
      const open = masks[cell >> 2] & 255;
      let cheapest = 0;
      // The first cell is never open all round, but goes this way too, to keep it in the compiled code.
      if (open === 255 || cell === first) {
        cheapest = least(
          cheapestOfThree(state, cell),
          least(cheapestOfThree(state, cell - down), cheapestOfThree(state, cell + down)),
        );
      }
      if (open !== 255) {
        cheapest = state[cell];
        for (let mask = open; mask !== 0; mask &= (mask - 1) | 0) {
          cheapest = least(cheapest, state[(cell + steps[firstDirection(mask)]) | 0]);
        }
      }
      queue[now.reached] = cell;
      now.reached += lowerCell(cell, least(state[cell], cheapest + 1));
    }
  }

  function lowestFallenPrice(): number {
    const { state, queue } = space;
    let floor = state[queue[0]];
    for (let at = 1; at < now.reached; at++) floor = Math.min(floor, state[queue[at]]);
    return floor;
  }

  function fileFallen(from: number, to: number, floor: number): void {
    const { state, queue } = space;
    for (let at = from; at < to; at++) buckets.add(state[queue[at]] - floor, queue[at]);
  }

  /** Lowers the neighbors of the cells that are filed as `key` above `floor`. */
  function lowerNeighbors(key: number, floor: number): void {
    const { state, masks, steps } = space;
    for (let cell = buckets.take(key); cell >= 0; cell = buckets.take(key)) {
      const ceiling = state[cell] + 1;
      for (let mask = masks[cell >> 2] & 255; mask !== 0; mask &= mask - 1) {
        const neighbor = cell + steps[firstDirection(mask)];
        if (0 - state[neighbor | 1] > ceiling && lowerCell(neighbor, ceiling)) {
          buckets.add(state[neighbor] - floor, neighbor);
        }
      }
    }
  }

  /** Two sweeps settle open ground. What fell in the second is passed on, cheapest first, round the walls. */
  function lower(level: Level): void {
    for (let sweep = 0; sweep < 2; sweep++) {
      now.reached = 0;
      for (let row = 0; row < level.rows; row++) lowerRow(rowStart(level, row), level.columns);
    }
    const floor = lowestFallenPrice();
    inBatches(0, now.reached, fileFallen, floor);
    for (let key = 0; buckets.size > 0; key++) lowerNeighbors(key, floor);
    buckets.clear();
  }

  /** A coarse step is two fine ones, so prices double. No cell's toll may pass its block's. */
  function fromCoarse(level: Level, coarse: Level): void {
    for (let row = 0; row < level.rows; row++) {
      doubleRow(rowStart(level, row), level.columns, rowStart(coarse, row >> 1), coarse.down, row & 1);
    }
    now.poolPrice *= 2;
    lower(level);
  }

  function fromEarlierSolve(level: Level, prices: Prices): void {
    const { state, loads } = space;
    for (let row = 0; row < level.rows; row++) {
      for (let column = 0, cell = rowStart(level, row); column < level.columns; column++, cell += WORDS) {
        state[cell] = prices[row * level.columns + column];
        state[cell | TOLL_CAP] = loads[cell | SPARE] < BOUNDLESS ? BOUNDLESS : 0;
      }
    }
    lower(level);
  }

  return { fromCoarse, fromEarlierSolve };
}
