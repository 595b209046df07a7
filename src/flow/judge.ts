import type { Problem } from "./problem.ts";
import { costsAreSmall } from "./shape.ts";
import type { Sweep } from "./sweep.ts";

/** Scaling takes about as long as this many sweeps. */
const SWEEPS_LIKE_SCALING = 40;
/** Simplex takes as long as the square root of the number of nodes, or else this many. */
const FEWEST_LIKE_SIMPLEX = 22;
/** With small costs, scaling is only a guard against one path a sweep. */
const MAX_SWEEPS = 250;
/** Late estimates jump about, so on long routes the bar rises: it has doubled after this many sweeps. */
const SWEEPS_TO_DOUBLE_BAR = 32;
/** How many patient sweeps go unjudged, for the square root of the number of nodes. */
const PATIENCE = 6;

/**
 * Judges, sweep by sweep, whether to go on with shortest paths. If many more sweeps are needed, short routes call for
 * cost scaling. Long ones call for simplex, unless costs are negative: its first tree is a poor one then.
 */
export function createJudge(problem: Problem, sweep: Sweep, isPatient: boolean) {
  const side = Math.sqrt(problem.nodeCount);
  const mostIfLong = Math.max(FEWEST_LIKE_SIMPLEX, side);
  const mostIfShort = costsAreSmall(problem) ? MAX_SWEEPS : SWEEPS_LIKE_SCALING;
  /** How many more sweeps had long routes than short ones. */
  let longLead = 0;

  const hasLongRoutes = () => longLead >= 0;

  function isWorthIt(done: number, left: number): boolean {
    // It takes a sweep each way to judge. But only the first may show how far loads go, before they pile up near their ends.
    longLead += sweep.hasLongRoutes() ? 1 : done === 1 ? 0 : -1;
    if (done === 1) return true;
    if (isPatient && done < PATIENCE * side) return true;
    return left <= (hasLongRoutes() ? (1 + (done / SWEEPS_TO_DOUBLE_BAR) ** 2) * mostIfLong : mostIfShort);
  }

  return { isWorthIt, hasLongRoutes };
}
