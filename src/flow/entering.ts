import type { Clusters } from "./clusters.ts";
import type { Shortlist } from "./shortlist.ts";
import type { Tree } from "./tree.ts";

const MIN_BLOCK = 10;
/** A block's entries, for the square root of the list's. */
const BLOCK_PER_ROOT = 0.3;
const CHAIN_BLOCK_PER_ROOT = 0.2;
/** Dear pivots repay a wider search, which makes them fewer: one entry for so many nodes that a pivot usually visits. */
const VISITS_PER_ENTRY = 6;
const ENTRIES_PER_LANE = 8;
const MOST_LANES = 12;
/** In a larger tree, pivots that lie far apart miss the cache, which costs more than they save. */
const MOST_NODES_FOR_LANES = 50_000;
const PIVOTS_TO_REMEMBER = 8192;
const BLOCKS_AHEAD_FIRST = 4;
/** A network is taken for a chain once the entries priced outnumber the nodes visited, and are this many times the list. */
const PRICED_PER_ENTRY = 100;
/** Leads can circle in one small part while the rest is far from done. So after this many pivots a node, the search widens again. */
const CHAIN_PIVOTS_PER_NODE = 8;
const MOST_LEADS = 1024;

export type Entering = ReturnType<typeof createEntering>;

/**
 * How network simplex picks the entry to bring into the tree: the best of the next block that has any of negative reduced
 * cost. Entries that lie together tend to be alike, so the list is cut into lanes, and a block takes a stretch of each.
 *
 * Along a chain such entries are few, and a pivot makes new ones only beside the two that it exchanged. There the search has
 * one lane and follows those leads, which elsewhere would add pivots. A large map counts as a chain too, once clusters have
 * made its pivots cheaper than the search for them.
 */
export function createEntering(tree: Tree, list: Shortlist, clusters: Clusters) {
  /** Entries that left the tree, far from where the search then was. */
  const leads = new Int32Array(new ArrayBuffer(4 * MOST_LEADS));
  const state = {
    cursor: 0,
    lanes: 0,
    laneLength: 0,
    /** A block's entries in each lane. */
    block: 0,
    priced: NaN,
    reviewed: NaN,
    visits: NaN,
    usualVisits: NaN,
    isChain: false,
    chainPivots: 0,
    /** The counts when the search last widened. */
    pricedBefore: NaN,
    visitsBefore: NaN,
    leadCount: 0,
  };

  function begin(): void {
    state.priced = state.reviewed = state.visits = state.usualVisits = 0;
    widen();
  }

  function widen(): void {
    state.isChain = false;
    state.cursor = state.leadCount = state.chainPivots = 0;
    state.pricedBefore = state.priced;
    state.visitsBefore = state.visits;
  }

  /** The best of a stretch of the first lane, and of the same stretch of each other. */
  function bestOfPlain(begin: number, end: number): number {
    const { from, to, cost } = list.entries;
    const { potential } = tree.nodes;
    const { count } = list.state;
    let best = -1;
    for (let lane = 0, least = 0; lane < count; lane += state.laneLength) {
      for (let entry = lane + begin, stop = Math.min(lane + end, count); entry < stop; entry++) {
        const reduced = cost[entry] + potential[to[entry]] - potential[from[entry]];
        if (reduced >= least) continue;
        least = reduced;
        best = entry;
      }
    }
    return best;
  }

  /**
   * A loop of its own, since a branch for clusters in the plain one slows small networks by a tenth. It calls nothing: V8
   * does not always inline a call here, and a solve then takes three times as long.
   */
  function bestOfClustered(begin: number, end: number): number {
    const { from, to, cost } = list.entries;
    const { potential } = tree.nodes;
    const { clusterOf } = clusters.lists;
    const { count } = list.state;
    let best = -1;
    for (let lane = 0, least = 0; lane < count; lane += state.laneLength) {
      for (let entry = lane + begin, stop = Math.min(lane + end, count); entry < stop; entry++) {
        const tail = from[entry];
        const head = to[entry];
        const rise = potential[head] + potential[clusterOf[head]] - (potential[tail] + potential[clusterOf[tail]]);
        const reduced = cost[entry] + rise;
        if (reduced >= least) continue;
        least = reduced;
        best = entry;
      }
    }
    return best;
  }

  const bestOfBlock = (begin: number, end: number) =>
    clusters.state.isOn ? bestOfClustered(begin, end) : bestOfPlain(begin, end);

  /** Looks around the last find, and then around each lead, the latest first. */
  function followLeads(): number {
    const { block } = state;
    for (let at = state.cursor; ; at = leads[--state.leadCount]) {
      const best = bestOfBlock(Math.max(at - block, 0), Math.min(at + block, list.state.count));
      if (best >= 0) state.cursor = best;
      state.priced += 2 * block;
      if (best >= 0 || state.leadCount === 0) return best;
    }
  }

  /** Goes round the lanes. On a chain, a long search goes both ways. */
  function scan(): number {
    const { laneLength, block, isChain } = state;
    for (let left = laneLength, ahead = state.cursor, behind = ahead, tries = 0; left > 0; tries++) {
      const isBack = isChain && tries > BLOCKS_AHEAD_FIRST && tries % 2 === 1;
      const begin = isBack ? Math.max((behind || laneLength) - block, 0) : ahead < laneLength ? ahead : 0;
      const end = isBack ? behind || laneLength : Math.min(begin + block, laneLength);
      if (isBack) behind = begin;
      else ahead = end;
      const best = bestOfBlock(begin, end);
      left -= end - begin;
      if (best < 0) continue;
      state.cursor = isChain ? best : end;
      state.priced += (laneLength - left) * state.lanes;
      return best;
    }
    return -1;
  }

  /** The entry to bring in, or -1 if none would pay. */
  function pick(): number {
    const near = state.isChain ? followLeads() : -1;
    return near >= 0 ? near : scan();
  }

  function noteLeaving(entry: number): void {
    const isFar = state.isChain && Math.abs(entry - state.cursor) > state.block;
    if (isFar && state.leadCount < MOST_LEADS) leads[state.leadCount++] = entry;
  }

  /** Fits the search to the list, and to some more `pivots`, which have brought the nodes visited to `visits`. */
  function review(pivots: number, visits: number): void {
    const { count } = list.state;
    state.usualVisits += (visits - state.visits - pivots * state.usualVisits) / PIVOTS_TO_REMEMBER;
    state.visits = visits;
    clusters.review(state.priced - state.reviewed);
    state.reviewed = state.priced;
    if (state.isChain) state.chainPivots += pivots;
    if (state.chainPivots > CHAIN_PIVOTS_PER_NODE * tree.nodes.root) widen();
    state.isChain ||=
      state.priced - state.pricedBefore > Math.max(visits - state.visitsBefore, PRICED_PER_ENTRY * count);
    const block = state.isChain
      ? CHAIN_BLOCK_PER_ROOT * Math.sqrt(count)
      : Math.max(BLOCK_PER_ROOT * Math.sqrt(count), state.usualVisits / VISITS_PER_ENTRY);
    const hasLanes = !state.isChain && tree.nodes.root <= MOST_NODES_FOR_LANES;
    state.lanes = hasLanes ? Math.min(1 + block / ENTRIES_PER_LANE, MOST_LANES) | 0 : 1;
    state.laneLength = Math.ceil(count / state.lanes) | 0;
    state.block = (Math.max(MIN_BLOCK, block) / state.lanes) | 0;
  }

  return { state, begin, pick, noteLeaving, review };
}
