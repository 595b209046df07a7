import { inBatches } from "../tuning/batches.ts";
import { accumulate } from "./group.ts";
import { MAX_AMOUNT } from "./limits.ts";
import { allocateWholes, type Sizes, sizesOf, type Wholes } from "./memory.ts";
import { type Graph, NO_PROBLEM, type Solution } from "./problem.ts";

/**
 * A flow, seen as the ways in which it can change. An arc has two slots: one at its tail that adds flow, and one at
 * its head that takes flow back. A node's slots are `first[node]` up to `first[node + 1]`.
 *
 * Only the arcs in focus have slots. Self loops and arcs of capacity 0 never do.
 */
export interface Residual {
  graph: Graph;
  /** Capacities are cut to this. */
  flowBound: number;
  nodeCount: number;
  /** The width of the focus. */
  width: number;
  readonly first: Int32Array;
  /** The node that a slot leads to. */
  readonly target: Int32Array;
  /** The same arc's other slot. */
  readonly twin: Int32Array;
  readonly cost: Wholes;
  /** How much more a slot can carry. */
  readonly spare: Wholes;
  /** `OUTWARD` if the slot has spare, plus `INWARD` if its twin has, so that a search need not visit either. */
  readonly open: Uint8Array;
  /** Each arc's slot at its tail, or `NO_SLOT`. */
  readonly slotOf: Int32Array;
  /** The flows as of the last focus. */
  flows: Float64Array;
  /** What a node has yet to send; negative when it has yet to receive. */
  readonly excess: Float64Array;
  readonly potential: Float64Array;
}

export const OUTWARD = 1;
export const INWARD = 2;
const NO_SLOT = -1;

/** Room for a network of these sizes, with none in it yet. */
export function allocateResidual({ nodes, arcs, costBytes, amountBytes }: Sizes): Residual {
  return {
    graph: NO_PROBLEM,
    flowBound: NaN,
    nodeCount: 0,
    width: NaN,
    first: new Int32Array(nodes + 1),
    target: new Int32Array(2 * arcs),
    twin: new Int32Array(2 * arcs),
    cost: allocateWholes(costBytes, 2 * arcs),
    spare: allocateWholes(amountBytes, 2 * arcs),
    open: new Uint8Array(2 * arcs),
    slotOf: new Int32Array(arcs),
    flows: NO_PROBLEM.costs,
    excess: new Float64Array(nodes),
    potential: new Float64Array(nodes),
  };
}

/**
 * Starts with every arc in focus, from the zero flow or from `flows` on top of which the supplies are still to be sent. A self
 * loop of negative cost is full from the start.
 */
export function loadGraph(residual: Residual, graph: Graph, flowBound: number, flows?: Float64Array): Residual {
  residual.graph = graph;
  residual.flowBound = flowBound;
  residual.nodeCount = graph.nodeCount;
  residual.flows = flows ?? new Float64Array(graph.tails.length);
  residual.excess.set(graph.supplies);
  residual.potential.fill(0, 0, graph.nodeCount);
  assignSlots(residual, Infinity);
  return residual;
}

/** Goes from the zero flow to these potentials, and to the nearest flow that has no negative reduced cost under them. */
export function adopt(residual: Residual, { flows, potentials }: Solution): void {
  const { graph, slotOf, spare } = residual;
  for (let arc = 0; arc < flows.length; arc++) {
    const slot = slotOf[arc];
    if (slot !== NO_SLOT && flows[arc] > 0) push(residual, graph.tails[arc], slot, Math.min(flows[arc], spare[slot]));
  }
  residual.potential.set(potentials);
  saturate(residual, 0);
}

export const toResidual = (graph: Graph, flowBound = Infinity, flows?: Float64Array) =>
  loadGraph(allocateResidual(sizesOf(graph, Infinity, Infinity)), graph, flowBound, flows);

/**
 * Gives slots to just the arcs whose reduced cost is within `width` of 0: all that small changes of potential affect.
 * Each of the others is filled or emptied, as its reduced cost demands.
 */
export function focus(residual: Residual, width: number): void {
  if (width === Infinity && residual.width === Infinity) return;
  readFlows(residual);
  assignSlots(residual, width);
}

function assignSlots(residual: Residual, width: number): void {
  const first = residual.first.subarray(0, residual.nodeCount + 1).fill(0);
  const arcCount = residual.flows.length;
  residual.width = width;
  inBatches(0, arcCount, (from, to) => chooseArcs(residual, from, to));
  accumulate(first);
  const bottom = first.slice(0, -1);
  const top = first.slice(1);
  inBatches(0, arcCount, (from, to) => fillSlots(residual, bottom, top, from, to));
}

/** Marks the chosen arcs in `slotOf`, and counts each node's slots one place up in `first`. The choice takes no branch. */
function chooseArcs(residual: Residual, from: number, to: number): void {
  const { first, slotOf, flows, potential, width, flowBound } = residual;
  const { tails, heads, costs, capacities } = residual.graph;
  for (let arc = from; arc < to; arc++) {
    const tail = tails[arc];
    const head = heads[arc];
    const capacity = Math.min(capacities[arc], flowBound);
    const reduced = costs[arc] + potential[head] - potential[tail];
    const isChosen = +(Math.abs(reduced) <= width) & +(tail !== head) & +(capacity > 0);
    slotOf[arc] = NO_SLOT + isChosen;
    first[(tail + 1) & (0 - isChosen)] += isChosen;
    first[(head + 1) & (0 - isChosen)] += isChosen;
    const isAstray = (+(reduced < 0) & +(flows[arc] < capacity)) | (+(reduced > 0) & +(flows[arc] > 0));
    if (isAstray & ~isChosen) setFlow(residual, arc, reduced < 0 ? capacity : 0);
  }
}

