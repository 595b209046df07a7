import type { Clock } from "../clock.ts";
import { START, slotsTo } from "./reach.ts";
import type { Residual } from "./residual.ts";

const DETACHED = -1;
const SCANS_BETWEEN_TICKS = 0x3fff;

/** The nodes, and room for one more. Those that no cycle leads to come first, each after all that lead to it. */
function inTopologicalOrder({ nodeCount, first, target, spare }: Residual, minSpare: number): Int32Array {
  const waysIn = new Int32Array(nodeCount);
  for (let slot = 0; slot < first[nodeCount]; slot++) if (spare[slot] >= minSpare) waysIn[target[slot]]++;
  const order = new Int32Array(nodeCount + 1);
  let count = 0;
  for (let node = 0; node < nodeCount; node++) if (waysIn[node] === 0) order[count++] = node;
  for (let at = 0; at < count; at++) {
    for (let slot = first[order[at]], end = first[order[at] + 1]; slot < end; slot++) {
      if (spare[slot] >= minSpare && --waysIn[target[slot]] === 0) order[count++] = target[slot];
    }
  }
  for (let node = 0; node < nodeCount; node++) if (waysIn[node] > 0) order[count++] = node;
  return order;
}

/**
 * Raises potentials until no slot with at least `minSpare` has a negative reduced cost, or finds a cycle of such
 * slots with a negative cost.
 *
 * This is queue-based Bellman-Ford with Tarjan's subtree disassembly. The tree of raises is kept as a list in
 * preorder. When a node rises, all below it are out of date and leave the tree, which saves their scans and shows
 * a cycle as soon as it closes. Without cycles, it scans each node once.
 */
export function fitPotentials(residual: Residual, minSpare: number, clock: Clock): "fitted" | "stopped" | number[] {
  const { nodeCount, first, target, cost, spare, potential } = residual;
  const ring = nodeCount + 1;
  const entry = new Int32Array(nodeCount).fill(START);
  const depth = new Int32Array(ring);
  const after = new Int32Array(ring);
  const before = new Int32Array(ring);
  const queue = inTopologicalOrder(residual, minSpare);
  const isQueued = new Uint8Array(nodeCount).fill(1);
  for (let node = 0; node < ring; node++) {
    after[node] = (node + 1) % ring;
    before[node] = (node + nodeCount) % ring;
  }

  for (let front = 0, back = nodeCount, scans = 1; front !== back; front = (front + 1) % ring) {
    if ((scans++ & SCANS_BETWEEN_TICKS) === 0 && !clock.tick(0)) return "stopped";
    const node = queue[front];
    isQueued[node] = 0;
    if (depth[node] === DETACHED) continue;
    for (let slot = first[node]; slot < first[node + 1]; slot++) {
      const next = target[slot];
      if (spare[slot] < minSpare || potential[node] - cost[slot] <= potential[next]) continue;
      potential[next] = potential[node] - cost[slot];
      if (depth[next] !== DETACHED) {
        let below = after[next];
        for (; depth[below] > depth[next]; below = after[below]) {
          if (below === node) return [...slotsTo(residual, entry, node, next), slot];
          depth[below] = DETACHED;
        }
        after[before[next]] = below;
        before[below] = before[next];
      }
      entry[next] = slot;
      depth[next] = depth[node] + 1;
      after[next] = after[node];
      before[after[node]] = next;
      after[node] = next;
      before[next] = node;
      if (isQueued[next]) continue;
      isQueued[next] = 1;
      queue[back] = next;
      back = (back + 1) % ring;
    }
  }
  return "fitted";
}
