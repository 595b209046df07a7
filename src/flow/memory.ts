import { type Allocator, reusable } from "../tuning/reusable.ts";
import type { Graph } from "./problem.ts";

export interface Sizes {
  readonly nodes: number;
  readonly arcs: number;
}

export type FlowAllocator = Allocator<Sizes>;

/** Sweeps take about 100 bytes an arc, so 2 MB at the least. */
const BOUNDS = { least: { nodes: 2 ** 13, arcs: 2 ** 14 }, kept: { nodes: 2 ** 16, arcs: 2 ** 17 } };

export const sizesOf = ({ nodeCount, tails }: Graph): Sizes => ({ nodes: nodeCount, arcs: tails.length });

/** Makes one instance of a method serve every call. */
export const reusableMethod = <Solver>(create: (allocator: FlowAllocator) => Solver) => reusable(BOUNDS, create);
