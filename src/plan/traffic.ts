import type { Board } from "../board/board.ts";
import { swapCost } from "../board/neighbors.ts";
import type { Traffic } from "../board/outcome.ts";
import { greatest } from "../tuning/branch-free.ts";

export function countSwaps({ amount }: Traffic): number {
  let swaps = 0;
  for (let edge = 0; edge < amount.length; edge++) swaps += amount[edge];
  return swaps;
}

export function totalCost(board: Board, { firstEdge, to, amount }: Traffic): number {
  let cost = 0;
  for (let cell = 0, edge = 0; edge < to.length; cell++) {
    for (; edge < firstEdge[cell + 1]; edge++) cost += amount[edge] * swapCost(board, cell, to[edge]);
  }
  return cost;
}

/** The cell that each edge leaves. */
export function edgeOrigins({ firstEdge, to }: Traffic): Int32Array {
  // Of the cells whose edges would begin at one, the last owns it. Each other edge has the origin of the one before.
  const from = new Int32Array(to.length + 1);
  for (let cell = 0; cell < firstEdge.length; cell++) from[firstEdge[cell]] = cell;
  for (let edge = 1; edge < to.length; edge++) from[edge] = greatest(from[edge], from[edge - 1]);
  return from.subarray(0, to.length);
}

/** How many swaps each cell takes part in. */
export function wearOf(traffic: Traffic): Int32Array {
  const { firstEdge, to, amount } = traffic;
  const from = edgeOrigins(traffic);
  const wear = new Int32Array(firstEdge.length - 1);
  for (let edge = 0; edge < to.length; edge++) {
    wear[from[edge]] += amount[edge];
    wear[to[edge]] += amount[edge];
  }
  return wear;
}
