import { Heap } from "./heap.ts";
import { START, slotsTo } from "./reach.ts";
import { push, type Residual } from "./residual.ts";

/** Dijkstra's search on reduced costs. It stops at the first node that lacks flow, and costs only what it visits. */
export class PathSearch {
  readonly residual: Residual;
  readonly distance: Float64Array;
  readonly entry: Int32Array;
  readonly visited: Int32Array;
  readonly heap = new Heap();

  constructor(residual: Residual) {
    this.residual = residual;
    this.distance = new Float64Array(residual.nodeCount).fill(Infinity);
    this.entry = new Int32Array(residual.nodeCount);
    this.visited = new Int32Array(residual.nodeCount);
  }

  /** Sends what fits along a cheapest path from `source` to a node that lacks flow, if there is one. */
  augment(source: number): { slots: number[]; amount: number } | undefined {
    const { residual } = this;
    const { excess, spare, target } = residual;
    const sink = this.search(source);
    if (sink < 0) return undefined;
    const slots = slotsTo(residual, this.entry, sink);
    const amount = slots.reduce((least, slot) => Math.min(least, spare[slot]), Math.min(excess[source], -excess[sink]));
    let node = source;
    for (const slot of slots) {
      push(residual, node, slot, amount);
      node = target[slot];
    }
    return { slots, amount };
  }

  /** Finds the nearest node that lacks flow, or -1, and raises potentials so that the path to it costs 0. */
  private search(source: number): number {
    const { distance, entry, visited, heap } = this;
    const { first, target, cost, spare, excess, potential } = this.residual;
    let visitedCount = 0;
    let sink = -1;
    let best = Infinity;
    visited[visitedCount++] = source;
    distance[source] = 0;
    entry[source] = START;
    heap.size = 0;
    heap.push(0, source);
    while (heap.size > 0 && heap.keys[0] < best) {
      const key = heap.keys[0];
      const node = heap.pop();
      if (key > distance[node]) continue;
      const base = key - potential[node];
      for (let slot = first[node], end = first[node + 1]; slot < end; slot++) {
        if (spare[slot] === 0) continue;
        const next = target[slot];
        const reached = base + cost[slot] + potential[next];
        if (reached >= distance[next] || reached >= best) continue;
        if (distance[next] === Infinity) visited[visitedCount++] = next;
        distance[next] = reached;
        entry[next] = slot;
        if (excess[next] < 0) {
          sink = next;
          best = reached;
        } else heap.push(reached, next);
      }
    }
    for (let i = 0; i < visitedCount; i++) {
      const node = visited[i];
      if (sink >= 0 && distance[node] < best) potential[node] += best - distance[node];
      distance[node] = Infinity;
    }
    return sink;
  }
}
