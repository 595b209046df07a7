import { FREE, type Grid } from "../board/board.ts";
import type { Optimum, Outcome } from "../board/outcome.ts";
import type { Clock } from "../clock.ts";
import { type Allocator, reusable } from "../tuning/reusable.ts";
import { createAnswer } from "./answer.ts";
import {
  firstDepth,
  mayStartFlat,
  mostDirectSwaps,
  mostSwaps,
  mostSwapsAmongWalls,
  mustBeCrossed,
  smallDepth,
} from "./choice.ts";
import { createCorridors } from "./corridors.ts";
import { type Level, layOutLevels } from "./layout.ts";
import { createOneByOne } from "./one-by-one.ts";
import { createPricing } from "./prices.ts";
import { createSettle } from "./settle.ts";
import { createStart } from "./start.ts";
import { createStraightCut } from "./straight-cut.ts";
import { type Task, taskIfFixed, taskIfFree } from "./task.ts";
import { createTerrain } from "./terrain.ts";
import { createWorkspace } from "./workspace.ts";

const COARSEST_SIDE = 8;
/** Up to here, coarse levels cost passes as much as they save, unless a crowd must cross the board. */
const LONGEST_DIRECT_SIDE = 24;
/** About 85 bytes a cell. What is kept holds a board of about 300 x 300. */
const withSolver = reusable({ least: { cells: 2 ** 14 }, kept: { cells: 2 ** 17 } }, createSolver);

interface Job {
  readonly grid: Grid;
  readonly levels: Level[];
  readonly clock: Clock;
  readonly earlier: Optimum | undefined;
}

/**
 * Solves a grid whose piece counts can match, and in which no blocked cell must change. An `earlier` optimum takes the place
 * of the coarse levels. Like those, it affects only the speed.
 */
export function solveLattice(grid: Grid, clock: Clock, earlier?: Optimum): Outcome {
  const levels = layOutLevels(grid.rows, grid.columns, earlier ? Infinity : COARSEST_SIDE);
  const cells = levels[levels.length - 1].end >> 2;
  return withSolver({ cells }, (solve) => solve({ grid, levels, clock, earlier }));
}

