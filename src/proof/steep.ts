import type { Grid } from "../board/board.ts";
import { isZero, negatedIf } from "../tuning/branch-free.ts";

/** The height of a blocked cell, and of those off the board. */
const WALL = 2 ** 31 - 1;

/**
 * Visits the cells whose price is more than `drop` above that of an unblocked cell beside them. Only those can have a toll.
 * They are few, and asking every cell for its neighbors would take longer than replaying most plans.
 */
export function forEachSteepCell(grid: Grid, prices: Int32Array, drop: number, visit: (cell: number) => void): void {
  const { rows, columns } = grid;
  const steep = new Int32Array(columns);
  let [above, level, below] = [0, 1, 2].map(() => new Int32Array(columns + 2).fill(WALL));
  readHeights(grid, prices, 0, below);
  for (let row = 0; row < rows; row++) {
    const spare = above;
    above = level;
    level = below;
    below = spare;
    if (row + 1 < rows) readHeights(grid, prices, row + 1, below);
    else below.fill(WALL);
    const count = listSteep(grid, drop, row * columns, above, level, below, steep);
    for (let at = 0; at < count; at++) visit(steep[at]);
  }
}

/** Leaves a wall at each end. */
function readHeights({ columns, limits }: Grid, prices: Int32Array, row: number, heights: Int32Array): void {
  for (let at = 1, cell = row * columns; at <= columns; at++, cell++) {
    heights[at] = WALL ^ ((WALL ^ prices[cell]) & ((0 - limits[cell]) >> 31));
  }
}

/** Three columns of three cells slide along. */
function listSteep(
  { columns, limits, neighbors }: Grid,
  drop: number,
  first: number,
  above: Int32Array,
  level: Int32Array,
  below: Int32Array,
  steep: Int32Array,
): number {
  const hasDiagonals = neighbors === 8;
  let count = 0;
  let northWest = WALL;
  let west = WALL;
  let southWest = WALL;
  let north = above[1];
  let here = level[1];
  let south = below[1];
  for (let column = 0; column < columns; column++) {
    const northEast = above[column + 2];
    const east = level[column + 2];
    const southEast = below[column + 2];
    // A blocked cell stands as far below zero as a wall is above, so that it is not steep.
    const floor = negatedIf(isZero(limits[first + column]), here) - drop;
    const isSteep =
      west < floor ||
      east < floor ||
      north < floor ||
      south < floor ||
      (hasDiagonals && (northWest < floor || northEast < floor || southWest < floor || southEast < floor));
    if (isSteep) steep[count++] = first + column;
    northWest = north;
    west = here;
    southWest = south;
    north = northEast;
    here = east;
    south = southEast;
  }
  return count;
}
