import { firstDirection } from "../board/neighbors.ts";
import { createFinish } from "./finish.ts";
import { EXCESS, HOPS, IN_USE, MASKS, SPARE, WORDS } from "./layout.ts";
import { directionsUnreached, directionsWith, tagsAfter, tagsBefore } from "./tags.ts";
import type { Workspace } from "./workspace.ts";

const BOTH_SIDES = 3;
/** Marks a node in the buckets as a root, not an entry to revisit. */
const ROOT = 2;
const NEVER = 2 ** 30 - 1;
/** How many queued cells one call takes. */
const BATCH = 64;

/**
 * Dijkstra's search, backward from the nodes that lack pieces. It goes a layer of equal distance at a time, and within
 * a layer breadth first. Raising each price by its distance then opens a downhill way from all the excess it reached.
 */
export function createSearch(space: Workspace) {
  const { state, steps, tags, tagRows, queue, holders, buckets, now } = space;
  const finish = createFinish(space);

  const isUnreached = (node: number) => ((tags[node >> 3] >> ((node & 1) << 2)) & 15) !== 0;

  /** Queues a node, and the other side of its cell if that can step to it at no loss. */
  function reach(node: number, hops: number): void {
    const cell = node & -WORDS;
    const isTollFree = +(((state[node] + state[node ^ 1]) | 0) === 0);
    const hasSpare = +(state[cell | SPARE] > 0);
    const isJoined = (node & 1) === now.entry ? isTollFree : hasSpare;
    const sides = (1 << (node & 1)) | ((isJoined & +isUnreached(node ^ 1)) << (~node & 1));
    for (let side = 0; side < 2; side++) {
      if (((sides >> side) & 1) === 0) continue;
      const excess = Math.max(state[cell | EXCESS | side], 0);
      tags[cell >> 3] &= 0xf0 >> (side << 2);
      state[cell | HOPS | side] = hops;
      holders[now.holderCount] = cell | side;
      now.holderCount += +(excess > 0);
      now.found += excess;
    }
    queue[now.reached++] = cell | sides;
  }

  /** Reaches what can step at no loss to a batch of queued cells. Returns where the next batch begins. */
  function spread(from: number, wanted: number): number {
    const entry = now.entry & 1;
    const exit = entry ^ 1;
    const { width } = now;
    let { reached, found, holderCount } = now;
    let at = from | 0;
    for (const to = (from + BATCH) | 0; at < to && at < reached && found < wanted; at = (at + 1) | 0) {
      const item = queue[at];
      const cell = item & -WORDS;
      const masks = state[cell | MASKS];
      const entryHeight = state[cell | entry];
      const exitHeight = state[cell | exit];
      const hops = (state[cell | HOPS | ((item >> 1) & 1)] + 1) | 0;
      const isPlain = ((entryHeight + exitHeight) | (~item & BOTH_SIDES)) === 0;
      const before = tagsBefore(tagRows, cell >> 3, width);
      const after = tagsAfter(tagRows, cell >> 3, width);
      // Senders could step to this cell's entry. Receivers could hand back a piece that came from its exit.
      const senders = masks & directionsWith(before, after, (exit << 2) | (~entryHeight & 3)) & -((item >> entry) & 1);
      const receivers =
        (masks >> (IN_USE + (exit << 3))) &
        directionsWith(before, after, (entry << 2) | (~exitHeight & 3)) &
        -((item >> exit) & 1);
      for (let mask = senders | receivers; mask !== 0; mask &= (mask - 1) | 0) {
        const direction = firstDirection(mask);
        const next = (cell + steps[direction]) | 0;
        let sides = BOTH_SIDES;
        // With no toll on either cell their prices are within 1, so the tag alone was a sure test.
        if (isPlain && state[next | SPARE] > 0) {
          tags[next >> 3] = 0;
          state[next | HOPS] = hops;
          state[next | HOPS | 1] = hops;
        } else {
          if ((receivers >> direction) & 1) {
            const isTollFree = ((state[next] + state[next | 1]) | 0) === 0;
            if (!isTollFree || ((tags[next >> 3] >> (exit << 2)) & 15) === 0) sides = 1 << entry;
          } else if (state[next | exit] !== ~entryHeight) continue;
          else if (state[next | SPARE] === 0) sides = 1 << exit;
          if ((sides >> exit) & 1) {
            tags[next >> 3] &= 15 << (entry << 2);
            state[next | HOPS | exit] = hops;
            const excess = state[next | EXCESS | exit];
            found = (found + (excess & ~(excess >> 31))) | 0;
            holders[holderCount] = next | exit;
            holderCount = (holderCount + +(excess > 0)) | 0;
          }
          if ((sides >> entry) & 1) {
            tags[next >> 3] &= 15 << (exit << 2);
            state[next | HOPS | entry] = hops;
          }
        }
        queue[reached] = next | sides;
        reached = (reached + 1) | 0;
        if (state[next | EXCESS | entry] > 0 && (sides >> entry) & 1) {
          found = (found + state[next | EXCESS | entry]) | 0;
          holders[holderCount++] = next | entry;
        }
      }
    }
    now.reached = reached;
    now.found = found;
    now.holderCount = holderCount;
    return at;
  }

  /** The open directions in which the exit is unreached. */
  const unreachedAround = (cell: number) =>
    state[cell | MASKS] &
    directionsUnreached(
      tagsBefore(tagRows, cell >> 3, now.width),
      tagsAfter(tagRows, cell >> 3, now.width),
      now.entry ^ 1,
    );

  /** Reaches the exits that can step to a raised entry at a loss of `distance`, and files it again if more are left. */
  function revisit(node: number, distance: number): void {
    const exit = node ^ 1;
    const height = state[node];
    const hops = (state[node | HOPS] + 1) | 0;
    let next = NEVER;
    // The ninth bit stands for the cell's own exit, from which a step costs 1 less.
    for (let mask = unreachedAround(node & -WORDS) | (+isUnreached(exit) << 8); mask !== 0; mask &= (mask - 1) | 0) {
      const direction = firstDirection(mask);
      const isStep = (direction >> 3) ^ 1;
      const sender = (exit + (steps[direction & 7] & -isStep)) | 0;
      const due = (height + state[sender] + isStep) | 0;
      if (due === distance) reach(sender, hops);
      else if (due < next) next = due;
    }
    if (next < NEVER) buckets.add(next, node);
  }

  /** Raises a finished layer by its distance, and files the entries on its rim. */
  function closeLayer(from: number, to: number, distance: number): void {
    const entry = now.entry & 1;
    const amount = Math.imul(distance, 1 - 2 * entry);
    for (let at = from | 0; at < to; at = (at + 1) | 0) {
      const item = queue[at];
      const cell = item & -WORDS;
      const around = tagsBefore(tagRows, cell >> 3, now.width) | tagsAfter(tagRows, cell >> 3, now.width);
      if ((around | amount | (~item & BOTH_SIDES)) === 0) continue;
      state[cell] += amount & -(item & 1);
      state[cell | 1] -= amount & -((item >> 1) & 1);
      if (((unreachedAround(cell) | (~item & BOTH_SIDES)) & -((item >> entry) & 1)) !== 0) {
        revisit(cell | entry, distance + 1);
      }
    }
  }

  function plantRoot(node: number, distance: number): void {
    if (distance > 0) buckets.add(distance, node | ROOT);
    else if (isUnreached(node)) reach(node, now.rootHops);
  }

  function openLayer(distance: number): void {
    for (let item = buckets.take(distance); item >= 0; item = buckets.take(distance)) {
      if (item & ROOT) plantRoot(item ^ ROOT, 0);
      else revisit(item, distance);
    }
  }

  function begin(): void {
    const span = (now.end - now.begin) >> 2;
    if (now.rootHops < span - NEVER) {
      for (let cell = now.begin; cell < now.end; cell += WORDS) state[cell | HOPS] = state[cell | HOPS | 1] = 0;
      now.rootHops = 0;
    }
    now.staleHops = now.rootHops;
    now.rootHops -= span;
    now.reached = now.holderCount = now.found = 0;
  }

  /** Searches from the planted roots until it has found `wanted` excess. Returns false if some is out of reach. */
  function run(wanted: number): boolean {
    let distance = 0;
    let layer = 0;
    let nearest = 0;
    for (;;) {
      for (let at = layer; at < now.reached && now.found < wanted; ) at = spread(at, wanted);
      const end = now.reached;
      if (distance === 0) nearest = end;
      if (now.found >= wanted || (layer === end && buckets.size === 0)) break;
      for (let at = layer; at < end; at += BATCH) closeLayer(at, Math.min(at + BATCH, end), distance);
      if (++distance <= buckets.top) openLayer(distance);
      layer = end;
    }
    buckets.clear();
    finish(nearest, layer, distance);
    return now.found >= wanted;
  }

  return { begin, plantRoot, run };
}
