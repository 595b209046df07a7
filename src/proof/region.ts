import { type Board, FREE, UNLIMITED } from "../board/board.ts";
import { forEachNeighbor, openDirections } from "../board/neighbors.ts";
import type { Prices } from "../board/outcome.ts";
import { inBatches } from "../tuning/batches.ts";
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

/** Which side of the prices a cell is on. A blocked one is on neither. */
const LOW = 1;
const HIGH = 2;
/** Added to the side of a cell that a part has taken in. */
const TAKEN = 4;

/**
 * The smallest connected region that proves a board infeasible, given prices that do. Prices part the board in two,
 * and either side may hold it: pieces that cannot leave one side cannot enter the other.
 */
export function smallestRegion(board: Board, prices: Prices): Region {
  const sides = sidesOf(board, prices);
  const masks = board.kind === "grid" ? openDirections(board) : undefined;
  const bestOf = (direction: Region["direction"], joinAtBottleneck: boolean) =>
    bestPart(board, masks, sides.slice(), direction, joinAtBottleneck);
  // Parts that are each short of nothing can still compete for the cells between them.
  const found = [bestOf("out", false), bestOf("in", false) ?? bestOf("in", true)];
  const [region] = found.filter((part) => part !== undefined).sort((a, b) => a.cells.length - b.cells.length);
  if (!region) throw new Error("the solver's prices do not prove that the board has no plan");
  region.cells.sort();
  region.bottleneck.sort();
  return region;
}

function sidesOf({ limits }: Board, prices: Prices): Uint8Array {
  const sides = new Uint8Array(limits.length);
  const partAbove = (from: number, to: number, middle: number) => {
    for (let cell = from; cell < to; cell++) if (limits[cell] > 0) sides[cell] = prices[cell] > middle ? HIGH : LOW;
  };
  inBatches(0, sides.length, partAbove, 0);
  if (!sides.includes(HIGH)) inBatches(0, sides.length, partAbove, -1);
  return sides;
}

/** The smallest part of one side that is a proof by itself. With `joinAtBottleneck`, parts that share one are one. */
function bestPart(
  board: Board,
  masks: Uint8Array | undefined,
  sides: Uint8Array,
  direction: Region["direction"],
  joinAtBottleneck: boolean,
) {
  const side = direction === "out" ? HIGH : LOW;
  /** For each cell, 1 + the first cell of the part that last counted it as bottleneck. */
  const bottleneckOf = new Int32Array(sides.length);
  const cells = new Int32Array(sides.length);
  const bottleneck = new Int32Array(sides.length);
  let best: Region | undefined;
  let part = 0;
  let size = 0;
  let bottleneckSize = 0;
  let current = 0;
  let mustPass = 0;

  const takeIn = (cell: number) => {
    if (sides[cell] !== side) return;
    sides[cell] = side | TAKEN;
    cells[size++] = cell;
  };
  const noteBottleneck = (tolled: number) => {
    if (bottleneckOf[tolled] === part) return;
    bottleneckOf[tolled] = part;
    bottleneck[bottleneckSize++] = tolled;
    if (joinAtBottleneck) forEachNeighbor(board, tolled, takeIn, masks);
  };
  const visit = (neighbor: number) => {
    if (sides[neighbor] & side) takeIn(neighbor);
    else noteBottleneck(side === HIGH ? current : neighbor);
  };
  const spread = (from: number, to: number) => {
    for (let next = from; next < to; next++) {
      current = cells[next];
      mustPass += mustPassFor(board, side, current);
      forEachNeighbor(board, current, visit, masks);
    }
  };

  for (let first = sides.indexOf(side); first >= 0; first = sides.indexOf(side, first)) {
    part = first + 1;
    size = bottleneckSize = mustPass = 0;
    takeIn(first);
    for (let from = 0, to = size; from < to; from = to, to = size) inBatches(from, to, spread);
    if (mustPass <= 0 || (best && size >= best.cells.length)) continue;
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
const mustPassFor = ({ start, goal }: Board, side: number, cell: number) =>
  side === HIGH ? start[cell] - Math.min(goal[cell], 1) : (goal[cell] === 1 ? 1 : 0) - start[cell];

function countCanPass(board: Board, direction: Region["direction"], bottleneck: Int32Array): number {
  let count = 0;
  for (const cell of bottleneck) {
    if (board.limits[cell] === UNLIMITED) return Infinity;
    const isFilled = direction === "out" && board.goal[cell] === FREE;
    count += roomOf(board, cell) - (isFilled && endingTakesRoom(board, cell) ? 1 : 0);
  }
  return count;
}
