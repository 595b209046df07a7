import { BOUNDLESS, emptyTerrain, type Terrain } from "./terrain.ts";

const EAST = 1;
const WEST = 2;
const SOUTH = 4;
const NORTH = 8;
const SOUTH_EAST = 16;
const NORTH_WEST = 32;
const SOUTH_WEST = 64;
const NORTH_EAST = 128;

/** Merges each block of 2 x 2 cells into one. An odd edge merges with the padding. */
export function coarsen(fine: Terrain): Terrain {
  const coarse = emptyTerrain((fine.rows + 1) >> 1, (fine.columns + 1) >> 1, fine.free !== undefined);
  for (let row = 0; row < coarse.rows; row++) mergeRow(fine, coarse, row);
  return coarse;
}

function mergeRow({ columns, open, supply, room, free }: Terrain, coarse: Terrain, row: number): void {
  const width = columns + 2;
  for (let column = 0; column < coarse.columns; column++) {
    const block = (row + 1) * (coarse.columns + 2) + column + 1;
    const top = (2 * row + 1) * width + 2 * column + 1;
    const bottom = top + width;
    const surplus = supply[top] + supply[top + 1] + supply[bottom] + supply[bottom + 1];
    coarse.open[block] = mergeDirections(open[top], open[top + 1], open[bottom], open[bottom + 1]);
    coarse.supply[block] = surplus;
    coarse.room[block] = mergeRoom(room[top], room[top + 1], room[bottom], room[bottom + 1], surplus);
    if (free !== undefined && coarse.free !== undefined) {
      coarse.free[block] =
        Math.abs(free[top]) + Math.abs(free[top + 1]) + Math.abs(free[bottom]) + Math.abs(free[bottom + 1]);
    }
  }
}

/** A block opens toward another if any of its cells does, so a wall between two blocks survives. */
function mergeDirections(topLeft: number, topRight: number, bottomLeft: number, bottomRight: number): number {
  const east = (topRight & (EAST | SOUTH_EAST)) | (bottomRight & (EAST | NORTH_EAST));
  const west = (topLeft & (WEST | SOUTH_WEST)) | (bottomLeft & (WEST | NORTH_WEST));
  const south = (bottomLeft & (SOUTH | SOUTH_EAST)) | (bottomRight & (SOUTH | SOUTH_WEST));
  const north = (topLeft & (NORTH | NORTH_EAST)) | (topRight & (NORTH | NORTH_WEST));
  const corners =
    (bottomRight & SOUTH_EAST) | (topLeft & NORTH_WEST) | (bottomLeft & SOUTH_WEST) | (topRight & NORTH_EAST);
  return +(east !== 0) | (+(west !== 0) << 1) | (+(south !== 0) << 2) | (+(north !== 0) << 3) | corners;
}

/** A piece that crosses a block visits two of its cells, and one that starts there half as many. */
function mergeRoom(
  topLeft: number,
  topRight: number,
  bottomLeft: number,
  bottomRight: number,
  surplus: number,
): number {
  const total = topLeft + topRight + bottomLeft + bottomRight;
  if (total >= BOUNDLESS) return BOUNDLESS;
  const across = Math.min(topLeft + bottomLeft, topRight + bottomRight);
  const down = Math.min(topLeft + topRight, bottomLeft + bottomRight);
  const visits = Math.min(across, down) === 0 ? total : across + down;
  return Math.max(surplus, (visits + Math.max(surplus, 0) + 1) >> 1);
}
