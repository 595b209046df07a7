import { firstDirection } from "../board/neighbors.ts";
import { inBatches } from "../tuning/batches.ts";
import { createFronts, FIRST_RANK } from "./fronts.ts";
import type { Level } from "./layout.ts";
import type { Start } from "./start.ts";
import type { Workspace } from "./workspace.ts";

/** With more blocks in a usual front, coarse levels make the better start. */
const BROADEST_FRONT = 4;
/** With more open cells for each blocked one, fronts are broad. Or the board is an open strip, which coarse levels suit. */
const MOST_CELLS_PER_WALL = 8;

/**
 * Makes the functions that start a board from its fronts. Where those are narrow, as in a maze, that is nearly the whole
 * answer, whereas coarse levels would lose the walls.
 */
export function createCorridors(space: Workspace, { send, excessOf }: Start) {
  const { now } = space;
  const cutIntoFronts = createFronts(space);

  /** The direction of the neighbor by which the search reached a cell, or -1 where it began. */
  function wayBack(rank: number): number {
    const { masks, steps, queue, ranks } = space;
    const cell = queue[rank];
    let lowest = rank;
    let way = -1;
    for (let open = masks[cell >> 2] & 255; open !== 0; open &= open - 1) {
      const other = ranks[(cell + steps[firstDirection(open)]) >> 2];
      if (other > lowest) continue;
      lowest = other;
      way = firstDirection(open);
    }
    return way;
  }

  /** Prices fall by 1 across each front, the way its pieces go. All its cells get one price, so they keep the rules. */
  function price(from: number, to: number): void {
    const { state, steps, queue, surpluses } = space;
    for (let rank = from; rank < to; rank++) {
      const cell = queue[rank];
      const way = wayBack(rank);
      state[cell] = way < 0 ? 0 : state[cell + steps[way]] + Math.sign(surpluses[rank]);
      state[cell | 1] = 0 - state[cell];
    }
  }

  /** Evens out each cell with the one before it, farthest first, where that is downhill. Passes mend the rest. */
  function carry(from: number, to: number): void {
    const { steps, queue, surpluses } = space;
    for (let rank = now.reached - from; rank > now.reached - to; rank--) {
      const cell = queue[rank];
      const excess = excessOf(cell);
      const way = Math.sign(excess) * Math.sign(surpluses[rank]) > 0 ? wayBack(rank) : -1;
      if (way < 0) continue;
      if (excess > 0) send(cell, way, excess);
      else send(cell + steps[way], way ^ 1, 0 - excess);
    }
  }

  /** It goes by the first coarse level, which is quicker to cut, and whose blocks are too small to hide a wall. */
  function areNarrow([{ rows, columns }, blocks]: Level[]): boolean {
    if (rows === 1 || columns === 1) return true;
    const walls = rows * columns - now.openCells;
    return now.openCells <= MOST_CELLS_PER_WALL * walls && cutIntoFronts(blocks) <= BROADEST_FRONT;
  }

  /** Gives the untouched board its first prices and traffic. `start` must follow. */
  function follow(board: Level): void {
    cutIntoFronts(board);
    inBatches(FIRST_RANK, now.reached, price);
    inBatches(FIRST_RANK, now.reached, carry);
  }

  return { areNarrow, follow };
}
