import type { Board, Graph, Grid } from "./board.ts";

/*
 * Directions on a grid. Straight ones come first, so that a tie goes to a straight step,
 * and `direction ^ 1` is the opposite one.
 *
 *     5 3 7
 *     1 . 0
 *     6 2 4
 */
export const ROW_STEP: readonly number[] = [0, 0, 1, -1, 1, -1, 1, -1];
export const COLUMN_STEP: readonly number[] = [1, -1, 0, 0, 1, -1, -1, 1];

/** The direction of the lowest bit of a mask. */
export const firstDirection = (mask: number) => 31 - Math.clz32(mask & -mask);

/** 1 for any limit but 0, without a branch. */
const isOpen = (limit: number) => (0 - limit) >>> 31;

/** The directions in which a cell may swap, one bit each. A blocked cell has none. */
export function openDirections(grid: Grid, row: number, column: number): number {
  const { rows, columns, limits } = grid;
  const cell = row * columns + column;
  if (limits[cell] === 0) return 0;
  const hasEast = column + 1 < columns;
  const hasWest = column > 0;
  const hasSouth = row + 1 < rows;
  const hasNorth = row > 0;
  const east = hasEast ? isOpen(limits[cell + 1]) : 0;
  const west = hasWest ? isOpen(limits[cell - 1]) : 0;
  const south = hasSouth ? isOpen(limits[cell + columns]) : 0;
  const north = hasNorth ? isOpen(limits[cell - columns]) : 0;
  const straight = east | (west << 1) | (south << 2) | (north << 3);
  if (grid.neighbors === 4) return straight;
  const diagonal =
    (hasSouth && hasEast ? isOpen(limits[cell + columns + 1]) : 0) |
    (hasNorth && hasWest ? isOpen(limits[cell - columns - 1]) << 1 : 0) |
    (hasSouth && hasWest ? isOpen(limits[cell + columns - 1]) << 2 : 0) |
    (hasNorth && hasEast ? isOpen(limits[cell - columns + 1]) << 3 : 0);
  if (grid.cutCorners) return straight | (diagonal << 4);
  const clear = (south & east) | ((north & west) << 1) | ((south & west) << 2) | ((north & east) << 3);
  return straight | ((diagonal & clear) << 4);
}

/** Calls `visit` for each cell that `cell` may swap with. Blocked cells have no neighbors and are nobody's. */
export function forEachNeighbor(board: Board, cell: number, visit: (neighbor: number, cost: number) => void): void {
  if (board.kind === "grid") {
    const row = (cell / board.columns) | 0;
    const open = openDirections(board, row, cell - row * board.columns);
    for (let direction = 0; direction < 8; direction++) {
      if ((open >> direction) & 1) visit(cell + ROW_STEP[direction] * board.columns + COLUMN_STEP[direction], 1);
    }
  } else if (board.limits[cell] > 0) {
    for (let link = board.firstLink[cell]; link < board.firstLink[cell + 1]; link++) {
      if (board.limits[board.neighbor[link]] > 0) visit(board.neighbor[link], board.cost[link]);
    }
  }
}

/** The direction of each step, by `3 * (rowStep + 1) + columnStep + 1`. */
const DIRECTION_OF_STEP = [5, 3, 7, 1, -1, 0, 6, 2, 4];

/** The direction of a step of at most one row and one column, or -1 for any other. */
export function directionOf(rowStep: number, columnStep: number): number {
  if (Math.abs(rowStep) > 1 || Math.abs(columnStep) > 1) return -1;
  return DIRECTION_OF_STEP[3 * rowStep + columnStep + 4];
}

/** The cost of swapping two cells, or 0 if they may not swap. The replay asks this, not the solvers' masks. */
export function swapCost(board: Board, from: number, to: number): number {
  if (board.kind === "graph") return board.limits[from] > 0 && board.limits[to] > 0 ? linkCost(board, from, to) : 0;
  const { columns, limits } = board;
  const fromRow = (from / columns) | 0;
  const toRow = (to / columns) | 0;
  const fromColumn = from - fromRow * columns;
  const direction = directionOf(toRow - fromRow, to - toRow * columns - fromColumn);
  if (direction < 0) return 0;
  const ends = isOpen(limits[from]) & isOpen(limits[to]);
  if (direction < 4) return ends;
  if (board.neighbors === 4) return 0;
  const sideways = COLUMN_STEP[direction];
  return board.cutCorners ? ends : ends & isOpen(limits[from + sideways]) & isOpen(limits[to - sideways]);
}

function linkCost({ firstLink, neighbor, cost }: Graph, from: number, to: number): number {
  let low = firstLink[from];
  let high = firstLink[from + 1];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (neighbor[middle] === to) return cost[middle];
    if (neighbor[middle] < to) low = middle + 1;
    else high = middle;
  }
  return 0;
}
