import type { Traffic } from "../board/outcome.ts";
import { inBatches } from "../tuning/batches.ts";
import { edgeOrigins } from "./traffic.ts";

/*
 * The cells that have traffic, and its edges, in one table of four words each. Both are named by their offsets. The fields
 * of one lie side by side, because a round hops about the board. The first place is a dummy, so that a loop can write there
 * instead of branching.
 */
export const NONE = 0;
export const WORDS = 4;

/** An edge's two ends. These are its first fields, and in a cell they head the lists of edges that are filed at that end. */
export const FROM = 0;
export const TO = 1;
export type End = typeof FROM | typeof TO;
export const AMOUNT = 2;
/** The next edge of the list in which this one is filed. */
export const NEXT = 3;

/** What a cell holds. A piece is what the edges at `FROM` wait for, and a space those at `TO`. */
export const HOLDS = 2;
export const PIECE = FROM;
export const SPACE = TO;
export type Content = typeof PIECE | typeof SPACE;
/** The traffic into and out of the cell. */
export const WEAR = 3;

export interface Tables {
  readonly table: Int32Array;
  /** Which of the board's cells each one is, by its offset over `WORDS`. */
  readonly indexes: Int32Array;
  /** The cells' places, with the dummy. */
  cellCount: number;
  /** The edges fill the table from this offset on. */
  readonly firstEdge: number;
  readonly edgeCount: number;
}

/** Lays traffic out in a table, with every edge filed at the cell that it enters. */
export function tablesOf(start: Uint8Array, traffic: Traffic): Tables {
  const edgeCount = traffic.to.length;
  const indexes = new Int32Array(Math.min(start.length, 2 * edgeCount) + 1);
  const firstEdge = WORDS * indexes.length;
  const tables = { table: new Int32Array(firstEdge + WORDS * edgeCount), indexes, cellCount: 1, firstEdge, edgeCount };
  const origins = edgeOrigins(traffic);
  // New memory that is read before it is written faults twice a page.
  const places = new Int32Array(start.length).fill(0);
  inBatches(0, edgeCount, (first, last) => addEdges(tables, traffic, start, origins, places, first, last));
  return tables;
}

function addEdges(
  tables: Tables,
  { to, amount }: Traffic,
  start: Uint8Array,
  origins: Int32Array,
  places: Int32Array,
  first: number,
  last: number,
): void {
  const { table, indexes, firstEdge } = tables;
  let count = tables.cellCount;
  for (let at = first; at < last; at++) {
    const edge = firstEdge + WORDS * at;
    const pieces = amount[at];
    let cell = NONE;
    for (let end = FROM, index = origins[at]; end <= TO; end++, index = to[at]) {
      const isNew = (places[index] - 1) >> 31;
      cell = places[index] | ((WORDS * count) & isNew);
      count -= isNew;
      table[edge | end] = places[index] = cell;
      indexes[cell >> 2] = index;
      table[cell | HOLDS] = start[index] ^ SPACE;
      table[cell | WEAR] += pieces;
    }
    table[edge | AMOUNT] = pieces;
    file(table, edge, cell | TO);
  }
  tables.cellCount = count;
}

/** Puts an edge at the head of a list, which is named by a cell plus an end. */
export function file(table: Int32Array, edge: number, list: number): void {
  table[edge | NEXT] = table[list];
  table[list] = edge;
}
