import { firstDirection } from "../board/neighbors.ts";
import { inBatches } from "./batches.ts";
import { EXCESS, edgeIndex, FREE_SIDE, HOPS, IN_USE, MASKS, SPARE, WORDS } from "./layout.ts";
import { directionsWith, tagsAfter, tagsBefore } from "./tags.ts";
import type { Workspace } from "./workspace.ts";

/** After backing off this often, a load waits for the others to have their turn. */
const RETREATS_PER_TURN = 4;
/** A stage is 8 hops. Loads go one stage at a time, farthest first, so that those on one route travel together. */
const STAGE_BITS = 3;

/**
 * Makes the function that moves the holders' excess down the prices, toward fewer hops. A load that meets a dead end
 * may back off and try another way, as often as is `allowed` in all. What is stuck after that waits for a new search.
 */
export function createPush(space: Workspace): (allowed: number) => void {
  const { buckets, now, addTraffic, gatherAtEntry, listUnsettled } = space;

  /**
   * Carries a node's excess toward the roots, to the end of its stage.
   * Returns the exit at which it stopped because its cell has no toll, or else -1.
   */
  function walk(from: number, stage: number): number {
    const { state, edges, tagRows, steps, holders } = space;
    const { width, rootHops, staleHops, hasFree } = now;
    const entry = now.entry & 1;
    let retreats = 0;
    for (let node = from | 0; ; ) {
      if (hasFree) endHere(node);
      const excess = state[node | EXCESS];
      if (excess <= 0) return -1;
      const cell = node & -WORDS;
      /** All ones at an entry, and 0 at an exit. */
      const atEntry = ((node ^ entry) & 1) - 1;
      const exitHeight = state[cell | (entry ^ 1)];
      if ((atEntry | (state[cell | entry] + exitHeight)) === 0) return node;

      // A load may go ahead to a cheaper neighbor or, from an entry, back to where a piece came from.
      const masks = state[cell | MASKS];
      const room = (state[cell | SPARE] & atEntry) | (excess & ~atEntry);
      const before = tagsBefore(tagRows, cell >> 3, width);
      const after = tagsAfter(tagRows, cell >> 3, width);
      const ahead = masks & directionsWith(before, after, (entry << 2) | (~exitHeight & 3)) & ((0 - room) >> 31);
      const behind = (masks >> (IN_USE + (entry << 3))) & 255 & atEntry;
      let lowest = staleHops;
      let best = 0;
      for (let mask = ahead | behind; mask !== 0; mask &= (mask - 1) | 0) {
        const direction = firstDirection(mask);
        const isBack = (behind >> direction) & 1;
        const target = (cell + steps[direction]) | (entry ^ isBack);
        const isDownhill = isBack | +(state[target] === ~exitHeight);
        const gain = (state[target | HOPS] - lowest) & -isDownhill;
        lowest = (lowest + (gain & (gain >> 31))) | 0;
        best ^= (best ^ direction) & (gain >> 31);
      }
      if (lowest >= state[node | HOPS]) {
        if (lowest === staleHops || now.retreats <= 0) {
          listUnsettled(cell);
          return -1;
        }
        state[node | HOPS] = state[(node ^ (atEntry & +(room > 0))) | HOPS] = lowest + 1;
        if (--now.retreats <= 0 || ++retreats >= RETREATS_PER_TURN) {
          holders[now.holderCount++] = node;
          return -1;
        }
      }

      const neighbor = (cell + steps[best]) | 0;
      const isBack = (behind >> best) & 1;
      let target = neighbor | entry;
      let amount = Math.min(excess, room);
      if (isBack) {
        // A full cell keeps the piece at its exit, so that it stays full.
        const hasSpare = +(state[neighbor | SPARE] > 0);
        amount = Math.min(excess, Math.abs(edges[edgeIndex(cell, neighbor, best)]));
        state[neighbor | SPARE] += amount & -hasSpare;
        target ^= hasSpare ^ 1;
      } else state[cell | SPARE] -= amount & atEntry;
      addTraffic(cell | (entry ^ 1 ^ isBack), neighbor, best, Math.imul(amount, 1 - 2 * isBack));
      state[node | EXCESS] = excess - amount;
      const waiting = state[target | EXCESS];
      state[target | EXCESS] = waiting + amount;
      if (amount < excess) buckets.add(stage, node);
      const nextStage = (lowest - rootHops) >> STAGE_BITS;
      if (nextStage < stage) {
        if (waiting <= 0) buckets.add(nextStage, target);
        return -1;
      }
      node = target;
    }
  }

  /** A full cell with no toll can give its exit's excess back to its entry, and then has room again. */
  function stepBackToEntry(exit: number): number {
    const { state } = space;
    const entry = exit ^ 1;
    state[exit | HOPS] = state[entry | HOPS] = Math.min(state[exit | HOPS], state[entry | HOPS]);
    gatherAtEntry(entry);
    return entry;
  }

  /** Lets excess end on a free cell, if its price is the pool's. */
  function endHere(node: number): void {
    const { state, endings } = space;
    const { entry } = now;
    const side = node & 1;
    if ((side ? 0 - state[node] : state[node]) !== now.poolPrice || state[node | EXCESS] <= 0) return;
    const cell = node ^ side;
    const vacant = (cell >> 2) | entry;
    let amount = Math.min(state[node | EXCESS], endings[vacant]);
    if (((state[cell | MASKS] >> (FREE_SIDE + side)) & 1) === 0) {
      if (side !== entry) return;
      amount = Math.min(amount, state[cell | SPARE]);
      state[cell | SPARE] -= amount;
    }
    state[node | EXCESS] -= amount;
    endings[vacant] -= amount;
    endings[vacant ^ 1] += amount;
  }

  function fileHolders(from: number, to: number): void {
    const { state, holders } = space;
    for (let at = from; at < to; at++) {
      const node = holders[at];
      buckets.add((state[node | HOPS] - now.rootHops) >> STAGE_BITS, node);
    }
  }

  function walkStage(stage: number): void {
    for (let node = buckets.take(stage); node >= 0; node = buckets.take(stage)) {
      const exit = walk(node, stage);
      if (exit >= 0) buckets.add(stage, stepBackToEntry(exit));
    }
    // Empty stages count a little too, or a few loads in a long corridor could go round for a long time.
    now.retreats -= +((stage & 15) === 15);
  }

  return (allowed) => {
    now.retreats = allowed;
    while (now.holderCount > 0) {
      inBatches(0, now.holderCount, fileHolders, 0);
      now.holderCount = 0;
      for (let stage = buckets.top; buckets.size > 0; stage--) walkStage(stage);
      buckets.clear();
    }
  };
}
