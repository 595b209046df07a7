import { FREE, type Grid } from "../board/board.ts";
import type { Outcome, Prices } from "../board/outcome.ts";
import type { Clock } from "../clock.ts";
import { type Allocator, reusable } from "../tuning/reusable.ts";
import { createAnswer } from "./answer.ts";
import { type Level, layOutLevels } from "./layout.ts";
import { createOneByOne } from "./one-by-one.ts";
import { createPricing } from "./prices.ts";
import { createSettle } from "./settle.ts";
import { createStart } from "./start.ts";
import { createStraightCut } from "./straight-cut.ts";
import { createTerrain } from "./terrain.ts";
import { createWorkspace } from "./workspace.ts";

const COARSEST_SIDE = 8;
/** A crowd must cross the board if it needs more swaps than this for each cell of its side. */
const CROWD_PER_SIDE = 22;
/** Up to here, coarse levels cost as much as they save, unless a crowd must cross the board. */
const LONGEST_DIRECT_SIDE = 24;
/** About 85 bytes a cell. What is kept holds a board of about 300 x 300. */
const withSolver = reusable({ least: { cells: 2 ** 14 }, kept: { cells: 2 ** 17 } }, createSolver);

/**
 * Solves a grid whose piece counts can match, and in which no blocked cell must change. `startPrices` take the place
 * of the coarse levels. Like those, they affect only the speed.
 */
export function solveLattice(grid: Grid, clock: Clock, startPrices?: Prices): Outcome {
  const levels = layOutLevels(grid.rows, grid.columns, startPrices ? Infinity : COARSEST_SIDE);
  const cells = levels[levels.length - 1].end >> 2;
  return withSolver({ cells }, (solve) => solve(grid, levels, clock, startPrices));
}

function createSolver(allocator: Allocator<{ cells: number }>) {
  const space = createWorkspace(allocator);
  const terrain = createTerrain(space);
  const pricing = createPricing(space);
  const start = createStart(space);
  const settle = createSettle(space);
  const oneByOne = createOneByOne(space);
  const straightCut = createStraightCut(space);
  const answer = createAnswer(space);

  function solve(grid: Grid, levels: Level[], clock: Clock, startPrices: Prices | undefined): Outcome {
    const board = levels[0];
    const hasFree = grid.goal.includes(FREE);
    const gaps = load(grid, levels, hasFree);
    space.enter(board);
    if (startPrices) return solveByPasses(grid, levels, clock, startPrices);
    const swaps = oneByOne.begin(board, gaps);
    const isCrossed = !hasFree && swaps > CROWD_PER_SIDE * Math.sqrt(grid.start.length);
    const prices = isCrossed && space.now.hasLimits && straightCut(grid, board);
    if (prices) return { status: "infeasible", prices };
    const end = swaps < Infinity && oneByOne.finish(gaps, clock);
    if (end === "settled") return answer.optimum(board, grid);
    if (end === "stopped") return { status: "stopped" };
    // A piece that is stuck has a proof already, but passes find a smaller region to explain it.
    if (end === "stuck" || space.now.entry === 1) load(grid, levels, hasFree);
    if (!isCrossed && Math.max(grid.rows, grid.columns) <= LONGEST_DIRECT_SIDE) levels.length = 1;
    return solveByPasses(grid, levels, clock);
  }

  function load(grid: Grid, levels: Level[], hasFree: boolean): number {
    space.clear(levels[levels.length - 1].end, hasFree);
    return terrain.read(grid, levels[0]);
  }

  function solveByPasses(grid: Grid, levels: Level[], clock: Clock, startPrices?: Prices): Outcome {
    const board = levels[0];
    terrain.merge(levels);
    for (let depth = levels.length - 1; depth >= 0; depth--) {
      const level = levels[depth];
      const coarse = levels.at(depth + 1);
      space.enter(level);
      if (coarse) pricing.fromCoarse(level, coarse);
      else if (startPrices) pricing.fromEarlierSolve(level, startPrices);
      start(level, coarse);
      const end = settle(progressOf(clock, depth));
      if (end === "stopped") return { status: "stopped" };
      if (end === "settled") continue;
      // A solvable board can have a coarse level that is not. That level still makes a good start for the next.
      const prices = answer.stuckPrices(levels, depth, grid.limits);
      if (depth === 0 || answer.provesStuck(board, prices)) return { status: "infeasible", prices };
    }
    return answer.optimum(board, grid);
  }

  return solve;
}

/** Each level takes about four times as long as the one before, and each pass cuts the excess by a like share. */
function progressOf(clock: Clock, depth: number): (excess: number) => boolean {
  let first = 0;
  return (excess) => {
    first ||= excess + 1;
    return clock.tick((4 - (3 * Math.log(excess)) / Math.log(first)) / 4 ** (depth + 1));
  };
}
