import { MAX_PATH_COST } from "./limits.ts";
import type { FlowAllocator } from "./memory.ts";

export const ARTIFICIAL = -1;

/** The sizes are made exact again once this share of the nodes has moved uncounted. */
const MOST_UNCOUNTED = 0.25;

/** The room after the root for `clusters.ts`. */
export const mostClusters = (nodeCount: number) => 2 + (nodeCount >> 5);

export type Tree = ReturnType<typeof createTree>;

function allocate(length: number) {
  return {
    /** It comes after the network's own nodes. */
    root: 0,
    /** The root is its own parent. */
    parent: new Int32Array(length),
    /** About how many nodes a subtree has. Small moves go uncounted for a while, so nothing but speed may depend on it. */
    size: new Int32Array(length),
    next: new Int32Array(length),
    previous: new Int32Array(length),
    last: new Int32Array(length),
    /** The arc to the parent, or `ARTIFICIAL`. */
    arc: new Int32Array(length),
    /** How much more can go from a node to its parent. */
    up: new Float64Array(length),
    /** How much more can come from the parent. */
    down: new Float64Array(length),
    potential: new Float64Array(length),
  };
}

/**
 * The basis of network simplex: a spanning tree whose root is an extra node, with the flow on its arcs.
 *
 * The nodes form a ring in preorder, so a subtree is the stretch from its top to `last[top]`. Each node holds what is
 * known of the arc to its parent, so that a walk around a cycle never looks at the arcs' own arrays.
 */