/** The steps below give an outcome only if the solve ends short of the optimum. */
function createSolver(allocator: Allocator<{ cells: number }>) {
  const space = createWorkspace(allocator);
  const terrain = createTerrain(space);
  const pricing = createPricing(space);
  const starting = createStart(space);
  const { start, resume } = starting;
  const corridors = createCorridors(space, starting);
  const settle = createSettle(space);
  const oneByOne = createOneByOne(space);
  const straightCut = createStraightCut(space);
  const answer = createAnswer(space);

  function solve(job: Job): Outcome {
    const { grid, levels, earlier } = job;
    const hasFree = grid.goal.includes(FREE);
    space.clear(levels[levels.length - 1].end, hasFree);
    const gaps = terrain.read(grid, levels[0]);
    const task = hasFree ? taskIfFree(grid, gaps) : taskIfFixed(grid.start.length, gaps);
    space.now.isBackward = task.isBackward;
    space.now.slack = task.slack;
    const first = firstDepth(task, levels);
    const outcome = earlier ? runPasses(job, 0) : first > 0 ? descend(job, task, first) : goDirect(job, task);
    return outcome ?? answer.optimum(levels[0], grid);
  }

  /** Tries the board itself one by one, and else goes by the coarse levels. */
  function goDirect(job: Job, task: Task): Outcome | undefined {
    const { grid, levels } = job;
    const isTried = !task.hasFree || mayStartFlat(task);
    const swaps = isTried ? oneByOne.begin(levels[0], undefined, task.seekers, mostDirectSwaps(task)) : Infinity;
    const isCrossed = mustBeCrossed(task, swaps);
    const cut = isCrossed && findStraightCut(job);
    if (cut) return cut;
    const end = swaps < Infinity ? send(job, 0) : "given up";
    if (typeof end === "object") return end;
    // Pieces that went forward to free cells have yet to end there.
    if (!end) return task.hasFree && !task.isBackward ? goOnByPasses(job, 0) : undefined;
    // From flat prices, passes would move a crowd a row at a time.
    if (end === "slow" && !task.hasFree) return goOnByPasses(job, 0);
    if (isTried) terrain.restore(grid, levels, 0);
    const isSmall = Math.max(grid.rows, grid.columns) <= LONGEST_DIRECT_SIDE;
    if (isSmall && !isCrossed) levels.length = 1;
    terrain.merge(levels);
    if (task.hasFree) return descendWithPool(job, task);
    return !isSmall && corridors.areNarrow(levels) ? runCorridors(job) : runAllPasses(job);
  }

  /**
   * Goes one by one through the levels from the `first` down. Passes take the rest once one has a crowd or a jam. The first
   * that does not settle is also a reason to look for narrow corridors.
   */
  function descend(job: Job, task: Task, first: number): Outcome | undefined {
    const { grid, levels } = job;
    const cut = findStraightCut(job);
    if (cut) return cut;
    terrain.merge(levels);
    for (let depth = first, setbacks = 0; depth >= 0; depth--) {
      const coarse = depth < first ? levels[depth + 1] : undefined;
      const most = coarse ? mostSwapsAmongWalls(task) : mostSwaps(task);
      const swaps = oneByOne.begin(levels[depth], coarse, task.seekers, most / 2 ** depth);
      const end = swaps < Infinity ? send(job, depth) : "given up";
      const isMaze = typeof end === "string" && ++setbacks === 1 && corridors.areNarrow(levels);
      if (isMaze || end === "given up") {
        terrain.restore(grid, levels, depth);
        if (isMaze) return runCorridors(job);
        return coarse ? runPasses(job, depth) : runAllPasses(job);
      }
      const outcome = end === "slow" ? goOnByPasses(job, depth) : end;
      if (outcome) return outcome;
    }
    return undefined;
  }

  /** Only passes can price the pool. So they settle the small levels, and finish each larger one that goes one by one. */
  function descendWithPool(job: Job, task: Task): Outcome | undefined {
    const { grid, levels } = job;
    const small = smallDepth(levels);
    let outcome = runAllPasses(job, small);
    for (let depth = small - 1; depth >= 0 && !outcome; depth--) {
      const { poolPrice } = space.now;
      const most = (depth === small - 1 ? mostSwaps(task) : mostSwapsAmongWalls(task)) / 2 ** depth;
      if (oneByOne.begin(levels[depth], levels[depth + 1], task.seekers, most) === Infinity)
        return runPasses(job, depth);
      const end = send(job, depth);
      if (end === "given up") {
        terrain.restore(grid, levels, depth);
        space.now.poolPrice = poolPrice;
        return runPasses(job, depth);
      }
      outcome = typeof end === "object" ? end : goOnByPasses(job, depth);
    }
    return outcome;
  }

  /** Sends the pieces of a level that is begun. Passes can go on with one that ends slow, but not with one that is given up. */
  function send(job: Job, depth: number): Outcome | "slow" | "given up" | undefined {
    const level = job.levels[depth];
    const { clock } = job;
    const end = oneByOne.finish(level, clock.isWatched ? (left) => clock.tick(progressAt(depth, left)) : undefined);
    if (end === "settled") return undefined;
    if (end === "stopped") return { status: "stopped" };
    // A stuck piece may be a proof already, but passes that start afresh find a smaller region to explain it.
    return end === "stuck" ? "given up" : "slow";
  }

  function goOnByPasses(job: Job, depth: number): Outcome | undefined {
    space.enter(job.levels[depth]);
    start(job.levels[depth], undefined);
    return settleLevel(job, depth);
  }

  function runCorridors(job: Job): Outcome | undefined {
    corridors.follow(job.levels[0]);
    return goOnByPasses(job, 0);
  }

  function findStraightCut({ grid, levels }: Job): Outcome | undefined {
    const prices = space.now.hasLimits && straightCut(grid, levels[0]);
    return prices ? { status: "infeasible", prices } : undefined;
  }

  function runAllPasses(job: Job, to = 0): Outcome | undefined {
    terrain.mergeAroundWalls(job.levels);
    return runPasses(job, job.levels.length - 1, to);
  }

  /** Settles the levels from the depth `from` down to `to`, each from the one above. */
  function runPasses(job: Job, from: number, to = 0): Outcome | undefined {
    const { levels, earlier } = job;
    for (let depth = from; depth >= to; depth--) {
      const level = levels[depth];
      const coarse = levels.at(depth + 1);
      space.enter(level);
      if (coarse) pricing.fromCoarse(level, coarse);
      else if (earlier) pricing.fromEarlierSolve(level, earlier.prices);
      if (earlier) resume(level, earlier.traffic);
      start(level, coarse);
      const outcome = settleLevel(job, depth);
      if (outcome) return outcome;
    }
    return undefined;
  }

  function settleLevel({ grid, levels, clock }: Job, depth: number): Outcome | undefined {
    const end = settle(progressOfPasses(clock, depth));
    if (end !== "stuck") return end === "stopped" ? { status: "stopped" } : undefined;
    // A solvable board can have a coarse level that is not. That level still makes a good start for the next.
    const prices = answer.stuckPrices(levels, depth, grid.limits);
    return depth === 0 || answer.provesStuck(levels[0], prices) ? { status: "infeasible", prices } : undefined;
  }

  return solve;
}

/** Each level takes about four times as long as the one before. */
const progressAt = (depth: number, shareLeft: number) => (4 - 3 * shareLeft) / 4 ** (depth + 1);

/** Each pass cuts the excess by a like share. */
function progressOfPasses(clock: Clock, depth: number): (excess: number) => boolean {
  let first = 0;
  return (excess) => {
    first ||= excess + 1;
    return clock.tick(progressAt(depth, Math.log(excess) / Math.log(first)));
  };
}
