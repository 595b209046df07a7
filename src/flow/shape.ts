/* Quick looks at a network, by which the default method chooses. */
import type { Problem } from "./problem.ts";
import { sampleOf } from "./sample.ts";

const SAMPLES = 256;
/** With smaller costs, the phases of cost scaling gain nothing. */
const MIN_COST_TO_SCALE = 32;

export const costsAreSmall = ({ maxCost }: Problem) => maxCost < MIN_COST_TO_SCALE;

/** How many nodes have at least `least` to send or to receive. */
export function countLoads(loads: Float64Array, least: number): number {
  let count = 0;
  for (let node = 0; node < loads.length; node++) if (Math.abs(loads[node]) >= least) count++;
  return count;
}

/**
 * Estimates how many arcs will be full: those that pay and are no direct shipment, and those that the supply needs. Also
 * says whether the supply could fill any.
 */
export function arcsToFill({ tails, heads, costs, capacities, supplies, totalSupply }: Problem) {
  let paying = 0;
  const sampled = new Float64Array(Math.min(SAMPLES, tails.length));
  for (let sample = 0; sample < sampled.length; sample++) {
    const arc = sampleOf(sample, tails.length);
    if (costs[arc] < 0 && !(supplies[tails[arc]] > 0 && supplies[heads[arc]] < 0)) paying++;
    sampled[sample] = capacities[arc];
  }
  // The median, since a few stand-ins for "no limit" would swamp a mean.
  const usualCapacity = Math.max(sampled.sort()[sampled.length >> 1], 1);
  return {
    paying: (paying * tails.length) / sampled.length,
    needed: totalSupply / usualCapacity,
    mayFill: sampled[0] < totalSupply,
  };
}

/** Whether one node sends all the flow, or receives it all. */
export const hasOneEnd = ({ supplies, totalSupply }: Problem) =>
  supplies.includes(totalSupply) || supplies.includes(0 - totalSupply);

/** Whether the supply is single pieces: each at a node, or on an arc from a source. */
export function isCrowd({ tails, supplies, capacities, totalSupply }: Problem): boolean {
  const atNodes = supplies.reduce((count, supply) => count + +(supply === 1), 0);
  const onArcs = capacities.reduce((count, capacity, arc) => count + +(capacity === 1 && supplies[tails[arc]] > 1), 0);
  return 2 * (atNodes + onArcs) >= totalSupply;
}
