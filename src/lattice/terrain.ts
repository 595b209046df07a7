import { FREE, type Grid } from "../board/board.ts";
import {
  EAST,
  NORTH,
  NORTH_EAST,
  NORTH_WEST,
  SOUTH,
  SOUTH_EAST,
  SOUTH_WEST,
  WEST,
  writeOpenDirections,
} from "../board/neighbors.ts";
import { BOUNDLESS, EXCESS, FREE_SIDE, type Level, MASKS, rowStart, SPARE, WORDS } from "./layout.ts";
import type { Workspace } from "./workspace.ts";

/** Makes the function that gives the cells of every level their open directions, excess, room and free places. */
export function createTerrain(space: Workspace): (grid: Grid, levels: Level[]) => void {
  const { now } = space;
  function readRow(grid: Grid, row: number, first: number): void {
    const { state, endings, restingTags } = space;
    const { columns, start, goal, limits } = grid;
    for (let column = 0, at = row * columns, cell = first; column < columns; column++, at++, cell += WORDS) {
      const limit = limits[at];
      if (limit === 0) continue;
      const wanted = goal[at];
      const surplus = start[at] - (wanted & 1);
      state[cell | MASKS] = restingTags[column];
      state[cell | EXCESS] = surplus;
      state[cell | SPARE] = Math.min((limit + surplus) >> 1, BOUNDLESS);
      if (wanted !== FREE) continue;
      // A piece that ends on a free cell uses up room when the parity is even, so it ends at the far side.
      state[cell | MASKS] |= 1 << (FREE_SIDE + (~(limit + surplus) & 1));
      endings[cell >> 2] = 1;
    }
  }

  /** Merges each block of 2 x 2 cells into one. An odd edge merges with the padding. */
  function mergeRow(first: number, count: number, corner: number, down: number): void {
    const { state, endings } = space;
    for (let block = first, top = corner; block < first + count * WORDS; block += WORDS, top += 2 * WORDS) {
      const right = top + WORDS;
      const bottom = top + down;
      const last = bottom + WORDS;
      const surplus = state[top | EXCESS] + state[right | EXCESS] + state[bottom | EXCESS] + state[last | EXCESS];
      const open = mergeOpen(state[top | MASKS], state[right | MASKS], state[bottom | MASKS], state[last | MASKS]);
      const room = mergeRoom(state[top | SPARE], state[right | SPARE], state[bottom | SPARE], state[last | SPARE]);
      const places = now.hasFree
        ? endings[top >> 2] + endings[right >> 2] + endings[bottom >> 2] + endings[last >> 2]
        : 0;
      state[block | MASKS] = open | (+(places > 0) << FREE_SIDE);
      state[block | EXCESS] = surplus;
      state[block | SPARE] = Math.min(Math.max(surplus, (room + Math.max(surplus, 0) + 1) >> 1), BOUNDLESS);
      if (places > 0) endings[block >> 2] = places;
    }
  }

  return (grid, levels) => {
    for (let row = 0; row < grid.rows; row++) {
      // The tags are not in use yet, so they carry a row's masks.
      writeOpenDirections(grid, row, 0, grid.columns, space.restingTags);
      readRow(grid, row, rowStart(levels[0], row));
    }
    space.restingTags.fill(0, 0, grid.columns);
    for (let depth = 1; depth < levels.length; depth++) {
      const fine = levels[depth - 1];
      const coarse = levels[depth];
      for (let row = 0; row < coarse.rows; row++) {
        mergeRow(rowStart(coarse, row), coarse.columns, rowStart(fine, 2 * row), fine.down);
      }
    }
  };
}

/** A block opens toward another if any of its cells does, so a wall between two blocks survives. */
function mergeOpen(topLeft: number, topRight: number, bottomLeft: number, bottomRight: number): number {
  const east = (topRight & (EAST | SOUTH_EAST)) | (bottomRight & (EAST | NORTH_EAST));
  const west = (topLeft & (WEST | SOUTH_WEST)) | (bottomLeft & (WEST | NORTH_WEST));
  const south = (bottomLeft & (SOUTH | SOUTH_EAST)) | (bottomRight & (SOUTH | SOUTH_WEST));
  const north = (topLeft & (NORTH | NORTH_EAST)) | (topRight & (NORTH | NORTH_WEST));
  const corners =
    (bottomRight & SOUTH_EAST) | (topLeft & NORTH_WEST) | (bottomLeft & SOUTH_WEST) | (topRight & NORTH_EAST);
  return +(east !== 0) | (+(west !== 0) << 1) | (+(south !== 0) << 2) | (+(north !== 0) << 3) | corners;
}

/** Twice the pieces that can cross a block, since each visits two of its cells. */
function mergeRoom(topLeft: number, topRight: number, bottomLeft: number, bottomRight: number): number {
  const total = topLeft + topRight + bottomLeft + bottomRight;
  const across = Math.min(topLeft + bottomLeft, topRight + bottomRight);
  const down = Math.min(topLeft + topRight, bottomLeft + bottomRight);
  const visits = Math.min(across, down) === 0 ? total : across + down;
  return total >= BOUNDLESS ? 2 * BOUNDLESS : visits;
}
