import { firstDirection } from "../board/neighbors.ts";
import { SPARE, WORDS } from "./layout.ts";
import type { Workspace } from "./workspace.ts";

/**
 * Makes the functions that let gaps go one by one to the pieces. That suits a board whose spare pieces all stand on free
 * cells: a piece that no gap comes for can stay.
 */
export function createBackward(space: Workspace) {
  const { now } = space;

  /** Exchanges pieces and gaps, unless some piece may not stay. Returns whether it did. */
  function turnAround(): boolean {
    const { loads, endings } = space;
    const { end } = now;
    for (let cell = 0; cell < end; cell += WORDS) if (loads[cell] > endings[cell >> 1]) return false;
    now.entry = 1;
    for (let cell = 0; cell < end; cell += WORDS) {
      const surplus = loads[cell];
      loads[cell] = 0 - surplus;
      loads[cell | SPARE] -= surplus;
    }
    return true;
  }

  /** A piece enters a cell where a gap leaves it, so its price is minus that exit's. */
  function turnPricesBack(): void {
    const { state, loads, masks, steps } = space;
    const { end } = now;
    for (let cell = 0; cell < end; cell += WORDS) {
      let exitPrice = state[cell];
      // Only a full cell can have a toll.
      for (let open = loads[cell | SPARE] > 0 ? 0 : masks[cell >> 2] & 255; open !== 0; open &= open - 1) {
        exitPrice = Math.min(exitPrice, state[cell + steps[firstDirection(open)]] + 1);
      }
      state[cell | 1] = exitPrice;
    }
    for (let cell = 0; cell < end; cell += WORDS) state[cell] = 0 - state[cell | 1];
  }

  return { turnAround, turnPricesBack };
}