/** For an arc out of focus. */
function setFlow({ graph: { tails, heads }, flows, excess }: Residual, arc: number, flow: number): void {
  const change = flow - flows[arc];
  flows[arc] = flow;
  if (tails[arc] === heads[arc]) return;
  excess[tails[arc]] -= change;
  excess[heads[arc]] += change;
}

/** The least size of reduced cost among the arcs out of focus: how far potentials may drift before one matters. */
export function measureLeeway({ graph, slotOf, potential }: Residual): number {
  const { tails, heads, costs, capacities } = graph;
  let least = Infinity;
  for (let arc = 0; arc < tails.length; arc++) {
    const size = Math.abs(costs[arc] + potential[heads[arc]] - potential[tails[arc]]);
    if (+(size < least) & +(slotOf[arc] === NO_SLOT) && tails[arc] !== heads[arc] && capacities[arc] > 0) least = size;
  }
  return least;
}

/** A node's slots fill from both ends, so that those which are open tend to lie together. */
function fillSlots(residual: Residual, bottom: Int32Array, top: Int32Array, from: number, to: number): void {
  const { target, twin, cost, spare, open, slotOf, flows, flowBound } = residual;
  const { tails, heads, costs, capacities } = residual.graph;
  for (let arc = from; arc < to; arc++) {
    if (slotOf[arc] === NO_SLOT) continue;
    const forward = bottom[tails[arc]]++;
    const backward = --top[heads[arc]];
    const flow = flows[arc];
    const left = Math.min(capacities[arc], flowBound) - flow;
    slotOf[arc] = forward;
    target[forward] = heads[arc];
    target[backward] = tails[arc];
    twin[forward] = backward;
    twin[backward] = forward;
    cost[forward] = costs[arc];
    cost[backward] = 0 - costs[arc];
    spare[forward] = left;
    spare[backward] = flow;
    open[forward] = openings(left, flow);
    open[backward] = openings(flow, left);
  }
}

function openings(outward: number, inward: number): number {
  return (outward > 0 ? OUTWARD : 0) | (inward > 0 ? INWARD : 0);
}

/** Brings `flows` up to date, and returns it. */
export function readFlows({ graph, flowBound, slotOf, twin, spare, flows }: Residual): Float64Array {
  const { capacities } = graph;
  for (let arc = 0; arc < flows.length; arc++) {
    const slot = slotOf[arc];
    if (slot === NO_SLOT) continue;
    // The twin is a cache miss away, so it is read only where a difference would not be exact.
    const capacity = Math.min(capacities[arc], flowBound);
    flows[arc] = capacity <= MAX_AMOUNT ? capacity - spare[slot] : spare[twin[slot]];
  }
  return flows;
}

/** Each slot's arc: its number for a slot that adds flow, and `~number` for one that takes flow back. */
export function arcsOfSlots({ slotOf, twin }: Residual): Int32Array {
  const arcs = new Int32Array(twin.length);
  slotOf.forEach((slot, arc) => {
    if (slot === NO_SLOT) return;
    arcs[slot] = arc;
    arcs[twin[slot]] = ~arc;
  });
  return arcs;
}

/** Sends `amount` from `node` through one of its slots. A negative amount is drawn in through the twin. */
export function push(residual: Residual, node: number, slot: number, amount: number): void {
  const { spare, open, excess } = residual;
  const twin = residual.twin[slot];
  const outward = spare[slot] - amount;
  const inward = spare[twin] + amount;
  spare[slot] = outward;
  spare[twin] = inward;
  open[slot] = openings(outward, inward);
  open[twin] = openings(inward, outward);
  excess[node] -= amount;
  excess[residual.target[slot]] += amount;
}

/** How much of a load fits through a slot. When `way` is 1 a load is excess, and when -1 a lack, which moves against the flow. */
export const roomOf = ({ spare, twin }: Residual, slot: number, way: number) => spare[way > 0 ? slot : twin[slot]];

/** Moves what fits of a node's load through a slot. Returns whether some is left. */
export function moveLoad(residual: Residual, node: number, slot: number, way: number): boolean {
  const load = way * residual.excess[node];
  const amount = Math.min(load, roomOf(residual, slot, way));
  push(residual, node, slot, way * amount);
  return load > amount;
}

/** Fills each slot whose reduced cost is below `-slack`. */
export function saturate(residual: Residual, slack: number): void {
  const { first, target, cost, spare, open, potential } = residual;
  inBatches(0, residual.nodeCount, (from, to) => {
    for (let node = from; node < to; node++) {
      const bar = potential[node] - slack;
      for (let slot = first[node], end = first[node + 1]; slot < end; slot++) {
        if (open[slot] & OUTWARD & +(cost[slot] + potential[target[slot]] < bar))
          push(residual, node, slot, spare[slot]);
      }
    }
  });
}
