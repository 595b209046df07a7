import type { Clock } from "../clock.ts";
import { createDischarge } from "./discharge.ts";
import { createJudge } from "./judge.ts";
import { MAX_AMOUNT } from "./limits.ts";
import { type FlowAllocator, reusableMethod, sizesOf } from "./memory.ts";
import type { Attempt, Problem } from "./problem.ts";
import { saturate } from "./residual.ts";
import { sampleOf } from "./sample.ts";
import { finishByScaling } from "./scaling.ts";
import { finishByPaths, removeNegativeCosts } from "./shortest-paths.ts";
import { solveBySimplex } from "./simplex.ts";
import { createSweep } from "./sweep.ts";
import type { Method } from "./types.ts";

/** How many arcs a node make a network dense. Pivots slow down as the tree grows, so a large one needs more. */
const denseDegree = (nodeCount: number) => Math.max(48, Math.sqrt(nodeCount) / 2);
const SAMPLES = 256;

interface Run<Result = Attempt | "given up"> {
  readonly method: Method;
  readonly attempt: Result;
}

/** Runs a method. Simplex, whose sums are the smallest, takes over wherever another's might not be exact. */
export function runMethod(problem: Problem, wanted: Method | "auto", clock: Clock): Run<Exclude<Attempt, "inexact">> {
  if (wanted !== "simplex" && !(wanted === "auto" && hasFewArcsInPlay(problem)) && canCountExcess(problem)) {
    const { method, attempt } = withParts(sizesOf(problem), (parts) => runSweeps(parts, problem, wanted, clock));
    if (attempt !== "inexact" && attempt !== "given up") return { method, attempt };
  }
  return { method: "simplex", attempt: solveBySimplex(problem, clock) };
}

function createParts(allocator: FlowAllocator) {
  const sweep = createSweep(allocator);
  return { sweep, discharge: createDischarge(allocator, sweep) };
}

type Parts = ReturnType<typeof createParts>;

const withParts = reusableMethod(createParts);

function runSweeps({ sweep, discharge }: Parts, problem: Problem, wanted: Method | "auto", clock: Clock): Run {
  sweep.begin(problem);
  if (wanted === "scaling") {
    if (problem.hasNegativeCosts) saturate(sweep.residual, 0);
    return { method: wanted, attempt: finishByScaling(problem, sweep, discharge, clock) };
  }
  if (problem.hasNegativeCosts && removeNegativeCosts(sweep.residual, clock) === "stopped") {
    return { method: "paths", attempt: "stopped" };
  }
  if (wanted === "paths") return { method: wanted, attempt: finishByPaths(problem, sweep, clock) };

  const judge = createJudge(problem, sweep);
  const attempt = finishByPaths(problem, sweep, clock, judge.isWorthIt);
  if (attempt !== "given up" || judge.hasLongRoutes()) return { method: "paths", attempt };
  return { method: "scaling", attempt: finishByScaling(problem, sweep, discharge, clock) };
}

/**
 * Whether the network is dense, and few of its arcs will be full. Simplex wins there, since it never lists the rest.
 * An arc is likely to fill if it is narrow beside the supply, or if it pays and is no direct shipment.
 */
function hasFewArcsInPlay({ nodeCount, tails, heads, costs, capacities, supplies, totalSupply }: Problem): boolean {
  if (tails.length < denseDegree(nodeCount) * nodeCount) return false;
  let paying = 0;
  const sampled = new Float64Array(SAMPLES);
  for (let sample = 0; sample < SAMPLES; sample++) {
    const arc = sampleOf(sample, tails.length);
    if (costs[arc] < 0 && !(supplies[tails[arc]] > 0 && supplies[heads[arc]] < 0)) paying++;
    sampled[sample] = capacities[arc];
  }
  // The median, since a few stand-ins for "no limit" would swamp a mean.
  const usualCapacity = Math.max(sampled.sort()[SAMPLES / 2], 1);
  return (paying * tails.length) / SAMPLES + totalSupply / usualCapacity <= 3 * nodeCount;
}

/** Whether a node's excess stays exact, whichever arcs are filled. */
function canCountExcess({ capacities, flowBound, totalSupply }: Problem): boolean {
  if (totalSupply + capacities.length * flowBound <= MAX_AMOUNT) return true;
  return capacities.reduce((sum, capacity) => sum + Math.min(capacity, flowBound), totalSupply) <= MAX_AMOUNT;
}
