import type { Clusters } from "./clusters.ts";
import { type Cycle, DOWN, UP } from "./cycle.ts";
import type { Entering } from "./entering.ts";
import type { Shortlist } from "./shortlist.ts";
import { ARTIFICIAL, type Tree } from "./tree.ts";

/** A subtree of up to this many nodes may move uncounted. */
const TWIG = 64;
export const PIVOTS_BETWEEN_TICKS = 64;

export type Pivot = ReturnType<typeof createPivot>;

export function createPivot(tree: Tree, list: Shortlist, cycle: Cycle, clusters: Clusters, { noteLeaving }: Entering) {
  const { rehang, shift, isUnder, leaveUncounted } = tree;
  const { potentialOf, admits, move } = clusters;
  const { trace, tightestDown, tightestUp, sendUp, grow } = cycle;
  const { flip, capacityOf } = list;
  /** `haul` is the length of the latest cycle that took supply off an artificial arc, or saved more than `penaltyBar` a unit. */
  const state = { haul: 0, penaltyBar: NaN };

  function begin(penaltyBar: number): void {
    state.haul = 0;
    state.penaltyBar = penaltyBar;
  }

  function reducedCost(entry: number): number {
    const { from, to, cost } = list.entries;
    return cost[entry] + potentialOf(to[entry]) - potentialOf(from[entry]);
  }

  /**
   * Most pivots move no flow, because an arc just above the tail lets none come down. They need nothing from the rest of
   * the cycle, however long. Returns the node under that arc if its subtree is a twig, or else -1.
   */
  function findBlockedTwig(tail: number, head: number): number {
    const { root, parent, size, down } = tree.nodes;
    for (let top = tail; size[top] <= TWIG && top !== root; top = parent[top]) {
      if (down[top] === 0) return isUnder(top, head) ? -1 : top;
    }
    return -1;
  }

  /** Puts an entry, which now carries `amount`, in place of the arc above `top`. Returns how many potentials changed. */
  function exchange(entry: number, top: number, isUp: boolean, amount: number, capacity: number): number {
    const { size, up, down, arc: entryOf } = tree.nodes;
    const { from, to } = list.entries;
    const tail = from[entry];
    const head = to[entry];
    const newTop = isUp ? head : tail;
    const leaving = entryOf[top];
    if (leaving !== ARTIFICIAL) {
      if ((from[leaving] === top) === isUp) flip(leaving);
      noteLeaving(leaving);
    }
    const reduced = reducedCost(entry);
    const above = isUp ? tail : head;
    const by = isUp ? -reduced : reduced;
    let shifted: number;
    if (admits(size[top], by)) shifted = move(top, newTop, above, by);
    else {
      rehang(top, newTop, above);
      shifted = shift(newTop, by);
    }
    entryOf[newTop] = entry;
    up[newTop] = isUp ? amount : capacity - amount;
    down[newTop] = isUp ? capacity - amount : amount;
    return shifted;
  }

  /** Sends as much as fits around an entry's whole cycle. Returns how many nodes it visited. */
  function sendAround(entry: number, capacity: number, carried: number): number {
    const { root, size, up, down } = tree.nodes;
    const { from, to } = list.entries;
    const { way } = cycle.lists;
    const climbed = trace(from[entry], to[entry]);
    const downAt = tightestDown();
    let amount = Math.min(capacity - carried, downAt < 0 ? Infinity : down[way[downAt]]);
    // Every arc of a strongly feasible tree lets some flow go up.
    const upAt = amount > 0 ? tightestUp() : -1;
    const isUp = upAt >= 0 && up[way[upAt]] <= amount;
    if (isUp) amount = up[way[upAt]];
    if (amount > 0) {
      sendUp(DOWN, -amount);
      sendUp(UP, amount);
      if (cycle.state.apex === root || reducedCost(entry) + state.penaltyBar < 0) state.haul = climbed;
    }
    if (!isUp && capacity === carried + amount) {
      flip(entry);
      return climbed;
    }
    const at = isUp ? upAt : downAt;
    const top = way[at];
    const count = size[top];
    const isCounted = count > TWIG || climbed <= TWIG;
    if (isCounted) {
      grow(at + 2, 0 - count);
      grow(isUp ? DOWN : UP, count);
    }
    const shifted = exchange(entry, top, isUp, carried + amount, capacity);
    if (!isCounted) leaveUncounted(count);
    return climbed + shifted;
  }

  /** Brings in an entry that has `carried` so much already, which as a rule is 0. Returns how many nodes it visited. */
  function pivot(entry: number, carried: number): number {
    const { from, to } = list.entries;
    const capacity = capacityOf(entry);
    const twig = capacity > 0 ? findBlockedTwig(from[entry], to[entry]) : -1;
    if (twig < 0) return sendAround(entry, capacity, carried);
    const count = tree.nodes.size[twig];
    const shifted = exchange(entry, twig, false, carried, capacity);
    leaveUncounted(count);
    return shifted;
  }

  return { state, begin, reducedCost, pivot };
}
