import { isLocal } from "./locality.ts";
import type { Problem } from "./problem.ts";
import { costsAreSmall, isCrowd } from "./shape.ts";
import type { Sweep } from "./sweep.ts";

/** With fewer arcs, long routes are hard to tell from short ones. */
const MIN_ARCS_TO_JUDGE_EARLY = 50_000;
/** The other methods take about as long as this many sweeps. */
const SWEEPS_LIKE_SCALING = 25;
const SWEEPS_LIKE_SCALING_FEW_ARCS = 21;
/** That is for costs of up to this many digits. Scaling needs more phases for longer ones. */
const USUAL_COST_DIGITS = 4;
const sweepsLikeSimplex = (nodeCount: number) => Math.max(SWEEPS_LIKE_SCALING, 0.3 * Math.sqrt(nodeCount));
/** Where arcs join near neighbors, each phase of scaling takes many sweeps itself. */
const sweepsLikeLocalScaling = (nodeCount: number) => Math.max(2 * SWEEPS_LIKE_SCALING, sweepsLikeSimplex(nodeCount));
/** With long routes the next method starts afresh, so for this many sweeps it must look twice as good. */
const SWEEPS_BEFORE_RESTART = 4;
/** Late estimates jump about, so the bar rises: it has doubled after this many sweeps. */
const SWEEPS_TO_DOUBLE_BAR = 32;
/** With small costs or few arcs, scaling waits for this many sweeps. */
const PATIENCE = 12;
/** With few arcs, this many will do if their routes were all short. */
const PATIENCE_IF_ALL_SHORT = 4;
/** With small costs, scaling is only a guard against one path a sweep, as from a single hub. */
const MAX_SWEEPS = 250;

/**
 * Judges, sweep by sweep, whether to go on with shortest paths. If many more sweeps are needed, short routes call for
 * cost scaling. Long ones call for simplex, unless costs are negative: its first tree is a poor one then.
 */
export function createJudge(problem: Problem, sweep: Sweep) {
  const { nodeCount } = problem;
  const hasSmallCosts = costsAreSmall(problem);
  const hasFewArcs = problem.tails.length < MIN_ARCS_TO_JUDGE_EARLY;
  let patience = hasSmallCosts ? PATIENCE : hasFewArcs ? PATIENCE_IF_ALL_SHORT : 0;
  const sweepsLikeScaling =
    (hasFewArcs ? SWEEPS_LIKE_SCALING_FEW_ARCS : SWEEPS_LIKE_SCALING) *
    Math.max(1, Math.log10(problem.maxCost) / USUAL_COST_DIGITS);
  const sweepsLikeRestart = (problem.hasNegativeCosts ? sweepsLikeLocalScaling : sweepsLikeSimplex)(nodeCount);
  let crowdSweeps: number | undefined;
  let localSweeps: number | undefined;
  /** How many more sweeps had long routes than short ones. */
  let longLead = 0;

  const hasLongRoutes = () => longLead >= 0;

  function isWorthIt(done: number, left: number): boolean {
    const isLong = sweep.hasLongRoutes();
    longLead += isLong ? 1 : -1;
    if (isLong && hasFewArcs) patience = PATIENCE;
    // A crowd's many ties stall simplex. It also sets off slowly, from its rim, so the first estimates are far too high.
    if (isLong && hasSmallCosts) crowdSweeps ??= isCrowd(problem) ? 4 * Math.sqrt(nodeCount) : 0;
    if (done < (crowdSweeps ?? 0)) return true;
    if (hasLongRoutes()) {
      const bar = done < SWEEPS_BEFORE_RESTART ? 2 : 1 + (done / SWEEPS_TO_DOUBLE_BAR) ** 2;
      return left <= bar * sweepsLikeRestart;
    }
    if (done < patience || left <= (hasSmallCosts ? MAX_SWEEPS : sweepsLikeScaling)) return true;
    localSweeps ??= isLocal(problem) ? sweepsLikeLocalScaling(nodeCount) : 0;
    return left <= localSweeps;
  }

  return { isWorthIt, hasLongRoutes };
}
