import { type Board, FREE, type Graph, type Grid, UNLIMITED } from "../board/board.ts";
import { firstDirection, forEachNeighbor, stepOf, writeOpenDirections } from "../board/neighbors.ts";
import { nameCell } from "./wording.ts";

/** Up to here, the difference of two prices is exact in doubles. */
const LARGEST_PRICE = 2 ** 52;

/** A sum of products of whole numbers that stays in doubles while they are exact. */
class ExactSum {
  #small = 0;
  #large = 0n;

  add(factor: number, times: number): void {
    const product = factor * times;
    if (Math.abs(product) + Math.abs(this.#small) <= Number.MAX_SAFE_INTEGER) this.#small += product;
    else this.#large += BigInt(factor) * BigInt(times);
  }

  get total(): bigint {
    return this.#large + BigInt(this.#small);
  }
}

/** The most pieces that may leave an unblocked cell. The checker shares this rule with no solver. */
export function roomOf({ start, goal, limits }: Board, cell: number): number {
  return (limits[cell] + start[cell] - (goal[cell] === 1 ? 1 : 0)) >> 1;
}

/** Whether a piece that ends on this free cell uses up one unit of its room. */
export function endingTakesRoom({ start, limits }: Board, cell: number): boolean {
  return (limits[cell] + start[cell]) % 2 === 0;
}

/** What prices prove, or why they prove nothing. */
export type Bound = { readonly bound: bigint } | { readonly flaw: string };

/**
 * The cost below which no plan exists, by these prices. With `costScale` 0 swaps are free, so a positive bound proves
 * that there is no plan at all.
 */
export function boundOf(board: Board, prices: ArrayLike<number>, costScale: 0 | 1): Bound {
  const { start, goal, limits } = board;
  const flaw = findFlawedPrice(board, prices);
  if (flaw) return { flaw };
  const sum = new ExactSum();
  const tollOf = board.kind === "grid" ? gridTolls(board, prices, costScale) : graphTolls(board, prices, costScale);
  for (let cell = 0; cell < limits.length; cell++) {
    if (limits[cell] === 0) continue;
    const price = prices[cell];
    const toll = tollOf(cell);
    if (toll > 0) {
      if (limits[cell] === UNLIMITED)
        return { flaw: `they put a toll on ${nameCell(board, cell)}, which has no limit` };
      sum.add(toll, 0 - roomOf(board, cell));
    }
    if (goal[cell] === FREE) {
      sum.add(price, start[cell]);
      sum.add(Math.max(0, endingTakesRoom(board, cell) ? price - toll : price), -1);
    } else {
      sum.add(price, start[cell] - goal[cell]);
    }
  }
  return { bound: sum.total };
}

/** Makes the function that gives a cell's toll: how much more than a swap's cost it is above a neighbor, at the most. */
function graphTolls(graph: Graph, prices: ArrayLike<number>, costScale: number): (cell: number) => number {
  return (cell) => {
    let toll = 0;
    forEachNeighbor(graph, cell, (neighbor, cost) => {
      toll = Math.max(toll, prices[cell] - prices[neighbor] - costScale * cost);
    });
    return toll;
  };
}

/** The same for a grid, where a call for each neighbor would take longer than replaying most plans. */
function gridTolls(grid: Grid, prices: ArrayLike<number>, costScale: number): (cell: number) => number {
  const { rows, columns } = grid;
  const steps = Int32Array.from({ length: 8 }, (_, direction) => stepOf(direction, columns));
  const open = new Uint8Array(rows * columns);
  for (let row = 0; row < rows; row++) writeOpenDirections(grid, row, 0, columns, open.subarray(row * columns));
  return (cell) => {
    const price = prices[cell] - costScale;
    let toll = 0;
    for (let mask = open[cell]; mask !== 0; mask &= mask - 1) {
      const drop = price - prices[cell + steps[firstDirection(mask)]];
      if (drop > toll) toll = drop;
    }
    return toll;
  };
}

function findFlawedPrice(board: Board, prices: ArrayLike<number>): string | undefined {
  const cells = board.limits.length;
  if (prices.length !== cells) return `there are ${prices.length} of them for ${cells} cells`;
  for (let cell = 0; cell < cells; cell++) {
    if (!Number.isInteger(prices[cell]) || Math.abs(prices[cell]) > LARGEST_PRICE) {
      return `the price of ${nameCell(board, cell)} is not a whole number from -2^52 to 2^52`;
    }
  }
  return undefined;
}
