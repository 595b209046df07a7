import { MAX_AMOUNT } from "./limits.ts";

/** Nodes, arcs and whole costs, with every lower bound at 0. Nothing writes to these arrays. */
export interface Graph {
  readonly nodeCount: number;
  readonly tails: Int32Array;
  readonly heads: Int32Array;
  readonly costs: Float64Array;
  readonly capacities: Float64Array;
  readonly supplies: Float64Array;
}

/** What the methods solve: the supplies balance, and the cost has a least value if there is any flow. */
export interface Problem extends Graph {
  /** The sum of the positive supplies. */
  readonly totalSupply: number;
  /** Some optimal flow stays below this on every arc, so it stands in for any greater capacity. */
  readonly flowBound: number;
  readonly hasNegativeCosts: boolean;
  readonly maxCost: number;
  readonly maxPathCost: number;
}

/** What a method holds between jobs. */
export const NO_PROBLEM: Problem = {
  totalSupply: 0,
  flowBound: 0,
  hasNegativeCosts: false,
  maxCost: 0,
  maxPathCost: 0,
  nodeCount: 0,
  tails: new Int32Array(0),
  heads: new Int32Array(0),
  costs: new Float64Array(0),
  capacities: new Float64Array(0),
  supplies: new Float64Array(0),
};

/** Gives every problem the same shape. A spread would give each its own, and slow every loop that reads one. */
export const toProblem = (fields: Problem): Problem => Object.assign({ ...NO_PROBLEM }, fields);

/** The same problem with other supplies. */
export function withSupplies(problem: Problem, supplies: Float64Array): Problem {
  let totalSupply = 0;
  for (let node = 0; node < supplies.length; node++) totalSupply += Math.max(supplies[node], 0);
  return toProblem({ ...problem, supplies, totalSupply });
}

/** The same nodes with only these arcs, in new arrays. */
export function withArcs(whole: Graph, arcs: number[]): Graph {
  const [tails, heads] = [new Int32Array(arcs.length), new Int32Array(arcs.length)];
  const [costs, capacities] = [new Float64Array(arcs.length), new Float64Array(arcs.length)];
  for (let at = 0; at < arcs.length; at++) {
    const arc = arcs[at];
    tails[at] = whole.tails[arc];
    heads[at] = whole.heads[arc];
    costs[at] = whole.costs[arc];
    capacities[at] = whole.capacities[arc];
  }
  return { nodeCount: whole.nodeCount, tails, heads, costs, capacities, supplies: whole.supplies };
}

/** Whether a node's excess stays exact, whichever arcs are filled. */
export function canCountExcess({ capacities, flowBound, totalSupply }: Problem): boolean {
  if (totalSupply + capacities.length * flowBound <= MAX_AMOUNT) return true;
  return capacities.reduce((sum, capacity) => sum + Math.min(capacity, flowBound), totalSupply) <= MAX_AMOUNT;
}

export interface Solution {
  readonly flows: Float64Array;
  /** A view of the method's memory, which its next job overwrites. */
  readonly potentials: Float64Array;
}

/** `"inexact"` says that the method's sums could pass 2^53 on this problem. Network simplex never says it. */
export type Attempt = Solution | "infeasible" | "stopped" | "inexact";
