import { firstDirection } from "../board/neighbors.ts";
import { inBatches } from "../tuning/batches.ts";
import { isPositive, isZero, negatedIf } from "../tuning/branch-free.ts";
import { edgeIndex, FREE_SIDE, HOPS, IN_USE, SPARE, WORDS } from "./layout.ts";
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
  const { buckets, now, addSpare, addTraffic, gatherAtEntry, listUnsettled } = space;

  /**
   * Carries a node's excess toward the roots, to the end of its stage.
   * Returns the exit at which it stopped because its cell has no toll, or else -1.
   */
  function walk(from: number, stage: number): number {
    const { state, loads, masks, edges, tagRows, steps, holders } = space;
    const { width, rootHops, staleHops, mayEnd } = now;
    const entry = now.entry & 1;
    let retreats = 0;
    for (let node = from | 0; ;) {
      if (mayEnd) endHere(node);
      const excess = loads[node];
      if (excess <= 0) return -1;
      const cell = node & -WORDS;
      /** All ones at an entry, and 0 at an exit. */
      const atEntry = ((node ^ entry) & 1) - 1;
      const exitHeight = state[cell | (entry ^ 1)];
      if ((atEntry | (state[cell | entry] + exitHeight)) === 0) return node;

      // A load may go ahead to a cheaper neighbor or, from an entry, back to where a piece came from.
      const bits = masks[cell >> 2];
      const room = (loads[cell | SPARE] & atEntry) | (excess & ~atEntry);
      const before = tagsBefore(tagRows, cell >> 2, width);
      const after = tagsAfter(tagRows, cell >> 2, width);
      const ahead = bits & directionsWith(before, after, (entry << 2) | (~exitHeight & 3)) & ((0 - room) >> 31);
      const behind = (bits >> (IN_USE + (entry << 3))) & 255 & atEntry;
      let lowest = staleHops;
      let best = 0;
      for (let mask = ahead | behind; mask !== 0; mask &= (mask - 1) | 0) {
        const direction = firstDirection(mask);
        const isBack = (behind >> direction) & 1;
        const target = (cell + steps[direction]) | (entry ^ isBack);
        const isDownhill = isBack | isZero(state[target] ^ ~exitHeight);
        const gain = (state[target | HOPS] - lowest) & (0 - isDownhill);
        lowest = (lowest + (gain & (gain >> 31))) | 0;
        best ^= (best ^ direction) & (gain >> 31);
      }
      if (lowest >= state[node | HOPS]) {
        if (lowest === staleHops || now.retreats <= 0) {
          listUnsettled(cell);
          return -1;
        }
        state[node | HOPS] = state[(node ^ (atEntry & isPositive(room))) | HOPS] = lowest + 1;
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
        const hasSpare = isPositive(loads[neighbor | SPARE]);
        amount = Math.min(excess, Math.abs(edges[edgeIndex(cell, neighbor, best)]));
        loads[neighbor | SPARE] += amount & (0 - hasSpare);
        target ^= hasSpare ^ 1;
      } else addSpare(cell, (0 - amount) & atEntry);
      addTraffic(cell | (entry ^ 1 ^ isBack), neighbor, best, negatedIf(isBack, amount));
      loads[node] = excess - amount;
      const waiting = loads[target];
      loads[target] = waiting + amount;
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
    const { state, loads, masks, endings } = space;
    const { entry } = now;
    const side = node & 1;
    if ((side ? 0 - state[node] : state[node]) !== now.poolPrice || loads[node] <= 0) return;
    const cell = node ^ side;
    const vacant = (cell >> 1) | entry;
    let amount = Math.min(loads[node], endings[vacant]);
    if (((masks[cell >> 2] >> (FREE_SIDE + side)) & 1) === 0) {
      if (side !== entry) return;
      amount = Math.min(amount, loads[cell | SPARE]);
      addSpare(cell, 0 - amount);
    }
    loads[node] -= amount;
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
    now.retreats -= isZero(~stage & 15);
  }

  return (allowed) => {
    now.retreats = allowed;
    while (now.holderCount > 0) {
      inBatches(0, now.holderCount, fileHolders);
      now.holderCount = 0;
      for (let stage = buckets.top; buckets.size > 0; stage--) walkStage(stage);
      buckets.clear();
    }
  };
}
