import { type Board, FREE, UNLIMITED } from "../board/board.ts";
import { forEachNeighbor } from "../board/neighbors.ts";
import type { Prices } from "../board/outcome.ts";
import { endingTakesRoom, roomOf } from "./bound.ts";

/** Cells that more pieces must leave, or enter, than their bottleneck can pass. */
export interface Region {
  readonly direction: "out" | "in";
  readonly cells: Int32Array;
  /** The cells with a toll: the region's own rim on the way out, the cells around it on the way in. */
  readonly bottleneck: Int32Array;
  readonly mustPass: number;
  readonly canPass: number;
}

/**
 * The smallest connected region that proves a board infeasible, given prices that do. Prices part the board in two,
 * and either side may hold it: pieces that cannot leave one side cannot enter the other.
 */
export function smallestRegion(board: Board, prices: Prices): Region {
  const { limits } = board;
  const middle = prices.some((price, cell) => price > 0 && limits[cell] > 0) ? 0 : -1;
  const isHigh = new Uint8Array(limits.length);
  for (let cell = 0; cell < limits.length; cell++) isHigh[cell] = prices[cell] > middle ? 1 : 0;
  const found = [bestPart(board, isHigh, "out", false), bestPart(board, isHigh, "in", false)];
  // Parts that are each short of nothing can still compete for the cells between them.
  if (!found[1]) found.push(bestPart(board, isHigh, "in", true));
  const [region] = found.filter((part) => part !== undefined).sort((a, b) => a.cells.length - b.cells.length);
  if (!region) throw new Error("the solver's prices do not prove that the board has no plan");
  region.cells.sort();
  region.bottleneck.sort();
  return region;
}

/** The smallest part of one side that is a proof by itself. With `joinAtBottleneck`, parts that share one are one. */
function bestPart(board: Board, isHigh: Uint8Array, direction: Region["direction"], joinAtBottleneck: boolean) {
  const { limits } = board;
  const side = direction === "out" ? 1 : 0;
  /** For each cell, 1 + the first cell of the part that last took it in, and that last counted it as bottleneck. */
  const partOf = new Int32Array(limits.length);
  const bottleneckOf = new Int32Array(limits.length);
  const cells = new Int32Array(limits.length);
  const bottleneck = new Int32Array(limits.length);
  let best: Region | undefined;
  let part = 0;
  let size = 0;
  let bottleneckSize = 0;
  let current = 0;

  const takeIn = (cell: number) => {
    if (isHigh[cell] !== side || partOf[cell] !== 0) return;
    partOf[cell] = part;
    cells[size++] = cell;
  };
  const visit = (neighbor: number) => {
    if (isHigh[neighbor] === side) return takeIn(neighbor);
    const tolled = side === 1 ? current : neighbor;
    if (bottleneckOf[tolled] === part) return;
    bottleneckOf[tolled] = part;
    bottleneck[bottleneckSize++] = tolled;
    if (joinAtBottleneck) forEachNeighbor(board, tolled, takeIn);
  };

  for (let first = 0; first < limits.length; first++) {
    if (limits[first] === 0 || isHigh[first] !== side || partOf[first] !== 0) continue;
    part = first + 1;
    size = bottleneckSize = 0;
    takeIn(first);
    for (let next = 0; next < size; next++) {
      current = cells[next];
      forEachNeighbor(board, current, visit);
    }
    if (best && size >= best.cells.length) continue;
    const mustPass = countMustPass(board, direction, cells.subarray(0, size));
    const canPass = countCanPass(board, direction, bottleneck.subarray(0, bottleneckSize));
    if (mustPass <= canPass) continue;
    best = {
      direction,
      cells: cells.slice(0, size),
      bottleneck: bottleneck.slice(0, bottleneckSize),
      mustPass,
      canPass,
    };
  }
  return best;
}

/** Free cells help either way: they all fill when pieces must leave, and all empty when pieces must enter. */
function countMustPass({ start, goal }: Board, direction: Region["direction"], cells: Int32Array): number {
  let count = 0;
  for (const cell of cells) {
    count += direction === "out" ? start[cell] - Math.min(goal[cell], 1) : (goal[cell] === 1 ? 1 : 0) - start[cell];
  }
  return count;
}

function countCanPass(board: Board, direction: Region["direction"], bottleneck: Int32Array): number {
  let count = 0;
  for (const cell of bottleneck) {
    if (board.limits[cell] === UNLIMITED) return Infinity;
    const isFilled = direction === "out" && board.goal[cell] === FREE;
    count += roomOf(board, cell) - (isFilled && endingTakesRoom(board, cell) ? 1 : 0);
  }
  return count;
}
