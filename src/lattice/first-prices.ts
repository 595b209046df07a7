import { firstDirection } from "../board/neighbors.ts";
import { isPositive, negatedIf } from "../tuning/branch-free.ts";
import { createInterpolation } from "./interpolation.ts";
import { CAME_BITS, HAS_SPARE, IS_GAP, type Level, SPARE } from "./layout.ts";
import { createRelief } from "./relief.ts";
import { entryTagOf, UNREACHED_BIT } from "./route.ts";
import { directionsWith, tagsAfter, tagsBefore } from "./tags.ts";
import type { Workspace } from "./workspace.ts";

/**
 * Makes the function that prices a level for pieces that go one by one, and lists those in `unsettled`, cheapest first.
 * Each gap's price is guessed, from the `coarse` level if there is one. A cell's price is then the least of any gap's
 * plus the steps to it, so every piece has a downhill way.
 *
 * The function returns how many swaps those prices prove, or `Infinity` if they pass `most` or a piece has no way. With free
 * cells and a coarse level, it also prices the pool.
 */
export function createFirstPrices(space: Workspace) {
  const { now, buckets } = space;
  const fileByRelief = createRelief(space);
  const fileByCoarse = createInterpolation(space);

  /** The cells before `scanned` in the queue have priced their neighbors, and hold `surplus` pieces too many. */
  const front = { scanned: 0, price: 0, surplus: 0, dearer: 0, swaps: 0 };

  /**
   * Adds the gaps that are filed under `key` to the last layer, unless a cheaper way has reached them, and prices the cells
   * beside that layer. Returns whether any are left to price.
   */
  function priceLayer(key: number): boolean {
    const { marks, loads, masks, tags, tagRows, steps, queue, unsettled } = space;
    const { width } = now;
    let { reached, unsettledCount } = now;
    let { price, surplus } = front;
    for (let gap = buckets.take(key); gap >= 0; gap = buckets.take(key)) {
      if (tags[gap >> 2] !== 0) continue;
      tags[gap >> 2] = entryTagOf(price);
      marks[gap >> 2] = price << CAME_BITS;
      queue[reached++] = gap;
    }
    price += isPositive(reached);
    const tag = entryTagOf(price);
    const end = reached;
    for (let at = front.scanned; at < end; at++) {
      const cell = queue[at];
      surplus += loads[cell];
      masks[cell >> 2] |= (IS_GAP & (loads[cell] >> 31)) | (HAS_SPARE & ((0 - loads[cell | SPARE]) >> 31));
      unsettled[unsettledCount] = cell;
      unsettledCount += isPositive(loads[cell]);
      const before = tagsBefore(tagRows, cell >> 2, width);
      const priced = directionsWith(before, tagsAfter(tagRows, cell >> 2, width), UNREACHED_BIT);
      for (let mask = masks[cell >> 2] & 255 & ~priced; mask !== 0; mask &= mask - 1) {
        const next = cell + steps[firstDirection(mask)];
        tags[next >> 2] = tag;
        marks[next >> 2] = price << CAME_BITS;
        queue[reached++] = next;
      }
    }
    now.reached = reached;
    now.unsettledCount = unsettledCount;
    front.scanned = end;
    front.price = price;
    front.surplus = surplus;
    // So many pieces must step down to the cells that are priced. The gaps that stay over may all be among the rest.
    front.dearer = 0 - surplus - now.slack;
    front.swaps += front.dearer & (0 - isPositive(reached));
    return buckets.size > 0 || end < reached;
  }

  return (level: Level, coarse: Level | undefined, seekers: number, most: number): number => {
    const poolKey = coarse ? fileByCoarse(level, coarse, seekers) : 0;
    if (!coarse) fileByRelief(level, seekers);
    front.scanned = front.price = front.surplus = front.swaps = 0;
    let key = 0;
    while (priceLayer(key) && front.swaps <= most) key++;
    buckets.clear();
    if (front.dearer !== 0 || front.swaps > most) return Infinity;
    // Prices count from the first key that had a gap.
    if (coarse && now.hasFree) now.poolPrice = negatedIf(now.entry, poolKey - (key + 1 - front.price));
    return front.swaps;
  };
}
