import type { Clock } from "../clock.ts";
import { chooseStart, type Start } from "./choice.ts";
import { createDischarge } from "./discharge.ts";
import { createJudge } from "./judge.ts";
import { type FlowAllocator, reusableMethod } from "./memory.ts";
import { type Attempt, canCountExcess, type Problem, type Solution } from "./problem.ts";
import { saturate } from "./residual.ts";
import { finishByScaling } from "./scaling.ts";
import { payingAsSupplies } from "./shape.ts";
import { finishByPaths, removeNegativeCosts } from "./shortest-paths.ts";
import { solveBySimplex } from "./simplex.ts";
import { createSweep } from "./sweep.ts";
import type { Method } from "./types.ts";

interface Run<Result = Attempt | "given up"> {
  readonly method: Method;
  readonly attempt: Result;
}

type ExactRun = Run<Exclude<Attempt, "inexact">>;

/** Runs a method. Simplex, whose sums are the smallest, takes over wherever another's might not be exact. */
export function runMethod(problem: Problem, wanted: Method | "auto", clock: Clock, guess?: Solution): ExactRun {
  const likeness = wanted === "auto" ? payingAsSupplies(problem) : problem;
  const trySweeps = (start: Method | Start): ExactRun | undefined => {
    if (start === "simplex" || !canCountExcess(problem)) return undefined;
    const { method, attempt } = withParts(problem, (parts) => runSweeps(parts, problem, likeness, start, clock, guess));
    return attempt === "inexact" || attempt === "given up" ? undefined : { method, attempt };
  };
  const trySimplex = (): ExactRun | undefined => {
    const attempt = solveBySimplex(problem, clock, true);
    return attempt === "given up" ? undefined : { method: "simplex", attempt };
  };
  const run =
    wanted === "auto"
      ? (trySweeps(guess ? "patient sweeps" : chooseStart(likeness)) ?? trySimplex() ?? trySweeps("scaling"))
      : trySweeps(wanted);
  return run ?? { method: "simplex", attempt: solveBySimplex(problem, clock) };
}

function createParts(allocator: FlowAllocator) {
  const sweep = createSweep(allocator);
  return { sweep, discharge: createDischarge(allocator, sweep) };
}

type Parts = ReturnType<typeof createParts>;

const withParts = reusableMethod(createParts);

function runSweeps(
  { sweep, discharge }: Parts,
  problem: Problem,
  likeness: Problem,
  wanted: Exclude<Method | Start, "simplex">,
  clock: Clock,
  guess?: Solution,
): Run {
  sweep.begin(problem, guess);
  if (wanted === "scaling") {
    if (problem.hasNegativeCosts) saturate(sweep.residual, 0);
    return { method: wanted, attempt: finishByScaling(problem, sweep, discharge, clock) };
  }
  const mayFill = wanted !== "sweeps unless a cycle pays";
  const failure = problem.hasNegativeCosts && removeNegativeCosts(sweep.residual, clock, mayFill);
  if (failure) return { method: "paths", attempt: failure };
  if (wanted === "paths" || !mayFill) return { method: "paths", attempt: finishByPaths(problem, sweep, clock) };

  const judge = createJudge(likeness, sweep, wanted === "patient sweeps");
  const attempt = finishByPaths(problem, sweep, clock, judge.isWorthIt);
  if (attempt !== "given up") return { method: "paths", attempt };
  if (judge.hasLongRoutes()) return { method: "paths", attempt };
  return { method: "scaling", attempt: finishByScaling(problem, sweep, discharge, clock) };
}
