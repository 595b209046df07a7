import { FREE, type Grid } from "../board/board.ts";
import type { Outcome, Prices } from "../board/outcome.ts";
import type { Clock } from "../clock.ts";
import { createAnswer } from "./answer.ts";
import { type Level, layOutLevels } from "./layout.ts";
import { createPricing } from "./prices.ts";
import { createSettle } from "./settle.ts";
import { createStart } from "./start.ts";
import { createTerrain } from "./terrain.ts";
import { createWorkspace } from "./workspace.ts";

const COARSEST_SIDE = 8;
/** Up to here, coarse levels cost as much as they save, unless a crowd must cross the board. */
const LONGEST_DIRECT_SIDE = 24;
/** The memory for a board of about 300 x 300 stays allocated, so a caller in a loop allocates nothing but results. */
const KEPT_CAPACITY = 2 ** 17;
/**
 * Small boards share the first allocation. It is no larger, because a short solve that begins by taking megabytes can
 * make Node hang at exit: a background compile then waits for a garbage collection that never comes.
 */
const LEAST_CAPACITY = 2 ** 14;

/** One solver serves every call, because V8 compiles a closure best while it is the only one of its kind. */
let idleSolver: ReturnType<typeof createSolver> | undefined;

/**
 * Solves a grid whose piece counts can match, and in which no blocked cell must change. `startPrices` take the place
 * of the coarse levels. Like those, they affect only the speed.
 */
export function solveLattice(grid: Grid, clock: Clock, startPrices?: Prices): Outcome {
  const levels = layOutLevels(grid.rows, grid.columns, startPrices ? Infinity : COARSEST_SIDE);
  const capacity = Math.max(levels[levels.length - 1].end >> 2, LEAST_CAPACITY);
  const solver = idleSolver ?? createSolver(capacity);
  // A progress callback may throw, or start another solve.
  idleSolver = undefined;
  try {
    if (solver.space.capacity < capacity) solver.space.resize(capacity);
    return solver.solve(grid, levels, clock, startPrices);
  } finally {
    if (capacity > KEPT_CAPACITY) solver.space.resize(0);
    idleSolver = solver;
  }
}

function createSolver(capacity: number) {
  const space = createWorkspace(capacity);
  const terrain = createTerrain(space);
  const pricing = createPricing(space);
  const start = createStart(space);
  const settle = createSettle(space);
  const answer = createAnswer(space);

  function solve(grid: Grid, levels: Level[], clock: Clock, startPrices: Prices | undefined): Outcome {
    const board = levels[0];
    space.clear(levels[levels.length - 1].end, grid.goal.includes(FREE));
    const isLight = terrain.read(grid, board) <= grid.rows * grid.columns;
    if (isLight && Math.max(grid.rows, grid.columns) <= LONGEST_DIRECT_SIDE) levels.length = 1;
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

  return { space, solve };
}

/** Each level takes about four times as long as the one before, and each pass cuts the excess by a like share. */
function progressOf(clock: Clock, depth: number): (excess: number) => boolean {
  let first = 0;
  return (excess) => {
    first ||= excess + 1;
    return clock.tick((4 - (3 * Math.log(excess)) / Math.log(first)) / 4 ** (depth + 1));
  };
}
