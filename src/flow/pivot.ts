import type { Entering } from "./entering.ts";
import { type Shortlist, unsigned } from "./shortlist.ts";
import { ARTIFICIAL, type Tree } from "./tree.ts";

/** Makes the function that brings an entry into the tree. It returns how many nodes it visited. */
export function createPivot(tree: Tree, list: Shortlist, { noteLeaving }: Entering): (entry: number) => number {
  const { detach, reroot, attach, shift } = tree;
  const { flip } = list;
  /** The nodes under the tightest arcs on the two sides of the cycle, or -1, and the cycle's length. */
  const cycle = { tightestDown: 0, tightestUp: 0, length: 0 };

  /** Climbs to where the two ends' paths meet. Of equally tight arcs it keeps the last in the flow's direction. */
  function findApex(tail: number, head: number): number {
    const { parent, size, up, down } = tree.nodes;
    let leastDown = Infinity;
    let leastUp = Infinity;
    let tightestDown = -1;
    let tightestUp = -1;
    let length = 0;
    for (; tail !== head; length++) {
      if (size[tail] < size[head]) {
        if (down[tail] < leastDown) {
          leastDown = down[tail];
          tightestDown = tail;
        }
        tail = parent[tail];
      } else {
        if (up[head] <= leastUp) {
          leastUp = up[head];
          tightestUp = head;
        }
        head = parent[head];
      }
    }
    cycle.tightestDown = tightestDown;
    cycle.tightestUp = tightestUp;
    cycle.length = length;
    return tail;
  }

  function sendUp(bottom: number, apex: number, amount: number): void {
    const { parent, up, down } = tree.nodes;
    for (let node = bottom; node !== apex; node = parent[node]) {
      down[node] += amount;
      up[node] -= amount;
    }
  }

  return function pivot(entry: number): number {
    const { up, down, potential, arc: entryOf } = tree.nodes;
    const { from, to, cost, arcOf } = list.entries;
    const { capacities, flowBound } = list.entries.problem;
    const tail = from[entry];
    const head = to[entry];
    const capacity = Math.min(capacities[unsigned(arcOf[entry])], flowBound);
    const apex = findApex(tail, head);
    const { tightestDown, tightestUp } = cycle;
    const leastUp = tightestUp < 0 ? Infinity : up[tightestUp];
    const amount = Math.min(capacity, tightestDown < 0 ? Infinity : down[tightestDown], leastUp);
    if (amount > 0) {
      sendUp(tail, apex, -amount);
      sendUp(head, apex, amount);
    }
    const isUp = leastUp === amount;
    if (!isUp && capacity === amount) {
      flip(entry);
      return cycle.length;
    }
    const top = isUp ? tightestUp : tightestDown;
    const newTop = isUp ? head : tail;
    const leaving = entryOf[top];
    if (leaving !== ARTIFICIAL) {
      if ((from[leaving] === top) === isUp) flip(leaving);
      noteLeaving(leaving);
    }
    const reduced = cost[entry] + potential[head] - potential[tail];
    detach(top, apex);
    reroot(top, newTop);
    attach(newTop, isUp ? tail : head, apex);
    entryOf[newTop] = entry;
    up[newTop] = isUp ? amount : capacity - amount;
    down[newTop] = isUp ? capacity - amount : amount;
    return cycle.length + shift(newTop, isUp ? -reduced : reduced);
  };
}
