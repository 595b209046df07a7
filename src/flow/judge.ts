import { longHaulOf } from "./haul.ts";
import type { Problem } from "./problem.ts";
import { costsAreSmall } from "./shape.ts";
import type { Sweep } from "./sweep.ts";

/** Scaling takes about as long as this many sweeps. */
const SWEEPS_LIKE_SCALING = 40;
/** Simplex takes as long as the square root of the number of nodes, or else this many. */
const FEWEST_LIKE_SIMPLEX = 22;
/** Where hauls are long enough for an express, it takes no longer than this many. */
const MOST_LIKE_EXPRESS = 80;
/** With small costs, scaling is only a guard against one path a sweep. */
const MAX_SWEEPS = 250;
/** Late estimates jump about, so on long routes the bar rises. To double takes the square root of the nodes, or else this many sweeps. */
const FEWEST_TO_DOUBLE_BAR = 32;
/** How many patient sweeps go unjudged, for the square root of the number of nodes. */
const PATIENCE = 6;

/**
 * Judges, sweep by sweep, whether to go on with shortest paths. If many more sweeps are needed, short routes call for
 * cost scaling. Long ones call for simplex.
 */
export function createJudge(problem: Problem, sweep: Sweep, isPatient: boolean) {
  const side = Math.sqrt(problem.nodeCount);
  let mostIfLong = Math.max(FEWEST_LIKE_SIMPLEX, side);
  const sweepsToDouble = Math.max(FEWEST_TO_DOUBLE_BAR, side);
  const mostIfShort = costsAreSmall(problem) ? MAX_SWEEPS : SWEEPS_LIKE_SCALING;
  /** How many more sweeps had long routes than short ones. */
  let longLead = 0;
  /** The imbalance before the first sweep, and after each. */
  const history: number[] = [];

  const hasLongRoutes = () => longLead >= 0;

  /** Each sweep tends to deliver a like share of what is left, until one load remains, and seldom less than a unit. */
  function sweepsLeft(since: number): number {
    const done = history.length - 1;
    const rate = Math.log(history[since] / history[done]) / (done - since);
    return Math.min((1 + Math.log(sweep.state.holderCount)) / rate, history[done]);
  }

  function isWorthIt(firstImbalance: number, imbalance: number): boolean {
    history[0] = firstImbalance;
    const done = history.push(imbalance) - 1;
    // It takes a sweep each way to judge. But only the first may show how far loads go, before they pile up near their ends.
    longLead += sweep.hasLongRoutes() ? 1 : done === 1 ? 0 : -1;
    if (done === 1) {
      if (sweep.hasRouteOver(longHaulOf(problem))) mostIfLong = Math.min(mostIfLong, MOST_LIKE_EXPRESS);
      return true;
    }
    if (isPatient && done < PATIENCE * side) return true;
    if (!hasLongRoutes()) return sweepsLeft(0) <= mostIfShort;
    // The quick start would hide a stall, so a long run goes by its second half.
    return sweepsLeft(done < FEWEST_TO_DOUBLE_BAR ? 0 : done >> 1) <= (1 + (done / sweepsToDouble) ** 2) * mostIfLong;
  }

  return { isWorthIt, hasLongRoutes };
}
