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

/** How far off the neighbor in a direction is, among rows of `width` cells. */
export const stepOf = (direction: number, width: number) => ROW_STEP[direction] * width + COLUMN_STEP[direction];

/** The direction of the lowest bit of a mask. */
export const firstDirection = (mask: number) => 31 - Math.clz32(mask & (0 - mask));

export const EAST = 1;
export const WEST = 2;
export const SOUTH = 4;
export const NORTH = 8;
export const SOUTH_EAST = 16;
export const NORTH_WEST = 32;
export const SOUTH_WEST = 64;
export const NORTH_EAST = 128;

const STRAIGHT = EAST | WEST | SOUTH | NORTH;
const ABOVE = NORTH_WEST | NORTH | NORTH_EAST;
const BELOW = SOUTH_WEST | SOUTH | SOUTH_EAST;
const LEFT = NORTH_WEST | WEST | SOUTH_WEST;
const RIGHT = NORTH_EAST | EAST | SOUTH_EAST;

/** 1 for any limit but 0, without a branch. */
const isOpen = (limit: number) => (0 - limit) >>> 31;

/** The diagonals that have open cells on both sides. */
const clearCorners = (open: number) =>
  ((open << 4) & (open << 2) & (SOUTH_EAST | NORTH_WEST)) |
  ((open << 5) & (open << 4) & SOUTH_WEST) |
  ((open << 7) & (open << 4) & NORTH_EAST);

/**
 * Writes the directions in which each of `count` cells of a row may swap, one bit each, to the start of `masks`. A
 * blocked cell has none.
 */
export function writeOpenDirections(grid: Grid, row: number, column: number, count: number, masks: Uint8Array): void {
  const { rows, columns, limits, cutCorners } = grid;
  const up = row > 0 ? columns : 0;
  const down = row + 1 < rows ? columns : 0;
  const allowed = (grid.neighbors === 4 ? STRAIGHT : 255) & (up ? 255 : ~ABOVE) & (down ? 255 : ~BELOW);
  // Three columns of three cells slide along. Each has the bits of all the directions in which its open cells can lie.
  for (let at = -2, left = 0, middle = 0, cell = row * columns + column - 1; at < count; at++, cell++) {
    let right = 0;
    if (column + at + 1 >= 0 && column + at + 1 < columns) {
      right =
        (((0 - limits[cell - up]) >> 31) & ABOVE) |
        (((0 - limits[cell]) >> 31) & (WEST | EAST)) |
        (((0 - limits[cell + down]) >> 31) & BELOW);
    }
    const open = ((left & LEFT) | (middle & (NORTH | SOUTH)) | (right & RIGHT)) & allowed & (0 - (middle & EAST));
    if (at >= 0) masks[at] = cutCorners ? open : open & (STRAIGHT | clearCorners(open));
    left = middle;
    middle = right;
  }
}

/** The same for all cells. */
export function openDirections(grid: Grid): Uint8Array {
  const { rows, columns } = grid;
  const masks = new Uint8Array(rows * columns);
  for (let row = 0; row < rows; row++) writeOpenDirections(grid, row, 0, columns, masks.subarray(row * columns));
  return masks;
}

const oneMask = new Uint8Array(1);

function openDirectionsOf(grid: Grid, cell: number): number {
  const row = (cell / grid.columns) | 0;
  writeOpenDirections(grid, row, cell - row * grid.columns, 1, oneMask);
  return oneMask[0];
}

/**
 * Calls `visit` for each cell that `cell` may swap with. Blocked cells have no neighbors and are nobody's. A walk over much of a
 * grid is quicker with its `openDirections` as `masks`.
 */
export function forEachNeighbor(
  board: Board,
  cell: number,
  visit: (neighbor: number, cost: number) => void,
  masks?: Uint8Array,
): void {
  if (board.kind === "grid") {
    for (let open = masks ? masks[cell] : openDirectionsOf(board, cell); open !== 0; open &= open - 1) {
      visit(cell + stepOf(firstDirection(open), board.columns), 1);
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
  const down = ((to / columns) | 0) - ((from / columns) | 0);
  const sideways = to - from - Math.imul(down, columns);
  const squaredLength = down * down + sideways * sideways;
  if (squaredLength === 0 || squaredLength > (board.neighbors === 8 ? 2 : 1)) return 0;
  const ends = isOpen(limits[from]) & isOpen(limits[to]);
  // A straight step's corners are its own ends.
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
