import type { FlowAllocator } from "./memory.ts";
import { INWARD, OUTWARD } from "./residual.ts";
import type { Sweep } from "./sweep.ts";

/** Loads move along paths of this many arcs at once, which relabels less than single pushes do. */
const PATH_LENGTH = 4;

export type Discharge = (steps: number) => void;

/**
 * Push-relabel with partial augmentation, for the loads that a sweep has left. Makes the function that works on them,
 * first in, first out, for a given number of steps.
 */
export function createDischarge(allocator: FlowAllocator, { residual, state, labels, move }: Sweep): Discharge {
  const lists = allocator(({ nodes }) => ({
    /** No slot before a node's current one leads downhill. */
    current: new Int32Array(nodes),
    queue: new Int32Array(nodes + 1),
    isQueued: new Uint8Array(nodes),
    path: new Int32Array(new ArrayBuffer(4 * PATH_LENGTH)),
  }));
  const work = { front: 0, back: 0, stepsLeft: 0 };

  function enqueue(node: number): void {
    const { queue, isQueued } = lists;
    if (isQueued[node]) return;
    isQueued[node] = 1;
    queue[work.back] = node;
    work.back = work.back === residual.nodeCount ? 0 : work.back + 1;
  }

  /** Gives a slot that leads downhill. If there is none, lifts the node until there is, and gives -1. */
  function advance(node: number): number {
    const { first, target, cost, open, potential } = residual;
    const { current } = lists;
    const { way, unit } = state;
    const side = way > 0 ? OUTWARD : INWARD;
    const own = potential[node];
    const resume = current[node];
    let least = Infinity;
    for (let slot = resume, end = first[node + 1]; slot < end; slot++) {
      if ((open[slot] & side) === 0) continue;
      const reduced = way * (cost[slot] + potential[target[slot]] - own);
      if (reduced < 0) {
        current[node] = slot;
        return slot;
      }
      if (reduced < least) least = reduced;
    }
    for (let slot = first[node]; slot < resume; slot++) {
      if ((open[slot] & side) === 0) continue;
      const reduced = way * (cost[slot] + potential[target[slot]] - own);
      if (reduced < least) least = reduced;
    }
    // A dead end may rise by any amount.
    const lifted = own + way * (least === Infinity ? 16 * unit : least + unit);
    if (Math.abs(lifted) > state.extent) state.extent = Math.abs(lifted);
    potential[node] = lifted;
    current[node] = first[node];
    return -1;
  }

  /** Fills `path` with downhill slots from `start`, up to a root. Returns how many they are. */
  function findPath(start: number): number {
    const { target, excess } = residual;
    const { path } = lists;
    let length = 0;
    for (let tip = start; length < PATH_LENGTH && state.way * excess[tip] >= 0 && work.stepsLeft > 0;) {
      const slot = advance(tip);
      work.stepsLeft--;
      if (slot >= 0) path[length++] = slot;
      else if (length > 0) length--;
      tip = length > 0 ? target[path[length - 1]] : start;
    }
    return length;
  }

  function dischargeNext(): void {
    const { target, excess } = residual;
    const { queue, isQueued, path } = lists;
    const start = queue[work.front];
    work.front = work.front === residual.nodeCount ? 0 : work.front + 1;
    while (state.way * excess[start] > 0 && work.stepsLeft > 0) {
      const length = findPath(start);
      let node = start;
      for (let at = 0; at < length; at++) {
        if (move(node, path[at])) enqueue(node);
        node = target[path[at]];
      }
      if (state.way * excess[node] > 0) enqueue(node);
    }
    isQueued[start] = 0;
  }

  function enqueueHolders(): void {
    const { excess } = residual;
    const { order } = labels;
    for (let at = state.settled - 1; at >= 0; at--) if (state.way * excess[order[at]] > 0) enqueue(order[at]);
  }

  return (steps) => {
    work.front = work.back = 0;
    work.stepsLeft = steps;
    const { nodeCount } = residual;
    lists.isQueued.fill(0, 0, nodeCount);
    lists.current.set(residual.first.subarray(0, nodeCount));
    enqueueHolders();
    while (work.front !== work.back && work.stepsLeft > 0) dischargeNext();
  };
}
