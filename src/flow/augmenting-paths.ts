import { Clock } from "../clock.ts";
import { InputError } from "../input-error.ts";
import { type Columns, toColumns } from "./columns.ts";
import { toWholeCosts } from "./costs.ts";
import { MAX_AMOUNT } from "./limits.ts";
import { findOpenPath } from "./min-cost-max-flow.ts";
import { checkKeys } from "./named.ts";
import { PathSearch } from "./path-search.ts";
import { tooMuchFlow } from "./reduce.ts";
import { arcsOfSlots, type Residual, toResidual } from "./residual.ts";
import { fitPotentials } from "./spfa.ts";
import { TERMINAL_KEYS, toTerminals, withShipment } from "./terminals.ts";
import type { AnyNetwork, FlowPath, NodeOf, Terminals } from "./types.ts";

/**
 * The textbook method, one path at a time: each is a cheapest way to send more, and may take back earlier flow.
 * Paths run from the source to the sink or, without terminals, from each supply in turn to the nearest demand.
 * They end when no more can be sent. The network may have no lower bounds and no negative cycle.
 */
export function augmentingPaths<N extends AnyNetwork>(
  network: N,
  terminals?: Terminals<NodeOf<N>>,
): Generator<FlowPath<NodeOf<N>>, void> {
  return describePaths(openPaths(network, terminals, "augmentingPaths")) as Generator<FlowPath<NodeOf<N>>, void>;
}

function* describePaths({ names, residual, scale, paths }: ReturnType<typeof openPaths>) {
  const { target, twin } = residual;
  const arcs = arcsOfSlots(residual);
  for (const { slots, amount, unitCost } of paths) {
    yield {
      nodes: names.idsOf([target[twin[slots[0]]], ...slots.map((slot) => target[slot])]),
      steps: slots.map((slot) => ({ arc: Math.max(arcs[slot], ~arcs[slot]), forward: arcs[slot] >= 0 })),
      amount,
      unitCost: unitCost / scale,
    };
  }
}

/** Checks the network at once, and finds the paths as they are asked for. Their costs are whole: `scale` times the given ones. */
export function openPaths(network: AnyNetwork, terminals: Terminals | undefined, caller: string) {
  let columns = toColumns(network);
  refuseLowerBounds(columns, caller);
  let isCapped = false;
  if (terminals !== undefined) {
    checkKeys(terminals, TERMINAL_KEYS, () => "the terminals object");
    const ends = toTerminals(columns, terminals);
    const unbounded = findOpenPath(columns, ends);
    if (unbounded) throw new InputError(`${unbounded.reason}, so the flow needs a limit`);
    columns = withShipment(columns, ends, Math.min(ends.limit, MAX_AMOUNT));
    isCapped = ends.limit > MAX_AMOUNT;
  }
  const { costs, scale } = toWholeCosts(columns);
  const residual = toResidual({ ...columns, costs });
  const { tails, heads, capacities, names } = columns;
  const fit = fitPotentials(residual, 1, new Clock());
  const onCycle = Array.isArray(fit)
    ? arcsOfSlots(residual)[fit[0]]
    : costs.findIndex((cost, arc) => cost < 0 && tails[arc] === heads[arc] && capacities[arc] > 0);
  if (onCycle >= 0) {
    throw new InputError(`${names.arc(onCycle)} is on a cycle of negative cost, which ${caller} does not allow`);
  }
  return { names, residual, scale, paths: followPaths(columns, residual, isCapped) };
}

function refuseLowerBounds({ lowerBounds, names }: Columns, caller: string): void {
  if (!lowerBounds) return;
  const arc = lowerBounds.findIndex((bound) => bound !== 0);
  throw new InputError(`${names.arc(arc)} has a lower bound, which ${caller} does not allow`);
}

function* followPaths({ names }: Columns, residual: Residual, isCapped: boolean) {
  const { nodeCount, excess } = residual;
  const search = new PathSearch(residual);
  for (let node = 0; node < nodeCount; node++) {
    if (excess[node] <= 0) continue;
    for (const path of search.pathsFrom(node)) {
      if (isCapped && excess[node] === 0) throw tooMuchFlow(names.node(node));
      yield path;
    }
  }
}
