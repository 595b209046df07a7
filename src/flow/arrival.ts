import type { BucketQueue } from "./bucket-queue.ts";
import { type Labels, type SweepState, UNSETTLED, WAITING } from "./labels.ts";
import { INWARD, moveLoad, OUTWARD, type Residual, roomOf } from "./residual.ts";

/**
 * Makes the functions by which a sweep's search settles nodes. A holder whose load does not fit through its cheapest way out
 * fills that one and waits for the next, until the rest fits. So a hub can shed its load through thousands of narrow arcs in one
 * sweep. While it waits, each slot that leads to it is queued by itself, as the item `nodeCount + slot`.
 */
export function createArrival(residual: Residual, labels: Labels, state: SweepState, queue: BucketQueue) {
  function settle(node: number): void {
    const { order, place } = labels;
    place[node] = state.settled;
    order[state.settled++] = node;
  }

  /** Whether a holder's whole load could go back through a slot that leads to it. */
  const fits = (node: number, slot: number) => state.way * residual.excess[node] <= roomOf(residual, slot, -state.way);

  /** The search has come to a node, at the current level. */
  function arrive(node: number): void {
    if (state.way * residual.excess[node] <= 0) settle(node);
    else if (fits(node, labels.entry[node])) settleHolder(node);
    else wait(node);
  }

  function settleHolder(node: number): void {
    state.holdersLeft--;
    settle(node);
  }

  function wait(node: number): void {
    const { first, target, twin, cost, open, potential } = residual;
    const { distance, bar, place } = labels;
    const { perUnit, bias, horizon } = state;
    const side = state.way > 0 ? OUTWARD : INWARD;
    place[node] = WAITING;
    bar[node] = horizon - potential[node] * perUnit;
    // The search has kept only the best offer so far.
    for (let slot = first[node], end = first[node + 1]; slot < end && place[node] === WAITING; slot++) {
      const next = target[slot];
      if ((open[slot] & side) === 0 || place[next] >= UNSETTLED) continue;
      const reached = Math.floor(distance[next] + bias - (cost[slot] + potential[next] - potential[node]) * perUnit);
      if (reached < horizon) offerToWaiting(twin[slot], reached);
    }
  }

  function offerToWaiting(slot: number, reached: number): void {
    const item = residual.nodeCount + slot;
    labels.distance[item] = reached;
    if (reached === state.level) unload(slot);
    else queue.add(item);
  }

  /** The search has come to a slot that leads to a holder, which may still be waiting. */
  function unload(slot: number): void {
    const { target, twin, potential } = residual;
    const { distance, bar, entry, place } = labels;
    const node = target[slot];
    if (place[node] !== WAITING) return;
    if (!fits(node, slot)) {
      moveLoad(residual, node, twin[slot], state.way);
      return;
    }
    distance[node] = state.level;
    bar[node] = state.level - potential[node] * state.perUnit;
    entry[node] = slot;
    settleHolder(node);
  }

  return { settle, arrive, offerToWaiting, unload };
}
