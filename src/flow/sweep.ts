import { inBatches } from "../tuning/batches.ts";
import { createArrival } from "./arrival.ts";
import { createBucketQueue } from "./bucket-queue.ts";
import { allocateLabels, createSweepState, UNSETTLED, WAITING } from "./labels.ts";
import { MAX_PATH_COST } from "./limits.ts";
import type { FlowAllocator } from "./memory.ts";
import type { Problem, Solution } from "./problem.ts";
import { adopt, allocateResidual, INWARD, loadGraph, OUTWARD } from "./residual.ts";
import { createWave } from "./wave.ts";

/** How many nodes are scanned together, so that their cache misses overlap. */
const BATCH = 64;
const BATCHES_PER_CALL = 16;
const MOST_HOLDERS_PER_ROOT = 2;

/** Every holder was reached; or some lie past the horizon; or some have no way to a root. */
export type Swept = "reached" | "cut off" | "stranded";

export type Sweep = ReturnType<typeof createSweep>;

/**
 * The step that shortest paths and cost scaling share. One search finds every holder's cheapest way to a root, new
 * potentials make those ways free, and one wave carries each load along them as far as it fits.
 *
 * Sweeps alternate as a rule. When `way` is 1, holders have excess and roots lack flow. When it is -1 they trade roles, which
 * frees the loads that the last wave left piled up before a full arc.
 */
