/* When simplex sends an express. A *haul* is the length of a cycle that delivers supply. */
import { canCountExcess, type Problem } from "./problem.ts";
import { sampleOf } from "./sample.ts";

/** A haul is long from this many arcs on, for the square root of the nodes. Few are on a map. */
const LONG_HAUL = 5;
/** An express, with the pivots that it adds, takes about as long as this many visits for each arc. */
const VISITS_LIKE_EXPRESS = 60;
/** Every solve by simplex takes these, however small. */
const COST_SAMPLES = 32;

export const longHaulOf = ({ nodeCount }: Problem) => LONG_HAUL * Math.sqrt(nodeCount);

/** The median size of the costs that are not 0. */
function usualCost({ costs }: Problem): number {
  const sizes = new Float64Array(Math.min(COST_SAMPLES, costs.length));
  let zeros = 0;
  for (let sample = 0; sample < sizes.length; sample++) {
    sizes[sample] = Math.abs(costs[sampleOf(sample, costs.length)]);
    if (sizes[sample] === 0) zeros++;
  }
  return sizes.sort()[(zeros + sizes.length) >> 1] ?? Infinity;
}

/**
 * The size above which a cost outweighs any likely route, or `Infinity` if none does. An arc at such a *penalty* holds supply back
 * as an artificial one does, and so does one that pays as much for each unit.
 */
export function penaltyBar(problem: Problem): number {
  const bar = problem.nodeCount * usualCost(problem);
  return bar < problem.maxCost && canCountExcess(problem) ? bar : Infinity;
}

/** Follows the `latest` haul of a solve. */
export function watchHauls(problem: Problem, latest: { readonly haul: number }) {
  const longHaul = longHaulOf(problem);
  let patience = VISITS_LIKE_EXPRESS * problem.tails.length;
  let workBefore = 0;

  /** Tells from the work so far, and says so only once. The longer the hauls, the sooner. */
  function isExpressDue(work: number): boolean {
    patience -= (work - workBefore) * Math.max(latest.haul / longHaul - 1, 0);
    workBefore = work;
    if (patience > 0) return false;
    patience = Infinity;
    return true;
  }

  return { areLong: () => latest.haul > longHaul, isExpressDue };
}
