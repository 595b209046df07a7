import { Clock } from "../clock.ts";
import { InputError } from "../input-error.ts";
import { type Columns, toColumns } from "./columns.ts";
import { flowCost, toWholeCosts, type WholeCosts } from "./costs.ts";
import { solveWithoutForcedArcs } from "./forced.ts";
import { explainImbalance, explainStranded, findStranded } from "./infeasible.ts";
import { MAX_AMOUNT } from "./limits.ts";
import { runMethod } from "./methods.ts";
import { checkKeys, show } from "./named.ts";
import { type Problem, type Solution, toProblem } from "./problem.ts";
import { addSlackNode, boundCirculation, removeLowerBounds, sumSupplies, tooMuchFlow } from "./reduce.ts";
import { isPlainlyInfeasible } from "./rooms.ts";
import {
  type AnyNetwork,
  type FlowOptions,
  type FlowResult,
  type MaxFlowResult,
  METHODS,
  type Method,
  type NodeId,
  type OptimalFlow,
  SOLVER_KEYS,
} from "./types.ts";

/** Finds the cheapest flow that meets every supply and demand, or the reason why there is none. */
export function minCostFlow<N extends AnyNetwork>(network: N, options: FlowOptions = {}): FlowResult<N> {
  checkOptions(options, ["atMost"]);
  const clock = new Clock(options);
  const columns = toColumns(network);
  return present(columns, solveColumns(columns, options, clock)) as FlowResult<N>;
}

export function checkOptions(options: FlowOptions, moreKeys: string[]): void {
  checkKeys(options, [...moreKeys, ...SOLVER_KEYS], () => "the options object");
  const { method = "auto", atMost } = options;
  if (method !== "auto" && !METHODS.includes(method)) {
    throw new InputError(`method is ${show(method)}, but must be one of auto, ${METHODS.join(", ")}`);
  }
  if (atMost !== undefined && atMost !== "supplies" && atMost !== "demands") {
    throw new InputError(`atMost is ${show(atMost)}, but must be "supplies" or "demands"`);
  }
}

/** `JSON.stringify` would garble typed arrays, empty a map and refuse a bigint. */
function toJSON(this: OptimalFlow<AnyNetwork>): object {
  const cost = typeof this.cost === "bigint" ? String(this.cost) : this.cost;
  return { ...this, cost, flows: [...this.flows], potentials: [...this.potentials] };
}

/** A result as the caller gets it. */
export function present(columns: Columns, result: FlowResult | MaxFlowResult): unknown {
  const named = withNames(columns, result);
  return result.status === "optimal" ? Object.defineProperty(named, "toJSON", { value: toJSON }) : named;
}

/** Puts the caller's ids in place of node numbers. */
function withNames({ names }: Columns, result: FlowResult | MaxFlowResult): object {
  if (!names.ids) return result;
  if (result.status === "infeasible")
    return { ...result, cut: { ...result.cut, nodes: names.idsOf(result.cut.nodes) } };
  if (result.status !== "optimal") return result;
  const potentials = new Map<NodeId, number>();
  for (let node = 0; node < names.ids.length; node++) potentials.set(names.ids[node], result.potentials[node]);
  return { ...result, potentials, ...("minCut" in result && result.minCut && { minCut: names.idsOf(result.minCut) }) };
}

/** A `guess` affects only the speed. It needs whole costs, no lower bounds and no `atMost`. */
export function solveColumns(
  columns: Columns,
  { method = "auto", atMost }: FlowOptions,
  clock: Clock,
  guess?: Solution,
): FlowResult {
  const whole = toWholeCosts(columns);
  const { supply, demand } = sumSupplies(columns.supplies, columns);
  if (supply !== demand && atMost !== (supply > demand ? "supplies" : "demands")) {
    return explainImbalance(columns.nodeCount, supply, demand);
  }
  let graph = removeLowerBounds(columns, whole.costs);
  if (atMost) graph = addSlackNode(graph, columns.supplies, atMost, supply - demand);
  const totalSupply = graph.supplies === columns.supplies ? supply : sumSupplies(graph.supplies, columns).supply;

  const hasNegativeCosts = columns.costRange.least < 0;
  const circulation = hasNegativeCosts ? boundCirculation(graph, clock) : 0;
  if (circulation === "stopped" || !clock.tick(0)) return { status: "stopped" };
  if (typeof circulation === "number") {
    const flowBound = Math.min(totalSupply + circulation + 1, MAX_AMOUNT);
    const { maxCost, maxPathCost } = whole;
    const problem = toProblem({ ...graph, totalSupply, flowBound, hasNegativeCosts, maxCost, maxPathCost });
    const run = solveWithoutForcedArcs(problem, (rest) =>
      isPlainlyInfeasible(rest) ? ({ attempt: "infeasible" } as const) : runMethod(rest, method, clock, guess),
    );
    if (run.attempt === "stopped") return { status: "stopped" };
    if (run.attempt !== "infeasible") return toOptimal(columns, whole, problem, run.attempt, run.method);
  }

  const stranded = findStranded(graph, clock);
  if (stranded === "stopped") return { status: "stopped" };
  if (stranded.shortfall > 0) return explainStranded(columns, stranded, atMost);
  if (typeof circulation === "number") throw new Error("the solver found no flow, but there is one");
  const reason = `a cycle of ${circulation.length === 1 ? "one arc" : `${circulation.length} arcs`} has a negative cost and no capacity limit`;
  return { status: "unbounded", reason, cycle: circulation };
}

function toOptimal(
  columns: Columns,
  whole: WholeCosts,
  problem: Problem,
  found: Solution,
  method: Method,
): OptimalFlow {
  const { nodeCount, tails, lowerBounds, names } = columns;
  if (problem.flowBound === MAX_AMOUNT) {
    // The bound was a guess. It was wrong if it holds back an arc that would pay to carry more.
    const arc = problem.capacities.findIndex(
      (capacity, arc) =>
        capacity > MAX_AMOUNT &&
        problem.costs[arc] + found.potentials[problem.heads[arc]] < found.potentials[problem.tails[arc]],
    );
    if (arc >= 0) throw tooMuchFlow(names.arc(arc));
  }
  const flows = found.flows.length === tails.length ? found.flows : found.flows.slice(0, tails.length);
  lowerBounds?.forEach((bound, arc) => {
    flows[arc] += bound;
    if (flows[arc] > MAX_AMOUNT) throw tooMuchFlow(names.arc(arc));
  });
  const base = problem.nodeCount > nodeCount ? found.potentials[nodeCount] : leastOf(found.potentials);
  const potentials = found.potentials.slice(0, nodeCount);
  // Adding 0 turns -0 into 0.
  for (let node = 0; node < nodeCount; node++) potentials[node] = (potentials[node] - base) / whole.scale + 0;
  return {
    status: "optimal",
    cost: flowCost(flows, columns, whole),
    flows,
    potentials,
    tolerance: whole.tolerance,
    method,
  };
}

function leastOf(values: Float64Array): number {
  let least = Infinity;
  for (let i = 0; i < values.length; i++) if (values[i] < least) least = values[i];
  return least;
}
