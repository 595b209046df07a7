import type { Clock } from "../clock.ts";
import { createClusters } from "./clusters.ts";
import { plantTree } from "./crash.ts";
import { createCycle } from "./cycle.ts";
import { createEntering } from "./entering.ts";
import { createExpress } from "./express.ts";
import { penaltyBar, watchHauls } from "./haul.ts";
import { type FlowAllocator, reusableMethod } from "./memory.ts";
import { enlargePotentials, miniatureOf, wantsMiniature } from "./miniature.ts";
import { createPivot, PIVOTS_BETWEEN_TICKS } from "./pivot.ts";
import type { Attempt, Problem } from "./problem.ts";
import { createShortlist } from "./shortlist.ts";
import { createStallTest } from "./stall.ts";
import { createTree } from "./tree.ts";

/** With more arcs a node than this, most never matter, and only the promising ones are listed. */
const MAX_DEGREE_TO_LIST_ALL = 12;
/** Smaller trees stay in the cache in any order. */
const MIN_NODES_TO_RENUMBER = 4000;
/** How many nodes the pivots visit before a renumbering, for each value that it moves. */
const VISITS_PER_RENUMBERED = 10;
/** Even the shortest pivot takes as long as this many visits. */
const VISITS_LIKE_PIVOT = 60;

function createParts(allocator: FlowAllocator) {
  const tree = createTree(allocator);
  const list = createShortlist(allocator, tree);
  const clusters = createClusters(allocator, tree);
  const entering = createEntering(tree, list, clusters);
  const pivoting = createPivot(tree, list, createCycle(allocator, tree), clusters, entering);
  return { tree, list, clusters, entering, pivoting, express: createExpress(tree, list, pivoting) };
}

type Parts = ReturnType<typeof createParts>;

const withParts = reusableMethod(createParts);

type Pivoted = Exclude<Attempt, "inexact">;

interface Job {
  readonly parts: Parts;
  readonly clock: Clock;
  readonly mayGiveUp: boolean;
  /** After this many pivots, it reports half of the work done. A miniature goes by the whole network's number. */
  readonly halfway: number;
}

/** Network simplex, on a strongly feasible tree so that it cannot cycle. */
export function solveBySimplex(problem: Problem, clock: Clock): Pivoted;
export function solveBySimplex(problem: Problem, clock: Clock, mayGiveUp: boolean): Pivoted | "given up";
export function solveBySimplex(problem: Problem, clock: Clock, mayGiveUp = false): Pivoted | "given up" {
  return withParts(problem, (parts) =>
    runSimplex({ parts, clock, mayGiveUp, halfway: 2 * problem.nodeCount }, problem),
  );
}

function runSimplex(job: Job, problem: Problem, guess?: Float64Array): Pivoted | "given up" {
  const attempt = runPivots(job, problem, guess);
  if (attempt !== "far off") return attempt;
  const miniature = miniatureOf(problem);
  const small = runSimplex(job, miniature.problem);
  if (small === "stopped") return small;
  const isSolved = typeof small === "object";
  const potentials = isSolved
    ? enlargePotentials(problem, miniature, small.potentials)
    : new Float64Array(problem.nodeCount);
  return runSimplex(job, problem, potentials);
}

/** A `guess` at the potentials says which arcs to list first. Only a run without one can end as far off. */
function runPivots({ parts, clock, mayGiveUp, halfway }: Job, problem: Problem, guess: Float64Array | undefined) {
  const { tree, list, clusters, entering, pivoting, express } = parts;
  const { nodeCount } = problem;
  const { pivot } = pivoting;
  pivoting.begin(penaltyBar(problem));
  list.begin(problem);
  clusters.begin();
  entering.begin();
  plantTree(problem, tree);
  // From here on, the tree names its arcs by their entries in the list.
  const { arc } = tree.nodes;
  for (let node = 0; node < nodeCount; node++) if (arc[node] >= 0) arc[node] = list.add(arc[node]);
  if (problem.tails.length <= MAX_DEGREE_TO_LIST_ALL * nodeCount) list.addAll();
  if (guess) list.addLikely(guess);

  const hasStalled = createStallTest(problem, tree.supplyLeft);
  const hauls = watchHauls(problem, pivoting.state);
  let pivots = 0;
  let visits = 0;
  let renumberedAt = 0;
  do {
    entering.review(0, visits);
    for (let entry = entering.pick(); entry >= 0; entry = entering.pick()) {
      visits += pivot(entry, 0);
      if (++pivots % PIVOTS_BETWEEN_TICKS !== 0) continue;
      if (!clock.tick(pivots / (pivots + halfway))) return "stopped";
      const work = visits + tree.state.climbed + entering.state.priced + VISITS_LIKE_PIVOT * pivots;
      // Long hauls stall too, but an express will soon end them.
      if (mayGiveUp && hasStalled(work) && !hauls.areLong()) return "given up";
      if (hauls.isExpressDue(work)) {
        clusters.dissolve();
        const failure = express(problem, clock);
        if (failure) return failure;
      }
      entering.review(PIVOTS_BETWEEN_TICKS, visits);
      const visitsToRenumber = VISITS_PER_RENUMBERED * (list.state.count + 4 * nodeCount);
      if (nodeCount < MIN_NODES_TO_RENUMBER || visits - renumberedAt < visitsToRenumber) continue;
      clusters.dissolve();
      list.renumber(tree.renumber());
      renumberedAt = visits;
    }
    clusters.dissolve();
    const mayBeFarOff = !guess && list.isDense() && list.state.rounds === 1;
    if (mayBeFarOff && wantsMiniature(problem, tree.supplyLeft())) return "far off";
  } while (list.addBest());
  if (tree.supplyLeft() > 0) return "infeasible";
  return { flows: list.readFlows(), potentials: list.readPotentials() };
}
