import { firstDirection } from "../board/neighbors.ts";
import type { Clock } from "../clock.ts";
import { isPositive } from "../tuning/branch-free.ts";
import { createBackward } from "./backward.ts";
import type { Level } from "./layout.ts";
import { createRelief } from "./relief.ts";
import { createRoute, entryTagOf, UNREACHED_BIT } from "./route.ts";
import type { Settled } from "./settle.ts";
import { directionsWith, tagsAfter, tagsBefore } from "./tags.ts";
import type { Workspace } from "./workspace.ts";

/** Passes are slower for this few pieces, unless they share long corridors. */
const FEW_PIECES = 24;
/** So they are for more pieces, if their first prices prove no more swaps than this. */
const FEW_SWAPS = 3000;
/** Passes would have finished well before the searches have looked at each cell this often. */
const LOOKS_PER_CELL = 60;
/** In a crowd, a piece that must search further waits for the others, whose searches raise the same cells. */
const TURNS_TO_WAIT = 8;
const FEWEST_TO_WAIT = 8;
/** On a small board many pieces go between two looks at the clock. */
const WORDS_BETWEEN_TICKS = 2 ** 15;

/** Makes the functions that fill a board's gaps one by one. */
export function createOneByOne(space: Workspace) {
  const { now, buckets } = space;
  const fileGaps = createRelief(space);
  const route = createRoute(space);
  const { turnAround, turnPricesBack } = createBackward(space);

  /**
   * Prices each cell at the least of any filed gap's price plus the steps to it, and lists the pieces in that order.
   * Returns how many swaps those prices prove, or `Infinity` if a piece has no way or they pass `most`.
   */
  function priceFromGaps(pieces: number, most: number): number {
    const { state, loads, masks, tags, tagRows, steps, queue, unsettled } = space;
    const { width } = now;
    let listed = 0;
    let surplus = 0;
    let swaps = 0;
    for (let key = 0, price = 0, at = 0, reached = 0; at < reached || buckets.size > 0; key++) {
      for (let gap = buckets.take(key); gap >= 0; gap = buckets.take(key)) {
        if (tags[gap >> 2] !== 0) continue;
        tags[gap >> 2] = entryTagOf(price);
        state[gap] = price;
        queue[reached++] = gap;
      }
      const nextTag = entryTagOf(price + 1);
      for (const end = reached; at < end; at++) {
        const cell = queue[at];
        surplus += loads[cell];
        unsettled[listed] = cell;
        listed += isPositive(loads[cell]);
        const before = tagsBefore(tagRows, cell >> 2, width);
        const priced = directionsWith(before, tagsAfter(tagRows, cell >> 2, width), UNREACHED_BIT);
        for (let mask = masks[cell >> 2] & 255 & ~priced; mask !== 0; mask &= mask - 1) {
          const next = cell + steps[firstDirection(mask)];
          tags[next >> 2] = nextTag;
          state[next] = price + 1;
          queue[reached++] = next;
        }
      }
      // This many pieces must step down to this price.
      swaps += Math.min(0 - surplus, pieces - listed);
      if (swaps > most) return Infinity;
      price += isPositive(reached);
    }
    return listed === pieces ? swaps : Infinity;
  }

  /**
   * Gives the board its first prices, and returns how many swaps they prove. Where passes are likely to be faster it
   * returns `Infinity`, and leaves the board as it was, except that time may now run backward.
   */
  function begin(board: Level, gaps: number): number {
    const most = Math.max(FEW_SWAPS, gaps <= FEW_PIECES ? 2 * (now.end >> 2) : 0);
    if (gaps > most || (now.hasFree && !turnAround())) return Infinity;
    fileGaps(board, gaps);
    const swaps = priceFromGaps(gaps, most);
    buckets.clear();
    if (swaps === Infinity) space.state.fill(0, 0, now.end);
    return swaps;
  }

  /** Ends stuck if a piece has no way, or the searches take too long. That proves nothing. */
  function finish(pieces: number, clock: Clock): Settled {
    now.looksLeft = LOOKS_PER_CELL * (now.end >> 2);
    const batch = Math.ceil(WORDS_BETWEEN_TICKS / now.end);
    for (let turn = 0, left = pieces; left > 0; turn++, left = now.unsettledCount) {
      const mayWait = turn < TURNS_TO_WAIT && left > FEWEST_TO_WAIT;
      now.unsettledCount = 0;
      for (let at = 0; at < left; at += batch) {
        if (!clock.tick(1 - (left - at + now.unsettledCount) / pieces)) return "stopped";
        if (!route(at, Math.min(at + batch, left), mayWait)) return "stuck";
      }
    }
    if (now.hasFree) turnPricesBack();
    return "settled";
  }

  return { begin, finish };
}
