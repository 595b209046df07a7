import { inBatches } from "../tuning/batches.ts";
import { type Level, SPARE, WORDS } from "./layout.ts";
import type { Workspace } from "./workspace.ts";

/**
 * Makes the functions that let gaps go one by one to the pieces. That suits a board whose spare pieces all stand on free
 * cells: a piece that no gap comes for can stay.
 */
export function createBackward(space: Workspace) {
  const { now } = space;

  /** Exchanges pieces with gaps, the room to leave with the room to enter, and each cell's two heights. */
  function mirror(from: number, to: number): void {
    const { state, loads } = space;
    for (let cell = from * WORDS; cell < to * WORDS; cell += WORDS) {
      const surplus = loads[cell];
      const height = state[cell];
      loads[cell] = 0 - surplus;
      loads[cell | SPARE] -= surplus;
      state[cell] = state[cell | 1];
      state[cell | 1] = height;
    }
  }

  function turnAround(): void {
    now.entry ^= 1;
    inBatches(0, now.end >> 2, mirror);
  }

  function mayAllStay({ end }: Level): boolean {
    const { loads, endings } = space;
    for (let cell = 0; cell < end; cell += WORDS) if (loads[cell] > endings[cell >> 1]) return false;
    return true;
  }

  return { mayAllStay, turnAround };
}
