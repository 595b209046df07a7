import type { Traffic } from "../board/outcome.ts";
import { Distances, FAR } from "./distances.ts";

/**
 * A number of rounds that no order of this traffic's swaps can beat. A cell's first arrival waits for the nearest piece
 * upstream, its arrivals come at most every other round (every round, under the follow rule), and its last piece must
 * then still reach a place to stay. Without the follow rule the same holds of empty places, which travel upstream.
 */
export function roundsLowerBound(start: Uint8Array, traffic: Traffic, follow: boolean): number {
  const { to, amount } = traffic;
  const distances = new Distances(start, traffic);
  const { from, end } = distances;
  const pieceBefore = distances.upstream(start, 1);
  const pieceAfter = distances.downstream(end, 1);
  const spaceBefore = follow ? undefined : distances.downstream(start, 0);
  const spaceAfter = follow ? undefined : distances.upstream(end, 0);

  // The rounds that must pass before an edge's first swap, and after its last.
  const before = to.map((cell, edge) => Math.max(pieceBefore[from[edge]], spaceBefore?.[cell] ?? 0));
  const after = to.map((cell, edge) => Math.max(pieceAfter[cell], spaceAfter?.[from[edge]] ?? 0));
  const spacing = follow ? 1 : 2;
  let bound = 0;
  for (let edge = 0; edge < to.length; edge++) {
    bound = Math.max(bound, before[edge] + spacing * (amount[edge] - 1) + 1 + after[edge]);
  }
  for (const cellOf of [from, to]) {
    const swaps = new Int32Array(start.length);
    const lead = new Int32Array(start.length).fill(FAR);
    const trail = lead.slice();
    for (let edge = 0; edge < to.length; edge++) {
      const cell = cellOf[edge];
      swaps[cell] += amount[edge];
      lead[cell] = Math.min(lead[cell], before[edge]);
      trail[cell] = Math.min(trail[cell], after[edge]);
    }
    for (const cell of cellOf) bound = Math.max(bound, lead[cell] + spacing * (swaps[cell] - 1) + 1 + trail[cell]);
  }
  return bound;
}
