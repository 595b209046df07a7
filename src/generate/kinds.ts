import { FREE, type Grid, UNLIMITED } from "../board/board.ts";
import { COLUMN_STEP, ROW_STEP } from "../board/neighbors.ts";
import { InputError } from "../input-error.ts";
import { roomOf } from "../proof/bound.ts";
import type { Random } from "./random.ts";

export interface Recipe {
  readonly random: Random;
  /** The share of the cells that start with a piece. */
  readonly density: number;
  readonly maxLimit: number;
}

/** Fills in a grid that is all zeros. */
type Fill = (grid: Grid, recipe: Recipe) => void;

function cellsWhere({ rows, columns }: Grid, test: (row: number, column: number) => boolean): Int32Array {
  const cells = new Int32Array(rows * columns);
  let count = 0;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) if (test(row, column)) cells[count++] = row * columns + column;
  }
  return cells.subarray(0, count);
}

const allCells = (grid: Grid) => cellsWhere(grid, () => true);

/** The cell some steps away in a direction, or -1 past the edge. */
function stepFrom({ rows, columns }: Grid, cell: number, direction: number, steps: number): number {
  const row = Math.floor(cell / columns) + steps * ROW_STEP[direction];
  const column = (cell % columns) + steps * COLUMN_STEP[direction];
  return row >= 0 && row < rows && column >= 0 && column < columns ? row * columns + column : -1;
}

function scatterBoth({ start, goal }: Grid, cells: Int32Array, { random, density }: Recipe): void {
  for (const layer of [start, goal]) random.scatter(layer, cells, Math.round(density * cells.length));
}

function drawLimits({ limits }: Grid, lowest: number, { random, maxLimit }: Recipe): void {
  for (let cell = 0; cell < limits.length; cell++) limits[cell] = random.between(lowest, maxLimit);
}

/** A blocked cell that must change would give the answer away. */
const lowestLimit = ({ start, goal }: Grid, cell: number) => start[cell] ^ goal[cell];

const fillRandom: Fill = (grid, recipe) => {
  scatterBoth(grid, allCells(grid), recipe);
  drawLimits(grid, 0, recipe);
  for (let cell = 0; cell < grid.limits.length; cell++) grid.limits[cell] ||= lowestLimit(grid, cell);
};

const LONGEST_TRIP = 30;

/**
 * Sends each piece on a trip through cells of uneven strength, and leaves each cell just the limit that the trips need.
 * No trip turns back, so none cancels another, and every line across their way is full.
 */
const fillTight: Fill = (grid, recipe) => {
  const { rows, columns, start, goal, limits } = grid;
  const { random, density, maxLimit } = recipe;
  const cells = allCells(grid);
  random.scatter(start, cells, Math.round(density * cells.length));
  goal.set(start);
  drawLimits(grid, 0, recipe);
  const wear = new Int32Array(cells.length);
  const heading = (columns >= rows ? 0 : 2) + random.below(2);
  const along = (direction: number) =>
    ROW_STEP[direction] * ROW_STEP[heading] + COLUMN_STEP[direction] * COLUMN_STEP[heading];
  const directions = Array.from({ length: grid.neighbors }, (_, direction) => direction).filter((to) => along(to) >= 0);
  for (const cell of cells) {
    if (!start[cell]) continue;
    const trip = drawTrip(grid, wear, cell, () => directions[random.below(directions.length)]);
    for (let step = 1; step < trip.length; step++) {
      wear[trip[step - 1]]++;
      wear[trip[step]]++;
    }
    goal[cell] = 0;
    goal[trip[trip.length - 1]] = 1;
  }
  // One spare swap lets no further piece through, and hides the parity.
  for (const cell of cells) limits[cell] = Math.min(wear[cell] + random.below(2), maxLimit);
};

/** A path within the limits that ends where there never was a piece; at worst just `first`. */
function drawTrip(grid: Grid, wear: Int32Array, first: number, drawDirection: () => number): number[] {
  const { start, goal, limits } = grid;
  const trip = [first];
  let length = 1;
  for (let tries = 0; tries < LONGEST_TRIP && wear[first] < limits[first]; tries++) {
    const next = stepFrom(grid, trip[trip.length - 1], drawDirection(), 1);
    if (next < 0 || wear[next] + 2 > limits[next] || trip.includes(next)) continue;
    trip.push(next);
    if (!start[next] && !goal[next]) length = trip.length;
  }
  return trip.slice(0, length);
}

