import { InputError } from "../input-error.ts";
import { type Columns, toColumns, toFlows } from "./columns.ts";
import { groupArcs } from "./group.ts";
import { MAX_AMOUNT } from "./limits.ts";
import type { AnyNetwork, Decomposition, FlowPath, NodeOf } from "./types.ts";

/**
 * Splits a flow into paths and cycles, no more of them than there are arcs and nodes. An arc with a negative flow is
 * crossed backward.
 */
export function decompose<N extends AnyNetwork>(network: N, flows: ArrayLike<number>): Decomposition<NodeOf<N>> {
  const columns = toColumns(network);
  const { paths, cycles } = split(columns, toFlows(columns, flows));
  const withIds = (path: FlowPath) => ({ ...path, nodes: columns.names.idsOf(path.nodes) });
  return { paths: paths.map(withIds), cycles: cycles.map(withIds) } as Decomposition<NodeOf<N>>;
}

function split({ nodeCount, tails, heads, costs }: Columns, flows: Float64Array): Decomposition {
  const origins = tails.map((tail, arc) => (flows[arc] < 0 ? heads[arc] : tail));
  const endOf = (arc: number) => (flows[arc] < 0 ? tails[arc] : heads[arc]);
  const left = flows.map(Math.abs);
  const excess = new Float64Array(nodeCount);
  left.forEach((flow, arc) => {
    excess[origins[arc]] += flow;
    const isTooLarge = excess[origins[arc]] > MAX_AMOUNT;
    excess[endOf(arc)] -= flow;
    if (isTooLarge || excess[endOf(arc)] < -MAX_AMOUNT) {
      throw new InputError("the flows at one node add up to more than 2^53 - 1");
    }
  });
  const { first, arcs } = groupArcs(nodeCount, origins);
  const current = first.slice();
  /** Where each node of the walk stands in it, or -1. */
  const depth = new Int32Array(nodeCount).fill(-1);
  const found: Decomposition = { paths: [], cycles: [] };

  function nextArc(node: number): number {
    while (current[node] < first[node + 1] && left[arcs[current[node]]] === 0) current[node]++;
    return current[node] < first[node + 1] ? arcs[current[node]] : -1;
  }

  function takeOut(route: number[], most: number): FlowPath {
    const amount = route.reduce((least, arc) => Math.min(least, left[arc]), most);
    for (const arc of route) {
      left[arc] -= amount;
      depth[origins[arc]] = -1;
    }
    return {
      nodes: [origins[route[0]], ...route.map(endOf)],
      steps: route.map((arc) => ({ arc, forward: flows[arc] > 0 })),
      amount,
      unitCost: route.reduce((sum, arc) => sum + Math.sign(flows[arc]) * costs[arc], 0),
    };
  }

  /** Follows the flow to a node that lacks it, and takes out each cycle that closes on the way. */
  function walk(start: number): void {
    const route: number[] = [];
    let node = start;
    for (let arc = nextArc(node); arc >= 0 && excess[node] >= 0; arc = nextArc(node)) {
      depth[node] = route.length;
      route.push(arc);
      node = endOf(arc);
      if (depth[node] >= 0) found.cycles.push(takeOut(route.splice(depth[node]), Infinity));
    }
    if (route.length === 0) return;
    const path = takeOut(route, Math.min(excess[start], -excess[node]));
    excess[start] -= path.amount;
    excess[node] += path.amount;
    found.paths.push(path);
  }

  for (let node = 0; node < nodeCount; node++) while (excess[node] > 0) walk(node);
  for (let node = 0; node < nodeCount; node++) walk(node);
  return found;
}
