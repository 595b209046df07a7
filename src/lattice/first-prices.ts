import { firstDirection } from "../board/neighbors.ts";
import { isPositive } from "../tuning/branch-free.ts";
import type { Level } from "./layout.ts";
import { createRelief } from "./relief.ts";
import { entryTagOf, UNREACHED_BIT } from "./route.ts";
import { createSmoothing } from "./smoothing.ts";
import { directionsWith, tagsAfter, tagsBefore } from "./tags.ts";
import type { Workspace } from "./workspace.ts";

const CELLS_PER_CALL = 256;

/**
 * Makes the function that prices a level for pieces that go one by one, and lists those in `unsettled`, cheapest first.
 * Each gap's price is guessed, from the `coarse` level if there is one. A cell's price is then the least of any gap's
 * plus the steps to it, so every piece has a downhill way.
 *
 * The function returns how many swaps those prices prove, or `Infinity` if they pass `most` or a piece has no way.
 */
export function createFirstPrices(space: Workspace) {
  const { now, buckets } = space;
  const fileByRelief = createRelief(space);
  const fileByCoarse = createSmoothing(space);

  /** Queues the gaps that are filed under `key`, unless a cheaper way has reached them. */
  function plantGaps(key: number, price: number): void {
    const { state, tags, queue } = space;
    for (let gap = buckets.take(key); gap >= 0; gap = buckets.take(key)) {
      if (tags[gap >> 2] !== 0) continue;
      tags[gap >> 2] = entryTagOf(price);
      state[gap] = price;
      queue[now.reached++] = gap;
    }
  }

  /** Gives `price` to the cells that have none, beside a stretch of the queue. Returns the stretch's surplus. */
  function priceNeighbors(from: number, to: number, price: number): number {
    const { state, loads, masks, tags, tagRows, steps, queue, unsettled } = space;
    const tag = entryTagOf(price);
    const { width } = now;
    let { reached, unsettledCount } = now;
    let surplus = 0;
    for (let at = from; at < to; at++) {
      const cell = queue[at];
      surplus += loads[cell];
      unsettled[unsettledCount] = cell;
      unsettledCount += isPositive(loads[cell]);
      const before = tagsBefore(tagRows, cell >> 2, width);
      const priced = directionsWith(before, tagsAfter(tagRows, cell >> 2, width), UNREACHED_BIT);
      for (let mask = masks[cell >> 2] & 255 & ~priced; mask !== 0; mask &= mask - 1) {
        const next = cell + steps[firstDirection(mask)];
        tags[next >> 2] = tag;
        state[next] = price;
        queue[reached++] = next;
      }
    }
    now.reached = reached;
    now.unsettledCount = unsettledCount;
    return surplus;
  }

  return (level: Level, coarse: Level | undefined, pieces: number, most: number): number => {
    if (coarse) fileByCoarse(level, coarse);
    else fileByRelief(level, pieces);
    let swaps = 0;
    let dearer = 0;
    for (let key = 0, price = 0, at = 0, surplus = 0; (at < now.reached || buckets.size > 0) && swaps <= most; key++) {
      if (buckets.size > 0) plantGaps(key, price);
      price += isPositive(now.reached);
      for (const end = now.reached; at < end; at = Math.min(at + CELLS_PER_CALL, end)) {
        surplus += priceNeighbors(at, Math.min(at + CELLS_PER_CALL, end), price);
      }
      // So many pieces must step down to the cells that are priced. Backward, all gaps are among those, and some to spare.
      dearer = now.entry ? pieces - now.unsettledCount : 0 - surplus;
      swaps += dearer;
    }
    buckets.clear();
    return dearer === 0 && swaps <= most ? swaps : Infinity;
  };
}
