import type { Grid } from "../board/board.ts";
import { COLUMN_STEP, firstDirection, ROW_STEP } from "../board/neighbors.ts";
import type { Traffic } from "../board/outcome.ts";

/**
 * Traffic on a grid that is padded by one cell all round. Each cell has four signed edges: east, south, south-east
 * and south-west. A negative amount runs the other way.
 */
export type SignedEdges = Int32Array;

/** The index of a cell on a padded grid. */
const paddedIndex = (columns: number, row: number, column: number) => (row + 1) * (columns + 2) + column + 1;

/** Signed edges for a grid, all empty. */
export const emptyEdges = ({ rows, columns }: Grid): SignedEdges => new Int32Array(4 * (rows + 2) * (columns + 2));

/** Adds `amount` pieces that step from the cell at `row`, `column` in `direction`. */
export function addSteps(
  { columns }: Grid,
  edges: SignedEdges,
  [row, column]: readonly [number, number],
  direction: number,
  amount: number,
): void {
  const isBackward = direction & 1;
  const owner = paddedIndex(
    columns,
    row + isBackward * ROW_STEP[direction],
    column + isBackward * COLUMN_STEP[direction],
  );
  edges[4 * owner + (direction >> 1)] += isBackward ? -amount : amount;
}

const EAST = 0;
const SOUTH = 1;
const SOUTH_EAST = 2;
const SOUTH_WEST = 3;

/**
 * Replaces the two diagonals of the block whose top left is `corner` by two straight steps, as often as both carry a
 * piece. The same cells send and receive, so cost and wear stay as they are.
 */
function uncross(edges: SignedEdges, corner: number, width: number): void {
  const falling = edges[4 * corner + SOUTH_EAST];
  const rising = edges[4 * (corner + 1) + SOUTH_WEST];
  const shared = Math.min(Math.abs(falling), Math.abs(rising));
  const amount = falling > 0 ? shared : -shared;
  edges[4 * corner + SOUTH_EAST] -= amount;
  if (falling > 0 === rising > 0) {
    edges[4 * (corner + 1) + SOUTH_WEST] -= amount;
    edges[4 * corner + SOUTH] += amount;
    edges[4 * (corner + 1) + SOUTH] += amount;
  } else {
    edges[4 * (corner + 1) + SOUTH_WEST] += amount;
    edges[4 * corner + EAST] += amount;
    edges[4 * (corner + width) + EAST] += amount;
  }
}

/** Uncrosses the blocks whose top left is in a row. Returns how many of the row's edges then carry pieces. */
function uncrossRow(edges: SignedEdges, first: number, width: number): number {
  let used = 0;
  for (let corner = first, edge = 4 * first; corner < first + width; corner++, edge += 4) {
    if (+(edges[edge + SOUTH_EAST] !== 0) & +(edges[edge + 4 + SOUTH_WEST] !== 0)) uncross(edges, corner, width);
    used += +(edges[edge] !== 0) + +(edges[edge + 1] !== 0) + +(edges[edge + 2] !== 0) + +(edges[edge + 3] !== 0);
  }
  return used;
}

/** Lists a row's traffic. A mask of the directions in which pieces leave saves a branch on each edge. */
function listRow({ firstEdge, to, amount }: Traffic, edges: SignedEdges, row: number, columns: number): void {
  const width = columns + 2;
  let count = firstEdge[row * columns];
  for (let cell = row * columns, at = paddedIndex(columns, row, 0); cell < (row + 1) * columns; cell++, at++) {
    const own = at << 2;
    const above = (at - width) << 2;
    const leaving =
      +(edges[own | EAST] > 0) |
      (+(edges[(own - 4) | EAST] < 0) << 1) |
      (+(edges[own | SOUTH] > 0) << 2) |
      (+(edges[above | SOUTH] < 0) << 3) |
      (+(edges[own | SOUTH_EAST] > 0) << 4) |
      (+(edges[(above - 4) | SOUTH_EAST] < 0) << 5) |
      (+(edges[own | SOUTH_WEST] > 0) << 6) |
      (+(edges[(above + 4) | SOUTH_WEST] < 0) << 7);
    for (let mask = leaving; mask !== 0; mask &= mask - 1) {
      const direction = firstDirection(mask);
      const step = Math.imul(ROW_STEP[direction], columns) + COLUMN_STEP[direction];
      const owner = at + ((step + 2 * ROW_STEP[direction]) & -(direction & 1));
      to[count] = cell + step;
      amount[count++] = Math.abs(edges[(owner << 2) | (direction >> 1)]);
    }
    firstEdge[cell + 1] = count;
  }
}

/** Uncrosses optimal traffic in place, and lists it by the cell that it leaves. */
export function trafficOfEdges({ rows, columns }: Grid, edges: SignedEdges): Traffic {
  const width = columns + 2;
  let used = 0;
  for (let row = 1; row <= rows; row++) used += uncrossRow(edges, row * width, width);
  const firstEdge = new Int32Array(rows * columns + 1);
  const traffic = { firstEdge, to: new Int32Array(used), amount: new Int32Array(used) };
  for (let row = 0; row < rows; row++) listRow(traffic, edges, row, columns);
  return traffic;
}
