import { inBatches } from "../tuning/batches.ts";
import { isPositive, isZero } from "../tuning/branch-free.ts";
import { createGapTest } from "./gap.ts";
import { LISTED } from "./layout.ts";
import { createPool } from "./pool.ts";
import { createPush } from "./push.ts";
import { createSearch } from "./search.ts";
import type { Workspace } from "./workspace.ts";

/** Backing off is cheaper than a search only up to a point: this many times for each node that the search reached. */
const RETREATS_PER_NODE = 0.05;

/** A pass that searched this far, and still left this share of the excess, may have met a jam. */
const FAR = 3;
const SLOW_SHARE = 0.75;
const HARMLESS_SLOW_PASSES = 2;
/**
 * When all the loads seek free cells, every other pass has no holder. The others fill only the nearest places, which in a
 * corridor are very few. So after this many, an idle pass draws all that is lacking from the pool.
 */
const HARMLESS_IDLE_PASSES = 8;

export type Settled = "settled" | "stuck" | "stopped";

/**
 * Makes the function that moves pieces until no node has too many or too few. Each pass is a search and a push. Time
 * turns around between passes, so that excess piled up before a full cell is met from the other side.
 */
export function createSettle(space: Workspace): (tick: (excess: number) => boolean) => Settled {
  const { now, gatherAtEntry } = space;
  const search = createSearch(space);
  const { begin, plantRoot, run } = search;
  const pool = createPool(space, search);
  const hasGap = createGapTest(space);
  const push = createPush(space);

  /** Exchanges the excess and shortage of unsettled cells, lists the holders and roots, and drops what is neither. */
  function mirror(from: number, to: number): void {
    const { loads, masks, unsettled, holders } = space;
    for (let at = from; at < to; at++) {
      const cell = unsettled[at];
      loads[cell] = 0 - loads[cell];
      loads[cell | 1] = 0 - loads[cell | 1];
      gatherAtEntry(cell | now.entry);
      const isSettled = isZero(loads[cell] | loads[cell | 1]);
      masks[cell >> 2] ^= LISTED & (0 - isSettled);
      unsettled[now.unsettledCount] = cell;
      now.unsettledCount += isSettled ^ 1;
      for (let node = cell; node <= (cell | 1); node++) {
        const excess = loads[node];
        holders[now.holderCount] = node;
        now.holderCount += isPositive(excess);
        now.excess += excess & ~(excess >> 31);
        if (excess < 0) plantRoot(node, 0);
      }
    }
  }

  /** What the roots lack, when there is no holder. */
  function totalLack(): number {
    const { loads, unsettled } = space;
    let lack = 0;
    for (let at = 0; at < now.unsettledCount; at++) lack -= loads[unsettled[at]] + loads[unsettled[at] | 1];
    return lack;
  }

  return (tick) => {
    for (let slowPasses = 0, idlePasses = 0; ;) {
      const listed = now.unsettledCount;
      const excessBefore = now.excess;
      now.entry ^= 1;
      now.unsettledCount = now.excess = 0;
      begin();
      inBatches(0, listed, mirror);
      if (now.unsettledCount === 0) return "settled";
      if (now.excess > 0 && !tick(now.excess)) return "stopped";
      const isSlow = now.hasLimits && now.distance >= FAR && now.excess > SLOW_SHARE * excessBefore;
      if (isSlow && ++slowPasses > HARMLESS_SLOW_PASSES && hasGap()) return "stuck";
      const isDrawn = now.excess === 0 && ++idlePasses > HARMLESS_IDLE_PASSES;
      now.mayEnd = now.hasFree && !isDrawn;
      if (now.excess > 0 && now.hasFree) pool.plant();
      if (isDrawn) pool.drawNearest(totalLack());
      else if (!run()) return "stuck";
      push(Math.ceil(RETREATS_PER_NODE * now.reached));
    }
  };
}
