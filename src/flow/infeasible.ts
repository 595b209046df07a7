import type { Clock } from "../clock.ts";
import type { Columns } from "./columns.ts";
import { routeExcess } from "./max-flow.ts";
import type { Graph } from "./problem.ts";
import { nodesWhere, reach, UNREACHED } from "./reach.ts";
import { toResidual } from "./residual.ts";
import { Skeleton, wantsSkeleton } from "./skeleton.ts";
import type { Cut, FlowOptions, InfeasibleFlow } from "./types.ts";

/** The supply that no flow can deliver, and the smallest set of nodes that shuts it in. */
export interface Stranded {
  readonly shortfall: number;
  readonly isShutIn: (node: number) => boolean;
}

export function findStranded(graph: Graph, clock: Clock): Stranded | "stopped" {
  for (const skeleton = wantsSkeleton(graph) ? new Skeleton(graph) : undefined; ;) {
    const network = skeleton?.network() ?? graph;
    const stranded = strandedIn(network, clock);
    if (network === graph || stranded === "stopped" || stranded.shortfall === 0) return stranded;
    if (!skeleton?.growOutOf(stranded.isShutIn)) return stranded;
  }
}

function strandedIn(graph: Graph, clock: Clock): Stranded | "stopped" {
  const residual = toResidual(graph);
  if (!routeExcess(residual, clock)) return "stopped";
  const { excess } = residual;
  const stuck = nodesWhere(graph.nodeCount, (node) => excess[node] > 0);
  const entry = reach(residual, stuck, 1);
  return {
    shortfall: stuck.reduce((sum, node) => sum + excess[node], 0),
    isShutIn: (node) => entry[node] !== UNREACHED,
  };
}

export function explainStranded(
  { nodeCount, supplies }: Columns,
  { shortfall, isShutIn }: Stranded,
  atMost: FlowOptions["atMost"],
): InfeasibleFlow {
  // The slack node is not the caller's, so speak of the side without it.
  const isOut = !(atMost && isShutIn(nodeCount));
  const nodes = nodesWhere(nodeCount, (node) => isShutIn(node) === isOut);
  const isExcused = atMost === (isOut ? "supplies" : "demands");
  let required = 0;
  for (const node of nodes) {
    const own = isOut ? supplies[node] : -supplies[node];
    required += isExcused ? Math.min(own, 0) : own;
  }
  const possible = required - shortfall;
  const cut: Cut = { nodes, direction: isOut ? "out" : "in", required, possible };
  const subject = nodes.length === 1 ? "one node" : `a set of ${nodes.length} nodes`;
  const [verb, reverse] = isOut ? ["send out", "take in"] : ["take in", "send out"];
  const reason =
    possible >= 0
      ? `${subject} must ${verb} ${required}, but its arcs let it ${verb} at most ${possible}`
      : `the bounds on its arcs make ${subject} ${reverse} ${shortfall} more than its supply allows`;
  return { status: "infeasible", reason, cut, shortfall, imbalance: 0 };
}

export function explainImbalance(nodeCount: number, supply: number, demand: number): InfeasibleFlow {
  const shortfall = Math.abs(supply - demand);
  return {
    status: "infeasible",
    reason: `the supplies add up to ${supply}, but the demands to ${demand}; "at most" lets one side fall short`,
    cut: {
      nodes: nodesWhere(nodeCount, () => true),
      direction: supply > demand ? "out" : "in",
      required: shortfall,
      possible: 0,
    },
    shortfall,
    imbalance: supply - demand,
  };
}
