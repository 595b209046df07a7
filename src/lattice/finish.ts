import { WORDS } from "./layout.ts";
import { tagOf } from "./tags.ts";
import type { Workspace } from "./workspace.ts";

const BATCH = 256;
/** Copying this many tags costs about as much as working one out. */
const COPIES_PER_TAG = 64;

/**
 * Makes the function that ends a search. By then the queue's cells before `raised` have risen by their distances, of
 * which those before `nearest` were 0. All other cells have yet to rise by the last `distance`. Only differences of
 * price matter, so it raises those or lowers the rest, whichever are fewer, and then restores the tags.
 */
export function createFinish({ state, tags, restingTags, queue, now }: Workspace) {
  function shift(from: number, to: number, amount: number): void {
    for (let at = from | 0; at < to; at = (at + 1) | 0) {
      const item = queue[at];
      const cell = item & -WORDS;
      const first = (state[cell] + (amount & -(item & 1))) | 0;
      const second = (state[cell | 1] - (amount & -((item >> 1) & 1))) | 0;
      state[cell] = first;
      state[cell | 1] = second;
      tags[cell >> 3] = restingTags[cell >> 3] = tagOf(first, second);
    }
  }

  function shiftAll(from: number, to: number, amount: number): void {
    for (let at = from; at < to; at += BATCH) shift(at, Math.min(at + BATCH, to), amount);
  }

  /** Queues the unreached sides among a row of tags from `end` on, and returns the new end. */
  function queueUnreached(from: number, to: number, end: number): number {
    let count = end;
    for (let at = from; at < to; at++) {
      const tag = tags[at];
      queue[count] = (at << 3) | +((tag & 15) !== 0) | (+(tag > 15) << 1);
      count += +(tag !== 0);
    }
    return count;
  }

  return (nearest: number, raised: number, distance: number): void => {
    const first = now.begin >> 3;
    const last = now.end >> 3;
    const amount = Math.imul(distance, 1 - 2 * now.entry);
    const isWide =
      distance === 0 ? COPIES_PER_TAG * nearest > last - first : 3 * nearest + 2 * now.reached > 3 * (last - first);
    let end = now.reached;
    for (let at = first; isWide && distance > 0 && at < last; at += now.width)
      end = queueUnreached(at, at + now.width, end);
    const lowered = isWide ? 0 : amount;
    shiftAll(isWide ? nearest : 0, raised, 0 - lowered);
    shiftAll(Math.max(raised, isWide ? nearest : 0), end, amount - lowered);
    now.poolPrice -= lowered;
    if (isWide) tags.set(restingTags.subarray(first, last), first);
  };
}
