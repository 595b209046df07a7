import { EXCESS, edgeIndex, FREE_SIDE, HOPS, IN_USE, MASKS, SPARE, WORDS } from "./layout.ts";
import { directionsWith, firstDirection, tagsAfter, tagsBefore } from "./tags.ts";
import type { Workspace } from "./workspace.ts";
const T = (globalThis as any).T ?? {};

/** After backing off this often, a load waits for the others to have their turn. */
const RETREATS_PER_TURN = T.turn ?? 4;
/** A stage is 8 hops. Loads go one stage at a time, farthest first, so that those on one route travel together. */
const STAGE_BITS = T.stage ?? 3;

/**
 * Makes the function that moves the holders' excess down the prices, toward fewer hops. A load that meets a dead end
 * may back off and try another way, as often as is `allowed` in all. What is stuck after that waits for a new search.
 */
export function createPush(space: Workspace): (allowed: number) => void {
  const { state, edges, endings, steps, tagRows, holders, buckets, now } = space;
  const { addTraffic, gatherAtEntry, listUnsettled } = space;

  /** Carries a node's excess toward the roots, to the end of its stage. Returns how many times it had to back off. */
  function walk(from: number, stage: number, allowance: number): number {
    const { width, rootHops, staleHops, hasFree } = now;
    const entry = now.entry & 1;
    let retreats = 0;
    for (let node = from | 0; ; ) {
      const cell = node & -WORDS;
      const isEntry = (node & 1) === entry;
      if (hasFree) endHere(node);
      const excess = state[node | EXCESS];
      if (excess <= 0) return retreats;
      const height = state[node];
      if (!isEntry && ((height + state[node ^ 1]) | 0) === 0) {
        // A full cell with no toll can give its exit's excess back, and then has room again.
        state[node | HOPS] = state[(node ^ 1) | HOPS] = Math.min(state[node | HOPS], state[(node ^ 1) | HOPS]);
        node ^= 1;
        gatherAtEntry(node);
        continue;
      }
      const masks = state[cell | MASKS];
      const room = isEntry ? state[cell | SPARE] : excess;
      const downhill = (entry << 2) | ((isEntry ? height - 1 : ~height) & 3);
      const ahead =
        room > 0
          ? masks &
            directionsWith(tagsBefore(tagRows, cell >> 3, width), tagsAfter(tagRows, cell >> 3, width), downhill)
          : 0;
      const behind = isEntry ? (masks >> (IN_USE + (entry << 3))) & 255 : 0;
      const exitHeight = state[cell | (entry ^ 1)];
      let lowest = staleHops;
      let best = 0;
      for (let mask = ahead | behind; mask !== 0; mask &= (mask - 1) | 0) {
        const direction = firstDirection(mask);
        const isBack = (behind >> direction) & 1;
        const target = (cell + steps[direction]) | (entry ^ isBack);
        const hops = state[target | HOPS];
        if (hops < lowest && (isBack || state[target] === ~exitHeight)) {
          lowest = hops;
          best = direction;
        }
      }
      if (lowest >= state[node | HOPS]) {
        if (lowest === staleHops || allowance <= 0) {
          listUnsettled(cell);
          return retreats;
        }
        state[node | HOPS] = lowest + 1;
        if (isEntry && room > 0) state[(node ^ 1) | HOPS] = lowest + 1;
        if (++retreats >= allowance) {
          holders[now.holderCount++] = node;
          return retreats;
        }
      }
      const neighbor = (cell + steps[best]) | 0;
      let target = neighbor | entry;
      let amount = excess;
      if ((behind >> best) & 1) {
        amount = Math.min(excess, Math.abs(edges[edgeIndex(cell, neighbor, best)]));
        if (state[neighbor | SPARE] > 0) state[neighbor | SPARE] += amount;
        else target ^= 1;
      } else if (isEntry) {
        amount = Math.min(excess, room);
        state[cell | SPARE] = room - amount;
      }
      const isBack = (behind >> best) & 1;
      addTraffic(cell | (entry ^ 1 ^ isBack), neighbor, best, isBack ? 0 - amount : amount);
      state[node | EXCESS] = excess - amount;
      const waiting = state[target | EXCESS];
      state[target | EXCESS] = waiting + amount;
      if (amount < excess) buckets.add(stage, node);
      const nextStage = (lowest - rootHops) >> STAGE_BITS;
      if (nextStage < stage) {
        if (waiting <= 0) buckets.add(nextStage, target);
        return retreats;
      }
      node = target;
    }
  }

  /** Lets excess end on a free cell, if its price is the pool's. */
  function endHere(node: number): void {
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

  return function push(allowed: number): void {
    const { rootHops } = now;
    let budget = allowed;
    while (now.holderCount > 0) {
      while (now.holderCount > 0) {
        const node = holders[--now.holderCount];
        buckets.add((state[node | HOPS] - rootHops) >> STAGE_BITS, node);
      }
      for (let stage = buckets.top; buckets.size > 0; stage--) {
        for (let node = buckets.take(stage); node >= 0; node = buckets.take(stage)) {
          budget -= walk(node, stage, Math.min(budget, RETREATS_PER_TURN));
        }
        budget -= +((stage & 15) === 15);
      }
      buckets.clear();
    }
  };
}
