import type { Clock } from "../clock.ts";
import type { Attempt, Problem } from "./problem.ts";
import { focus, measureLeeway, type Residual, readFlows, saturate } from "./residual.ts";
import { widthToFocus } from "./sample.ts";
import { fitPotentials } from "./spfa.ts";
import type { Sweep } from "./sweep.ts";

/** A narrow focus costs a pass over the arcs, so it must be expected to last for this many sweeps. */
const SWEEPS_PER_FOCUS = 6;

/** Rids the zero flow of negative reduced costs: by SPFA's potentials, or else, if it may, by filling arcs. */
export function removeNegativeCosts(
  residual: Residual,
  clock: Clock,
  mayFill: boolean,
): "stopped" | "given up" | undefined {
  const fit = fitPotentials(residual, 1, clock);
  if (fit === "stopped") return fit;
  if (fit === "fitted") return;
  if (!mayFill) return "given up";
  residual.potential.fill(0, 0, residual.nodeCount);
  saturate(residual, 0);
}

/**
 * Successive shortest paths, many to a search, from a flow with no negative reduced cost. After each full sweep,
 * `isWorthIt` may end the run.
 */
export function finishByPaths(
  problem: Problem,
  sweep: Sweep,
  clock: Clock,
  isWorthIt?: (firstImbalance: number, left: number) => boolean,
): Attempt | "given up" {
  const { residual, state } = sweep;
  state.unit = 1;
  state.bias = 0;
  let horizon = 16 * problem.maxCost + 1;
  let usualLevel = Math.min(residual.width / SWEEPS_PER_FOCUS, horizon);
  let lastLevel = horizon;
  /** How much further potentials may drift apart before an arc out of focus could matter. */
  let leeway = residual.width;
  let firstImbalance = 0;
  for (;;) {
    const swept = sweep.run(Math.min(horizon, leeway));
    if (!sweep.isExact()) return "inexact";
    const left = state.imbalance && sweep.imbalanceLeft();
    if (left === 0)
      return { flows: readFlows(residual), potentials: residual.potential.subarray(0, problem.nodeCount) };
    if (swept === "stranded" && leeway === Infinity) return "infeasible";
    firstImbalance ||= state.imbalance;
    const shareLeft = left / firstImbalance;
    if (!clock.tick((1 - shareLeft) ** 4)) return "stopped";
    if (isWorthIt && swept === "reached" && !isWorthIt(firstImbalance, left)) return "given up";

    horizon = swept === "reached" ? 2 * Math.max(state.level, lastLevel) + 2 : 4 * horizon;
    if (swept === "reached" ? sweep.isLopsided() : swept === "cut off" && leeway === Infinity) sweep.keepDirection();
    lastLevel = state.level;
    usualLevel = (usualLevel + state.level) / 2;
    leeway -= state.level;
    if (leeway < Infinity && swept !== "stranded") {
      if (leeway <= 2 * usualLevel) leeway = measureLeeway(residual);
      if (leeway > 2 * usualLevel && leeway < Infinity) continue;
    }
    leeway = swept === "stranded" ? Infinity : widthToFocus(residual, SWEEPS_PER_FOCUS * usualLevel + 1);
    focus(residual, leeway);
  }
}
