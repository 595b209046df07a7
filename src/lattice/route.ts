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
/** Added to a node in `state`: the way by which the search came, with a bit for whether that began at a detour. */
const CAME = HOPS;
const FROM_DETOUR = 5;
/** A way is a direction, plus one of these if it takes a piece back: to the cell that sent it, or to its detour. */
const BACK = 8;
const ROUND = 16;

export const routeTagOf = (price: number, spare: number) => (1 << (price & 3)) | (+(spare === 0) << FULL);

/**
 * Makes the function that sends one piece to the nearest cell that lacks one. It returns false if there is no way,
 * or if its search is past `now.looksLeft`.
 */
export function createRoute(space: Workspace): (holder: number) => boolean {
  const { now, addTraffic } = space;

  function search(holder: number): number {
    const { state, loads, masks, tags, tagRows, steps, queue, holders: reachedNodes } = space;
    const width = now.width | 0;
    const end = queue.length | 0;
    let reached = 1;
    let top = 1;
    let rim = end;
    let distance = 0;
    let target = -1;
    reachedNodes[0] = queue[0] = holder;
    tags[holder >> 2] &= 1 << FULL;
    while (target < 0) {
      if (top === 0) {
        now.looksLeft -= end - rim;
        for (; rim < end; rim = (rim + 1) | 0) {
          const node = queue[rim];
          const bits = masks[node >> 2];
          const open = bits & ((0 - (loads[(node & -WORDS) | SPARE] | (node & DETOUR))) >> 31);
          const senders = (bits >> IN_USE) & ((node & DETOUR) - 1);
          const unreached = directionsUnreached(tagsBefore(tagRows, node >> 2, width), tagsAfter(tagRows, node >> 2, width), 0);
          queue[top] = node;
          top = (top + +(((open | senders) & unreached) !== 0)) | 0;
        }
        if (top === 0 || now.looksLeft < 0) break;
        distance = (distance + 1) | 0;
      }
      top = (top - 1) | 0;
      rim = (rim - 1) | 0;
      const node = queue[top];
      queue[rim] = node;
      const cell = node & -WORDS;
      const base = state[node];
      const price = (base + distance) | 0;
      const bits = masks[cell >> 2];
      const open = bits & ((0 - (loads[cell | SPARE] | (node & DETOUR))) >> 31);
      const senders = (bits >> IN_USE) & ((node & DETOUR) - 1);
      const before = tagsBefore(tagRows, cell >> 2, width);
      const after = tagsAfter(tagRows, cell >> 2, width);
      const ahead = open & directionsWith(before, after, (price - 1) & 3);
      const behind = senders & directionsWith(before, after, (price + 1) & 3);
      const detours = senders & directionsWith(before, after, FULL);
      // The lowest bits are stacked last, so the search goes downhill first, and straight if it can.
      for (let ways = ahead | (behind << BACK) | (detours << ROUND), way = 0; ways !== 0; ways ^= 1 << way) {
        way = 31 - Math.clz32(ways);
        const isDetour = way >> 4;
        const rise = ((way - BACK) >> 31) | 1;
        const next = (cell + steps[way & 7]) | isDetour;
        // A tag holds only two bits of a price.
        if (((state[next] - price - rise) & (isDetour - 1)) !== 0) continue;
        tags[next >> 2] &= (1 << FULL) - isDetour;
        state[next] = base + rise;
        state[next | CAME] = way | ((node & DETOUR) << FROM_DETOUR);
        reachedNodes[reached] = queue[top] = next;
        reached = (reached + 1) | 0;
        top = (top + 1) | 0;
        if (loads[next] < 0) target = next;
      }
    }
    now.reached = reached;
    now.distance = distance;
    return target;
  }

  function move(holder: number, target: number): void {
    const { state, loads, steps } = space;
    loads[target] = 0;
    for (let node = target; node !== holder; ) {
      const came = state[node | CAME];
      const to = node & -WORDS;
      const from = (to - steps[came & 7]) | 0;
      const isAhead = +((came & (BACK | ROUND)) === 0);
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
