import { gatherAtEntry, LAYOUT, type Level } from "./level.ts";
import { push } from "./push.ts";
import { beginSearch, plantRoot, plantRootLater, search } from "./search.ts";

const { WORDS, MASKS, EXCESS, LISTED, FREE_SIDE } = LAYOUT;
const RETREATS_PER_NODE = 0.05;

export type Settled = "settled" | "stuck" | "stopped";

/** Moves pieces until no node has too many or too few. */
export function settle(level: Level, tick: () => boolean): Settled {
  for (;;) {
    const excess = mirror(level);
    if (level.unsettledCount === 0) return "settled";
    if (excess === 0) continue;
    if (!tick()) return "stopped";
    beginSearch(level);
    plantShortages(level);
    if (level.endings !== undefined) plantVacancies(level, level.endings);
    search(level, excess);
    if (level.found < excess) return "stuck";
    push(level, Math.ceil(RETREATS_PER_NODE * level.reached));
  }
}

/** Turns time around, and drops settled cells from the list. Returns the total excess. */
function mirror(level: Level): number {
  const { state, unsettled } = level;
  level.entry ^= 1;
  let kept = 0;
  let excess = 0;
  for (let at = 0; at < level.unsettledCount; at++) {
    const cell = unsettled[at];
    state[cell | EXCESS] = 0 - state[cell | EXCESS];
    state[cell | EXCESS | 1] = 0 - state[cell | EXCESS | 1];
    gatherAtEntry(state, cell | level.entry);
    const first = state[cell | EXCESS];
    const second = state[cell | EXCESS | 1];
    excess += Math.max(first, 0) + Math.max(second, 0);
    if ((first | second) === 0) state[cell | MASKS] ^= LISTED;
    else unsettled[kept++] = cell;
  }
  level.unsettledCount = kept;
  return excess;
}

function plantShortages(level: Level): void {
  const { state, unsettled } = level;
  for (let at = 0; at < 2 * level.unsettledCount; at++) {
    const node = unsettled[at >> 1] | (at & 1);
    if (state[node | EXCESS] < 0) plantRoot(level, node);
  }
}

function plantVacancies(level: Level, endings: Int32Array): void {
  const { state, entry, poolPrice } = level;
  for (let cell = 0; cell < state.length; cell += WORDS) {
    if (endings[(cell >> 2) | entry] === 0) continue;
    const side = (state[cell | MASKS] >> (FREE_SIDE + 1)) & 1;
    const distance = Math.abs(poolPrice - (side ? 0 - state[cell | 1] : state[cell]));
    if (distance === 0) plantRoot(level, cell | side);
    else plantRootLater(level, cell | side, distance);
  }
}
