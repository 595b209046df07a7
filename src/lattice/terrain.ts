import { FREE, type Grid, UNLIMITED } from "../board/board.ts";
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
import { rowsPerBatch } from "../tuning/batches.ts";
import { isPositive } from "../tuning/branch-free.ts";
import { BOUNDLESS, FREE_PLACES, FREE_SIDE, type Level, rowStart, SPARE, WORDS } from "./layout.ts";
import { createWalls } from "./walls.ts";
import type { Workspace } from "./workspace.ts";

/** On a level this small, the passes that a missed wall costs are cheap. */
const MOST_BLOCKS_TO_MISS_WALLS = 1600;

/** Makes the functions that give the cells of every level their open directions, excess, room and free places. */
export function createTerrain(space: Workspace) {
  const { now } = space;
  const keepWalls = createWalls(space);

  function readRows(grid: Grid, board: Level, fromRow: number, toRow: number): number {
    const { loads, masks, restingTags } = space;
    const { rows, columns, start, goal, limits } = grid;
    let gaps = 0;
    let open = 0;
    let commonBits = UNLIMITED;
    for (let row = fromRow, at = row * columns; row < toRow; row++) {
      // The tags are not in use yet, so they carry a row's masks. Without walls, all inner rows have the same.
      if (now.hasWalls || row < 2 || row === rows - 1) writeOpenDirections(grid, row, 0, columns, restingTags);
      for (let column = 0, cell = rowStart(board, row); column < columns; column++, at++, cell += WORDS) {
        const limit = limits[at];
        if (limit === 0) continue;
        open++;
        commonBits &= limit;
        const wanted = goal[at];
        const surplus = start[at] - (wanted & 1);
        gaps += surplus >>> 31;
        masks[cell >> 2] = restingTags[column];
        loads[cell] = surplus;
        loads[cell | SPARE] = Math.min((limit + surplus) >> 1, BOUNDLESS);
        if (wanted !== FREE) continue;
        // A piece that ends on a free cell uses up room when the parity is even, so it ends at the far side.
        masks[cell >> 2] |= 1 << (FREE_SIDE + (~(limit + surplus) & 1));
        loads[cell | FREE_PLACES] = 1;
      }
    }
    now.openCells += open;
    now.hasLimits ||= commonBits !== UNLIMITED;
    return gaps;
  }

  /** Merges each block of 2 x 2 cells into one. An odd edge merges with the padding. */
  function mergeRow(first: number, count: number, corner: number, down: number): void {
    const { loads, masks } = space;
    for (let block = first, top = corner; block < first + count * WORDS; block += WORDS, top += 2 * WORDS) {
      const right = top + WORDS;
      const bottom = top + down;
      const last = bottom + WORDS;
      const surplus = loads[top] + loads[right] + loads[bottom] + loads[last];
      const open = mergeOpen(masks[top >> 2], masks[right >> 2], masks[bottom >> 2], masks[last >> 2]);
      const room = mergeRoom(loads[top | SPARE], loads[right | SPARE], loads[bottom | SPARE], loads[last | SPARE]);
      const places =
        loads[top | FREE_PLACES] + loads[right | FREE_PLACES] + loads[bottom | FREE_PLACES] + loads[last | FREE_PLACES];
      masks[block >> 2] = open | (isPositive(places) << FREE_SIDE);
      loads[block] = surplus;
      loads[block | SPARE] = Math.min(Math.max(surplus, (room + Math.max(surplus, 0) + 1) >> 1), BOUNDLESS);
      loads[block | FREE_PLACES] = places;
    }
  }

  /** Reads the board itself. Returns its gaps: how many cells are empty, but must end with a piece. */
  function read(grid: Grid, board: Level): number {
    now.hasWalls = grid.limits.includes(0);
    now.openCells = 0;
    const { rows, columns } = grid;
    const batch = rowsPerBatch(columns);
    let gaps = 0;
    for (let row = 0; row < rows; row += batch) gaps += readRows(grid, board, row, Math.min(row + batch, rows));
    space.restingTags.fill(0, 0, columns);
    return gaps;
  }

  function mergeLevel(fine: Level, coarse: Level): void {
    for (let row = 0; row < coarse.rows; row++) {
      mergeRow(rowStart(coarse, row), coarse.columns, rowStart(fine, 2 * row), fine.down);
    }
  }

  function merge(levels: Level[]): void {
    for (let depth = 1; depth < levels.length; depth++) mergeLevel(levels[depth - 1], levels[depth]);
  }

  /** Merges the levels anew, so that the large ones keep their walls. No block of the first is wide enough to hide one. */
  function mergeAroundWalls(levels: Level[]): void {
    const isLarge = (level?: Level) => level !== undefined && level.rows * level.columns > MOST_BLOCKS_TO_MISS_WALLS;
    if (!now.hasWalls || !isLarge(levels[2])) return;
    for (let depth = 2; depth < levels.length; depth++) {
      mergeLevel(levels[depth - 1], levels[depth]);
      if (isLarge(levels[depth])) keepWalls(levels[depth - 1], levels[depth]);
    }
  }

  /** Puts a level back as it was made. The finer ones must be untouched. */
  function restore(grid: Grid, levels: Level[], depth: number): void {
    space.erase(levels[depth].begin, levels[depth].end);
    if (depth === 0) read(grid, levels[0]);
    else mergeLevel(levels[depth - 1], levels[depth]);
  }

  return { read, merge, mergeAroundWalls, restore };
}

/** A block opens toward another if any of its cells does, so a wall between two blocks survives. */
function mergeOpen(topLeft: number, topRight: number, bottomLeft: number, bottomRight: number): number {
  const east = (topRight & (EAST | SOUTH_EAST)) | (bottomRight & (EAST | NORTH_EAST));
  const west = (topLeft & (WEST | SOUTH_WEST)) | (bottomLeft & (WEST | NORTH_WEST));
  const south = (bottomLeft & (SOUTH | SOUTH_EAST)) | (bottomRight & (SOUTH | SOUTH_WEST));
  const north = (topLeft & (NORTH | NORTH_EAST)) | (topRight & (NORTH | NORTH_WEST));
  const corners =
    (bottomRight & SOUTH_EAST) | (topLeft & NORTH_WEST) | (bottomLeft & SOUTH_WEST) | (topRight & NORTH_EAST);
  return isPositive(east) | (isPositive(west) << 1) | (isPositive(south) << 2) | (isPositive(north) << 3) | corners;
}

/** Twice the pieces that can cross a block, since each visits two of its cells. */
function mergeRoom(topLeft: number, topRight: number, bottomLeft: number, bottomRight: number): number {
  const total = topLeft + topRight + bottomLeft + bottomRight;
  const across = Math.min(topLeft + bottomLeft, topRight + bottomRight);
  const down = Math.min(topLeft + topRight, bottomLeft + bottomRight);
  const visits = Math.min(across, down) === 0 ? total : across + down;
  return total >= BOUNDLESS ? 2 * BOUNDLESS : visits;
}
