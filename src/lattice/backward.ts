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

  /** A piece enters a cell where a gap leaves it, so its price is minus that exit's, which is the exit's height. */
  function turnPricesBack(): void {
    const { state } = space;
    const { end } = now;
    for (let cell = 0; cell < end; cell += WORDS) state[cell] = state[cell | 1];
  }

  return { turnAround, turnPricesBack };
}
