import type { Problem } from "./problem.ts";
import type { Sweep } from "./sweep.ts";

/** With smaller costs, the phases of cost scaling gain nothing. */
const MIN_COST_TO_SCALE = 32;
/** With fewer arcs, long routes are hard to tell from short ones. */
const MIN_ARCS_TO_JUDGE_EARLY = 50_000;
/** The other methods take about as long as this many sweeps. */
const SWEEPS_LIKE_SCALING = 25;
const sweepsLikeSimplex = (nodeCount: number) => Math.max(SWEEPS_LIKE_SCALING, 0.3 * Math.sqrt(nodeCount));
/** Simplex starts afresh, so for this many sweeps it must look twice as good. */
const SWEEPS_BEFORE_SIMPLEX = 4;
/** Late estimates jump about, so the bar rises: it has doubled after this many sweeps. */
const SWEEPS_TO_DOUBLE_BAR = 32;
/** With small costs or few arcs, scaling waits for this many sweeps. */
const PATIENCE = 12;
/** With small costs, scaling is only a guard against one path a sweep, as from a single hub. */
const MAX_SWEEPS = 250;

/**
 * Judges, sweep by sweep, whether to go on with shortest paths. If many more sweeps are needed, long routes call for
 * simplex, and short ones for cost scaling.
 */
export function createJudge(problem: Problem, sweep: Sweep) {
  const hasSmallCosts = problem.maxCost < MIN_COST_TO_SCALE;
  const patience = hasSmallCosts || problem.tails.length < MIN_ARCS_TO_JUDGE_EARLY ? PATIENCE : 0;
  let crowdSweeps: number | undefined;
  let judged = 0;
  let long = 0;

  const hasLongRoutes = () => 2 * long >= judged;

  function isWorthIt(done: number, left: number): boolean {
    judged++;
    long += +sweep.hasLongRoutes();
    if (long > 0 && hasSmallCosts) {
      // A crowd's many ties stall simplex. It also sets off slowly, from its rim, so the first estimates are far too high.
      crowdSweeps ??= isCrowd(problem) ? 4 * Math.sqrt(problem.nodeCount) : 0;
      if (done < crowdSweeps) return true;
    }
    if (!hasLongRoutes()) return done < patience || left <= (hasSmallCosts ? MAX_SWEEPS : SWEEPS_LIKE_SCALING);
    const bar = done < SWEEPS_BEFORE_SIMPLEX ? 2 : 1 + (done / SWEEPS_TO_DOUBLE_BAR) ** 2;
    return left <= bar * sweepsLikeSimplex(problem.nodeCount);
  }

  return { isWorthIt, hasLongRoutes };
}

/** Whether the supply is single pieces: each at a node, or on an arc from a source. */
function isCrowd({ tails, supplies, capacities, totalSupply }: Problem): boolean {
  const atNodes = supplies.reduce((count, supply) => count + +(supply === 1), 0);
  const onArcs = capacities.reduce((count, capacity, arc) => count + +(capacity === 1 && supplies[tails[arc]] > 1), 0);
  return 2 * (atNodes + onArcs) >= totalSupply;
}
