import { inBlocks } from "./blocks.ts";
import type { Problem } from "./problem.ts";

const MIN_BLOCK = 10;
const BLOCK_PER_ROOT = 0.3;

export type Shortlist = ReturnType<typeof createShortlist>;

/**
 * The arcs from which network simplex picks the next to enter. Each entry points the way in which its flow can change,
 * so a full arc is listed backward. Entries name nodes by their places in the tree, which `renumber` changes.
 */
export function createShortlist({ nodeCount, tails, heads, costs }: Problem, potential: Float64Array) {
  const arcCount = tails.length;
  const from = new Int32Array(arcCount);
  const to = new Int32Array(arcCount);
  const cost = new Float64Array(arcCount);
  /** An entry's arc, or `~arc` if it is listed backward. */
  const arcOf = new Int32Array(arcCount);
  const isListed = new Uint8Array(arcCount);
  const placeOf = new Int32Array(nodeCount);
  for (let node = 0; node < nodeCount; node++) placeOf[node] = node;
  const state = { count: 0, cursor: 0 };

  function add(arc: number): number {
    const entry = state.count++;
    from[entry] = placeOf[tails[arc]];
    to[entry] = placeOf[heads[arc]];
    cost[entry] = costs[arc];
    arcOf[entry] = arc;
    isListed[arc] = 1;
    return entry;
  }

  function addAll(): void {
    inBlocks(arcCount, (begin, end) => {
      for (let arc = begin; arc < end; arc++) if (!isListed[arc]) add(arc);
    });
  }

  function flip(entry: number): void {
    const tail = from[entry];
    from[entry] = to[entry];
    to[entry] = tail;
    cost[entry] = 0 - cost[entry];
    arcOf[entry] = ~arcOf[entry];
  }

  function bestOfBlock(begin: number, end: number): number {
    let best = -1;
    let least = 0;
    for (let entry = begin; entry < end; entry++) {
      const reduced = cost[entry] + potential[to[entry]] - potential[from[entry]];
      if (reduced < least) {
        least = reduced;
        best = entry;
      }
    }
    return best;
  }

  /** The best entry in the next block that has any of negative reduced cost, or -1. */
  function pick(): number {
    const { count } = state;
    const block = Math.max(MIN_BLOCK, BLOCK_PER_ROOT * Math.sqrt(count)) | 0;
    for (let left = count; left > 0; ) {
      const begin = state.cursor;
      const end = Math.min(begin + block, count);
      const best = bestOfBlock(begin, end);
      left -= end - begin;
      state.cursor = end === count ? 0 : end;
      if (best >= 0) return best;
    }
    return -1;
  }

  /** By the network's own node numbers. */
  const potentials = new Float64Array(nodeCount);
  function readPotentials(): Float64Array {
    for (let node = 0; node < nodeCount; node++) potentials[node] = potential[placeOf[node]];
    return potentials;
  }

  /** The best unlisted arc out of each node and into it, in turns, and their reduced costs. */
  const bestArc = new Int32Array(2 * nodeCount);
  const bestCost = new Float64Array(2 * nodeCount);
  function rankArcs(begin: number, end: number): void {
    for (let arc = begin; arc < end; arc++) {
      const reduced = costs[arc] + potentials[heads[arc]] - potentials[tails[arc]];
      if (reduced >= 0 || isListed[arc]) continue;
      const out = 2 * tails[arc];
      const into = 2 * heads[arc] + 1;
      if (reduced < bestCost[out]) {
        bestCost[out] = reduced;
        bestArc[out] = arc;
      }
      if (reduced < bestCost[into]) {
        bestCost[into] = reduced;
        bestArc[into] = arc;
      }
    }
  }

  /** Lists each node's most promising arcs. Returns false if no unlisted arc would pay. */
  function addBest(): boolean {
    const before = state.count;
    if (before === arcCount) return false;
    readPotentials();
    bestCost.fill(0);
    inBlocks(arcCount, rankArcs);
    for (let at = 0; at < bestArc.length; at++) if (bestCost[at] < 0 && !isListed[bestArc[at]]) add(bestArc[at]);
    return state.count > before;
  }

  function renumber(places: Int32Array): void {
    relabel(from, state.count, places);
    relabel(to, state.count, places);
    relabel(placeOf, nodeCount, places);
  }

  return { from, to, cost, arcOf, state, add, addAll, addBest, flip, pick, readPotentials, renumber };
}

function relabel(nodes: Int32Array, count: number, places: Int32Array): void {
  for (let at = 0; at < count; at++) nodes[at] = places[nodes[at]];
}
