import { type Allocator, reusable } from "../tuning/reusable.ts";
import type { Graph, Problem } from "./problem.ts";

export interface Sizes {
  readonly nodes: number;
  readonly arcs: number;
  /** The bytes that hold any cost, and any amount on an arc. */
  readonly costBytes: number;
  readonly amountBytes: number;
}

export type FlowAllocator = Allocator<Sizes>;

/** Sweeps take about 115 bytes an arc, so 2 MB at the least. */
const BOUNDS = {
  least: { nodes: 2 ** 13, arcs: 2 ** 14, costBytes: 4, amountBytes: 4 },
  kept: { nodes: 2 ** 16, arcs: 2 ** 17, costBytes: 8, amountBytes: 8 },
};

const bytesFor = (greatest: number) => (greatest < 2 ** 31 ? 4 : 8);

export const sizesOf = ({ nodeCount, tails }: Graph, maxCost: number, flowBound: number): Sizes => ({
  nodes: nodeCount,
  arcs: tails.length,
  costBytes: bytesFor(maxCost),
  amountBytes: bytesFor(flowBound),
});

/** Whole numbers, as narrow as they may be, since a search of a large network waits mostly for memory. */
export type Wholes = Int32Array | Float64Array;

export const allocateWholes = (bytes: number, length: number): Wholes =>
  bytes > 4 ? new Float64Array(length) : new Int32Array(length);

/** Makes one instance of a method serve every call. */
export function reusableMethod<Solver>(create: (allocator: FlowAllocator) => Solver) {
  const withSolver = reusable(BOUNDS, create);
  return <Result>(problem: Problem, work: (solver: Solver) => Result) =>
    withSolver(sizesOf(problem, problem.maxCost, problem.flowBound), work);
}
