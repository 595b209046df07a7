import type { Clock } from "../clock.ts";
import type { Discharge } from "./discharge.ts";
import { runPhase } from "./phase.ts";
import type { Attempt, Problem } from "./problem.ts";
import { focus, saturate } from "./residual.ts";
import { widthHolding, widthToFocus } from "./sample.ts";
import { finishByPaths } from "./shortest-paths.ts";
import type { Sweep } from "./sweep.ts";

/** Each phase divides the error by this. */
const SCALE = 32;
/** Once the error is this much smaller than the reduced costs of the likely arcs, shortest paths finish sooner. */
const FINE_ENOUGH = 16;
/** The first error where the likely arcs tell nothing, as a share of the greatest cost. */
const BLIND_SHARE = 1 / 64;
/** A finer first phase is slower, and seldom saves the second. */
const FINEST_FIRST_UNIT = 8;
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
  const { residual, state } = sweep;
  const degree = problem.tails.length / problem.nodeCount;
  const fineUnit = () => widthHolding(residual, Math.min(2 / degree, 0.5)) / FINE_ENOUGH;
  focus(residual, Infinity);
  state.unit = firstUnit(fineUnit(), problem.maxCost);
  for (let phase = 0; ; phase++) {
    const tick = () => clock.tick(phase / (phase + 1 + Math.log(state.unit) / Math.log(SCALE)));
    const routes = runPhase(sweep, discharge, phase === 0 ? problem.maxCost : 0, tick);
    if (routes !== "long" && routes !== "short") return routes;
    if (state.unit === 1 || (routes === "short" && state.unit <= fineUnit())) break;
    if (degree >= MIN_DEGREE_TO_FOCUS) focus(residual, widthToFocus(residual, PHASE_DRIFT * state.unit));
    state.unit = Math.max(state.unit / SCALE, 1);
    saturate(residual, state.unit);
  }
  focus(residual, widthToFocus(residual, FINISH_DRIFT * state.unit));
  saturate(residual, 0);
  return finishByPaths(problem, sweep, clock);
}

/** One phase often does, so the first starts as fine as the likely arcs need. A few huge costs then change nothing. */
function firstUnit(fine: number, maxCost: number): number {
  const blind = BLIND_SHARE * maxCost;
  return 2 ** Math.floor(Math.log2(Math.max(fine || blind, Math.min(blind, FINEST_FIRST_UNIT), 1)));
}
