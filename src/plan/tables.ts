import type { Traffic } from "../board/outcome.ts";
import { inBatches } from "../tuning/batches.ts";
import { edgeOrigins } from "./traffic.ts";

/*
 * The cells that have traffic, and its edges, each named by its offset in a table. The fields of one lie side by side,
 * because a round hops about the board. The first place in each table is a dummy, so that a loop can write there
 * instead of branching.
 */
export const NONE = 0;

/** An edge's two ends. These are its first fields, and in a cell they head the lists of edges that are filed at that end. */
export const FROM = 0;
export const TO = 1;
export type End = typeof FROM | typeof TO;
export const AMOUNT = 2;
/** The next edge of the list in which this one is filed. */
export const NEXT = 3;
export const EDGE_SHIFT = 2;

/** What a cell holds, now and once all the traffic has passed: positive for a piece, and negative for a space. */
export const HOLDS = 2;
export const HOLDS_AT_LAST = 3;
export const PIECE = 1;
export const SPACE = -1;
/** The traffic into and out of the cell. */
export const WEAR = 4;
/** For the table's users to fill. */
export const STEPS = 5;
export const BEST_BID = 6;
/** Which of the board's cells it is. */
export const INDEX = 7;
export const CELL_SHIFT = 3;

export interface Tables {
  readonly cells: Int32Array;
  readonly edges: Int32Array;
  /** The places in use, with the dummies. */
  cellCount: number;
  readonly edgeCount: number;
}

/** Lays traffic out in tables, with every edge filed at the cell that it enters. */
export function tablesOf(start: Uint8Array, traffic: Traffic): Tables {
  const edgeCount = traffic.to.length + 1;
  const tables = {
    cells: new Int32Array(Math.min(start.length + 1, 2 * edgeCount) << CELL_SHIFT),
    edges: new Int32Array(edgeCount << EDGE_SHIFT),
    cellCount: 1,
    edgeCount,
  };
  const origins = edgeOrigins(traffic);
  const places = new Int32Array(start.length);
  inBatches(0, origins.length, (first, last) => addEdges(tables, traffic, origins, places, first, last));
  inBatches(1, tables.cellCount, (first, last) => addPieces(tables, start, first, last));
  fileEdges(tables, TO);
  return tables;
}

function addEdges(
  tables: Tables,
  { to, amount }: Traffic,
  origins: Int32Array,
  places: Int32Array,
  first: number,
  last: number,
): void {
  const { cells, edges } = tables;
  let count = tables.cellCount;
  for (let at = first; at < last; at++) {
    const edge = (at + 1) << EDGE_SHIFT;
    const pieces = amount[at];
    edges[edge | AMOUNT] = pieces;
    for (let end = FROM, index = origins[at]; end <= TO; end++, index = to[at]) {
      const isNew = (places[index] - 1) >> 31;
      const cell = places[index] | ((count << CELL_SHIFT) & isNew);
      count -= isNew;
      edges[edge | end] = places[index] = cell;
      cells[cell | INDEX] = index;
      cells[cell | WEAR] += pieces;
      cells[cell | HOLDS_AT_LAST] += pieces * (4 * end - 2);
    }
  }
  tables.cellCount = count;
}

function addPieces({ cells }: Tables, start: Uint8Array, first: number, last: number): void {
  for (let cell = first << CELL_SHIFT; cell < last << CELL_SHIFT; cell += 1 << CELL_SHIFT) {
    const holds = 2 * start[cells[cell | INDEX]] - 1;
    cells[cell | HOLDS] = holds;
    cells[cell | HOLDS_AT_LAST] += holds;
  }
}

/** Files every edge at one of its ends, whose lists must be empty. */
export function fileEdges(tables: Tables, end: End): void {
  inBatches(1, tables.edgeCount, (first, last) => fileSome(tables, end, first, last));
}

function fileSome({ cells, edges }: Tables, end: End, first: number, last: number): void {
  for (let edge = first << EDGE_SHIFT; edge < last << EDGE_SHIFT; edge += 1 << EDGE_SHIFT) {
    const list = edges[edge | end] | end;
    edges[edge | NEXT] = cells[list];
    cells[list] = edge;
  }
}
