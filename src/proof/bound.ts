import { type Board, FREE, UNLIMITED } from "../board/board.ts";
import { forEachNeighbor } from "../board/neighbors.ts";
import { inBatches } from "../tuning/batches.ts";
import { findSteepCells } from "./steep.ts";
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
  const flaw = findFlawedPrice(board, prices);
  if (flaw) return { flaw };
  const mayHaveToll =
    board.kind === "grid" ? findSteepCells(board, prices, costScale) : new Uint8Array(prices.length).fill(1);
  const proof = { board, prices, costScale, mayHaveToll, sum: new ExactSum(), overcharged: -1 };
  inBatches(0, prices.length, (from, to) => addTerms(proof, from, to));
  if (proof.overcharged < 0) return { bound: proof.sum.total };
  return { flaw: `they put a toll on ${nameCell(board, proof.overcharged)}, which has no limit` };
}

interface Proof {
  readonly board: Board;
  readonly prices: ArrayLike<number>;
  readonly costScale: number;
  readonly mayHaveToll: Uint8Array;
  readonly sum: ExactSum;
  /** The first cell that has a toll but no limit, or -1. */
  overcharged: number;
}

function addTerms(proof: Proof, from: number, to: number): void {
  const { board, prices, mayHaveToll, sum } = proof;
  const { start, goal, limits } = board;
  for (let cell = from; cell < to; cell++) {
    if (limits[cell] === 0) continue;
    const price = prices[cell];
    const toll = mayHaveToll[cell] ? chargeToll(proof, cell) : 0;
    if (goal[cell] === FREE) {
      sum.add(price, start[cell]);
      sum.add(Math.max(0, endingTakesRoom(board, cell) ? price - toll : price), -1);
    } else {
      sum.add(price, start[cell] - goal[cell]);
    }
  }
}

/** Takes a cell's toll off the sum, and returns it: how much more than a swap's cost it is above a neighbor, at the most. */
function chargeToll(proof: Proof, cell: number): number {
  const { board, prices, costScale } = proof;
  let toll = 0;
  forEachNeighbor(board, cell, (neighbor, cost) => {
    toll = Math.max(toll, prices[cell] - prices[neighbor] - costScale * cost);
  });
  if (toll > 0 && board.limits[cell] === UNLIMITED && proof.overcharged < 0) proof.overcharged = cell;
  proof.sum.add(toll, 0 - roomOf(board, cell));
  return toll;
}

function findFlawedPrice(board: Board, prices: ArrayLike<number>): string | undefined {
  const cells = board.limits.length;
  if (prices.length !== cells) return `there are ${prices.length} of them for ${cells} cells`;
  if (prices instanceof Int32Array) return undefined;
  for (let cell = 0; cell < cells; cell++) {
    if (!Number.isInteger(prices[cell]) || Math.abs(prices[cell]) > LARGEST_PRICE) {
      return `the price of ${nameCell(board, cell)} is not a whole number from -2^52 to 2^52`;
    }
  }
  return undefined;
}
