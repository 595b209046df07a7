import { inBatches } from "../tuning/batches.ts";
import type { FlowAllocator } from "./memory.ts";
import { NO_PROBLEM, type Problem } from "./problem.ts";
import { sampleOf, sizeHolding } from "./sample.ts";
import { ARTIFICIAL, type Tree } from "./tree.ts";

/** A round reads every arc, so a denser network lists more in each: the best of every lot into which a node's arcs are dealt. */
const MOST_LOT_BITS = 3;
const LEAST_ARCS_PER_LOT = 8;
/** Adding the best arcs usually ends within 15 rounds. Ties, or a long chain of nodes, can take a round for each arc. */
const MAX_ROUNDS = 20;
/** The potentials are far off if a round after the first still lists an arc for this share of the lots. */
const FAR_OFF_SHARE = 0.35;
/** In a sparser network, a sample only slows the pricing. */
const LEAST_LOT_BITS_TO_SAMPLE = 2;
const SAMPLES_PER_NODE = 4;
/** A near miss is as near as this many listed arcs a node, of which the tree has one. */
const NEAR_PER_NODE = 4;
/** With fewer arcs, a round is about as quick as finding how near that is. */
const FEWEST_ARCS_FOR_NEAR = 30_000;

const mostLots = (nodes: number, arcs: number) => 2 * Math.max(nodes, Math.ceil(arcs / LEAST_ARCS_PER_LOT));

/** The arc that an entry lists, whichever way. */
const unsigned = (arc: number) => arc ^ (arc >> 31);

export type Shortlist = ReturnType<typeof createShortlist>;

/**
 * The arcs from which network simplex picks the next to enter. Each entry points the way in which its flow can change,
 * so a full arc is listed backward. Entries name nodes by their places in the tree, which `renumber` changes.
 */
