import type { Traffic } from "../board/outcome.ts";
import { FAR, measureSteps } from "./distances.ts";
import {
  AMOUNT,
  CELL_SHIFT,
  EDGE_SHIFT,
  type End,
  FROM,
  fileEdges,
  HOLDS,
  HOLDS_AT_LAST,
  PIECE,
  SPACE,
  STEPS,
  type Tables,
  TO,
  tablesOf,
} from "./tables.ts";

/**
 * A number of rounds that no order of this traffic's swaps can beat. A cell's first arrival waits for the nearest piece
 * upstream, its arrivals come at most every other round (every round, under the follow rule), and its last piece must
 * then still reach a place to stay. Without the follow rule the same holds of empty places, which travel upstream.
 */
export function roundsLowerBound(start: Uint8Array, traffic: Traffic, follow: boolean): number {
  const tables = tablesOf(start, traffic);
  const { edges, edgeCount, cellCount } = tables;
  // The rounds that must pass before an edge's first swap, and after its last.
  const before = new Int32Array(edgeCount);
  const after = new Int32Array(edgeCount);
  raiseToSteps(after, tables, TO, HOLDS_AT_LAST, PIECE);
  if (!follow) raiseToSteps(before, tables, TO, HOLDS, SPACE);
  fileEdges(tables, FROM);
  raiseToSteps(before, tables, FROM, HOLDS, PIECE);
  if (!follow) raiseToSteps(after, tables, FROM, HOLDS_AT_LAST, SPACE);

  const roundsFor = (lead: number, swaps: number, trail: number) => lead + (follow ? swaps : 2 * swaps - 1) + trail;
  let bound = 0;
  for (const end of [FROM, TO]) {
    const swaps = new Int32Array(cellCount);
    const lead = new Int32Array(cellCount).fill(FAR);
    const trail = lead.slice();
    for (let edge = 1; edge < edgeCount; edge++) {
      const cell = edges[(edge << EDGE_SHIFT) | end] >> CELL_SHIFT;
      const amount = edges[(edge << EDGE_SHIFT) | AMOUNT];
      swaps[cell] += amount;
      lead[cell] = Math.min(lead[cell], before[edge]);
      trail[cell] = Math.min(trail[cell], after[edge]);
      bound = Math.max(bound, roundsFor(before[edge], amount, after[edge]));
    }
    for (let cell = 1; cell < cellCount; cell++) {
      if (swaps[cell] > 0) bound = Math.max(bound, roundsFor(lead[cell], swaps[cell], trail[cell]));
    }
  }
  return bound;
}

/** Raises each edge's wait to the steps from one of its ends to the nearest cell beyond it whose `field` is `value`. */
function raiseToSteps(waits: Int32Array, tables: Tables, end: End, field: number, value: number): void {
  const { cells, edges } = tables;
  measureSteps(tables, end, field, value);
  for (let edge = 1; edge < waits.length; edge++) {
    waits[edge] = Math.max(waits[edge], cells[edges[(edge << EDGE_SHIFT) | end] | STEPS]);
  }
}