/** More pieces must cross a line across the board than its cells have room for, where possible by just one. */
const fillJammed: Fill = (grid, recipe) => {
  const { rows, columns, start, goal, limits } = grid;
  const { random, density, maxLimit } = recipe;
  const length = Math.max(rows, columns);
  if (length < 2) throw new InputError("a jammed board needs at least two cells");
  const at = random.between(Math.floor((length - 1) / 3), Math.floor((2 * (length - 1)) / 3));
  const offset = (row: number, column: number) => (columns >= rows ? column : row) - at;
  const near = cellsWhere(grid, (row, column) => offset(row, column) <= 0);
  const far = cellsWhere(grid, (row, column) => offset(row, column) > 0);
  const line = cellsWhere(grid, (row, column) => offset(row, column) === 0);

  const nearPieces = Math.max(Math.round(density * near.length), 1);
  const farPieces = Math.min(Math.round(density * far.length), far.length - 1);
  const crossing = Math.min(Math.ceil(nearPieces / 2), Math.ceil((far.length - farPieces) / 2), line.length + 1);
  random.scatter(start, near, nearPieces);
  random.scatter(start, far, farPieces);
  random.scatter(goal, near, nearPieces - crossing);
  random.scatter(goal, far, farPieces + crossing);
  drawLimits(grid, Math.ceil(maxLimit / 2), recipe);

  let room = 0;
  for (const cell of line) {
    limits[cell] = lowestLimit(grid, cell);
    room += roomOf(grid, cell);
  }
  // On a tiny board, the line's own pieces can be all that must cross.
  if (room >= crossing) for (const cell of line) limits[cell] = 0;
  for (let tries = 8 * line.length; tries > 0 && room < crossing - 1; tries--) {
    const cell = line[random.below(line.length)];
    room -= roomOf(grid, cell);
    limits[cell] = Math.min(limits[cell] + 1, maxLimit);
    room += roomOf(grid, cell);
  }
};

/** A randomly loaded array must fill a centered block with four in five of its pieces. The rest may end anywhere. */
const fillSurplus: Fill = (grid, { random, density }) => {
  const { rows, columns, start, goal, limits } = grid;
  const pieces = Math.round(density * rows * columns);
  random.scatter(start, allCells(grid), pieces);
  const height = Math.max(1, Math.floor(rows * Math.sqrt(0.8 * density)));
  const width = Math.min(columns, Math.floor((0.8 * pieces) / height));
  const top = (rows - height) >> 1;
  const left = (columns - width) >> 1;
  goal.fill(FREE);
  for (let row = top; row < top + height; row++) goal.fill(1, row * columns + left, row * columns + left + width);
  limits.fill(UNLIMITED);
};

/** Corridors one cell wide, dug by a random depth-first search, with no limits along them. */
const fillMaze: Fill = (grid, recipe) => {
  const { columns, limits } = grid;
  limits[0] = UNLIMITED;
  for (const trail = [0]; trail.length > 0;) {
    const cell = trail[trail.length - 1];
    const undug = [0, 1, 2, 3].map((way) => stepFrom(grid, cell, way, 2)).filter((to) => to >= 0 && limits[to] === 0);
    if (undug.length === 0) {
      trail.pop();
      continue;
    }
    const next = undug[recipe.random.below(undug.length)];
    limits[(cell + next) / 2] = limits[next] = UNLIMITED;
    trail.push(next);
  }
  const corridors = cellsWhere(grid, (row, column) => limits[row * columns + column] > 0);
  scatterBoth(grid, corridors, recipe);
};

/** How each kind is made, and its default density. */
export const KINDS = {
  random: { fill: fillRandom, density: 0.5 },
  tight: { fill: fillTight, density: 0.25 },
  jammed: { fill: fillJammed, density: 0.5 },
  surplus: { fill: fillSurplus, density: 0.6 },
  maze: { fill: fillMaze, density: 0.1 },
} as const;
