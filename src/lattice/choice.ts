/* Where pieces go one by one, in place of passes. Each choice affects only the speed. */
import type { Level } from "./layout.ts";

/** Passes are slower for this few pieces, unless they share long corridors. */
const FEW_PIECES = 24;
const SWAPS_PER_CELL_IF_FEW = 2;
/** So they are for more pieces, if their first prices prove no more swaps than this. */
const FEW_SWAPS = 3000;
/** Or if trips are this short, beside the usual space between gaps. Longer ones form streams, which passes move whole. */
const SHORT_TRIP = 1.3;
/** Few streams form, however long the trips, while there are no more swaps than this. */
const THIN_SWAPS_PER_CELL = 0.5;
/** With pieces to spare there is no coarse level to go by, so each gap must have one this near, on average. */
const STEPS_TO_A_SPARE_PIECE = 2.5;
/** Trips that only walls make long still go faster one by one, up to here. */
const SWAPS_PER_CELL_AMONG_WALLS = 3;
/** A relief has enough waves for this many cells. */
const MOST_CELLS_FOR_RELIEF = 1600;
/** A crowd must cross the board if it needs more swaps than this for each cell of its side. */
const CROWD_PER_SIDE = 22;

/** What the choices go by. A gap is a cell that is empty, but must end with a piece. */
export interface Task {
  readonly cells: number;
  readonly gaps: number;
  readonly hasFree: boolean;
}

/** The depth at which to try first. */
export function firstDepth({ gaps, hasFree }: Task, levels: Level[]): number {
  if (gaps <= FEW_PIECES || hasFree) return 0;
  return levels.findIndex(({ rows, columns }) => rows * columns <= MOST_CELLS_FOR_RELIEF);
}

/** The most swaps that first prices may prove, in the board's own steps. */
export function mostSwaps({ cells, gaps, hasFree }: Task): number {
  if (gaps <= FEW_PIECES) return Math.max(FEW_SWAPS, SWAPS_PER_CELL_IF_FEW * cells);
  if (hasFree) return Math.max(FEW_SWAPS, STEPS_TO_A_SPARE_PIECE * gaps);
  return Math.max(FEW_SWAPS, THIN_SWAPS_PER_CELL * cells, SHORT_TRIP * Math.sqrt(cells * gaps));
}

/** The same on finer levels, if trips were short on the first, which may have been too coarse to show the walls. */
export const mostSwapsAmongWalls = ({ cells }: Task) => SWAPS_PER_CELL_AMONG_WALLS * cells;

export const mustBeCrossed = ({ cells, hasFree }: Task, swaps: number) =>
  !hasFree && swaps > CROWD_PER_SIDE * Math.sqrt(cells);