export function createShortlist(allocator: FlowAllocator, tree: Tree) {
  const list = allocator(({ nodes, arcs }) => ({
    problem: NO_PROBLEM,
    from: new Int32Array(arcs),
    to: new Int32Array(arcs),
    cost: new Float64Array(arcs),
    /** An entry's arc, or `~arc` if it is listed backward. */
    arcOf: new Int32Array(arcs),
    isListed: new Uint8Array(arcs),
    placeOf: new Int32Array(nodes),
    /** By the network's own node numbers. */
    potentials: new Float64Array(nodes),
    /** The best unlisted arc of each lot out of each node and into it, in turns, and their reduced costs. */
    bestArc: new Int32Array(mostLots(nodes, arcs)),
    bestCost: new Float64Array(mostLots(nodes, arcs)),
  }));
  const state = { count: 0, rounds: 0, isSampled: false, lotBits: 0 };

  /** Starts with no entries. */
  function begin(problem: Problem): void {
    const { isListed, placeOf } = list;
    list.problem = problem;
    state.count = state.rounds = 0;
    state.isSampled = false;
    const lotsPerNode = problem.tails.length / problem.nodeCount / LEAST_ARCS_PER_LOT;
    state.lotBits = Math.min(MOST_LOT_BITS, 31 - Math.clz32(lotsPerNode | 1));
    isListed.fill(0, 0, problem.tails.length);
    for (let node = 0; node < problem.nodeCount; node++) placeOf[node] = node;
  }

  function add(arc: number): number {
    const { tails, heads, costs } = list.problem;
    const { from, to, cost, arcOf, isListed, placeOf } = list;
    const entry = state.count++;
    from[entry] = placeOf[tails[arc]];
    to[entry] = placeOf[heads[arc]];
    cost[entry] = costs[arc];
    arcOf[entry] = arc;
    isListed[arc] = 1;
    return entry;
  }

  function addUnlisted(from: number, to: number): void {
    const { isListed } = list;
    for (let arc = from; arc < to; arc++) if (!isListed[arc]) add(arc);
  }

  const addAll = () => inBatches(0, list.problem.tails.length, addUnlisted);

  function flip(entry: number): void {
    const { from, to, cost, arcOf } = list;
    const tail = from[entry];
    from[entry] = to[entry];
    to[entry] = tail;
    cost[entry] = 0 - cost[entry];
    arcOf[entry] = ~arcOf[entry];
  }

  function capacityOf(entry: number): number {
    const { capacities, flowBound } = list.problem;
    return Math.min(capacities[unsigned(list.arcOf[entry])], flowBound);
  }

  function readFlows(): Float64Array {
    const { root, arc, up, down } = tree.nodes;
    const { arcOf, from } = list;
    const flows = new Float64Array(list.problem.tails.length);
    for (let entry = 0; entry < state.count; entry++) if (arcOf[entry] < 0) flows[~arcOf[entry]] = capacityOf(entry);
    for (let node = 0; node < root; node++) {
      const entry = arc[node];
      if (entry === ARTIFICIAL) continue;
      const pointsUp = (from[entry] === node) === arcOf[entry] >= 0;
      flows[unsigned(arcOf[entry])] = pointsUp ? down[node] : up[node];
    }
    return flows;
  }

  const readLoads = () => Float64Array.from(list.placeOf.subarray(0, tree.nodes.root), tree.loadOf);

  function readPotentials(): Float64Array {
    const { placeOf, potentials } = list;
    const { root, potential } = tree.nodes;
    for (let node = 0; node < root; node++) potentials[node] = potential[placeOf[node]];
    return potentials.subarray(0, root);
  }

  function rankArcs(begin: number, end: number, bar: number): void {
    const { tails, heads, costs } = list.problem;
    const { isListed, potentials, bestArc, bestCost } = list;
    const { lotBits } = state;
    const lastLot = (1 << lotBits) - 1;
    for (let arc = begin; arc < end; arc++) {
      const tail = tails[arc];
      const head = heads[arc];
      const reduced = costs[arc] + potentials[head] - potentials[tail] - bar;
      if (reduced >= 0 || isListed[arc]) continue;
      const out = 2 * ((tail << lotBits) | (head & lastLot));
      const into = 2 * ((head << lotBits) | (tail & lastLot)) + 1;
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

  /**
   * Where senders lie far from receivers, all their best arcs lead to the same few nodes, and each round wins only those. Arcs
   * from all over give nearly the right potentials at once.
   */
  function addSample(): void {
    const { nodeCount, tails } = list.problem;
    state.isSampled = true;
    for (let sample = 0; sample < SAMPLES_PER_NODE * nodeCount; sample++) {
      const arc = sampleOf(sample, tails.length);
      if (!list.isListed[arc]) add(arc);
    }
  }

  /** Lists the best arc of each lot, of those whose reduced cost is below `bar`. Returns how many of them would pay. */
  function addBestBelow(bar: number): number {
    const { isListed, bestArc, bestCost } = list;
    const lots = lotCount();
    bestCost.fill(0, 0, lots);
    inBatches(0, list.problem.tails.length, rankArcs, bar);
    let paying = 0;
    for (let at = 0; at < lots; at++) {
      if (bestCost[at] === 0 || isListed[bestArc[at]]) continue;
      add(bestArc[at]);
      paying += +(bestCost[at] + bar < 0);
    }
    return paying;
  }

  const isDense = () => state.lotBits >= LEAST_LOT_BITS_TO_SAMPLE;
  const lotCount = () => (2 * list.problem.nodeCount) << state.lotBits;

  /** The reduced cost below which an arc may well pay after some more pivots. Listing it now saves a round. */
  function nearMiss(): number {
    const { from, to, cost } = list;
    const { root, potential } = tree.nodes;
    const share = (NEAR_PER_NODE * root) / state.count;
    if (list.problem.tails.length < FEWEST_ARCS_FOR_NEAR || share >= 1 || tree.supplyLeft() > 0) return 0;
    return sizeHolding(share, state.count, (entry) => cost[entry] + potential[to[entry]] - potential[from[entry]]);
  }

  /** Lists each node's best arcs by a guess at the potentials. */
  function addLikely(guess: Float64Array): void {
    list.potentials.set(guess);
    state.rounds++;
    addBestBelow(list.problem.maxCost + 1);
  }

  /** Lists each node's most promising arcs. Returns false if no unlisted arc would pay. */
  function addBest(): boolean {
    if (state.count === list.problem.tails.length) return false;
    if (++state.rounds > MAX_ROUNDS) {
      addAll();
      return true;
    }
    readPotentials();
    const isLater = isDense() && state.rounds > 1;
    const paying = addBestBelow(isLater ? nearMiss() : 0);
    if (isLater && paying > FAR_OFF_SHARE * lotCount() && !state.isSampled) addSample();
    return paying > 0;
  }

  function renumber(places: Int32Array): void {
    const { from, to, placeOf } = list;
    relabel(from, state.count, places);
    relabel(to, state.count, places);
    relabel(placeOf, list.problem.nodeCount, places);
  }

  return {
    entries: list,
    state,
    begin,
    add,
    addAll,
    addBest,
    addLikely,
    isDense,
    flip,
    capacityOf,
    readFlows,
    readLoads,
    readPotentials,
    renumber,
  };
}

function relabel(nodes: Int32Array, count: number, places: Int32Array): void {
  for (let at = 0; at < count; at++) nodes[at] = places[nodes[at]];
}
