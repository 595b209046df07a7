import type { Clock } from "../clock.ts";
import { PathSearch } from "./path-search.ts";
import type { Attempt, Problem } from "./problem.ts";
import { isSafeToSaturate, readFlows, saturate, toResidual } from "./residual.ts";
import { fitPotentials } from "./spfa.ts";

/** Successive shortest paths. */
export function solveByPaths(problem: Problem, clock: Clock): Attempt {
  const residual = toResidual(problem, problem.flowBound);
  if (problem.hasNegativeCosts) {
    const fit = fitPotentials(residual, 1, clock);
    if (fit === "stopped") return fit;
    if (fit !== "fitted") {
      if (!isSafeToSaturate(residual, problem.flowBound)) return "inexact";
      residual.potential.fill(0);
      saturate(residual);
    }
  }
  const search = new PathSearch(residual);
  for (let node = 0; node < problem.nodeCount; node++) {
    while (residual.excess[node] > 0) {
      if (!clock.tick(node / problem.nodeCount)) return "stopped";
      if (!search.augment(node)) return "infeasible";
    }
  }
  return { flows: readFlows(problem, problem.flowBound, residual), potentials: residual.potential };
}
