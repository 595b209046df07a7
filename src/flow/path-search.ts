import { Forest, NONE } from "./forest.ts";
import { Heap } from "./heap.ts";
import { INWARD, OUTWARD, push, type Residual } from "./residual.ts";

export interface SlotPath {
  readonly slots: number[];
  readonly amount: number;
  readonly unitCost: number;
}

/**
 * Dijkstra's search on reduced costs, which keeps its tree from one path to the next. Only the nodes behind a slot that the
 * path fills must be found again.
 *
 * The potentials in the tree rise together, so they are stored less the `level` of the search. A slot that leaves the tree is
 * queued under the level at which it becomes free. That can only get later, so no key needs changing until it comes up.
 */
export class PathSearch {
  readonly #residual: Residual;
  readonly #tree: Forest;
  readonly #isInTree: Uint8Array;
  readonly #subtree: Int32Array;
  readonly #isQueued: Uint8Array;
  readonly #heap = new Heap();
  /** A ring of the slots that are free already. Taking them in order keeps the tree shallow among ties. */
  readonly #free: Int32Array;
  #front = 0;
  #back = 0;
  #level = NaN;

  constructor(residual: Residual) {
    this.#residual = residual;
    this.#tree = new Forest(residual);
    this.#isInTree = new Uint8Array(residual.nodeCount);
    this.#subtree = new Int32Array(residual.nodeCount);
    this.#isQueued = new Uint8Array(residual.target.length);
    this.#free = new Int32Array(residual.target.length + 1);
  }

  /** Sends a node's excess along cheapest paths to the nodes that lack flow, for as long as there are any. */
  *pathsFrom(source: number): Generator<SlotPath, void> {
    if (this.#isInTree[source]) return;
    this.#level = 0;
    this.#settle(source);
    while (this.#residual.excess[source] > 0) {
      const last = this.#findSink();
      // No later path can leave these nodes either, so they stay in the tree, out of the way.
      if (last === NONE) return;
      yield this.#augment(source, last);
    }
    this.#uproot(source);
    this.#clearQueues();
  }

  #clearQueues(): void {
    const heap = this.#heap;
    while (heap.size > 0) this.#isQueued[heap.nodes[--heap.size]] = 0;
    while (this.#front !== this.#back) this.#isQueued[this.#takeFree()] = 0;
  }

  #takeFree(): number {
    const slot = this.#free[this.#front];
    this.#front = this.#front + 1 === this.#free.length ? 0 : this.#front + 1;
    return slot;
  }

  #keyOf(slot: number, tail: number): number {
    const { target, cost, potential } = this.#residual;
    return cost[slot] + potential[target[slot]] - potential[tail];
  }

  #offer(slot: number, tail: number): void {
    if (this.#isQueued[slot]) return;
    this.#isQueued[slot] = 1;
    const key = this.#keyOf(slot, tail);
    if (key > this.#level || this.#residual.excess[this.#residual.target[slot]] < 0) this.#heap.push(key, slot);
    else {
      this.#free[this.#back] = slot;
      this.#back = this.#back + 1 === this.#free.length ? 0 : this.#back + 1;
    }
  }

  #settle(node: number): void {
    const { first, target, open, potential } = this.#residual;
    const isInTree = this.#isInTree;
    isInTree[node] = 1;
    potential[node] -= this.#level;
    for (let slot = first[node], end = first[node + 1]; slot < end; slot++) {
      if (open[slot] & OUTWARD && !isInTree[target[slot]]) this.#offer(slot, node);
    }
  }

  /** Grows the tree until a free slot leads to a node that lacks flow, and gives that slot. */
  #findSink(): number {
    const { target, twin, open, excess } = this.#residual;
    const heap = this.#heap;
    while (heap.size > 0 || this.#front !== this.#back) {
      const isDue = heap.size > 0 && (this.#front === this.#back || heap.keys[0] === this.#level);
      if (isDue) this.#level = heap.keys[0];
      const slot = isDue ? heap.pop() : this.#takeFree();
      this.#isQueued[slot] = 0;
      const head = target[slot];
      if (this.#isInTree[head] || (open[slot] & OUTWARD) === 0) continue;
      const tail = target[twin[slot]];
      if (!this.#isInTree[tail]) continue;
      if (this.#keyOf(slot, tail) > this.#level) this.#offer(slot, tail);
      else if (excess[head] < 0) return slot;
      else {
        this.#tree.hang(head, twin[slot]);
        this.#settle(head);
      }
    }
    return NONE;
  }

  /** Sends what fits along the tree and then through `last`. */
  #augment(source: number, last: number): SlotPath {
    const residual = this.#residual;
    const { target, twin, cost, spare, excess } = residual;
    const { up } = this.#tree;
    const tail = target[twin[last]];
    const slots = [last];
    let amount = Math.min(excess[source], -excess[target[last]], spare[last]);
    for (let node = tail; node !== source; node = target[up[node]]) {
      slots.push(twin[up[node]]);
      amount = Math.min(amount, spare[twin[up[node]]]);
    }
    slots.reverse();
    for (let at = 0, node = source; at < slots.length; node = target[slots[at++]])
      push(residual, node, slots[at], amount);
    if (spare[last] > 0) this.#offer(last, tail);
    const full = slots.find((slot) => spare[slot] === 0) ?? last;
    if (full !== last && excess[source] > 0) this.#prune(target[full]);
    return { slots, amount, unitCost: slots.reduce((sum, slot) => sum + cost[slot], 0) };
  }

  /** Takes a subtree out of the tree, and queues the slots that lead back into it. */
  #prune(top: number): void {
    const { first, target, twin, open } = this.#residual;
    const isInTree = this.#isInTree;
    this.#tree.cut(top);
    for (let at = 0, count = this.#uproot(top); at < count; at++) {
      const node = this.#subtree[at];
      for (let slot = first[node], end = first[node + 1]; slot < end; slot++) {
        if (isInTree[target[slot]] && open[slot] & INWARD) this.#offer(twin[slot], target[slot]);
      }
    }
  }

  /** Breaks up a root's tree. Lists its nodes in `subtree`, and counts them. */
  #uproot(root: number): number {
    const { potential } = this.#residual;
    const count = this.#tree.dissolve(root, this.#subtree);
    for (let at = 0; at < count; at++) {
      this.#isInTree[this.#subtree[at]] = 0;
      potential[this.#subtree[at]] += this.#level;
    }
    return count;
  }
}
