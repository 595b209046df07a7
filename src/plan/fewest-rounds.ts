import type { Traffic } from "../board/outcome.ts";
import { edgeOrigins } from "./traffic.ts";

/** The edges of some traffic, each after all the edges into the cell that it leaves. */
function edgesInOrder({ firstEdge, to }: Traffic): Int32Array {
  const edgesIn = new Int32Array(firstEdge.length - 1);
  for (let edge = 0; edge < to.length; edge++) edgesIn[to[edge]]++;
  const order = new Int32Array(to.length);
  let count = 0;
  const release = (cell: number) => {
    for (let edge = firstEdge[cell]; edge < firstEdge[cell + 1]; edge++) order[count++] = edge;
  };
  for (let cell = 0; cell < edgesIn.length; cell++) if (edgesIn[cell] === 0) release(cell);
  for (let next = 0; next < count; next++) if (--edgesIn[to[order[next]]] === 0) release(to[order[next]]);
  return order;
}

const FAR = 2 ** 30;

/** For each cell, the fewest steps over the edges, which come in order, from a cell that is `marked` as `mark`. */
function stepsFrom(marked: Uint8Array, mark: number, order: Int32Array, from: Int32Array, to: Int32Array): Int32Array {
  const steps = new Int32Array(marked.length);
  for (let cell = 0; cell < steps.length; cell++) steps[cell] = marked[cell] === mark ? 0 : FAR;
  for (const edge of order) steps[to[edge]] = Math.min(steps[to[edge]], steps[from[edge]] + 1);
  return steps;
}

/**
 * A number of rounds that no order of this traffic's swaps can beat. A cell's first arrival waits for the nearest piece
 * upstream, its arrivals come at most every other round (every round, under the follow rule), and its last piece must
 * then still reach a place to stay. Without the follow rule the same holds of empty places, which travel upstream.
 */
export function roundsLowerBound(start: Uint8Array, traffic: Traffic, follow: boolean): number {
  const { to, amount } = traffic;
  const from = edgeOrigins(traffic);
  const downstream = edgesInOrder(traffic);
  const upstream = downstream.toReversed();
  const end = new Uint8Array(start);
  for (let edge = 0; edge < to.length; edge++) {
    // Bytes wrap, but each cell's total is 0 or 1.
    end[from[edge]] -= amount[edge];
    end[to[edge]] += amount[edge];
  }
  const pieceBefore = stepsFrom(start, 1, downstream, from, to);
  const pieceAfter = stepsFrom(end, 1, upstream, to, from);
  const spaceBefore = follow ? undefined : stepsFrom(start, 0, upstream, to, from);
  const spaceAfter = follow ? undefined : stepsFrom(end, 0, downstream, from, to);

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
