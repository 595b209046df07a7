import type { Board } from "../board/board.ts";
import { forEachNeighbor } from "../board/neighbors.ts";
import type { Prices } from "../board/outcome.ts";
import { counted } from "../board/values.ts";
import { type Census, takeCensus } from "./census.ts";
import { type Region, smallestRegion } from "./region.ts";
import { nameCell, nameCells } from "./wording.ts";

/** Why a board has no plan. Cells are indexes, in rising order. */
export interface Explanation {
  /** A blocked cell must change, the piece counts cannot match, or pieces cannot get out of a region, or into it. */
  readonly cause: "blocked" | "counts" | "out" | "in";
  /** The same for a person, with what to change. */
  readonly reason: string;
  /** The cells that the trouble is in. Empty for `"counts"`. */
  readonly region: Int32Array;
  /** The cells whose limits to raise. Where the region is walled in, these are its walls. */
  readonly bottleneck: Int32Array;
  /** How many pieces must cross the region's border, and how many can. For `"counts"`, the mismatch and 0. */
  readonly mustPass: number;
  readonly canPass: number;
}

export function explain(board: Board, prices: Prices): Explanation {
  const census = takeCensus(board);
  if (census.stuck >= 0) return explainStuck(board, census.stuck);
  if (census.pieces < census.fewest || census.pieces > census.most) return explainCounts(census);
  return explainRegion(board, smallestRegion(board, prices));
}

function explainStuck(board: Board, cell: number): Explanation {
  const change = board.start[cell] ? "lose its piece" : "gain a piece";
  return {
    cause: "blocked",
    reason: `The limit of ${nameCell(board, cell)} is 0, but it must ${change}. Raise that limit, or change its goal.`,
    region: Int32Array.of(cell),
    bottleneck: Int32Array.of(cell),
    mustPass: 1,
    canPass: 0,
  };
}

function explainCounts({ pieces, fewest, most }: Census): Explanation {
  const isOver = pieces > most;
  const wanted = fewest === most ? `has ${most}` : isOver ? `has places for only ${most}` : `needs at least ${fewest}`;
  const mismatch = isOver ? pieces - most : fewest - pieces;
  const advice = isOver
    ? `Take ${counted(mismatch, "piece")} off the start, or let more cells of the goal be free.`
    : `Add ${counted(mismatch, "piece")} to the start, or take ${mismatch} off the goal.`;
  return {
    cause: "counts",
    reason: `The start has ${counted(pieces, "piece")}, but the goal ${wanted}. ${advice}`,
    region: new Int32Array(0),
    bottleneck: new Int32Array(0),
    mustPass: mismatch,
    canPass: 0,
  };
}

function explainRegion(board: Board, { direction, cells, bottleneck: tolled, mustPass, canPass }: Region): Explanation {
  const bottleneck = tolled.length > 0 ? tolled : wallsAround(board, cells);
  const need = `${counted(mustPass, "piece")} must ${direction === "out" ? "leave" : "enter"} ${nameRegion(board, cells)}`;
  const names = nameCells(board, bottleneck);
  const limits = bottleneck.length === 1 ? "limit" : "limits";
  let trouble = `${canPass === 0 ? "none" : `only ${canPass}`} can. Raise the ${limits} of ${names}`;
  if (tolled.length === 0) trouble = `it is walled in. Unblock ${bottleneck.length > 1 ? "some of " : ""}${names}`;
  if (bottleneck.length === 0) trouble = "no edge joins it to the rest of the graph. Add one";
  return { cause: direction, reason: `${need}, but ${trouble}.`, region: cells, bottleneck, mustPass, canPass };
}

function nameRegion(board: Board, cells: Int32Array): string {
  if (cells.length === 1) return nameCell(board, cells[0]);
  if (board.kind === "graph") return `the region of ${nameCells(board, cells)}`;
  const { columns } = board;
  let left = columns;
  let right = 0;
  for (let at = 0; at < cells.length; at++) {
    const column = cells[at] % columns;
    left = Math.min(left, column);
    right = Math.max(right, column);
  }
  const span = (noun: string, low: number, high: number) =>
    low === high ? `${noun} ${low}` : `${noun}s ${low} to ${high}`;
  const rows = span("row", Math.floor(cells[0] / columns), Math.floor(cells[cells.length - 1] / columns));
  return `a region of ${cells.length} cells in ${rows}, ${span("column", left, right)}`;
}

/** The blocked cells that would be neighbors of these cells if they were unblocked. */
function wallsAround(board: Board, cells: Int32Array): Int32Array {
  const limits = new Int32Array(board.limits.length).fill(1);
  const unblocked: Board =
    board.kind === "grid" && !board.cutCorners ? { ...board, limits, neighbors: 4 } : { ...board, limits };
  const walls = new Set<number>();
  const note = (neighbor: number) => {
    if (board.limits[neighbor] === 0) walls.add(neighbor);
  };
  for (const cell of cells) forEachNeighbor(unblocked, cell, note);
  return Int32Array.from(walls).sort();
}
