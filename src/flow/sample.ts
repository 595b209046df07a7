import type { Residual } from "./residual.ts";

const GOLDEN_RATIO = 0.6180339887498949;
/** How many samples should fall within a share. */
const SAMPLES_WITHIN = 32;
/** How many arcs a node the searches keep in focus, at the least. */
const ARCS_IN_FOCUS = 3;
const MAX_SHARE_IN_FOCUS = 0.5;

/** Spreads samples evenly over `count` things, in step with no pattern among them. */
export const sampleOf = (sample: number, count: number) => Math.floor(((sample * GOLDEN_RATIO) % 1) * count);

/** Estimates the size of reduced cost that a share of the arcs, below 1, are within. */
export function widthHolding({ graph, potential }: Residual, share: number): number {
  const { tails, heads, costs } = graph;
  const sizes = new Float64Array(Math.min(Math.ceil(SAMPLES_WITHIN / share), tails.length));
  for (let sample = 0; sample < sizes.length; sample++) {
    const arc = sampleOf(sample, tails.length);
    sizes[sample] = Math.abs(costs[arc] + potential[heads[arc]] - potential[tails[arc]]);
  }
  return sizes.sort()[Math.floor(sizes.length * share)];
}

/** A width of at least `needed` that holds a few arcs a node, or `Infinity` if that would leave out too few. */
export function widthToFocus(residual: Residual, needed: number): number {
  const share = (ARCS_IN_FOCUS * residual.nodeCount) / residual.flows.length;
  if (share > MAX_SHARE_IN_FOCUS || needed > widthHolding(residual, MAX_SHARE_IN_FOCUS)) return Infinity;
  return Math.max(Math.ceil(needed), widthHolding(residual, share));
}
