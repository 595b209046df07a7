import { type Labels, type SweepState, UNSETTLED } from "./labels.ts";
import type { FlowAllocator } from "./memory.ts";
import { INWARD, moveLoad, OUTWARD, type Residual, roomOf } from "./residual.ts";

/** A pile follows a slot that takes this share of it. It only fills a thinner one. */
const SHARE_TO_FOLLOW = 1 / 3;

/**
 * Makes the function that spreads piles. A crowd that has gone the wrong way gets back only by the thin trails of its single
 * pieces, and a sweep finds one such trail for a whole pile. Here a pile walks the wide slots of no reduced cost, depth first,
 * and leaves what fits behind each thin one. No node is visited twice, so all the walks together take O(m) time.
 */
export function createSpread(allocator: FlowAllocator, residual: Residual, labels: Labels, state: SweepState) {
  const lists = allocator(({ nodes }) => ({ isVisited: new Uint8Array(nodes) }));
  /** `farthest` is the last place in the sweep's order that got a load. */
  const walked = { visits: 0, farthest: 0 };

  function send(node: number, slot: number): void {
    moveLoad(residual, node, slot, state.way);
    walked.farthest = Math.max(walked.farthest, labels.place[residual.target[slot]]);
  }

  /** Fills a node's thin slots, and stacks the wide ones from `bottom` up, with the widest on top. Returns the new top. */
  function visit(node: number, bottom: number): number {
    const { first, target, cost, open, potential, excess } = residual;
    const { place, offerSlots: stack } = labels;
    const { isVisited } = lists;
    const { way } = state;
    const side = way > 0 ? OUTWARD : INWARD;
    let top = bottom;
    let widest = 0;
    isVisited[node] = 1;
    walked.visits++;
    for (let slot = first[node], end = first[node + 1]; slot < end && way * excess[node] > 0; slot++) {
      const next = target[slot];
      if ((open[slot] & side) === 0 || way * (cost[slot] + potential[next] - potential[node]) > 0) continue;
      if (isVisited[next] || place[next] >= UNSETTLED) continue;
      const room = roomOf(residual, slot, way);
      if (room < SHARE_TO_FOLLOW * way * excess[node]) send(node, slot);
      else if (room > widest) {
        widest = room;
        stack[top++] = slot;
      } else {
        stack[top] = stack[top - 1];
        stack[top++ - 1] = slot;
      }
    }
    return top;
  }

  /** The stack holds the slots yet to follow, and as `~slot` those that lead back. */
  function walk(start: number): void {
    const { target, twin, excess } = residual;
    const { offerSlots: stack } = labels;
    const { isVisited } = lists;
    for (let node = start, top = visit(start, 0); top > 0 && state.way * excess[node] > 1;) {
      const item = stack[--top];
      const slot = item < 0 ? ~item : item;
      if (item >= 0 && isVisited[target[slot]]) continue;
      send(node, slot);
      node = target[slot];
      if (item < 0) continue;
      stack[top] = ~twin[slot];
      top = visit(node, top + 1);
    }
  }

  return (piles: Int32Array) => {
    const { isVisited } = lists;
    isVisited.fill(0, 0, residual.nodeCount);
    walked.visits = walked.farthest = 0;
    for (let at = 0; at < piles.length; at++) if (!isVisited[piles[at]]) walk(piles[at]);
    return walked;
  };
}
