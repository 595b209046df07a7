import type { Grid } from "../board/board.ts";
import {
  EAST,
  firstDirection,
  NORTH,
  NORTH_EAST,
  NORTH_WEST,
  SOUTH,
  SOUTH_EAST,
  SOUTH_WEST,
  stepOf,
  WEST,
} from "../board/neighbors.ts";
import type { Traffic } from "../board/outcome.ts";
import { rowsPerBatch } from "../tuning/batches.ts";
import { isNonzero, negatedIf } from "../tuning/branch-free.ts";

/** Traffic on a grid that is padded by one cell all round. */
export interface SignedEdges {
  /** The cells in a padded row. */
  readonly width: number;
  /** Four edges a cell: east, south, south-east and south-west. A negative amount runs the other way. */
  readonly amounts: Int32Array;
  /** The directions in which pieces leave each cell, one bit each. */
  readonly leaving: Uint8Array;
}

export const paddedIndex = ({ width }: SignedEdges, row: number, column: number) => (row + 1) * width + column + 1;

export function emptyEdges({ rows, columns }: Grid): SignedEdges {
  const cells = (rows + 2) * (columns + 2);
  return { width: columns + 2, amounts: new Int32Array(4 * cells), leaving: new Uint8Array(cells) };
}

/** An edge in an odd direction belongs to the neighbor. */
const edgeOf = (cell: number, direction: number, width: number) =>
  ((cell + (stepOf(direction, width) & (0 - (direction & 1)))) << 2) | (direction >> 1);

/** Adds `amount` pieces that leave a padded cell in `direction`. None may come the other way. */
export function addSteps({ width, amounts, leaving }: SignedEdges, cell: number, direction: number, amount: number) {
  const edge = edgeOf(cell, direction, width);
  amounts[edge] += negatedIf(direction & 1, amount);
  leaving[cell] = (leaving[cell] & ~(1 << direction)) | (isNonzero(amounts[edge]) << direction);
}

/** Where two crossing diagonals both head, by whether the falling one and the rising one run upward. */
const COMMON_HEADING = [SOUTH, EAST, WEST, NORTH].map(firstDirection);
const FALLING = firstDirection(SOUTH_EAST);
const RISING = firstDirection(SOUTH_WEST);

/**
 * Replaces the two diagonals of the block whose top left is `corner` by two straight steps, as often as both carry a
 * piece. The same cells send and receive, so cost and wear stay as they are.
 */
function uncross(edges: SignedEdges, corner: number): void {
  const { width, amounts } = edges;
  const falling = amounts[(corner << 2) | (FALLING >> 1)];
  const rising = amounts[((corner + 1) << 2) | (RISING >> 1)];
  const shared = Math.min(Math.abs(falling), Math.abs(rising));
  const heading = COMMON_HEADING[2 * (falling >>> 31) + (rising >>> 31)];
  for (let side = 0; side < 2; side++) {
    const isUpward = (side === 0 ? falling : rising) >>> 31;
    const sender = corner + (side ^ isUpward) + isUpward * width;
    addSteps(edges, sender, FALLING + 2 * side + isUpward, 0 - shared);
    addSteps(edges, sender, heading, shared);
  }
}

const BIT_COUNTS = new Uint8Array(256);
for (let mask = 1; mask < 256; mask++) BIT_COUNTS[mask] = BIT_COUNTS[mask >> 1] + (mask & 1);

/** Uncrosses the blocks whose top left is in these rows. Returns how many edges then carry pieces out of their cells. */
function uncrossRows(edges: SignedEdges, fromRow: number, toRow: number): number {
  const { width, leaving } = edges;
  let used = 0;
  for (let corner = paddedIndex(edges, fromRow, 0), end = (toRow + 1) * width - 1; corner < end; corner++) {
    const falling = (leaving[corner] & SOUTH_EAST) | (leaving[corner + width + 1] & NORTH_WEST);
    const rising = (leaving[corner + 1] & SOUTH_WEST) | (leaving[corner + width] & NORTH_EAST);
    if (falling * rising !== 0) uncross(edges, corner);
    used += BIT_COUNTS[leaving[corner]];
  }
  return used;
}

function listRows({ firstEdge, to, amount }: Traffic, edges: SignedEdges, fromRow: number, toRow: number): void {
  const { width, amounts, leaving } = edges;
  const columns = width - 2;
  let cell = fromRow * columns;
  for (let row = fromRow, count = firstEdge[cell], at = paddedIndex(edges, row, 0); row < toRow; row++, at += 2) {
    for (const end = cell + columns; cell < end; cell++, at++) {
      for (let mask = leaving[at]; mask !== 0; mask &= mask - 1) {
        const direction = firstDirection(mask);
        to[count] = cell + stepOf(direction, columns);
        amount[count++] = Math.abs(amounts[edgeOf(at, direction, width)]);
      }
      firstEdge[cell + 1] = count;
    }
  }
}

/** Uncrosses optimal traffic in place, and lists it by the cell that it leaves. */
export function trafficOfEdges({ rows, columns }: Grid, edges: SignedEdges): Traffic {
  const batch = rowsPerBatch(columns);
  let used = 0;
  for (let row = 0; row < rows; row += batch) used += uncrossRows(edges, row, Math.min(row + batch, rows));
  const firstEdge = new Int32Array(rows * columns + 1);
  const traffic = { firstEdge, to: new Int32Array(used), amount: new Int32Array(used) };
  for (let row = 0; row < rows; row += batch) listRows(traffic, edges, row, Math.min(row + batch, rows));
  return traffic;
}
