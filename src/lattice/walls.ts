import {
  COLUMN_STEP,
  directionOf,
  EAST,
  firstDirection,
  NORTH_EAST,
  ROW_STEP,
  SOUTH,
  SOUTH_EAST,
  SOUTH_WEST,
  stepOf,
} from "../board/neighbors.ts";
import { blockOf, FREE_PLACES, FREE_SIDE, LEANS_BIT, type Level, rowStart, SPARE, WORDS } from "./layout.ts";
import type { Workspace } from "./workspace.ts";

/**
 * Makes the function that keeps the walls which run through the middle of a level's blocks. The half beyond such a wall
 * then counts to the next block, with its pieces and its links. Else a crowd would meet the wall only on a finer level,
 * and need a pass for each cell that it must walk along it.
 */
export function createWalls(space: Workspace): (fine: Level, coarse: Level) => void {
  const { now } = space;

  /** Marks a row's blocks that lean, and lists them in the queue. */
  function findLeans(first: number, count: number, corner: number, down: number): void {
    const { masks, queue } = space;
    for (let block = first, top = corner; block < first + count * WORDS; block += WORDS, top += 2 * WORDS) {
      const topLeft = masks[top >> 2] & 255;
      const topRight = masks[(top >> 2) + 1] & 255;
      const bottomLeft = masks[(top + down) >> 2] & 255;
      const across = (topLeft & (EAST | SOUTH_EAST)) | (bottomLeft & (EAST | NORTH_EAST));
      const downward = (topLeft & (SOUTH | SOUTH_EAST)) | (topRight & (SOUTH | SOUTH_WEST));
      const leansEast = across === 0 && (topLeft | bottomLeft) !== 0 && (masks[block >> 2] & EAST) !== 0;
      const leansSouth = downward === 0 && (topLeft | topRight) !== 0 && (masks[block >> 2] & SOUTH) !== 0;
      if (!leansEast && !leansSouth) continue;
      masks[block >> 2] |= (+leansEast | (+leansSouth << 1)) << LEANS_BIT;
      queue[now.reached++] = block;
    }
  }

  function close(block: number, width: number): void {
    const { masks } = space;
    for (let open = masks[block >> 2] & 255; open !== 0; open &= open - 1) {
      masks[(block >> 2) + stepOf(firstDirection(open), width)] &= ~(1 << (firstDirection(open) ^ 1));
    }
    masks[block >> 2] &= ~255;
  }

  function handOver(cell: number, block: number, owner: number): void {
    const { loads, masks } = space;
    loads[block] -= loads[cell];
    loads[owner] += loads[cell];
    loads[block | SPARE] = Math.max(loads[block | SPARE], loads[block]);
    loads[owner | SPARE] = Math.max(loads[owner | SPARE], loads[owner]);
    if (loads[cell | FREE_PLACES] === 0) return;
    loads[block | FREE_PLACES] -= loads[cell | FREE_PLACES];
    loads[owner | FREE_PLACES] += loads[cell | FREE_PLACES];
    masks[owner >> 2] |= 1 << FREE_SIDE;
  }

  const ownerOf = (coarse: Level, row: number, column: number) =>
    blockOf(space.masks, rowStart(coarse, row >> 1) + (column >> 1) * WORDS, coarse.down, column & 1, row & 1);

  /** Gives a cell of a leaning block to its owner, and links that to the owners of the cell's neighbors. */
  function assign(fine: Level, coarse: Level, block: number, row: number, column: number): void {
    const { masks } = space;
    const cell = rowStart(fine, row) + column * WORDS;
    const owner = ownerOf(coarse, row, column);
    handOver(cell, block, owner);
    for (let open = masks[cell >> 2] & 255; open !== 0; open &= open - 1) {
      const other = ownerOf(coarse, row + ROW_STEP[firstDirection(open)], column + COLUMN_STEP[firstDirection(open)]);
      if (other === owner) continue;
      const rowStep = Math.round((other - owner) / coarse.down);
      const direction = directionOf(rowStep, (other - owner - rowStep * coarse.down) / WORDS);
      masks[owner >> 2] |= 1 << direction;
      masks[other >> 2] |= 1 << (direction ^ 1);
    }
  }

  return (fine, coarse) => {
    now.reached = 0;
    for (let row = 0; row < coarse.rows; row++) {
      findLeans(rowStart(coarse, row), coarse.columns, rowStart(fine, 2 * row), fine.down);
    }
    const leaning = space.queue.subarray(0, now.reached);
    for (const block of leaning) close(block, coarse.down >> 2);
    for (const block of leaning) {
      const offset = block - rowStart(coarse, 0);
      const row = (offset / coarse.down) | 0;
      const column = (offset % coarse.down) / WORDS;
      for (let quarter = 0; quarter < 4; quarter++) {
        assign(fine, coarse, block, 2 * row + (quarter >> 1), 2 * column + (quarter & 1));
      }
    }
  };
}