export function createTree(allocator: FlowAllocator) {
  const nodes = allocator(({ nodes: count }) => allocate(count + 1 + mostClusters(count)));

  /** `climbed` counts the steps that keep `last` right, which are many only along a chain. */
  const state = { uncounted: 0, climbed: NaN };

  function link(before: number, after: number): void {
    const { next, previous } = nodes;
    next[before] = after;
    previous[after] = before;
  }

  /** Makes a node a tree by itself. */
  function plant(node: number): void {
    const { parent, last } = nodes;
    parent[node] = last[node] = node;
    link(node, node);
  }

  /** Makes the sizes exact. */
  function recount(): void {
    const { root, parent, size, previous } = nodes;
    state.uncounted = 0;
    size.fill(1, 0, root + 1);
    for (let node = previous[root]; node !== root; node = previous[node]) size[parent[node]] += size[node];
  }

  /** Notes that a subtree of this size, which may be off in either direction, has moved without a change to those above it. */
  function leaveUncounted(size: number): void {
    state.uncounted += Math.abs(size);
    if (state.uncounted > MOST_UNCOUNTED * nodes.root) recount();
  }

  /** Builds the ring and the sizes from `parent`. In `order`, every node but the root comes after its parent. */
  function thread(order: Int32Array): void {
    const { root, parent, next, previous, last } = nodes;
    plant(root);
    for (let i = 0; i < order.length; i++) {
      const node = order[i];
      link(node, next[parent[node]]);
      link(parent[node], node);
      last[node] = node;
    }
    for (let node = previous[root]; node !== root; node = previous[node]) {
      const above = parent[node];
      if (last[above] === above) last[above] = last[node];
    }
    recount();
  }

  /** What a node still sends by an artificial arc, or minus what it receives by one. */
  function loadOf(node: number): number {
    const { arc, up, down } = nodes;
    return arc[node] !== ARTIFICIAL ? 0 : up[node] === Infinity ? down[node] : 0 - up[node];
  }

  function supplyLeft(): number {
    let sum = 0;
    for (let node = 0; node < nodes.root; node++) sum += Math.max(loadOf(node), 0);
    return sum;
  }

  /** Whether `node` is in the subtree of `top`. */
  function isUnder(top: number, node: number): boolean {
    const { next, last } = nodes;
    let at = top;
    for (const end = last[top]; at !== node && at !== end;) at = next[at];
    return at === node;
  }

  /** Gives a new end to the stretches, from that of `lowest` up, that had the old one. */
  function moveEnd(lowest: number, oldEnd: number, newEnd: number): void {
    const { parent, last } = nodes;
    let steps = 0;
    for (let node = lowest; last[node] === oldEnd; node = parent[node], steps++) last[node] = newEnd;
    state.climbed += steps;
  }

  /** Takes the subtree of `top` out of the ring. */
  function detach(top: number): void {
    const { parent, next, previous, last } = nodes;
    const end = last[top];
    const before = previous[top];
    link(before, next[end]);
    moveEnd(parent[top], end, before);
  }

  /** Turns a detached subtree over, so that `newTop` is its top in place of `top`. */
  function reroot(top: number, newTop: number): void {
    const { parent, size, next, previous, last, arc, up, down } = nodes;
    const count = size[top];
    let end = last[newTop];
    let child = newTop;
    let beforeChild = previous[child];
    let afterChild = next[end];
    // Each node of the stem follows with what was before and after its child's stretch.
    while (child !== top) {
      const node = parent[child];
      const beforeNode = previous[node];
      const hasRest = last[node] !== last[child];
      const rest = afterChild;
      if (hasRest) afterChild = next[last[node]];
      link(end, node);
      if (hasRest) link(beforeChild, rest);
      end = hasRest ? last[node] : beforeChild;
      beforeChild = beforeNode;
      child = node;
    }
    let childArc = arc[newTop];
    let childUp = up[newTop];
    let childDown = down[newTop];
    let childSize = size[newTop];
    let node = parent[newTop];
    size[newTop] = count;
    last[newTop] = end;
    for (child = newTop; child !== top;) {
      const above = parent[node];
      const nodeArc = arc[node];
      const nodeUp = up[node];
      const nodeDown = down[node];
      const nodeSize = size[node];
      parent[node] = child;
      arc[node] = childArc;
      up[node] = childDown;
      down[node] = childUp;
      size[node] = count - childSize;
      last[node] = end;
      childArc = nodeArc;
      childUp = nodeUp;
      childDown = nodeDown;
      childSize = nodeSize;
      child = node;
      node = above;
    }
  }

  /** Hangs a detached subtree under `above`. */
  function attach(top: number, above: number): void {
    const { parent, next, last } = nodes;
    const end = last[top];
    parent[top] = above;
    link(end, next[above]);
    link(above, top);
    moveEnd(above, above, end);
  }

  /** Moves the subtree of `top`, so that it hangs by `newTop` under `above`. */
  function rehang(top: number, newTop: number, above: number): void {
    detach(top);
    reroot(top, newTop);
    attach(newTop, above);
  }

  /** Adds to the potentials of a stretch, and counts its nodes. It works from both ends, so that two loads are in flight. */
  function shiftStretch(from: number, to: number, by: number): number {
    const { next, previous, potential } = nodes;
    for (let front = from, back = to, count = 1; ; count = (count + 2) | 0, back = previous[back]) {
      potential[front] += by;
      if (front === back) return count;
      potential[back] += by;
      front = next[front];
      if (front === back) return count + 1;
    }
  }

  /**
   * Adds to the potentials of a subtree. Only differences matter, so where the other nodes are fewer it subtracts from
   * theirs, as long as the root stays near 0. Returns how many nodes it changed.
   */
  function shift(top: number, by: number): number {
    const { root, size, next, previous, last, potential } = nodes;
    const isInside = 2 * size[top] <= root + 1 || Math.abs(potential[root] - by) > MAX_PATH_COST;
    return isInside ? shiftStretch(top, last[top], by) : shiftStretch(next[last[top]], previous[top], -by);
  }

  /** Numbers the nodes in preorder, so that walks run through memory in order. Returns each node's new number. */
  function renumber(): Int32Array {
    const { root, parent, size, next, previous, last, arc, up, down, potential } = nodes;
    const numbers = new Int32Array(root + 1);
    numbers[root] = root;
    for (let node = next[root], number = 0; node !== root; node = next[node]) numbers[node] = number++;
    for (const values of [parent, arc]) scatter(values, values.slice(0, root + 1), numbers);
    for (const values of [up, down, potential]) scatter(values, values.slice(0, root + 1), numbers);
    for (let node = 0; node < root; node++) {
      parent[node] = numbers[parent[node]];
      next[node] = node + 1;
      previous[node + 1] = node;
    }
    link(root, 0);
    recount();
    for (let node = 0; node < root; node++) last[node] = node + size[node] - 1;
    last[root] = root - 1;
    return numbers;
  }

  return {
    nodes,
    state,
    loadOf,
    supplyLeft,
    plant,
    shiftStretch,
    thread,
    leaveUncounted,
    isUnder,
    detach,
    attach,
    rehang,
    shift,
    renumber,
  };
}

function scatter<T extends Int32Array | Float64Array>(to: T, from: T, places: Int32Array): void {
  for (let i = 0; i < places.length; i++) to[places[i]] = from[i];
}
