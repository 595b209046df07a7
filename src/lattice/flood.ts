import { firstDirection } from "../board/neighbors.ts";
import { isPositive, isZero, negatedIf } from "../tuning/branch-free.ts";
import { HAS_SPARE, HOPS, IN_USE, WORDS } from "./layout.ts";
import type { Repricing } from "./reprice.ts";
import { directionsWith, tagsAfter, tagsBefore } from "./tags.ts";
import type { Workspace } from "./workspace.ts";

const BOTH_SIDES = 3;
/** How many queued cells are taken between looks at whether the search is done. */
const CELLS_PER_LOOK = 64;
/** A level with more words than this outgrows the cache. */
const CACHED_WORDS = 2 ** 19;

/** Makes the functions that search one layer of equal distance, breadth first, and raise its prices by that distance. */
export function createFlood(space: Workspace, { raiseItem, raise }: Repricing) {
  const { now } = space;

  const isUnreached = (node: number) => ((space.tags[node >> 2] >> ((node & 1) << 2)) & 15) !== 0;

  /** Marks a node as reached, and the other side of its cell if that can step to it at no loss. Returns their item. */
  const reach = (node: number, hops: number): number => {
    const { state, masks, tags } = space;
    const side = node & 1;
    const cell = node ^ side;
    const otherTag = tags[cell >> 2] & (0xf0 >> (side << 2));
    const isTollFree = isZero(state[cell] + state[cell | 1]);
    const isJoined =
      isTollFree & (~(side ^ now.entry) | isPositive(masks[cell >> 2] & HAS_SPARE)) & isPositive(otherTag);
    tags[cell >> 2] = otherTag & (isJoined - 1);
    state[node | HOPS] = state[(node ^ isJoined) | HOPS] = hops;
    return cell | (1 << side) | (BOTH_SIDES & (0 - isJoined));
  };

  /**
   * Reaches what can step at no loss to some queued cells. For cells of an earlier layer, `distance` says how far the
   * unreached have yet to rise beside them. For this layer's it is 0, and they rise here, while they are in the cache.
   * Returns where it stopped, which is before `to` if the queue ran out.
   */
  function spread(from: number, to: number, distance: number): number {
    const { state, masks, tags, tagRows, steps, queue } = space;
    const entry = now.entry & 1;
    const exit = entry ^ 1;
    const width = now.width | 0;
    const lag = distance | 0;
    const amount = lag === 0 ? negatedIf(entry, now.distance) : 0;
    let reached = now.reached | 0;
    let at = from | 0;
    // The first cell goes the long way, which keeps that way in the compiled code.
    for (let isFirst = 1, end = to | 0; at < end && at !== reached; at = (at + 1) | 0, isFirst = 0) {
      const item = queue[at];
      const cell = item & -WORDS;
      const bits = masks[cell >> 2];
      const entryHeight = (state[cell | entry] - lag) | 0;
      const exitHeight = (state[cell | exit] + lag) | 0;
      if (amount !== 0) raiseItem(item, amount);
      const before = tagsBefore(tagRows, cell >> 2, width);
      const after = tagsAfter(tagRows, cell >> 2, width);
      // Senders could step to this cell's entry. Receivers could hand back a piece that came from its exit.
      const senders =
        bits & directionsWith(before, after, (exit << 2) | (~entryHeight & 3)) & (0 - ((item >> entry) & 1));
      const receivers =
        (bits >> (IN_USE + (exit << 3))) &
        directionsWith(before, after, (entry << 2) | (~exitHeight & 3)) &
        (0 - ((item >> exit) & 1));
      const hops = (state[cell | HOPS | ((item >> 1) & 1)] + 1) | 0;
      const quirks = (entryHeight + exitHeight) | (~item & BOTH_SIDES) | isFirst;
      for (let mask = senders | receivers; mask !== 0; mask &= (mask - 1) | 0) {
        const direction = firstDirection(mask);
        const next = (cell + steps[direction]) | 0;
        // With no toll on either cell their prices are within 1, so the tag alone was a sure test.
        if (quirks === 0 && (masks[next >> 2] & HAS_SPARE) !== 0) {
          tags[next >> 2] = 0;
          state[next | HOPS] = hops;
          state[next | HOPS | 1] = hops;
          queue[reached] = next | BOTH_SIDES;
        } else {
          const isReceiver = (receivers >> direction) & 1;
          if (((state[next | exit] ^ ~entryHeight) & (isReceiver - 1)) !== 0) continue;
          queue[reached] = reach(next | (exit ^ isReceiver), hops);
        }
        reached = (reached + 1) | 0;
      }
    }
    now.reached = reached;
    return at;
  }

  /** Spreads from `from` on, until the queue runs out or all the holders are reached. Returns whether they are. */
  function flood(from: number): boolean {
    for (let at = from; ; at = spread(at, at + CELLS_PER_LOOK, 0)) {
      if (areAllFound()) {
        raise(at, now.reached, now.distance);
        return true;
      }
      if (at === now.reached) return false;
      if (now.end - now.begin > CACHED_WORDS) prefetch(at, Math.min(at + CELLS_PER_LOOK, now.reached));
    }
  }

  /** JavaScript has no prefetch, but loads that nothing waits for do the same. */
  function prefetch(from: number, to: number): void {
    const { state, masks, queue } = space;
    let bits = 0;
    for (let at = from; at < to; at++) bits |= state[queue[at]] | masks[queue[at] >> 2];
    now.prefetched = bits;
  }

  function areAllFound(): boolean {
    const { holders } = space;
    while (now.found < now.holderCount && !isUnreached(holders[now.found])) now.found++;
    return now.found === now.holderCount;
  }

  return { isUnreached, reach, spread, flood };
}
