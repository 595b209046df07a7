import { inBatches } from "./batches.ts";
import { WORDS } from "./layout.ts";
import { tagOf } from "./tags.ts";
import type { Workspace } from "./workspace.ts";

/** Copying this many tags costs about as much as restoring one from the queue. */
const COPIES_PER_TAG = 64;

/** Makes the functions that turn a search's distances into prices. */
export function createRepricing(space: Workspace) {
  const { now } = space;

  function shift(from: number, to: number, distance: number): void {
    const { state, restingTags, queue } = space;
    const amount = Math.imul(distance, 1 - 2 * now.entry);
    for (let at = from | 0; at < to; at = (at + 1) | 0) {
      const item = queue[at];
      const cell = item & -WORDS;
      const first = (state[cell] + (amount & -(item & 1))) | 0;
      const second = (state[cell | 1] - (amount & -((item >> 1) & 1))) | 0;
      state[cell] = first;
      state[cell | 1] = second;
      restingTags[cell >> 3] = tagOf(first, second);
    }
  }

  function setUnreachedAside(from: number, to: number): void {
    const { tags, queue } = space;
    let end = now.asideEnd | 0;
    for (let at = from | 0; at < to; at = (at + 1) | 0) {
      const tag = tags[at];
      queue[end] = (at << 3) | +((tag & 15) !== 0) | (+(tag > 15) << 1);
      end = (end + +(tag !== 0)) | 0;
    }
    now.asideEnd = end;
  }

  function restoreTags(from: number, to: number): void {
    const { tags, restingTags, queue } = space;
    for (let at = from; at < to; at++) tags[queue[at] >> 3] = restingTags[queue[at] >> 3];
  }

  /** Raises the prices of a stretch of the queue. */
  function raise(from: number, to: number, distance: number): void {
    if (distance !== 0) inBatches(from, to, shift, distance);
  }

  /**
   * Ends a search. The queue's cells before `raised` have risen by their distances, and all others have yet to rise by
   * the last `distance`. Only differences of price matter, so it raises those or lowers the rest, whichever is less work.
   */
  function finish(raised: number, distance: number): void {
    const first = now.begin >> 3;
    const last = now.end >> 3;
    if (5 * raised > 3 * (last - first)) {
      now.asideEnd = space.asideBegin;
      inBatches(first, last, setUnreachedAside, 0);
      raise(space.asideBegin, now.asideEnd, distance);
      raise(raised, now.reached, distance);
    } else {
      raise(0, raised, 0 - distance);
      now.poolPrice -= Math.imul(distance, 1 - 2 * now.entry);
    }
    if (COPIES_PER_TAG * now.reached > last - first) space.tags.set(space.restingTags.subarray(first, last), first);
    else inBatches(0, now.reached, restoreTags, 0);
  }

  return { raise, finish };
}
