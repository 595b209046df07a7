import { inBatches } from "../tuning/batches.ts";
import { isPositive, negatedIf } from "../tuning/branch-free.ts";
import { WORDS } from "./layout.ts";
import { tagOf } from "./tags.ts";
import type { Workspace } from "./workspace.ts";

/** Copying this many tags costs about as much as restoring one from the queue. */
const COPIES_PER_TAG = 64;

export type Repricing = ReturnType<typeof createRepricing>;

/** Makes the functions that turn a search's distances into prices. */
export function createRepricing(space: Workspace) {
  const { now } = space;

  const raiseItem = (item: number, amount: number): void => {
    const { state, restingTags } = space;
    const cell = item & -WORDS;
    const first = (state[cell] + (amount & (0 - (item & 1)))) | 0;
    const second = (state[cell | 1] - (amount & (0 - ((item >> 1) & 1)))) | 0;
    state[cell] = first;
    state[cell | 1] = second;
    restingTags[cell >> 2] = tagOf(first, second);
  };

  function shift(from: number, to: number, distance: number): void {
    const { queue } = space;
    const amount = negatedIf(now.entry, distance);
    for (let at = from | 0; at < to; at = (at + 1) | 0) raiseItem(queue[at], amount);
  }

  function setUnreachedAside(from: number, to: number): void {
    const { tags, queue } = space;
    let end = now.asideEnd | 0;
    for (let at = from | 0; at < to; at = (at + 1) | 0) {
      const tag = tags[at];
      queue[end] = (at << 2) | isPositive(tag & 15) | (isPositive(tag >> 4) << 1);
      end = (end + isPositive(tag)) | 0;
    }
    now.asideEnd = end;
  }

  function restoreTags(from: number, to: number): void {
    const { tags, restingTags, queue } = space;
    for (let at = from; at < to; at++) tags[queue[at] >> 2] = restingTags[queue[at] >> 2];
  }

  /** Raises the prices of a stretch of the queue. */
  function raise(from: number, to: number, distance: number): void {
    if (distance !== 0) inBatches(from, to, shift, distance);
  }

  /**
   * Ends a search. The queue's cells have risen by their distances, and all others have yet to rise by the last. Only
   * differences of price matter, so it raises those or lowers the queue's, whichever is less work.
   */
  function finish(): void {
    const { distance } = now;
    const first = now.begin >> 2;
    const last = now.end >> 2;
    if (distance > 0 && 5 * now.reached > 3 * (last - first)) {
      now.asideEnd = space.asideBegin;
      inBatches(first, last, setUnreachedAside);
      raise(space.asideBegin, now.asideEnd, distance);
    } else {
      raise(0, now.reached, 0 - distance);
      now.poolPrice -= negatedIf(now.entry, distance);
    }
    if (COPIES_PER_TAG * now.reached > last - first) space.tags.set(space.restingTags.subarray(first, last), first);
    else inBatches(0, now.reached, restoreTags);
  }

  return { raiseItem, raise, finish };
}
