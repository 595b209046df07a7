import { Clock } from "../clock.ts";
import { type Columns, toColumns } from "./columns.ts";
import { arcsAt } from "./group.ts";
import { explainStranded, findStranded } from "./infeasible.ts";
import { MAX_AMOUNT } from "./limits.ts";
import { checkOptions, present, solveColumns } from "./min-cost-flow.ts";
import type { Graph } from "./problem.ts";
import { nodesWhere, reach, slotsTo, UNREACHED } from "./reach.ts";
import { extended, removeLowerBounds, tooMuchFlow } from "./reduce.ts";
import { arcsOfSlots, toResidual } from "./residual.ts";
import { TERMINAL_KEYS, toTerminals, withShipment } from "./terminals.ts";
import type { AnyNetwork, MaxFlowResult, NodeOf, SolverOptions, Terminals, UnboundedValue } from "./types.ts";

/** Sends as much as it can from a source to a sink, up to a limit, at the least cost. */
export function minCostMaxFlow<N extends AnyNetwork>(
  network: N,
  options: Terminals<NodeOf<N>> & SolverOptions,
): MaxFlowResult<N> {
  checkOptions(options, TERMINAL_KEYS);
  const clock = new Clock(options);
  const columns = toColumns(network);
  return present(columns, solveMaxFlow(columns, toTerminals(columns, options), options, clock)) as MaxFlowResult<N>;
}

function solveMaxFlow(
  columns: Columns,
  terminals: Required<Terminals<number>>,
  { method }: SolverOptions,
  clock: Clock,
): MaxFlowResult {
  const { source, limit } = terminals;
  const graph = removeLowerBounds(columns, columns.costs);
  const forced = columns.lowerBounds?.reduce((sum, bound) => sum + Math.abs(bound), 0) ?? 0;
  if (forced > MAX_AMOUNT) throw tooMuchFlow("the lower bounds");
  if (forced > 0) {
    const stranded = findStranded(withReturnArc(graph, terminals), clock);
    if (stranded === "stopped") return { status: "stopped" };
    if (stranded.shortfall > 0) return explainStranded(columns, stranded, undefined);
  }
  const unbounded = findOpenPath(graph, terminals);
  if (unbounded) return unbounded;

  // Offer all that can be counted: what is stranded is what the network cannot carry.
  const offer = Math.min(limit, MAX_AMOUNT - forced);
  const stranded = findStranded(removeLowerBounds(withShipment(columns, terminals, offer), columns.costs), clock);
  if (stranded === "stopped") return { status: "stopped" };
  const value = offer - stranded.shortfall;
  if (value === offer && value < limit) throw tooMuchFlow(columns.names.node(source));
  const result = solveColumns(withShipment(columns, terminals, value), { method }, clock);
  if (result.status !== "optimal") return result;
  return { ...result, value, ...(value < limit && { minCut: nodesWhere(columns.nodeCount, stranded.isShutIn) }) };
}

/** An arc from the sink to the source turns every flow up to the limit into a circulation. */
function withReturnArc(graph: Graph, { source, sink, limit }: Required<Terminals<number>>): Graph {
  const arc = graph.tails.length;
  return {
    ...graph,
    tails: extended(graph.tails, 1).fill(sink, arc),
    heads: extended(graph.heads, 1).fill(source, arc),
    costs: extended(graph.costs, 1),
    capacities: extended(graph.capacities, 1).fill(limit, arc),
  };
}

/** A path along which a flow without a limit could grow for ever. */
export function findOpenPath(graph: Graph, { source, sink, limit }: Terminals<number>): UnboundedValue | undefined {
  const isOpenAt = (ends: Int32Array, node: number) =>
    arcsAt(ends, node).some((arc) => graph.capacities[arc] === Infinity);
  if (limit !== Infinity || !isOpenAt(graph.tails, source) || !isOpenAt(graph.heads, sink)) return undefined;
  const residual = toResidual(graph);
  const entry = reach(residual, [source], Infinity);
  if (entry[sink] === UNREACHED) return undefined;
  const arcs = arcsOfSlots(residual);
  return {
    status: "unbounded",
    reason: "a path from the source to the sink has no capacity limit",
    path: slotsTo(residual, entry, sink).map((slot) => arcs[slot]),
  };
}
