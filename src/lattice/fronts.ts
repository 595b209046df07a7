import { firstDirection } from "../board/neighbors.ts";
import { inBatches } from "../tuning/batches.ts";
import { type Level, WORDS } from "./layout.ts";
import type { Workspace } from "./workspace.ts";

/** Rank 0 stands for a cell that is not reached. */
export const FIRST_RANK = 1;

/**
 * Makes the function that cuts a level into fronts, and returns how many cells a usual cell's front has. A front is the cells
 * at one distance from a corner that are joined by way of cells no nearer. What lies behind it can trade pieces with the
 * rest only through it, so the pieces that must cross it are known at once.
 *
 * It leaves the open cells in `queue` up to `now.reached`, nearest first. `surpluses` has the pieces that must leave each one's
 * front toward the corner.
 */
export function createFronts(space: Workspace): (level: Level) => number {
  const { now } = space;
  const tally = { layers: 0, sizes: 0 };

  /** Ranks the cells beside the last layer, and returns where they begin. */
  function rankNextLayer(from: number): number {
    const { masks, steps, queue, ranks, unsettled: layerStarts } = space;
    const to = now.reached;
    let reached = to;
    layerStarts[tally.layers++] = from;
    for (let rank = from; rank < to; rank++) {
      const cell = queue[rank];
      for (let open = masks[cell >> 2] & 255; open !== 0; open &= open - 1) {
        const next = cell + steps[firstDirection(open)];
        if (ranks[next >> 2] !== 0) continue;
        ranks[next >> 2] = reached;
        queue[reached++] = next;
      }
    }
    now.reached = reached;
    return to;
  }

  /** Searches from each open cell of a stretch that no earlier search has reached. */
  function rankAreas(first: number, last: number): void {
    const { masks, queue, ranks } = space;
    for (let at = first; at < last; at++) {
      if (ranks[at] !== 0 || (masks[at] & 255) === 0) continue;
      ranks[at] = now.reached;
      queue[now.reached++] = at * WORDS;
      for (let from = ranks[at]; from < now.reached;) from = rankNextLayer(from);
    }
  }

  function leaderOf(member: number): number {
    const { leaders } = space;
    let rank = member;
    while (leaders[rank] !== rank) rank = leaders[rank] = leaders[leaders[rank]];
    return rank;
  }

  /** Joins a layer's cells into fronts, once those behind it are. The lowest rank leads each. */
  function joinLayer(from: number, to: number): void {
    const { loads, masks, steps, queue, ranks, leaders, frontSizes, surpluses } = space;
    for (let rank = to - 1; rank >= from; rank--) {
      const cell = queue[rank];
      leaders[rank] = rank;
      frontSizes[rank] = 1;
      surpluses[rank] = loads[cell];
      for (let open = masks[cell >> 2] & 255; open !== 0; open &= open - 1) {
        const other = ranks[(cell + steps[firstDirection(open)]) >> 2];
        const leader = other > rank ? leaderOf(other) : rank;
        if (leader === rank) continue;
        leaders[leader] = rank;
        surpluses[rank] += surpluses[leader];
        if (leader < to) frontSizes[rank] += frontSizes[leader];
      }
    }
    for (let rank = from; rank < to; rank++) {
      const leader = leaderOf(rank);
      surpluses[rank] = surpluses[leader];
      tally.sizes += frontSizes[leader];
    }
  }

  return (level) => {
    const { ranks, unsettled: layerStarts } = space;
    space.enter(level);
    ranks.fill(0, level.begin >> 2, level.end >> 2);
    now.reached = FIRST_RANK;
    tally.layers = tally.sizes = 0;
    inBatches(level.begin >> 2, level.end >> 2, rankAreas);
    layerStarts[tally.layers] = now.reached;
    for (let layer = tally.layers - 1; layer >= 0; layer--) joinLayer(layerStarts[layer], layerStarts[layer + 1]);
    return tally.sizes / now.reached;
  };
}
