import { MAX_AMOUNT } from "./limits.ts";
import type { Graph } from "./problem.ts";

/**
 * A flow, seen as the ways in which it can change. Each arc has two slots: one at its tail that adds flow, and one
 * at its head that takes flow back. A node's slots are `first[node]` up to `first[node + 1]`. Self loops have none.
 */
export interface Residual {
  readonly nodeCount: number;
  readonly first: Int32Array;
  /** The node that a slot leads to. */
  readonly target: Int32Array;
  /** The same arc's other slot. */
  readonly twin: Int32Array;
  readonly cost: Float64Array;
  /** How much more a slot can carry. */
  readonly spare: Float64Array;
  /** Each arc's slot at its tail, or -1 for a self loop. */
  readonly slotOf: Int32Array;
  /** What a node has yet to send; negative when it has yet to receive. */
  readonly excess: Float64Array;
  readonly potential: Float64Array;
}

/** The residual network of the zero flow, with capacities cut to `flowBound`. */
export function toResidual(graph: Graph, flowBound: number): Residual {
  const { nodeCount, tails, heads } = graph;
  const first = new Int32Array(nodeCount + 1);
  countSlots(tails, heads, first);
  accumulate(first);
  const slotCount = first[nodeCount];
  const residual = {
    nodeCount,
    first,
    target: new Int32Array(slotCount),
    twin: new Int32Array(slotCount),
    cost: new Float64Array(slotCount),
    spare: new Float64Array(slotCount),
    slotOf: new Int32Array(tails.length),
    excess: graph.supplies.slice(),
    potential: new Float64Array(nodeCount),
  };
  fillSlots(graph, flowBound, residual);
  return residual;
}

function countSlots(tails: Int32Array, heads: Int32Array, counts: Int32Array): void {
  for (let arc = 0; arc < tails.length; arc++) {
    if (tails[arc] === heads[arc]) continue;
    counts[tails[arc]]++;
    counts[heads[arc]]++;
  }
}

/** Turns counts into running totals. */
export function accumulate(counts: Int32Array): void {
  for (let i = 1; i < counts.length; i++) counts[i] += counts[i - 1];
}

/** Fills each node's slots from the back, which leaves `first` at their start. */
function fillSlots({ tails, heads, costs, capacities }: Graph, flowBound: number, residual: Residual): void {
  const { first, target, twin, cost, spare, slotOf } = residual;
  for (let arc = tails.length - 1; arc >= 0; arc--) {
    const tail = tails[arc];
    const head = heads[arc];
    slotOf[arc] = -1;
    if (tail === head) continue;
    const forward = --first[tail];
    const backward = --first[head];
    slotOf[arc] = forward;
    target[forward] = head;
    target[backward] = tail;
    twin[forward] = backward;
    twin[backward] = forward;
    cost[forward] = costs[arc];
    cost[backward] = 0 - costs[arc];
    spare[forward] = Math.min(capacities[arc], flowBound);
  }
}

/** Each arc's flow. A self loop is full if that pays. */
export function readFlows({ costs, capacities }: Graph, flowBound: number, residual: Residual): Float64Array {
  const { slotOf, twin, spare } = residual;
  const flows = new Float64Array(slotOf.length);
  for (let arc = 0; arc < slotOf.length; arc++) {
    const slot = slotOf[arc];
    if (slot >= 0) flows[arc] = spare[twin[slot]];
    else if (costs[arc] < 0) flows[arc] = Math.min(capacities[arc], flowBound);
  }
  return flows;
}

/** Each slot's arc: its number for a slot that adds flow, and `~number` for one that takes flow back. */
export function arcsOfSlots({ slotOf, twin }: Residual): Int32Array {
  const arcs = new Int32Array(twin.length);
  slotOf.forEach((slot, arc) => {
    if (slot < 0) return;
    arcs[slot] = arc;
    arcs[twin[slot]] = ~arc;
  });
  return arcs;
}

/** Sends `amount` from `node` through one of its slots. */
export function push({ spare, twin, target, excess }: Residual, node: number, slot: number, amount: number): void {
  spare[slot] -= amount;
  spare[twin[slot]] += amount;
  excess[node] -= amount;
  excess[target[slot]] += amount;
}

/** Fills every slot of negative reduced cost. The flow is then optimal, but for the excess that this leaves. */
export function saturate(residual: Residual): void {
  const { nodeCount, first, target, cost, spare, potential } = residual;
  for (let node = 0; node < nodeCount; node++) {
    const here = potential[node];
    for (let slot = first[node], end = first[node + 1]; slot < end; slot++) {
      if (spare[slot] > 0 && cost[slot] + potential[target[slot]] < here) push(residual, node, slot, spare[slot]);
    }
  }
}

/** Whether a node's excess stays exact even if all its arcs are filled. */
export function isSafeToSaturate({ nodeCount, first, twin, spare, excess }: Residual, flowBound: number): boolean {
  if (flowBound * (twin.length + 1) <= MAX_AMOUNT) return true;
  for (let node = 0; node < nodeCount; node++) {
    let most = Math.abs(excess[node]);
    for (let slot = first[node]; slot < first[node + 1]; slot++) most += spare[slot] + spare[twin[slot]];
    if (most > MAX_AMOUNT) return false;
  }
  return true;
}

/** Searches from `starts` through slots with at least `minSpare`. Gives each node's slot of entry, or a mark. */
export function reach({ nodeCount, first, target, spare }: Residual, starts: number[], minSpare: number): Int32Array {
  const entry = new Int32Array(nodeCount).fill(UNREACHED);
  const queue = new Int32Array(nodeCount);
  queue.set(starts);
  for (const node of starts) entry[node] = START;
  for (let next = 0, size = starts.length; next < size; next++) {
    const node = queue[next];
    for (let slot = first[node]; slot < first[node + 1]; slot++) {
      if (spare[slot] < minSpare || entry[target[slot]] !== UNREACHED) continue;
      entry[target[slot]] = slot;
      queue[size++] = target[slot];
    }
  }
  return entry;
}

export const START = -1;
export const UNREACHED = -2;

/** The slots that lead to `node`, in order, from `origin` or else from where the search began. */
export function slotsTo({ target, twin }: Residual, entry: Int32Array, node: number, origin = -1): number[] {
  const slots: number[] = [];
  for (let at = node; at !== origin && entry[at] >= 0; at = target[twin[entry[at]]]) slots.push(entry[at]);
  return slots.reverse();
}

/** The numbers below `count` that pass a test. */
export function nodesWhere(count: number, test: (node: number) => boolean): number[] {
  const nodes: number[] = [];
  for (let node = 0; node < count; node++) if (test(node)) nodes.push(node);
  return nodes;
}
