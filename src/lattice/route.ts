import { firstDirection } from "../board/neighbors.ts";
import { isPositive, isZero, least, negatedIf } from "../tuning/branch-free.ts";
import { CAME_BITS, edgeIndex, HAS_SPARE, IN_USE, IS_GAP, SPARE, SPARE_BIT, TRIED, WORDS } from "./layout.ts";
import { directionsWith, tagsAfter, tagsBefore } from "./tags.ts";
import type { Workspace } from "./workspace.ts";

/*
 * Here a cell's mark has its entry's price, whichever way time runs, and its toll is left implicit. A search needs the
 * exit only of a full cell that takes a piece back, and so can send it another way. On a large board its time goes to cache
 * misses, so it reads nothing but marks, masks and tags.
 */
const EXIT = 1;
/** Until a search reaches a cell's entry, its tag has this bit, and one for its price as in a pass. */
export const UNREACHED_BIT = 5;
const EXIT_REACHED = 16;
/** The low bits of a mark: the direction of the step by which the search came, and these two. */
const TAKEN_BACK = 8;
const FROM_EXIT_BIT = 4;

const placeOf = (node: number, exits: number) => ((node >> 2) + (exits & (0 - (node & EXIT)))) | 0;

export const entryTagOf = (price: number) => (1 << UNREACHED_BIT) | (1 << (price & 3));

/**
 * Makes the function that sends each piece of a stretch of `unsettled` to its nearest gap, and keeps the prices a proof.
 * If `mayWait`, a piece with no downhill way only raises the prices around it by 1, and is listed again. The function
 * stops early once `now.looksLeft` is used up, and returns false if a piece has no way at all.
 */
