import { inBatches } from "../tuning/batches.ts";
import { FREE_PLACES, SPARE, WORDS } from "./layout.ts";
import type { Workspace } from "./workspace.ts";

/**
 * Makes the functions by which a level with free cells goes one by one. Those searches know no pool, so it becomes a level
 * with more gaps than pieces, in one of two ways. Forward, every free place is a gap. Backward, none is, and gaps trade roles with
 * pieces.
 */
export function createSlack(space: Workspace) {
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

  function addPlaces(from: number, to: number, sign: number): void {
    const { loads } = space;
    for (let cell = from * WORDS; cell < to * WORDS; cell += WORDS) loads[cell] += sign * loads[cell | FREE_PLACES];
  }

  function convert(sign: number): void {
    if (now.isBackward) now.entry ^= 1;
    inBatches(now.begin >> 2, now.end >> 2, now.isBackward ? mirror : addPlaces, sign);
  }

  return { open: () => convert(-1), close: () => convert(1) };
}
