/* Where pieces go one by one, in place of passes. Each choice affects only the speed. */
import type { Level } from "./layout.ts";
import type { Task } from "./task.ts";

/** Passes are slower for this few pieces, unless they share long corridors. */
const FEW_PIECES = 24;
const SWAPS_PER_CELL_IF_FEW = 2;
/** So they are for more pieces, if their first prices prove no more swaps than this. */
const FEW_SWAPS = 3000;
/** Or if trips are this short, beside the usual space between gaps. Longer ones form streams, which passes move whole. */
const SHORT_TRIP = 1.3;
/** Few streams form, however long the trips, while there are no more swaps than this. */
const THIN_SWAPS_PER_CELL = 0.5;
/** This much slack for each seeker keeps prices nearly flat, if trips take this few steps. */
const LEAST_SLACK = 0.03;
const STEPS_WITH_LITTLE_SLACK = 2.5;
/** This much does so wherever trips are short. */
const AMPLE_SLACK = 0.1;
/** Trips that only walls make long still go faster one by one, up to here. */
const SWAPS_PER_CELL_AMONG_WALLS = 3;
/** A relief has enough waves for this many cells. */
const MOST_CELLS_FOR_RELIEF = 1600;
/** A crowd must cross the board if it needs more swaps than this for each cell of its side. */
const CROWD_PER_SIDE = 22;

/** The depth of the largest level that needs no coarser one. */
export const smallDepth = (levels: Level[]) =>
  levels.findIndex(({ rows, columns }) => rows * columns <= MOST_CELLS_FOR_RELIEF);

/** The depth at which to try first. */
export const firstDepth = ({ seekers, hasFree }: Task, levels: Level[]) =>
  seekers <= FEW_PIECES || hasFree ? 0 : smallDepth(levels);

/** Whether a board with free cells is worth a try from one price for all that is sought. */
export const mayStartFlat = ({ cells, seekers, slack, isOptional }: Task) =>
  isOptional && (cells <= MOST_CELLS_FOR_RELIEF || seekers <= FEW_PIECES || slack >= LEAST_SLACK * seekers);

/** The most swaps that first prices may prove, in the board's own steps. */
export function mostSwaps({ cells, seekers }: Task): number {
  if (seekers <= FEW_PIECES) return Math.max(FEW_SWAPS, SWAPS_PER_CELL_IF_FEW * cells);
  return Math.max(FEW_SWAPS, THIN_SWAPS_PER_CELL * cells, SHORT_TRIP * Math.sqrt(cells * seekers));
}

/** The same with no coarse level to go by. */
export function mostDirectSwaps(task: Task): number {
  const { hasFree, seekers, slack } = task;
  const isScant = hasFree && seekers > FEW_PIECES && slack < AMPLE_SLACK * seekers;
  return isScant ? Math.max(FEW_SWAPS, STEPS_WITH_LITTLE_SLACK * seekers) : mostSwaps(task);
}

/** The same on finer levels, if trips were short on the first, which may have been too coarse to show the walls. */
export const mostSwapsAmongWalls = ({ cells }: Task) => SWAPS_PER_CELL_AMONG_WALLS * cells;

export const mustBeCrossed = ({ cells, hasFree }: Task, swaps: number) =>
  !hasFree && swaps > CROWD_PER_SIDE * Math.sqrt(cells);
