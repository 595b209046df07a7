import { EXCESS, FREE_SIDE, LISTED, MASKS, WORDS } from "./layout.ts";
import { createPush } from "./push.ts";
import { createSearch } from "./search.ts";
import type { Workspace } from "./workspace.ts";

/** Backing off is cheaper than a search only up to a point: this many times for each node that the search reached. */
const RETREATS_PER_NODE = 0.05;

export type Settled = "settled" | "stuck" | "stopped";

/**
 * Makes the function that moves pieces until no node has too many or too few. Each pass is a search and a push. Time
 * turns around between passes, so that excess piled up before a full cell is met from the other side.
 */
export function createSettle(space: Workspace): (tick: (excess: number) => boolean) => Settled {
  const { state, endings, unsettled, now, gatherAtEntry } = space;
  const search = createSearch(space);
  const push = createPush(space);
  const { plantRoot } = search;
  const tally = { kept: 0, excess: 0 };

  /** Exchanges a cell's excess and shortage, and drops it from the list if it has neither. */
  function mirrorCell(cell: number): void {
    state[cell | EXCESS] = 0 - state[cell | EXCESS];
    state[cell | EXCESS | 1] = 0 - state[cell | EXCESS | 1];
    gatherAtEntry(cell | now.entry);
    const first = state[cell | EXCESS];
    const second = state[cell | EXCESS | 1];
    const isSettled = +((first | second) === 0);
    tally.excess += Math.max(first, 0) + Math.max(second, 0);
    state[cell | MASKS] ^= LISTED & -isSettled;
    unsettled[tally.kept] = cell;
    tally.kept += isSettled ^ 1;
  }

  /** Turns time around. Returns the total excess. */
  function mirror(): number {
    now.entry ^= 1;
    tally.kept = tally.excess = 0;
    for (let at = 0; at < now.unsettledCount; at++) mirrorCell(unsettled[at]);
    now.unsettledCount = tally.kept;
    return tally.excess;
  }

  function plantShortages(): void {
    for (let at = 0; at < 2 * now.unsettledCount; at++) {
      const node = unsettled[at >> 1] | (at & 1);
      if (state[node | EXCESS] < 0) plantRoot(node, 0);
    }
  }

  /** The pool takes any number of pieces, so a free cell with a place is a root, as far off as its price is. */
  function plantVacancies(): void {
    const { entry, poolPrice, end } = now;
    for (let cell = now.begin; cell < end; cell += WORDS) {
      if (endings[(cell >> 2) | entry] === 0) continue;
      const side = (state[cell | MASKS] >> (FREE_SIDE + 1)) & 1;
      plantRoot(cell | side, Math.abs(poolPrice - Math.imul(state[cell | side], 1 - 2 * side)));
    }
  }

  return (tick) => {
    for (;;) {
      const excess = mirror();
      if (now.unsettledCount === 0) return "settled";
      if (excess === 0) continue;
      if (!tick(excess)) return "stopped";
      search.begin();
      plantShortages();
      if (now.hasFree) plantVacancies();

      if (!search.run(excess)) return "stuck";
      push(Math.ceil(RETREATS_PER_NODE * now.reached));
    }
  };
}
