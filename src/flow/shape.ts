/* Quick looks at a network, by which the default method chooses. */
import { type Problem, withSupplies } from "./problem.ts";
import { roomsOf, throughputOf } from "./rooms.ts";
import { sampleOf } from "./sample.ts";

const SAMPLES = 256;
/** With smaller costs, the phases of cost scaling gain nothing. */
const MIN_COST_TO_SCALE = 32;

/** Arcs that pay are rare if there is one for this many nodes, at the most. */
const NODES_PER_RARE_ARC = 10;

/** In a dense network, a usual route has a source, a sender, a receiver and a sink. */
const NODES_PER_ROUTE = 4;

/** It goes by samples, since a few penalties change nothing. */
export function costsAreSmall({ costs }: Problem): boolean {
  for (let sample = 0; sample < SAMPLES; sample++) {
    if (Math.abs(costs[sampleOf(sample, costs.length)]) >= MIN_COST_TO_SCALE) return false;
  }
  return true;
}

/**
 * A rare arc that pays, such as one from the sink back to the source, acts like a supply at its head and a demand at its
 * tail. This gives the problem as it then looks. It is only for choosing.
 */
export function payingAsSupplies(problem: Problem): Problem {
  if (!problem.hasNegativeCosts) return problem;
  const { nodeCount, tails, heads, costs, capacities, flowBound } = problem;
  const paying: number[] = [];
  for (let arc = 0; arc < costs.length; arc++) {
    if (costs[arc] < 0 && paying.push(arc) > 1 + nodeCount / NODES_PER_RARE_ARC) return problem;
  }
  const supplies = problem.supplies.slice();
  const { roomOut, roomIn } = roomsOf(problem);
  for (const arc of paying) {
    const amount = Math.min(capacities[arc], flowBound, roomIn[tails[arc]], roomOut[heads[arc]]);
    supplies[tails[arc]] -= amount;
    supplies[heads[arc]] += amount;
  }
  return withSupplies({ ...problem, hasNegativeCosts: false }, supplies);
}

/**
 * Estimates how many arcs will be full: those that pay and are no direct shipment, and those that the supply needs. Also
 * says whether the supply could fill any.
 */
export function arcsToFill({ tails, heads, costs, capacities, supplies, totalSupply }: Problem) {
  let paying = 0;
  const sampled = new Float64Array(Math.min(SAMPLES, tails.length));
  let count = 0;
  for (let sample = 0; sample < sampled.length; sample++) {
    const arc = sampleOf(sample, tails.length);
    // The arcs of a forced source or sink have become loops.
    if (tails[arc] === heads[arc]) continue;
    const [sent, taken] = [supplies[tails[arc]], 0 - supplies[heads[arc]]];
    // A transport problem may have a few nodes with no load.
    const isDirect = Math.min(sent, taken) >= 0 && sent + taken > 0;
    if (costs[arc] < 0 && !isDirect) paying++;
    sampled[count++] = capacities[arc];
  }
  const widths = sampled.subarray(0, Math.max(count, 1)).sort();
  // The median, since a few stand-ins for "no limit" would swamp a mean.
  const usualCapacity = Math.max(widths[count >> 1], 1);
  return {
    paying: (paying * tails.length) / sampled.length,
    needed: totalSupply / usualCapacity,
    usualCapacity,
    mayFill: widths[0] < totalSupply,
  };
}

/** Estimates the most units that could be on their way. */
export const mostRoutes = (problem: Problem) => throughputOf(problem, roomsOf(problem)) / NODES_PER_ROUTE;

/** Whether one node sends all the flow, or receives it all. */
export const hasOneEnd = ({ supplies, totalSupply }: Problem) =>
  supplies.includes(totalSupply) || supplies.includes(0 - totalSupply);
