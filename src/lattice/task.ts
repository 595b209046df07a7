import type { Grid } from "../board/board.ts";
import { isPositive, isZero } from "../tuning/branch-free.ts";

/** What going one by one would mean for a board. A gap is a cell that is empty, but must end with a piece. */
export interface Task {
  readonly cells: number;
  readonly hasFree: boolean;
  /** Whether gaps seek pieces, and not pieces gaps. */
  readonly isBackward: boolean;
  readonly seekers: number;
  /** How many of what they seek stay over. Only free cells leave any. */
  readonly slack: number;
  /** Whether all that they seek is on free cells, so that any of it may stay over. */
  readonly isOptional: boolean;
}

export const taskIfFixed = (cells: number, gaps: number): Task => ({
  cells,
  hasFree: false,
  isBackward: false,
  seekers: gaps,
  slack: 0,
  isOptional: false,
});

/** Takes the way in which any slack may stay over, or else the one that leaves less for passes to mend. */
export function taskIfFree({ start, goal, limits }: Grid, gaps: number): Task {
  const cells = start.length;
  let leaving = 0;
  let mayStay = 0;
  let vacant = 0;
  for (let cell = 0; cell < cells; cell++) {
    const isFree = (goal[cell] >> 1) & isPositive(limits[cell]);
    leaving += start[cell] & isZero(goal[cell]);
    mayStay += start[cell] & isFree;
    vacant += ~start[cell] & isFree;
  }
  const sparePieces = leaving + mayStay - gaps;
  const sparePlaces = gaps + vacant - leaving;
  const isBackward = leaving === 0 || (gaps > 0 && sparePieces <= sparePlaces);
  return {
    cells,
    hasFree: true,
    isBackward,
    seekers: isBackward ? gaps : leaving,
    slack: isBackward ? sparePieces : sparePlaces,
    isOptional: leaving === 0 || gaps === 0,
  };
}
