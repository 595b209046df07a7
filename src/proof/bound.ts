import { type Board, FREE, UNLIMITED } from "../board/board.ts";
import { forEachNeighbor } from "../board/neighbors.ts";
import { forEachSteepCell } from "./steep.ts";
import { nameCell } from "./wording.ts";

/** Up to here, the difference of two prices is exact in doubles. */
const LARGEST_PRICE = 2 ** 52;
const CELLS_PER_SUM = 256;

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
export function boundOf(board: Board, given: ArrayLike<number>, costScale: 0 | 1): Bound {
  const cells = board.limits.length;
  if (given.length !== cells) return { flaw: `there are ${given.length} of them for ${cells} cells` };
  const narrow = toNarrow(given);
  const flawed = narrow ? -1 : findFlawedPrice(given);
  if (flawed >= 0) return { flaw: `the price of ${nameCell(board, flawed)} is not a whole number from -2^52 to 2^52` };

  const prices = narrow ?? given;
  const sum = new ExactSum();
  // Only prices of 32 bits are sure to add up exactly in doubles.
  const batch = narrow ? CELLS_PER_SUM : 1;
  for (let cell = 0; cell < cells; cell += batch)
    sum.add(worthOf(board, prices, cell, Math.min(cell + batch, cells)), 1);
  let overcharged = -1;
  const charge = (cell: number) => {
    const toll = tollOf(board, prices, costScale, cell);
    if (toll === 0) return;
    if (board.limits[cell] === UNLIMITED && overcharged < 0) overcharged = cell;
    sum.add(toll, 0 - roomOf(board, cell));
    // A piece that ends here has paid its toll with the room that it takes.
    if (board.goal[cell] === FREE && endingTakesRoom(board, cell))
      sum.add(Math.min(Math.max(prices[cell], 0), toll), 1);
  };
  if (narrow && board.kind === "grid") forEachSteepCell(board, narrow, costScale, charge);
  else for (let cell = 0; cell < cells; cell++) charge(cell);
  if (overcharged < 0) return { bound: sum.total };
  return { flaw: `they put a toll on ${nameCell(board, overcharged)}, which has no limit` };
}

/** What the pieces of these cells lose in price between the start and the dearest end. */
function worthOf({ start, goal, limits }: Board, prices: ArrayLike<number>, from: number, to: number): number {
  let worth = 0;
  for (let cell = from; cell < to; cell++) {
    const price = prices[cell];
    const ending = goal[cell] === FREE ? +(price > 0) : goal[cell];
    worth += price * ((start[cell] - ending) & ((0 - limits[cell]) >> 31));
  }
  return worth;
}

/** How much more than a swap's cost a cell is above a neighbor, at the most. */
function tollOf(board: Board, prices: ArrayLike<number>, costScale: number, cell: number): number {
  let toll = 0;
  forEachNeighbor(board, cell, (neighbor, cost) => {
    toll = Math.max(toll, prices[cell] - prices[neighbor] - costScale * cost);
  });
  return toll;
}

/** The prices in 32 bits, if they are all whole numbers that fit. */
function toNarrow(prices: ArrayLike<number>): Int32Array | undefined {
  if (prices instanceof Int32Array) return prices;
  const narrow = new Int32Array(prices.length);
  for (let cell = 0; cell < narrow.length; cell++) {
    const price = prices[cell];
    if (typeof price !== "number" || (price | 0) !== price) return undefined;
    narrow[cell] = price;
  }
  return narrow;
}

function findFlawedPrice(prices: ArrayLike<number>): number {
  for (let cell = 0; cell < prices.length; cell++) {
    if (!Number.isInteger(prices[cell]) || Math.abs(prices[cell]) > LARGEST_PRICE) return cell;
  }
  return -1;
}
