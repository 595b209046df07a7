import type { Clusters } from "./clusters.ts";
import { type Cycle, DOWN, UP } from "./cycle.ts";
import type { Entering } from "./entering.ts";
import { type Shortlist, unsigned } from "./shortlist.ts";
import { ARTIFICIAL, type Tree } from "./tree.ts";

/** A subtree of up to this many nodes may move uncounted. */
const TWIG = 64;

/** Makes the function that brings an entry into the tree. It returns how many nodes it visited. */
export function createPivot(tree: Tree, list: Shortlist, cycle: Cycle, clusters: Clusters, { noteLeaving }: Entering) {
  const { rehang, shift, isUnder, leaveUncounted } = tree;
  const { potentialOf, admits, move } = clusters;
  const { trace, tightestDown, tightestUp, sendUp, grow } = cycle;
  const { flip } = list;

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
    const { from, to, cost } = list.entries;
    const tail = from[entry];
    const head = to[entry];
    const newTop = isUp ? head : tail;
    const leaving = entryOf[top];
    if (leaving !== ARTIFICIAL) {
      if ((from[leaving] === top) === isUp) flip(leaving);
      noteLeaving(leaving);
    }
    const reduced = cost[entry] + potentialOf(head) - potentialOf(tail);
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
  function sendAround(entry: number, capacity: number): number {
    const { size, up, down } = tree.nodes;
    const { from, to } = list.entries;
    const { way } = cycle.lists;
    const climbed = trace(from[entry], to[entry]);
    const downAt = tightestDown();
    let amount = Math.min(capacity, downAt < 0 ? Infinity : down[way[downAt]]);
    // Every arc of a strongly feasible tree lets some flow go up.
    const upAt = amount > 0 ? tightestUp() : -1;
    const isUp = upAt >= 0 && up[way[upAt]] <= amount;
    if (isUp) amount = up[way[upAt]];
    if (amount > 0) {
      sendUp(DOWN, -amount);
      sendUp(UP, amount);
    }
    if (!isUp && capacity === amount) {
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
    const shifted = exchange(entry, top, isUp, amount, capacity);
    if (!isCounted) leaveUncounted(count);
    return climbed + shifted;
  }

  return function pivot(entry: number): number {
    const { from, to, arcOf } = list.entries;
    const { capacities, flowBound } = list.entries.problem;
    const capacity = Math.min(capacities[unsigned(arcOf[entry])], flowBound);
    const twig = capacity > 0 ? findBlockedTwig(from[entry], to[entry]) : -1;
    if (twig < 0) return sendAround(entry, capacity);
    const count = tree.nodes.size[twig];
    const shifted = exchange(entry, twig, false, 0, capacity);
    leaveUncounted(count);
    return shifted;
  };
}
