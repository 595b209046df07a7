import type { Grid } from "../board/board.ts";
import { isZero } from "../tuning/branch-free.ts";

/** Added to the price of an open cell and of a blocked one. No comparison holds for the latter. */
const BLOCKING = new Float64Array([0, NaN]);

const heightOf = (prices: ArrayLike<number>, limits: Int32Array, cell: number) =>
  prices[cell] + BLOCKING[isZero(limits[cell])];

/**
 * Marks the cells whose price is more than `drop` above that of an unblocked cell beside them. Only those can have a toll.
 * They are few, and asking every cell for its neighbors would take longer than replaying most plans.
 */
export function findSteepCells(grid: Grid, prices: ArrayLike<number>, drop: number): Uint8Array {
  const marks = new Uint8Array(prices.length);
  for (let row = 0; row < grid.rows; row++) markRow(grid, prices, drop, row, marks);
  return marks;
}

/** Three columns of three cells slide along. Past the board's edge, a cell stands in for its missing neighbor. */
function markRow(grid: Grid, prices: ArrayLike<number>, drop: number, row: number, marks: Uint8Array): void {
  const { rows, columns, limits } = grid;
  const hasDiagonals = grid.neighbors === 8;
  const up = row > 0 ? columns : 0;
  const down = row + 1 < rows ? columns : 0;
  const first = row * columns;
  const last = first + columns - 1;
  let northWest = NaN;
  let west = NaN;
  let southWest = NaN;
  let north = heightOf(prices, limits, first - up);
  let here = heightOf(prices, limits, first);
  let south = heightOf(prices, limits, first + down);
  for (let cell = first; cell <= last; cell++) {
    const next = cell < last ? cell + 1 : cell;
    const northEast = heightOf(prices, limits, next - up);
    const east = heightOf(prices, limits, next);
    const southEast = heightOf(prices, limits, next + down);
    const floor = here - drop;
    const isSteep =
      west < floor ||
      east < floor ||
      north < floor ||
      south < floor ||
      (hasDiagonals && (northWest < floor || northEast < floor || southWest < floor || southEast < floor));
    marks[cell] = isSteep ? 1 : 0;
    northWest = north;
    west = here;
    southWest = south;
    north = northEast;
    here = east;
    south = southEast;
  }
}