export function createSweep(allocator: FlowAllocator) {
  const residual = allocator(allocateResidual);
  const labels = allocator(allocateLabels);
  const queue = createBucketQueue(allocator, labels);
  const state = createSweepState();
  const { settle, arrive, offerToWaiting, unload } = createArrival(residual, labels, state, queue);
  const wave = createWave(allocator, residual, labels, state);

  /** Starts from the zero flow, or else from as much of a `guess` as its potentials prove. */
  function begin(problem: Problem, guess?: Solution): void {
    loadGraph(residual, problem, problem.flowBound);
    wave.begin();
    state.way = 1;
    state.extent = 0;
    if (!guess) return;
    adopt(residual, guess);
    state.extent = guess.potentials.reduce((most, potential) => Math.max(most, Math.abs(potential)), 0);
  }

  function seed(from: number, to: number): void {
    const { excess, potential } = residual;
    const { distance, bar, place } = labels;
    const { way, perUnit, horizon } = state;
    for (let node = from; node < to; node++) {
      const load = way * excess[node];
      bar[node] = (load < 0 ? 0 : horizon) - potential[node] * perUnit;
      place[node] = UNSETTLED;
      if (load < 0) {
        distance[node] = 0;
        settle(node);
      } else if (load > 0) {
        state.holdersLeft++;
        state.imbalance += load;
      }
    }
  }

  /** JavaScript has no prefetch, but loads that nothing waits for do the same. */
  function prefetch(from: number, to: number): void {
    const { first, target, cost, open } = residual;
    const { order } = labels;
    let sum = 0;
    for (let at = from; at < to; at++) {
      const slot = first[order[at]];
      const last = first[order[at] + 1] - 1;
      if (last >= slot) sum += target[slot] + open[slot] + cost[slot] + cost[last] + target[last];
    }
    state.prefetched = sum;
  }

  /** Collects, without a branch, the steps from a batch of settled nodes that would shorten a distance. */
  function gatherOffers(from: number, to: number): number {
    const { first, target, cost, open, potential } = residual;
    const { bar, order, offers, offerSlots } = labels;
    const { perUnit } = state;
    const side = state.way > 0 ? 1 : 0;
    const base = state.level + state.bias;
    let count = 0;
    for (let at = from; at < to; at++) {
      const node = order[at];
      const here = base - potential[node] * perUnit;
      for (let slot = first[node], end = first[node + 1]; slot < end; slot++) {
        const offer = here + cost[slot] * perUnit;
        offers[count] = offer;
        offerSlots[count] = slot;
        count += (open[slot] >> side) & +(offer < bar[target[slot]]);
      }
    }
    return count;
  }

  function acceptOffers(count: number): void {
    const { target, potential } = residual;
    const { distance, bar, entry, place, offers, offerSlots } = labels;
    const { perUnit, level } = state;
    for (let at = 0; at < count; at++) {
      const slot = offerSlots[at];
      const node = target[slot];
      if (offers[at] >= bar[node]) continue;
      const lift = potential[node] * perUnit;
      const reached = Math.floor(offers[at] + lift);
      if (place[node] === WAITING) {
        offerToWaiting(slot, reached);
        continue;
      }
      bar[node] = reached - lift;
      distance[node] = reached;
      entry[node] = slot;
      if (reached === level) arrive(node);
      else queue.add(node);
    }
  }

  /** Settles the nodes at the next distance, if there are any. */
  function openLevel(): boolean {
    const { nodeCount } = residual;
    const { distance, place, offerSlots: items } = labels;
    const before = state.settled;
    while (state.settled === before) {
      const count = queue.takeLeast(items);
      if (count === 0) return false;
      for (let at = 0; at < count; at++) {
        const item = items[at];
        if (item < nodeCount && place[item] !== UNSETTLED) continue;
        state.level = distance[item];
        if (item < nodeCount) arrive(item);
        else unload(item - nodeCount);
      }
    }
    return true;
  }

  /** Takes the search a little further. Returns false at its end. */
  function grow(): boolean {
    for (let batch = 0; batch < BATCHES_PER_CALL; batch++) {
      const from = state.scanned;
      if (from === state.settled && !openLevel()) return false;
      const to = Math.min(state.settled, from + BATCH);
      if (state.holdersLeft === 0) return false;
      if (to - from > 2) prefetch(from, to);
      acceptOffers(gatherOffers(from, to));
      state.scanned = to;
    }
    return true;
  }

  /** Whether anything but the horizon kept the search from going on. */
  function isShutIn(): boolean {
    const { first, target, open } = residual;
    const { order, place } = labels;
    const side = state.way > 0 ? INWARD : OUTWARD;
    for (let at = state.settled - 1; at >= 0; at--) {
      for (let slot = first[order[at]]; slot < first[order[at] + 1]; slot++) {
        if (open[slot] & side && place[target[slot]] >= UNSETTLED) return false;
      }
    }
    return true;
  }

  function reprice(from: number, to: number): void {
    const { potential } = residual;
    const { distance, order } = labels;
    const step = state.way * state.unit;
    let { extent } = state;
    for (let at = from; at < to; at++) {
      const node = order[at];
      potential[node] += step * (distance[node] - state.level);
      if (Math.abs(potential[node]) > extent) extent = Math.abs(potential[node]);
    }
    state.extent = extent;
  }

  /** One sweep, which looks no further than `wanted` units. Afterward, `state.imbalance` is 0 if none was needed. */
  function run(wanted: number): Swept {
    const horizon = Math.min(wanted, Math.ceil(MAX_PATH_COST / state.unit));
    state.horizon = horizon;
    state.way = -state.way;
    state.perUnit = -state.way / state.unit;
    state.settled = state.scanned = state.holdersLeft = state.imbalance = state.level = 0;
    inBatches(0, residual.nodeCount, seed);
    if (state.holdersLeft === 0) return "reached";
    state.rootCount = state.settled;
    state.holderCount = state.holdersLeft;
    queue.reset(horizon, residual.nodeCount);
    while (grow());
    const swept = state.holdersLeft === 0 ? "reached" : isShutIn() ? "stranded" : "cut off";
    if (swept === "cut off") state.level = horizon;
    inBatches(0, state.settled, reprice);
    wave.run();
    return swept;
  }

  /**
   * Whether turning around would find too few ways, since the last sweep's holders far outnumbered its roots. That matters only
   * on long routes. On short ones, the few shed their loads through many arcs and soon reach the many.
   */
  const isLopsided = () => state.holderCount > MOST_HOLDERS_PER_ROOT * state.rootCount && hasLongRoutes();

  /** Makes the next sweep go the same way as the last. */
  function keepDirection(): void {
    state.way = -state.way;
  }

  /** Whether the last search came to its last node by more than so many arcs. */
  function hasRouteOver(most: number): boolean {
    const { target, twin } = residual;
    const { entry, order, place } = labels;
    let hops = 0;
    for (let node = order[state.settled - 1]; hops <= most && place[node] >= state.rootCount; hops++) {
      node = target[twin[entry[node]]];
    }
    return hops > most;
  }

  /** Whether it went by many more arcs than it would in a well-mixed network. */
  const hasLongRoutes = () => hasRouteOver(3 * Math.log2(residual.nodeCount));

  /** Whether every sum so far was exact, and those of one more sweep will be. */
  const isExact = () => state.extent <= MAX_PATH_COST;

  return {
    residual,
    state,
    labels,
    begin,
    run,
    isLopsided,
    keepDirection,
    move: wave.move,
    imbalanceLeft: wave.imbalanceLeft,
    hasRouteOver,
    hasLongRoutes,
    isExact,
  };
}
