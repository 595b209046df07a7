import { inBatches } from "../tuning/batches.ts";
import type { Labels, SweepState } from "./labels.ts";
import type { FlowAllocator } from "./memory.ts";
import { INWARD, moveLoad, OUTWARD, type Residual } from "./residual.ts";
import { createSpread } from "./spread.ts";

/** A load has piled up if what stays behind is this many times what got through. */
const PILE = 4;
/** Spreading pays if it delivers this many times as much as the sweep did, for each node visited. */
const LEAST_YIELD = 2;

/** The second half of a sweep: it carries each load along the way that the search found, as far as it fits. */
export function createWave(allocator: FlowAllocator, residual: Residual, labels: Labels, state: SweepState) {
  const lists = allocator(({ nodes }) => ({ piles: new Int32Array(nodes) }));
  const spread = createSpread(allocator, residual, labels, state);
  /** Each spreading that does not pay doubles the pause, which counts the waves that leave piles. */
  const work = { pileCount: 0, pause: 0, paused: 0 };

  function begin(): void {
    work.pause = work.paused = 0;
  }

  const move = (node: number, slot: number) => moveLoad(residual, node, slot, state.way);

  /** Sends what did not fit on the cheapest way along any other that is as cheap. */
  function spill(node: number): void {
    const { first, target, cost, open, potential } = residual;
    const { place } = labels;
    const { way } = state;
    const side = way > 0 ? OUTWARD : INWARD;
    for (let slot = first[node], end = first[node + 1]; slot < end; slot++) {
      const next = target[slot];
      if ((open[slot] & side) === 0 || place[next] > place[node]) continue;
      if (way * (cost[slot] + potential[next] - potential[node]) <= 0 && !move(node, slot)) return;
    }
  }

  /** Farthest first, so that loads on one route travel together. */
  function carry(from: number, to: number): void {
    const { twin, excess } = residual;
    const { entry, order } = labels;
    for (let at = from; at < to; at++) {
      const node = order[state.settled - 1 - at];
      const load = state.way * excess[node];
      if (load <= 0 || !move(node, twin[entry[node]])) continue;
      spill(node);
      const left = state.way * excess[node];
      if (left > PILE * (load - left)) lists.piles[work.pileCount++] = node;
    }
  }

  /** Carries the loads from a place in the sweep's order down to the roots. */
  function carryFrom(farthest: number): void {
    work.pileCount = 0;
    inBatches(state.settled - 1 - farthest, state.settled - state.rootCount, carry);
  }

  /** What the last sweep's roots still lack, which is all that is left to do. */
  function imbalanceLeft(): number {
    const { excess } = residual;
    const { order } = labels;
    let sum = 0;
    for (let at = 0; at < state.rootCount; at++) sum += Math.max(0, -state.way * excess[order[at]]);
    return sum;
  }

  function run(): void {
    carryFrom(state.settled - 1);
    // Cost scaling discharges its piles instead.
    if (work.pileCount === 0 || state.bias !== 0 || work.paused++ < work.pause) return;
    const before = imbalanceLeft();
    const { visits, farthest } = spread(lists.piles.subarray(0, work.pileCount));
    carryFrom(farthest);
    const pays = (before - imbalanceLeft()) * state.settled >= LEAST_YIELD * (state.imbalance - before) * visits;
    work.pause = pays ? 0 : 2 * work.pause + 1;
    work.paused = 0;
  }

  return { begin, run, move, imbalanceLeft };
}
