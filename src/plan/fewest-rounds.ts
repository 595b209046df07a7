import type { Traffic } from "../board/outcome.ts";
import { AT_FIRST, AT_LAST, FAR, measureSteps, type Time } from "./distances.ts";
import {
  AMOUNT,
  type Content,
  type End,
  FROM,
  file,
  PIECE,
  SPACE,
  type Tables,
  TO,
  tablesOf,
  WORDS,
} from "./tables.ts";

/**
 * A number of rounds that no order of this traffic's swaps can beat. A cell's first arrival waits for the nearest piece
 * upstream, its arrivals come at most every other round (every round, under the follow rule), and its last piece must
 * then still reach a place to stay. Without the follow rule the same holds of empty places, which travel upstream.
 */
export function roundsLowerBound(start: Uint8Array, traffic: Traffic, follow: boolean): number {
  const tables = tablesOf(start, traffic);
  const { table, firstEdge, edgeCount, cellCount } = tables;
  // The rounds that must pass before an edge's first swap, and after its last.
  const before = new Int32Array(edgeCount);
  const after = new Int32Array(edgeCount);
  raiseToSteps(after, tables, TO, PIECE, AT_LAST);
  if (!follow) raiseToSteps(before, tables, TO, SPACE, AT_FIRST);
  fileAtOrigins(tables);
  raiseToSteps(before, tables, FROM, PIECE, AT_FIRST);
  if (!follow) raiseToSteps(after, tables, FROM, SPACE, AT_LAST);

  const roundsFor = (lead: number, swaps: number, trail: number) => lead + (follow ? swaps : 2 * swaps - 1) + trail;
  let bound = 0;
  for (const end of [FROM, TO]) {
    const swaps = new Int32Array(cellCount);
    const lead = new Int32Array(cellCount).fill(FAR);
    const trail = lead.slice();
    for (let at = 0, edge = firstEdge; at < edgeCount; at++, edge += WORDS) {
      const cell = table[edge | end] >> 2;
      const amount = table[edge | AMOUNT];
      swaps[cell] += amount;
      lead[cell] = Math.min(lead[cell], before[at]);
      trail[cell] = Math.min(trail[cell], after[at]);
      bound = Math.max(bound, roundsFor(before[at], amount, after[at]));
    }
    for (let cell = 1; cell < cellCount; cell++) {
      if (swaps[cell] > 0) bound = Math.max(bound, roundsFor(lead[cell], swaps[cell], trail[cell]));
    }
  }
  return bound;
}

function fileAtOrigins({ table, firstEdge }: Tables): void {
  for (let edge = firstEdge; edge < table.length; edge += WORDS) file(table, edge, table[edge | FROM] | FROM);
}

/** Raises each edge's wait to the steps from one of its ends to the nearest cell beyond it with `content` at `time`. */
function raiseToSteps(waits: Int32Array, tables: Tables, end: End, content: Content, time: Time): void {
  const { table, firstEdge } = tables;
  const steps = measureSteps(tables, end, content, time);
  for (let at = 0, edge = firstEdge; at < waits.length; at++, edge += WORDS) {
    waits[at] = Math.max(waits[at], steps[table[edge | end] >> 2]);
  }
}
