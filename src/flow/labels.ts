/* What the parts of a sweep share. */
import type { Sizes } from "./memory.ts";

/** The places of the nodes that are not settled. */
export const UNSETTLED = 2 ** 30 - 2;
export const WAITING = UNSETTLED + 1;

export type Labels = ReturnType<typeof allocateLabels>;

export function allocateLabels({ nodes, arcs }: Sizes) {
  return {
    /** One for each node, and then one for each slot that leads to a waiting holder. */
    distance: new Float64Array(nodes + 2 * arcs),
    /** What an offer must be under to shorten a node's distance. It holds the potential too, which saves a load. */
    bar: new Float64Array(nodes),
    /** The slot by which the search reached a node. */
    entry: new Int32Array(nodes),
    /** The settled nodes, nearest first, and each node's place among them. */
    order: new Int32Array(nodes),
    place: new Int32Array(nodes),
    offers: new Float64Array(2 * arcs + 1),
    /** Once the search is over, spreading uses it as a stack. That never holds more than one item a slot. */
    offerSlots: new Int32Array(2 * arcs + 1),
  };
}

export type SweepState = ReturnType<typeof createSweepState>;

export function createSweepState() {
  // A field that starts as NaN is laid out as a double from the outset, so no compiled code is thrown away later.
  return {
    way: 1,
    /** Distances count in this unit, a power of two. */
    unit: NaN,
    /** The units added to each step: 0 for exact distances, 1 when reduced costs may be as low as `-unit`. */
    bias: 0,
    /** `-way / unit`. */
    perUnit: NaN,
    /** The distance at which the search stands, and the one that it stays below. */
    level: NaN,
    horizon: NaN,
    /** The holders' loads as the sweep began. */
    imbalance: NaN,
    /** The greatest size that any potential has had. */
    extent: NaN,
    prefetched: NaN,
    settled: 0,
    rootCount: 0,
    scanned: 0,
    holderCount: 0,
    holdersLeft: 0,
  };
}
