import { HOPS, IN_USE, SPARE, WORDS } from "./layout.ts";
import { directionsUnreached, directionsWith, tagsAfter, tagsBefore } from "./tags.ts";
import type { Workspace } from "./workspace.ts";

/*
 * Here a cell has one price, and its toll is left implicit. Its second node stands for a detour: a full cell that sends
 * one of its pieces to another neighbor. The low half of its tag is the price's, as ever.
 */
const DETOUR = 1;
/** The bit of a tag that is set for a full cell, until a search tries its detour. */
const FULL = 4;
/** Added to a node in `state`: how the search came to it. That is a direction, one of the two bits below or neither. */
const CAME = HOPS;
const BEHIND = 8;
const ROUND = 16;
/** Beside those, the node before was a detour. */
const FROM_DETOUR = 5;

export const routeTagOf = (price: number, spare: number) => (1 << (price & 3)) | (+(spare === 0) << FULL);

/**
 * Makes the function that sends one piece to the nearest cell that lacks one. It returns false if there is no way,
 * or if its search is past `now.looksLeft`.
 */
export function createRoute(space: Workspace): (holder: number) => boolean {
  const { now, addTraffic } = space;

  /**
   * Dijkstra's search, depth first among nodes at one distance. `queue` has the nodes to look at from its start, and
   * from its end those that still have unreached neighbors. A reached node's price is less its distance until `reprice`.
   */
  function search(holder: number): number {
    const { state, loads, masks, tags, tagRows, steps, queue, holders: reachedNodes } = space;
    const width = now.width | 0;
    let reached = 1;
    let top = 1;
    let rim = queue.length | 0;
    let distance = 0;
    let target = -1;
    let looksLeft = now.looksLeft | 0;
    reachedNodes[0] = queue[0] = holder;
    tags[holder >> 2] &= 1 << FULL;
    for (; target < 0; looksLeft = (looksLeft - 1) | 0) {
      if (top === 0) {
        for (; rim < queue.length; rim = (rim + 1) | 0, top = (top + 1) | 0) queue[top] = queue[rim];
        if (top === 0 || looksLeft < 0) break;
        distance = (distance + 1) | 0;
      }
      top = (top - 1) | 0;
      const node = queue[top];
      const cell = node & -WORDS;
      const base = state[node];
      const price = (base + distance) | 0;
      const bits = masks[cell >> 2];
      const open = bits & 255 & ((0 - (loads[cell | SPARE] | (node & DETOUR))) >> 31);
      const senders = (bits >> IN_USE) & 255 & ((node & DETOUR) - 1);
      const before = tagsBefore(tagRows, cell >> 2, width);
      const after = tagsAfter(tagRows, cell >> 2, width);
      const ahead = open & directionsWith(before, after, (price - 1) & 3);
      const behind = senders & directionsWith(before, after, (price + 1) & 3);
      const detours = senders & directionsWith(before, after, FULL);
      let left = (open | senders) & directionsUnreached(before, after, 0) & ~(ahead | behind);
      // The lowest bits are stacked last, so the search goes downhill first, and straight if it can.
      for (let ways = ahead | (behind << BEHIND) | (detours << ROUND), way = 0; ways !== 0; ways ^= 1 << way) {
        way = 31 - Math.clz32(ways);
        const isDetour = way >> 4;
        const rise = ((way - BEHIND) >> 31) | 1;
        const next = (cell + steps[way & 7]) | isDetour;
        // A tag holds only two bits of a price.
        const isMismatch = +(((state[next] - price - rise) & (isDetour - 1)) !== 0);
        left |= isMismatch;
        if (isMismatch) continue;
        tags[next >> 2] &= (1 << FULL) - isDetour;
        state[next] = base + rise;
        state[next | CAME] = way | ((node & DETOUR) << FROM_DETOUR);
        reachedNodes[reached] = queue[top] = next;
        reached = (reached + 1) | 0;
        top = (top + 1) | 0;
        if (loads[next] < 0) target = next;
      }
      queue[(rim - 1) | 0] = node;
      rim = (rim - +(left !== 0)) | 0;
    }
    now.reached = reached;
    now.distance = distance;
    now.looksLeft = looksLeft;
    return target;
  }

  function move(holder: number, target: number): void {
    const { state, loads, steps } = space;
    loads[target] = 0;
    for (let node = target; node !== holder; ) {
      const came = state[node | CAME];
      const to = node & -WORDS;
      const from = (to - steps[came & 7]) | 0;
      const isAhead = +((came & (BEHIND | ROUND)) === 0);
      const amount = 2 * isAhead - 1;
      addTraffic(from | isAhead, to, came & 7, amount);
      loads[(to + ((from - to) & -isAhead)) | SPARE] -= amount;
      node = from | (came >> FROM_DETOUR);
    }
  }

  function reprice(): void {
    const { state, loads, tags, holders: reachedNodes } = space;
    const { reached, distance } = now;
    for (let at = 0; at < reached; at++) {
      const node = reachedNodes[at];
      const price = (state[node] + distance) | 0;
      const tag = routeTagOf(price, loads[(node & -WORDS) | SPARE]);
      state[node] = price;
      tags[node >> 2] = (tags[node >> 2] & 15) | (tag & ((1 << FULL) | ((node & DETOUR) - 1)));
    }
  }

  return (holder) => {
    const target = search(holder);
    if (target < 0) return false;
    move(holder, target);
    reprice();
    return true;
  };
}
