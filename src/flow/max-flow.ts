import type { Clock } from "../clock.ts";
import { push, type Residual } from "./residual.ts";

/**
 * Moves as much excess as it can to the nodes that lack flow, whatever the cost. Returns false if time ran out.
 *
 * This is first-in, first-out push-relabel. Exact hop counts are restored by a search whenever relabeling has done
 * about as much work as a search takes, which also retires the excess that can go nowhere.
 */
export function routeExcess(residual: Residual, clock: Clock): boolean {
  const { nodeCount, first, excess } = residual;
  const hops = new Int32Array(nodeCount);
  const queue = new Int32Array(nodeCount + 1);
  const current = new Int32Array(nodeCount);
  while (clock.tick(0)) {
    const reached = countHops(residual, hops, queue);
    // Farthest first, so that excess on one route gathers into one wave.
    const active = queue.subarray(0, reached).filter((node) => excess[node] > 0);
    if (active.length === 0) return true;
    queue.set(active.reverse());
    current.set(first.subarray(0, nodeCount));
    discharge(residual, hops, current, queue, active.length);
  }
  return false;
}

/** A backward search from the nodes that lack flow. Returns how many nodes it put in the queue. */
function countHops(residual: Residual, hops: Int32Array, queue: Int32Array): number {
  const { nodeCount, first, target, twin, spare, excess } = residual;
  let size = 0;
  for (let node = 0; node < nodeCount; node++) {
    hops[node] = excess[node] < 0 ? 0 : nodeCount;
    if (excess[node] < 0) queue[size++] = node;
  }
  for (let next = 0; next < size; next++) {
    const node = queue[next];
    for (let slot = first[node], end = first[node + 1]; slot < end; slot++) {
      const other = target[slot];
      if (hops[other] !== nodeCount || spare[twin[slot]] === 0) continue;
      hops[other] = hops[node] + 1;
      queue[size++] = other;
    }
  }
  return size;
}

function discharge(residual: Residual, hops: Int32Array, current: Int32Array, queue: Int32Array, size: number): void {
  const { nodeCount, first, target, spare, excess } = residual;
  let budget = nodeCount + (target.length >> 1);
  for (let front = 0, back = size; front !== back && budget > 0; front = front === nodeCount ? 0 : front + 1) {
    const node = queue[front];
    const end = first[node + 1];
    let slot = current[node];
    while (hops[node] < nodeCount && budget > 0) {
      if (slot === end) {
        slot = first[node];
        budget -= end - slot + 4;
        hops[node] = leastHops(residual, hops, node) + 1;
        continue;
      }
      const next = target[slot];
      if (spare[slot] > 0 && hops[next] < hops[node]) {
        const wasIdle = excess[next] <= 0;
        push(residual, node, slot, Math.min(excess[node], spare[slot]));
        if (wasIdle && excess[next] > 0) {
          queue[back] = next;
          back = back === nodeCount ? 0 : back + 1;
        }
        if (excess[node] === 0) break;
      }
      slot++;
    }
    current[node] = slot;
  }
}

function leastHops({ nodeCount, first, target, spare }: Residual, hops: Int32Array, node: number): number {
  let least = nodeCount;
  for (let slot = first[node], end = first[node + 1]; slot < end; slot++) {
    if (spare[slot] > 0 && hops[target[slot]] < least) least = hops[target[slot]];
  }
  return least;
}
