import type { Clock } from "../clock.ts";
import type { Discharge } from "./discharge.ts";
import type { Attempt, Problem } from "./problem.ts";
import { focus, type Residual, saturate } from "./residual.ts";
import { widthHolding, widthToFocus } from "./sample.ts";
import { finishByPaths } from "./shortest-paths.ts";
import type { Sweep } from "./sweep.ts";

/** The first phase allows an error of the greatest cost over this. */
const FIRST_SCALE = 64;
/** Each later phase divides the error by this. */
const SCALE = 32;
/** Once the error is this much smaller than the reduced costs of the likely arcs, shortest paths finish sooner. */
const FINE_ENOUGH = 16;
const FIRST_HORIZON = 1024;
/** How far potentials are expected to drift, in units of the last phase: in one more phase, and in the finish. */
const PHASE_DRIFT = 8;
const FINISH_DRIFT = 32;
/** With fewer arcs a node, a phase gains too little from a narrow focus to risk misjudging it. */
const MIN_DEGREE_TO_FOCUS = 12;

/**
 * Cost scaling, from whole potentials and a flow with no negative reduced cost. Each phase finds a flow in which none is
 * below `-unit`. Shortest paths remove the last error, so costs are never multiplied by the number of nodes.
 *
 * A later phase looks only at the arcs whose reduced cost is near 0. If it misjudges one, the next phase mends that.
 */
export function finishByScaling(
  problem: Problem,
  sweep: Sweep,
  discharge: Discharge,
  clock: Clock,
): Attempt | "given up" {
  const { residual } = sweep;
  const degree = problem.tails.length / problem.nodeCount;
  const firstUnit = 2 ** Math.floor(Math.log2(Math.max(problem.maxCost / FIRST_SCALE, 1)));
  let unit = firstUnit;
  const tick = () => clock.tick(Math.log(firstUnit / unit) / Math.log(SCALE * firstUnit));
  focus(residual, Infinity);
  for (;;) {
    const routes = runPhase(sweep, discharge, unit, tick);
    if (routes !== "long" && routes !== "short") return routes;
    if (unit === 1 || (routes === "short" && FINE_ENOUGH * unit <= widthHolding(residual, Math.min(2 / degree, 0.5))))
      break;
    if (degree >= MIN_DEGREE_TO_FOCUS) focus(residual, widthToFocus(residual, PHASE_DRIFT * unit));
    unit = Math.max(unit / SCALE, 1);
    saturate(residual, unit);
  }
  focus(residual, widthToFocus(residual, FINISH_DRIFT * unit));
  saturate(residual, 0);
  return finishByPaths(problem, sweep, clock);
}

/** About one step a node at four arcs a node. A sweep reads every slot, so a denser network repays more. */
const stepsBetweenSweeps = ({ nodeCount, first }: Residual) => Math.ceil(Math.sqrt(nodeCount * first[nodeCount]) / 3);

/** Delivers every load by push-relabel, with a sweep as its global update. Says what the routes were like. */
function runPhase(sweep: Sweep, discharge: Discharge, unit: number, tick: () => boolean) {
  const { residual, state } = sweep;
  state.unit = unit;
  state.bias = 1;
  let hasLongRoutes = false;
  for (let horizon = FIRST_HORIZON; ;) {
    const swept = sweep.run(horizon);
    if (!sweep.isExact()) return "inexact";
    if (state.imbalance === 0) return hasLongRoutes ? "long" : "short";
    if (swept === "stranded") {
      if (residual.width === Infinity) return "infeasible";
      focus(residual, Infinity);
      saturate(residual, unit);
      continue;
    }
    if (!tick()) return "stopped";
    hasLongRoutes ||= sweep.hasLongRoutes();
    horizon = swept === "reached" ? 4 * state.level + 16 : 4 * horizon;
    discharge(stepsBetweenSweeps(residual));
  }
}
