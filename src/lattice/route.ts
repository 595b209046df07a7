import { firstDirection } from "../board/neighbors.ts";
import { HOPS, IN_USE, SPARE, WORDS } from "./layout.ts";
import { directionsUnreached, directionsWith, tagsAfter, tagsBefore } from "./tags.ts";
import type { Workspace } from "./workspace.ts";

/*
 * Between searches a cell has one price, and its toll is left implicit. A search needs its exit only if the cell is
 * full and takes a piece back: it can then send that piece another way. The low half of its tag is the entry's, as ever.
 */
const EXIT = 1;
const ENTRY_TAG = 15;
const EXIT_REACHED = 16;
/** Added to a node in `state`: the direction in which the search came to it, and these two bits. */
const CAME = HOPS;
const BACKWARD = 8;
const FROM_EXIT = 16;

export const entryTagOf = (price: number) => 1 << (price & 3);

/**
 * Makes the function that sends one piece to the nearest cell that lacks one. It returns false if there is no way,
 * or if its search is past `now.looksLeft`.
 */
export function createRoute(space: Workspace): (holder: number) => boolean {
  const { now, addTraffic } = space;

  /** Moves the nodes that can step to an unreached cell from the end of `queue` to its start, and returns their count. */
  function stackRim(from: number): number {
    const { masks, tags, tagRows, queue } = space;
    const width = now.width | 0;
    const end = queue.length | 0;
    let top = 0;
    for (let at = from | 0; at < end; at = (at + 1) | 0) {
      const place = queue[at] >> 2;
      const unreached = directionsUnreached(tagsBefore(tagRows, place, width), tagsAfter(tagRows, place, width), 0);
      queue[top] = queue[at];
      top = (top + +(((masks[place] & unreached) | (tags[place] & ENTRY_TAG)) !== 0)) | 0;
    }
    now.looksLeft -= end - from;
    return top;
  }

  function move(holder: number, gap: number): void {
    const { state, loads, steps } = space;
    loads[gap] = 0;
    for (let node = gap; node !== holder; ) {
      const came = state[node | CAME];
      const to = node & -WORDS;
      const from = (to - steps[came & 7]) | 0;
      const isForward = +((came & BACKWARD) === 0);
      const amount = 2 * isForward - 1;
      addTraffic(from | isForward, to, came & 7, amount);
      loads[(to + ((from - to) & -isForward)) | SPARE] -= amount;
      node = from | (came >> 4);
    }
  }

  function raise(reached: number, distance: number): void {
    const { state, tags, holders: reachedNodes } = space;
    for (let at = 0; at < reached; at = (at + 1) | 0) {
      const node = reachedNodes[at];
      state[node] += distance;
      tags[node >> 2] = entryTagOf(state[node & -WORDS]);
    }
  }

  function route(holder: number): boolean {
    const { state, loads, masks, tags, tagRows, steps, queue, holders: reachedNodes } = space;
    const width = now.width | 0;
    let reached = 1;
    let top = 1;
    let rim = queue.length | 0;
    let distance = 0;
    let gap = -1;
    reachedNodes[0] = queue[0] = holder;
    tags[holder >> 2] = 0;
    while (gap < 0) {
      if (top === 0) {
        top = stackRim(rim);
        if (top === 0 || now.looksLeft < 0) return false;
        rim = queue.length | 0;
        distance = (distance + 1) | 0;
      }
      top = (top - 1) | 0;
      const node = queue[top];
      const cell = node & -WORDS;
      const base = state[node];
      const price = (base + distance) | 0;
      const bits = masks[cell >> 2];
      if (node === cell) {
        for (let senders = (bits >> IN_USE) & 255; senders !== 0; senders &= (senders - 1) | 0) {
          const direction = firstDirection(senders);
          const sender = (cell + steps[direction]) | 0;
          const isFull = (loads[sender | SPARE] - 1) >>> 31;
          const tag = (tags[sender >> 2] & (EXIT_REACHED - isFull)) | (isFull << 4);
          if (tag === tags[sender >> 2]) continue;
          tags[sender >> 2] = tag;
          state[sender | isFull] = base + 1;
          state[sender | isFull | CAME] = direction | BACKWARD;
          reachedNodes[reached++] = queue[top++] = sender | isFull;
        }
        if (loads[cell | SPARE] === 0) continue;
      } else if (state[cell] === price && tags[cell >> 2] !== EXIT_REACHED) {
        tags[cell >> 2] = EXIT_REACHED;
        state[cell] = base;
        state[cell | CAME] = state[node | CAME];
        reachedNodes[reached++] = queue[top++] = cell;
      }
      rim = (rim - 1) | 0;
      queue[rim] = node;
      const lower = (price - 1) | 0;
      const before = tagsBefore(tagRows, cell >> 2, width);
      let downhill = bits & directionsWith(before, tagsAfter(tagRows, cell >> 2, width), lower & 3);
      while (downhill !== 0) {
        const direction = 31 - Math.clz32(downhill);
        const next = (cell + steps[direction]) | 0;
        downhill ^= 1 << direction;
        if (state[next] !== lower) continue;
        tags[next >> 2] &= EXIT_REACHED;
        state[next] = base - 1;
        state[next | CAME] = direction | ((node & EXIT) << 4);
        reachedNodes[reached++] = queue[top++] = next;
        if (loads[next] < 0) gap = next;
      }
    }
    move(holder, gap);
    raise(reached, distance);
    return true;
  }

  return route;
}
