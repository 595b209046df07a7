import type { Residual } from "./residual.ts";

const GOLDEN_RATIO = 0.6180339887498949;
const SAMPLES = 128;

/** Spreads samples evenly over `count` things, in step with no pattern among them. */
export const sampleOf = (sample: number, count: number) => Math.floor(((sample * GOLDEN_RATIO) % 1) * count);

/** Estimates the size of reduced cost that a share of the arcs, below 1, are within. */
export function widthHolding({ graph, potential }: Residual, share: number): number {
  const { tails, heads, costs } = graph;
  const sizes = new Float64Array(Math.min(SAMPLES, tails.length));
  for (let sample = 0; sample < sizes.length; sample++) {
    const arc = sampleOf(sample, tails.length);
    sizes[sample] = Math.abs(costs[arc] + potential[heads[arc]] - potential[tails[arc]]);
  }
  return sizes.sort()[Math.floor(sizes.length * share)];
}
