import type { Discharge } from "./discharge.ts";
import { focus, type Residual, saturate } from "./residual.ts";
import type { Sweep } from "./sweep.ts";

const FIRST_HORIZON = 1024;
/** A phase is slow if this many sweeps do not halve what is left. It then multiplies its unit by the second. */
const SWEEPS_TO_HALVE = 6;
const COARSENING = 4;
/** A sweep with long routes outweighs this many without. */
const LONG_VOTE = 3;

/** About two steps for three nodes at four arcs a node. A sweep reads every slot, so a denser network repays more. */
const stepsBetweenSweeps = ({ nodeCount, first }: Residual) => Math.ceil(Math.sqrt(nodeCount * first[nodeCount]) / 4);

/**
 * One phase of cost scaling. It delivers every load by push-relabel, with a sweep as its global update, and says what the
 * routes were like. Potentials rise about a unit at a time, so where they have far to go the unit may grow to `coarsestUnit`.
 */
export function runPhase(sweep: Sweep, discharge: Discharge, coarsestUnit: number, tick: () => boolean) {
  const { residual, state } = sweep;
  state.bias = 1;
  /** One stray sweep must not call for another phase, so they vote. */
  let longLead = 0;
  let lastLevel = 0;
  let earlierImbalance = Infinity;
  for (let horizon = FIRST_HORIZON, sweeps = 0; ; sweeps++) {
    const swept = sweep.run(horizon);
    if (!sweep.isExact()) return "inexact";
    if (state.imbalance === 0) return longLead > 0 ? "long" : "short";
    if (swept === "stranded") {
      if (residual.width === Infinity) return "infeasible";
      focus(residual, Infinity);
      saturate(residual, state.unit);
      continue;
    }
    if (!tick()) return "stopped";
    longLead += sweep.hasLongRoutes() ? LONG_VOTE : -1;
    horizon = swept === "reached" ? 4 * Math.max(state.level, lastLevel) + 16 : 4 * horizon;
    if (swept === "reached") lastLevel = state.level;
    discharge(stepsBetweenSweeps(residual));
    if (sweep.isLopsided()) sweep.keepDirection();
    if (sweeps % SWEEPS_TO_HALVE !== 0) continue;
    if (2 * state.imbalance > earlierImbalance && COARSENING * state.unit <= coarsestUnit) state.unit *= COARSENING;
    earlierImbalance = state.imbalance;
  }
}
