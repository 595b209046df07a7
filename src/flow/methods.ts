import type { Clock } from "../clock.ts";
import { MAX_AMOUNT } from "./limits.ts";
import type { Attempt, Problem } from "./problem.ts";
import { toResidual } from "./residual.ts";
import { finishByScaling } from "./scaling.ts";
import { finishByPaths, startPaths } from "./shortest-paths.ts";
import { solveBySimplex } from "./simplex.ts";
import { createSweep } from "./sweep.ts";
import type { Method } from "./types.ts";

/** From this many arcs a node, simplex wins, since it looks at few of them. */
const DENSE = 32;
/** Below this many arcs, the overhead of cost scaling's phases outweighs its gain. */
const MIN_ARCS_TO_SCALE = 50_000;

interface Run<Result = Attempt | "given up"> {
  readonly method: Method;
  readonly attempt: Result;
}

/** Runs a method. Simplex, whose sums are the smallest, takes over wherever another's might not be exact. */
export function runMethod(problem: Problem, wanted: Method | "auto", clock: Clock): Run<Exclude<Attempt, "inexact">> {
  const isDense = problem.tails.length >= DENSE * problem.nodeCount;
  if (wanted !== "simplex" && !(wanted === "auto" && isDense) && canCountExcess(problem)) {
    const { method, attempt } = runSweeps(problem, wanted, clock);
    if (attempt !== "inexact" && attempt !== "given up") return { method, attempt };
  }
  return { method: "simplex", attempt: solveBySimplex(problem, clock) };
}

function runSweeps(problem: Problem, wanted: "scaling" | "paths" | "auto", clock: Clock): Run {
  if (wanted === "scaling") {
    const sweep = createSweep(toResidual(problem, problem.flowBound));
    return { method: wanted, attempt: finishByScaling(problem, sweep, clock) };
  }
  const sweep = startPaths(problem, clock);
  if (sweep === "stopped") return { method: "paths", attempt: sweep };
  if (wanted === "paths") return { method: wanted, attempt: finishByPaths(problem, sweep, clock) };

  // The first sweeps show the network's shape. Shortest paths go on while they halve what is left every two sweeps.
  // When they fall behind, long routes call for simplex, and short ones for cost scaling.
  const isWorthIt = (sweeps: number, shareLeft: number) => {
    const pace = 3 - 2 * Math.log2(shareLeft);
    return (
      sweeps <= pace || (problem.tails.length < MIN_ARCS_TO_SCALE && sweeps <= 10 * pace && !sweep.hasLongRoutes())
    );
  };
  const attempt = finishByPaths(problem, sweep, clock, isWorthIt);
  if (attempt !== "given up" || sweep.hasLongRoutes()) return { method: "paths", attempt };
  return { method: "scaling", attempt: finishByScaling(problem, sweep, clock) };
}

/** Whether a node's excess stays exact, whichever arcs are filled. */
function canCountExcess({ capacities, flowBound, totalSupply }: Problem): boolean {
  if (totalSupply + capacities.length * flowBound <= MAX_AMOUNT) return true;
  return capacities.reduce((sum, capacity) => sum + Math.min(capacity, flowBound), totalSupply) <= MAX_AMOUNT;
}
