import type { Grid } from "../board/board.ts";
import { COLUMN_STEP, ROW_STEP } from "../board/neighbors.ts";
import type { Traffic } from "../board/outcome.ts";

/**
 * Traffic on a grid that is padded by one cell all round. Each cell has four signed edges: east, south, south-east
 * and south-west. A negative amount runs the other way.
 */
export type SignedEdges = Int32Array;

/** The index of a cell on a padded grid. */
export const paddedIndex = (columns: number, row: number, column: number) => (row + 1) * (columns + 2) + column + 1;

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

/** Uncrosses optimal traffic in place, and lists it by the cell that it leaves. */
export function trafficOfEdges({ rows, columns }: Grid, edges: SignedEdges): Traffic {
  const width = columns + 2;
  for (let corner = width; corner < rows * width; corner++) {
    if (edges[4 * corner + SOUTH_EAST] !== 0 && edges[4 * corner + 4 + SOUTH_WEST] !== 0) uncross(edges, corner, width);
  }
  let used = 0;
  for (let edge = 0; edge < edges.length; edge++) if (edges[edge] !== 0) used++;
  const firstEdge = new Int32Array(rows * columns + 1);
  const to = new Int32Array(used);
  const amount = new Int32Array(used);
  let count = 0;
  for (let cell = 0; cell < rows * columns; cell++) {
    const at = paddedIndex(columns, (cell / columns) | 0, cell % columns);
    for (let direction = 0; direction < 8; direction++) {
      const owner = direction & 1 ? at + ROW_STEP[direction] * width + COLUMN_STEP[direction] : at;
      const leaving = (direction & 1 ? -1 : 1) * edges[4 * owner + (direction >> 1)];
      if (leaving <= 0) continue;
      to[count] = cell + ROW_STEP[direction] * columns + COLUMN_STEP[direction];
      amount[count++] = leaving;
    }
    firstEdge[cell + 1] = count;
  }
  return { firstEdge, to, amount };
}
