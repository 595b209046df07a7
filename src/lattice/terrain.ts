import { FREE, type Grid } from "../board/board.ts";
import { openDirections } from "../board/neighbors.ts";

/** Rooms this large never bind: they are above the number of pieces on any board. */
export const BOUNDLESS = 2 ** 28;

/** A grid as the solver sees it, at full size or coarser. It is padded by one blocked cell all round. */
export interface Terrain {
  readonly rows: number;
  readonly columns: number;
  /** The directions in which each cell may send, one bit each. */
  readonly open: Uint8Array;
  /** The pieces that a cell starts with, less those that it must end with. */
  readonly supply: Int32Array;
  /** The most pieces that may leave a cell. */
  readonly room: Int32Array;
  /** How many more pieces may end on a cell; negated if each of them takes room. Absent where no cell is free. */
  readonly free: Int32Array | undefined;
}

export function emptyTerrain(rows: number, columns: number, hasFree: boolean): Terrain {
  const size = (rows + 2) * (columns + 2);
  const free = hasFree ? new Int32Array(size) : undefined;
  return { rows, columns, open: new Uint8Array(size), supply: new Int32Array(size), room: new Int32Array(size), free };
}

export function terrainOf(grid: Grid): Terrain {
  const terrain = emptyTerrain(grid.rows, grid.columns, grid.goal.includes(FREE));
  for (let row = 0; row < grid.rows; row++) readRow(grid, terrain, row);
  return terrain;
}

function readRow(grid: Grid, { open, supply, room, free }: Terrain, row: number): void {
  const { columns, start, goal, limits } = grid;
  for (
    let column = 0, cell = row * columns, at = (row + 1) * (columns + 2) + 1;
    column < columns;
    column++, cell++, at++
  ) {
    const limit = limits[cell];
    if (limit === 0) continue;
    const surplus = start[cell] - (goal[cell] & 1);
    open[at] = openDirections(grid, row, column);
    supply[at] = surplus;
    room[at] = Math.min((limit + surplus) >> 1, BOUNDLESS);
    if (free !== undefined && goal[cell] === FREE) free[at] = (limit + surplus) & 1 ? 1 : -1;
  }
}
