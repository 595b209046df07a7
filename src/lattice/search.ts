import { firstDirection } from "../board/neighbors.ts";
import { inBatches } from "./batches.ts";
import { HOPS, IN_USE, MASKS, SPARE, WORDS } from "./layout.ts";
import { createRepricing } from "./reprice.ts";
import { directionsUnreached, directionsWith, isUnreachedNear, tagsAfter, tagsBefore } from "./tags.ts";
import type { Workspace } from "./workspace.ts";

const BOTH_SIDES = 3;
/** Marks a node in the buckets as a root, not an entry to revisit. */
const ROOT = 2;
const NEVER = 2 ** 30 - 1;
/** How many queued cells are taken between looks at whether the search is done. */
const CELLS_PER_LOOK = 64;

/**
 * Dijkstra's search, backward from the nodes that lack pieces. It goes a layer of equal distance at a time, and within
 * a layer breadth first. Raising each price by its distance then opens a downhill way from all the holders of excess.
 */
export function createSearch(space: Workspace) {
  const { buckets, now } = space;
  const { raise, finish } = createRepricing(space);

  const isUnreached = (node: number) => ((space.tags[node >> 3] >> ((node & 1) << 2)) & 15) !== 0;

  /** Marks a node as reached, and the other side of its cell if that can step to it at no loss. Returns their item. */
  const reach = (node: number, hops: number): number => {
    const { state, tags } = space;
    const side = node & 1;
    const cell = node ^ side;
    const otherTag = tags[cell >> 3] & (0xf0 >> (side << 2));
    const isTollFree = +(((state[cell] + state[cell | 1]) | 0) === 0);
    const isJoined = isTollFree & (+(side === now.entry) | +(state[cell | SPARE] > 0)) & +(otherTag !== 0);
    tags[cell >> 3] = otherTag & (isJoined - 1);
    state[node | HOPS] = state[(node ^ isJoined) | HOPS] = hops;
    return cell | (1 << side) | (BOTH_SIDES & (0 - isJoined));
  };

  /**
   * Reaches what can step at no loss to some queued cells, were they lower by `distance`. Returns where it stopped,
   * which is before `to` if the queue ran out.
   */
  function spread(from: number, to: number, distance: number): number {
    const { state, steps, tags, tagRows, queue } = space;
    const entry = now.entry & 1;
    const exit = entry ^ 1;
    const width = now.width | 0;
    const risen = distance | 0;
    let reached = now.reached | 0;
    let at = from | 0;
    // The first cell goes the long way, which keeps that way in the compiled code.
    for (let isFirst = 1, end = to | 0; at < end && at !== reached; at = (at + 1) | 0, isFirst = 0) {
      const item = queue[at];
      const cell = item & -WORDS;
      const masks = state[cell | MASKS];
      const entryHeight = (state[cell | entry] - risen) | 0;
      const exitHeight = (state[cell | exit] + risen) | 0;
      const before = tagsBefore(tagRows, cell >> 3, width);
      const after = tagsAfter(tagRows, cell >> 3, width);
      // Senders could step to this cell's entry. Receivers could hand back a piece that came from its exit.
      const senders = masks & directionsWith(before, after, (exit << 2) | (~entryHeight & 3)) & -((item >> entry) & 1);
      const receivers =
        (masks >> (IN_USE + (exit << 3))) &
        directionsWith(before, after, (entry << 2) | (~exitHeight & 3)) &
        -((item >> exit) & 1);
      const hops = (state[cell | HOPS | ((item >> 1) & 1)] + 1) | 0;
      const quirks = (entryHeight + exitHeight) | (~item & BOTH_SIDES) | isFirst;
      for (let mask = senders | receivers; mask !== 0; mask &= (mask - 1) | 0) {
        const direction = firstDirection(mask);
        const next = (cell + steps[direction]) | 0;
        // With no toll on either cell their prices are within 1, so the tag alone was a sure test.
        if (quirks === 0 && state[next | SPARE] > 0) {
          tags[next >> 3] = 0;
          state[next | HOPS] = hops;
          state[next | HOPS | 1] = hops;
          queue[reached] = next | BOTH_SIDES;
        } else {
          const isReceiver = (receivers >> direction) & 1;
          if ((isReceiver | +(state[next | exit] === ~entryHeight)) === 0) continue;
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
      if (areAllFound()) return true;
      if (at === now.reached) return false;
    }
  }

  function areAllFound(): boolean {
    const { holders } = space;
    while (now.found < now.holderCount && !isUnreached(holders[now.found])) now.found++;
    return now.found === now.holderCount;
  }

  /** Reaches the exits that can step to a raised entry at a loss of `distance`, and files it again if more are left. */
  function revisit(node: number, distance: number): void {
    const { state, steps, tagRows, queue } = space;
    const exit = node ^ 1;
    const height = state[node];
    const hops = (state[node | HOPS] + 1) | 0;
    const before = tagsBefore(tagRows, node >> 3, now.width);
    const around =
      state[node | MASKS] & directionsUnreached(before, tagsAfter(tagRows, node >> 3, now.width), exit & 1);
    let next = NEVER;
    // The ninth bit stands for the cell's own exit, from which a step costs 1 less.
    for (let mask = around | (+isUnreached(exit) << 8); mask !== 0; mask &= (mask - 1) | 0) {
      const direction = firstDirection(mask);
      const isStep = (direction >> 3) ^ 1;
      const sender = (exit + (steps[direction & 7] & -isStep)) | 0;
      const due = (height + state[sender] + isStep) | 0;
      if (due === distance) queue[now.reached++] = reach(sender, hops);
      else if (due < next) next = due;
    }
    if (next < NEVER) buckets.add(next, node);
  }

  function revisitItems(from: number, to: number, distance: number): void {
    const { queue } = space;
    for (let at = from; at < to; at++) revisit((queue[at] & -WORDS) | now.entry, distance);
  }

  function keepRimItems(from: number, to: number): void {
    const { tagRows, queue } = space;
    const entry = now.entry & 1;
    const width = now.width | 0;
    let end = now.asideEnd | 0;
    for (let at = from | 0; at < to; at = (at + 1) | 0) {
      const item = queue[at];
      queue[end] = item;
      end = (end + (isUnreachedNear(tagRows, item >> 3, width, entry ^ 1) & (item >> entry))) | 0;
    }
    now.asideEnd = end;
  }

  /** Sets aside the rim of a stretch of the queue: the entries beside an unreached exit. */
  function findRim(from: number, to: number): void {
    now.asideEnd = space.asideBegin;
    inBatches(from, to, keepRimItems, 0);
  }

  function plantRoot(node: number, distance: number): void {
    if (distance > 0) buckets.add(distance, node | ROOT);
    else if (isUnreached(node)) space.queue[now.reached++] = reach(node, now.rootHops);
  }

  /** Searches the layer at `distance`, given the rim of the last. Most of that is used up at once; the rest is filed. */
  function searchLayer(distance: number): boolean {
    const layer = now.reached;
    for (let item = buckets.take(distance); item >= 0; item = buckets.take(distance)) {
      if (item & ROOT) plantRoot(item ^ ROOT, 0);
      else revisit(item, distance);
    }
    inBatches(space.asideBegin, now.asideEnd, spread, distance);
    if (flood(layer)) return true;
    const flooded = now.reached;
    findRim(space.asideBegin, now.asideEnd);
    inBatches(space.asideBegin, now.asideEnd, revisitItems, distance);
    return flood(flooded);
  }

  function begin(): void {
    const { state } = space;
    const span = (now.end - now.begin) >> 2;
    if (now.rootHops < span - NEVER) {
      for (let cell = now.begin; cell < now.end; cell += WORDS) state[cell | HOPS] = state[cell | HOPS | 1] = 0;
      now.rootHops = 0;
    }
    now.staleHops = now.rootHops;
    now.rootHops -= span;
    now.reached = now.holderCount = now.found = 0;
  }

  /** Searches from the planted roots until it has reached every holder. Returns false if one is out of reach. */
  function run(): boolean {
    let distance = 0;
    let layer = 0;
    let isDone = flood(0);
    while (!isDone && (layer < now.reached || buckets.size > 0)) {
      raise(layer, now.reached, distance);
      findRim(layer, now.reached);
      layer = now.reached;
      isDone = searchLayer(++distance);
    }
    buckets.clear();
    now.distance = distance;
    finish(layer, distance);
    return isDone;
  }

  return { begin, plantRoot, run };
}
