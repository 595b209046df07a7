import { firstDirection } from "../board/neighbors.ts";
import { inBatches } from "../tuning/batches.ts";
import { createFlood } from "./flood.ts";
import { HOPS, WORDS } from "./layout.ts";
import { createRepricing } from "./reprice.ts";
import { directionsUnreached, isUnreachedNear, tagsAfter, tagsBefore } from "./tags.ts";
import type { Workspace } from "./workspace.ts";

/** Marks a node in the buckets as a root, not an entry to revisit. */
const ROOT = 2;
const NEVER = 2 ** 30 - 1;

export type Search = ReturnType<typeof createSearch>;

/**
 * Dijkstra's search, backward from the nodes that lack pieces. It goes a layer of equal distance at a time. Raising
 * each price by its distance opens a downhill way from all the holders of excess.
 */
export function createSearch(space: Workspace) {
  const { buckets, now } = space;
  const repricing = createRepricing(space);
  const { isUnreached, reach, spread, flood } = createFlood(space, repricing);

  /** Reaches the exits that can step to a raised entry at a loss of `distance`, and files it again if more are left. */
  function revisit(node: number, distance: number): void {
    const { state, masks, tagRows, steps, queue } = space;
    const exit = node ^ 1;
    const height = state[node];
    const hops = (state[node | HOPS] + 1) | 0;
    const before = tagsBefore(tagRows, node >> 2, now.width);
    const around = masks[node >> 2] & directionsUnreached(before, tagsAfter(tagRows, node >> 2, now.width), exit & 1);
    let next = NEVER;
    // The ninth bit stands for the cell's own exit, from which a step costs 1 less.
    for (let mask = around | (+isUnreached(exit) << 8); mask !== 0; mask &= (mask - 1) | 0) {
      const direction = firstDirection(mask);
      const isStep = (direction >> 3) ^ 1;
      const sender = (exit + (steps[direction & 7] & (0 - isStep))) | 0;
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
      end = (end + (isUnreachedNear(tagRows, item >> 2, width, entry ^ 1) & (item >> entry))) | 0;
    }
    now.asideEnd = end;
  }

  /** Sets aside the rim of a stretch of the queue: the entries beside an unreached exit. */
  function findRim(from: number, to: number): void {
    now.asideEnd = space.asideBegin;
    inBatches(from, to, keepRimItems);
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
    const span = (now.end - now.begin) >> 1;
    if (now.rootHops < span - NEVER) {
      for (let cell = now.begin; cell < now.end; cell += WORDS) state[cell | HOPS] = state[cell | HOPS | 1] = 0;
      now.rootHops = 0;
    }
    now.staleHops = now.rootHops;
    now.rootHops -= span;
    now.reached = now.holderCount = now.found = 0;
  }

  /** Searches from the planted roots until it has reached every holder. Returns false if one is out of reach. */
  function run(isEnough?: () => boolean): boolean {
    now.distance = 0;
    let layer = 0;
    let isDone = flood(0);
    while (!isDone && !isEnough?.() && (layer < now.reached || buckets.size > 0)) {
      findRim(layer, now.reached);
      layer = now.reached;
      isDone = searchLayer(++now.distance);
    }
    buckets.clear();
    repricing.finish();
    return isDone;
  }

  /** With no holder to look for, searches whole layers until `isEnough` says so after one, or none is left. */
  function runUntil(isEnough: () => boolean): void {
    // A count that never matches the holders' keeps the search going.
    now.found = now.holderCount + 1;
    run(isEnough);
  }

  return { begin, plantRoot, run, runUntil };
}
