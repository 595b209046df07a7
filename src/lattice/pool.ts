import { inBatches } from "../tuning/batches.ts";
import { negatedIf } from "../tuning/branch-free.ts";
import { freeNodeOf } from "./layout.ts";
import type { Search } from "./search.ts";
import type { Workspace } from "./workspace.ts";

/** Makes the functions by which the pool takes part in a pass: as a root, or as the one holder. */
export function createPool(space: Workspace, { plantRoot, runUntil }: Search) {
  const { now } = space;
  /** How many pieces the free cells that a search has reached could give at each distance. */
  const offers: number[] = [];
  /** The queue is counted up to `scanned`. Of the offers at the search's distance, `tied` pieces are to be taken. */
  const draw = { scanned: 0, wanted: 0, tied: 0 };

  /** How much dearer a node is than the pool, as time now runs. */
  const heightOf = (node: number) => negatedIf(now.entry, negatedIf(node & 1, space.state[node]) - now.poolPrice);

  function plantVacancies(from: number, to: number): void {
    const { endings } = space;
    const { entry } = now;
    for (let at = from; at < to; at++) {
      if (endings[(at << 1) | entry] === 0) continue;
      const node = freeNodeOf(space.masks, at);
      plantRoot(node, 0 - heightOf(node));
    }
  }

  /** The pool takes any number of pieces, so a free cell with a place is a root, as far off as its price is. */
  const plant = () => inBatches(now.begin >> 2, now.end >> 2, plantVacancies);

  /** The pieces that the pool could give to a queued item. */
  function offerOf(item: number): number {
    const at = item >> 2;
    return (item >> (freeNodeOf(space.masks, at) & 1)) & 1 ? space.endings[(at << 1) | (now.entry ^ 1)] : 0;
  }

  function countOffers(from: number, to: number): void {
    const { queue } = space;
    for (let at = from; at < to; at++) {
      const pieces = offerOf(queue[at]);
      if (pieces === 0) continue;
      const distance = heightOf(freeNodeOf(space.masks, queue[at] >> 2));
      while (offers.length <= distance) offers.push(0);
      offers[distance] += pieces;
    }
  }

  function hasEnough(): boolean {
    inBatches(draw.scanned, now.reached, countOffers);
    draw.scanned = now.reached;
    draw.tied = Math.min(draw.wanted, offers.at(now.distance) ?? 0);
    draw.wanted -= draw.tied;
    return draw.wanted === 0;
  }

  /** A free cell that is now cheaper than the pool must give all that it has. */
  function takeOffers(from: number, to: number): void {
    const { loads, endings, queue, holders } = space;
    for (let at = from; at < to; at++) {
      const node = freeNodeOf(space.masks, queue[at] >> 2);
      const height = heightOf(node);
      const pieces = Math.min(offerOf(queue[at]), height < 0 ? Infinity : height === 0 ? draw.tied : 0);
      if (pieces === 0) continue;
      if (height === 0) draw.tied -= pieces;
      const vacant = ((node >> 2) << 1) | now.entry;
      endings[vacant] += pieces;
      endings[vacant ^ 1] -= pieces;
      loads[node] += pieces;
      if (loads[node] > 0) holders[now.holderCount++] = node;
    }
  }

  /** Searches from the planted roots for the nearest pieces that have ended, and makes up to `wanted` of them the holders. */
  function drawNearest(wanted: number): void {
    draw.scanned = 0;
    draw.wanted = wanted;
    runUntil(hasEnough);
    offers.length = 0;
    // The search priced the pool as a root, but here it is the farthest node.
    now.poolPrice += negatedIf(now.entry, now.distance);
    inBatches(0, now.reached, takeOffers);
  }

  return { plant, drawNearest };
}
