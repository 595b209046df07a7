import type { Clock } from "../clock.ts";
import { createDischarge } from "./discharge.ts";
import type { Attempt, Problem } from "./problem.ts";
import { saturate } from "./residual.ts";
import { widthHolding } from "./sample.ts";
import { finishByPaths } from "./shortest-paths.ts";
import type { Sweep } from "./sweep.ts";

/** The first phase allows an error of the greatest cost over this. */
const FIRST_SCALE = 64;
/** Each later phase divides the error by this. */
const SCALE = 16;
/** Once the error is this much smaller than the reduced costs of the likely arcs, shortest paths finish sooner. */
const FINE_ENOUGH = 32;
const FIRST_HORIZON = 1024;

/**
 * Cost scaling, from any flow and whole potentials. Each phase finds a flow in which no reduced cost is below `-unit`,
 * by push-relabel with a sweep as its global update. Shortest paths remove the last error, so costs are never
 * multiplied by the number of nodes.
 */
export function finishByScaling(problem: Problem, sweep: Sweep, clock: Clock): Attempt | "given up" {
  const { residual, state } = sweep;
  const discharge = createDischarge(sweep);
  const firstUnit = 2 ** Math.floor(Math.log2(Math.max(problem.maxCost / FIRST_SCALE, 1)));
  for (let unit = firstUnit; ; unit = Math.max(unit / SCALE, 1)) {
    state.unit = unit;
    state.bias = 1;
    saturate(residual, unit);
    let hasLongRoutes = false;
    for (let horizon = FIRST_HORIZON; ; ) {
      const swept = sweep.run(horizon);
      if (!sweep.isExact()) return "inexact";
      if (state.imbalance === 0) break;
      if (swept === "stranded") return "infeasible";
      if (!clock.tick(Math.log(firstUnit / unit) / Math.log(SCALE * firstUnit))) return "stopped";
      hasLongRoutes ||= sweep.hasLongRoutes();
      horizon = swept === "reached" ? 4 * state.level + 16 : 4 * horizon;
      discharge(residual.nodeCount);
    }
    const likelyShare = Math.min((2 * problem.nodeCount) / problem.tails.length, 0.5);
    if (unit === 1 || (!hasLongRoutes && FINE_ENOUGH * unit <= widthHolding(residual, likelyShare))) break;
  }
  saturate(residual, 0);
  return finishByPaths(problem, sweep, clock);
}