export function createRoute(space: Workspace): (from: number, to: number, mayWait: boolean) => boolean {
  const { now, addSpare, addTraffic } = space;

  /**
   * Reaches, depth first, all that the nodes stacked below `firstTop` can step to at `now.distance`. Returns the first gap, or
   * -1. From `now.rim` on, `queue` then has the nodes that may step further at the next distance. A reached node holds its
   * price less its distance.
   */
  function reachLayer(firstTop: number): number {
    const { marks, masks, tags, tagRows, steps, queue, holders: reachedNodes } = space;
    const exits = now.end >> 2;
    const width = now.width | 0;
    const sendersBit = IN_USE + (now.entry << 3);
    const distance = now.distance | 0;
    let reached = now.reached | 0;
    let rim = queue.length;
    for (let bottom = space.stackFloor, top = firstTop | 0; top > bottom;) {
      top = (top - 1) | 0;
      const node = queue[top];
      const cell = node & -WORDS;
      const at = node >> 2;
      const mark = marks[placeOf(node, exits)];
      const base = mark >> CAME_BITS;
      const bits = masks[at];
      masks[at] = bits | TRIED;
      if (node === cell) {
        // Taking a piece back never loses anything.
        for (let senders = (bits >> sendersBit) & 255; senders !== 0; senders &= (senders - 1) | 0) {
          const direction = firstDirection(senders);
          const sender = (cell + steps[direction]) | 0;
          const isFull = (~masks[sender >> 2] >> SPARE_BIT) & 1;
          const oldTag = tags[sender >> 2];
          const tag = (oldTag & (EXIT_REACHED | (0 - isFull))) | (EXIT_REACHED & (0 - isFull));
          if (tag === oldTag) continue;
          const next = sender | isFull;
          tags[sender >> 2] = tag;
          marks[placeOf(next, exits)] = ((base + 1) << CAME_BITS) | direction | TAKEN_BACK;
          reachedNodes[reached++] = queue[top++] = next;
        }
        if ((bits & HAS_SPARE) === 0) continue;
      } else if (marks[at] >> CAME_BITS === base + distance && tags[at] !== EXIT_REACHED) {
        // The cell has no toll, so the piece that it took back may go further back.
        tags[at] = EXIT_REACHED;
        marks[at] = mark;
        reachedNodes[reached++] = queue[top++] = cell;
      }
      rim = (rim - 1) | 0;
      queue[rim] = node;
      const lower = (base + distance - 1) | 0;
      const before = tagsBefore(tagRows, at, width);
      // Straight steps are stacked last, and so are tried first.
      for (let ahead = bits & directionsWith(before, tagsAfter(tagRows, at, width), lower & 3); ahead !== 0;) {
        const direction = 31 - Math.clz32(ahead);
        const next = (cell + steps[direction]) | 0;
        ahead ^= 1 << direction;
        if (marks[next >> 2] >> CAME_BITS !== lower) continue;
        tags[next >> 2] &= EXIT_REACHED;
        marks[next >> 2] = ((base - 1) << CAME_BITS) | direction | ((node & EXIT) << FROM_EXIT_BIT);
        reachedNodes[reached++] = next;
        // A cell that was tried is likely a dead end, so it goes under the stack.
        const nextBits = masks[next >> 2];
        queue[nextBits & TRIED ? --bottom : top++] = next;
        if ((nextBits & IS_GAP) === 0) continue;
        now.reached = reached;
        return next;
      }
    }
    now.reached = reached;
    now.rim = rim;
    return -1;
  }

  /** Stacks the nodes of the rim that can still step to an unreached entry. Returns the top of the stack. */
  function stackRim(): number {
    const { masks, tags, tagRows, queue } = space;
    const width = now.width | 0;
    const end = queue.length | 0;
    let top = space.stackFloor;
    for (let rim = now.rim | 0; rim < end; rim = (rim + 1) | 0) {
      const node = queue[rim];
      const at = node >> 2;
      const unreached = directionsWith(tagsBefore(tagRows, at, width), tagsAfter(tagRows, at, width), UNREACHED_BIT);
      queue[top] = node;
      top = (top + isPositive((masks[at] & unreached) | (tags[at] >> UNREACHED_BIT))) | 0;
    }
    now.looksLeft -= end - now.rim;
    return top;
  }

  /** Dijkstra's search from the one stacked node. Returns where the piece is to go, which may be where it is, or -1. */
  function search(holder: number, mayWait: boolean): number {
    const { stackFloor } = space;
    for (let top = stackFloor + 1; top > stackFloor; top = stackRim()) {
      const gap = reachLayer(top);
      if (gap >= 0) return gap;
      now.distance++;
      if (mayWait || now.looksLeft < 0) return holder;
    }
    return -1;
  }

  /** How many of the `wanted` pieces fit on the way that the search found. Only a coarse cell has more than one. */
  function mostOnWay(holder: number, gap: number, wanted: number): number {
    const { marks, loads, edges, steps } = space;
    const exits = now.end >> 2;
    let most = wanted;
    for (let node = gap; node !== holder;) {
      const came = marks[placeOf(node, exits)];
      const head = node & -WORDS;
      const tail = (head - steps[came & 7]) | 0;
      node = tail | ((came >> FROM_EXIT_BIT) & EXIT);
      if (came & TAKEN_BACK) most = Math.min(most, Math.abs(edges[edgeIndex(tail, head, came & 7)]));
      // A cell that has just taken pieces back has their room to use.
      else if (node === holder || (marks[placeOf(node, exits)] & TAKEN_BACK) === 0)
        most = Math.min(most, loads[tail | SPARE]);
    }
    return most;
  }

  return (from, to, mayWait) => {
    const { marks, masks, loads, tags, steps, queue, unsettled, holders: reachedNodes } = space;
    const { entry, hasLimits } = now;
    const exits = now.end >> 2;
    for (let next = from; next < to && now.looksLeft >= 0; next++) {
      const holder = unsettled[next];
      reachedNodes[0] = queue[space.stackFloor] = holder;
      tags[holder >> 2] = 0;
      now.reached = 1;
      now.distance = 0;
      const gap = search(holder, mayWait);
      const { reached, distance } = now;
      now.looksLeft -= reached;
      if (gap < 0) return false;
      const wanted = least(loads[holder], 0 - loads[gap]);
      const load = wanted > 1 ? mostOnWay(holder, gap, wanted) : 1;
      loads[holder] -= load;
      loads[gap] += load;
      masks[gap >> 2] &= ~IS_GAP | (loads[gap] >> 31);
      if (gap === holder) unsettled[now.unsettledCount++] = holder;
      else next -= isPositive(loads[holder]);
      for (let node = gap; node !== holder;) {
        const came = marks[placeOf(node, exits)];
        const head = node & -WORDS;
        const tail = (head - steps[came & 7]) | 0;
        masks[head >> 2] &= ~TRIED;
        const isAhead = isZero(came & TAKEN_BACK);
        const amount = negatedIf(isAhead ^ 1, load);
        addTraffic(tail | (isAhead ^ entry), head, came & 7, amount);
        // Room that cannot bind is not worth a cache miss.
        if (hasLimits) addSpare((head + ((tail - head) & (0 - isAhead))) | 0, 0 - amount);
        node = tail | ((came >> FROM_EXIT_BIT) & EXIT);
      }
      // Each reached node rises by as much as it is nearer than the gap.
      for (let at = 0; at < reached; at = (at + 1) | 0) {
        const node = reachedNodes[at];
        if (distance > 0) {
          masks[node >> 2] &= ~TRIED;
          marks[placeOf(node, exits)] += distance << CAME_BITS;
        }
        tags[node >> 2] = entryTagOf(marks[node >> 2] >> CAME_BITS);
      }
    }
    return true;
  };
}
