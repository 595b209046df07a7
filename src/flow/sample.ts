import type { Residual } from "./residual.ts";

const GOLDEN_RATIO = 0.6180339887498949;
/** How many samples should fall within a share. */
const SAMPLES_WITHIN = 32;
/** How many arcs a node the searches keep in focus, at the least. */
const ARCS_IN_FOCUS = 3;
const MAX_SHARE_IN_FOCUS = 0.5;

/** Spreads samples evenly over `count` things, in step with no pattern among them. */
export const sampleOf = (sample: number, count: number) => Math.floor(((sample * GOLDEN_RATIO) % 1) * count);

/** Estimates the size that a share of `count` things, below 1, are within. */
export function sizeHolding(share: number, count: number, sizeOf: (index: number) => number): number {
  const sizes = new Float64Array(Math.min(Math.ceil(SAMPLES_WITHIN / share), count));
  for (let sample = 0; sample < sizes.length; sample++) sizes[sample] = sizeOf(sampleOf(sample, count));
  return sizes.sort()[Math.floor(sizes.length * share)];
}

/** The same for the arcs' reduced costs. */
export function widthHolding({ graph: { tails, heads, costs }, potential }: Residual, share: number): number {
  return sizeHolding(share, tails.length, (arc) =>
    Math.abs(costs[arc] + potential[heads[arc]] - potential[tails[arc]]),
  );
}

/** A width of at least `needed` that holds a few arcs a node, or `Infinity` if that would leave out too few. */
export function widthToFocus(residual: Residual, needed: number): number {
  const share = (ARCS_IN_FOCUS * residual.nodeCount) / residual.flows.length;
  if (share > MAX_SHARE_IN_FOCUS || needed > widthHolding(residual, MAX_SHARE_IN_FOCUS)) return Infinity;
  return Math.max(Math.ceil(needed), widthHolding(residual, share));
}
