import { inBatches } from "../batches.ts";
import type { Problem } from "./problem.ts";
import type { Tree } from "./tree.ts";

const MIN_BLOCK = 10;
const BLOCK_PER_ROOT = 0.3;

export type Shortlist = ReturnType<typeof createShortlist>;

/**
 * The arcs from which network simplex picks the next to enter. Each entry points the way in which its flow can change,
 * so a full arc is listed backward. Entries name nodes by their places in the tree, which `renumber` changes.
 */
export function createShortlist(problem: Problem, tree: Tree) {
  const { nodeCount } = problem;
  const arcCount = problem.tails.length;
  const list = {
    from: new Int32Array(arcCount),
    to: new Int32Array(arcCount),
    cost: new Float64Array(arcCount),
    /** An entry's arc, or `~arc` if it is listed backward. */
    arcOf: new Int32Array(arcCount),
    isListed: new Uint8Array(arcCount),
    placeOf: new Int32Array(nodeCount),
    /** By the network's own node numbers. */
    potentials: new Float64Array(nodeCount),
    /** The best unlisted arc out of each node and into it, in turns, and their reduced costs. */
    bestArc: new Int32Array(2 * nodeCount),
    bestCost: new Float64Array(2 * nodeCount),
  };
  for (let node = 0; node < nodeCount; node++) list.placeOf[node] = node;
  const state = { count: 0, cursor: 0 };

  function add(arc: number): number {
    const { tails, heads, costs } = problem;
    const { from, to, cost, arcOf, isListed, placeOf } = list;
    const entry = state.count++;
    from[entry] = placeOf[tails[arc]];
    to[entry] = placeOf[heads[arc]];
    cost[entry] = costs[arc];
    arcOf[entry] = arc;
    isListed[arc] = 1;
    return entry;
  }

  function addAll(): void {
    const { isListed } = list;
    inBatches(0, arcCount, (begin, end) => {
      for (let arc = begin; arc < end; arc++) if (!isListed[arc]) add(arc);
    });
  }

  function flip(entry: number): void {
    const { from, to, cost, arcOf } = list;
    const tail = from[entry];
    from[entry] = to[entry];
    to[entry] = tail;
    cost[entry] = 0 - cost[entry];
    arcOf[entry] = ~arcOf[entry];
  }

  function bestOfBlock(begin: number, end: number): number {
    const { from, to, cost } = list;
    const { potential } = tree.nodes;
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

  function readPotentials(): Float64Array {
    const { placeOf, potentials } = list;
    const { potential } = tree.nodes;
    for (let node = 0; node < nodeCount; node++) potentials[node] = potential[placeOf[node]];
    return potentials;
  }

  function rankArcs(begin: number, end: number): void {
    const { tails, heads, costs } = problem;
    const { isListed, potentials, bestArc, bestCost } = list;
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
    const { isListed, bestArc, bestCost } = list;
    const before = state.count;
    if (before === arcCount) return false;
    readPotentials();
    bestCost.fill(0);
    inBatches(0, arcCount, rankArcs);
    for (let at = 0; at < bestArc.length; at++) if (bestCost[at] < 0 && !isListed[bestArc[at]]) add(bestArc[at]);
    return state.count > before;
  }

  function renumber(places: Int32Array): void {
    const { from, to, placeOf } = list;
    relabel(from, state.count, places);
    relabel(to, state.count, places);
    relabel(placeOf, nodeCount, places);
  }

  return { entries: list, state, add, addAll, addBest, flip, pick, readPotentials, renumber };
}

function relabel(nodes: Int32Array, count: number, places: Int32Array): void {
  for (let at = 0; at < count; at++) nodes[at] = places[nodes[at]];
}
