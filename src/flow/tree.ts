import { MAX_PATH_COST } from "./limits.ts";
import type { FlowAllocator } from "./memory.ts";

export const ARTIFICIAL = -1;

export type Tree = ReturnType<typeof createTree>;

/**
 * The basis of network simplex: a spanning tree whose root is an extra node, with the flow on its arcs.
 *
 * The nodes form a ring in preorder, so a subtree is the stretch from its top to `last[top]`. Each node holds what is
 * known of the arc to its parent, so that a walk around a cycle never looks at the arcs' own arrays.
 */
export function createTree(allocator: FlowAllocator) {
  const nodes = allocator(({ nodes: count }) => ({
    /** It comes after the network's own nodes. */
    root: 0,
    parent: new Int32Array(count + 1),
    /** The number of nodes in a subtree. */
    size: new Int32Array(count + 1),
    next: new Int32Array(count + 1),
    previous: new Int32Array(count + 1),
    last: new Int32Array(count + 1),
    /** The arc to the parent, or `ARTIFICIAL`. */
    arc: new Int32Array(count + 1),
    /** How much more can go from a node to its parent. */
    up: new Float64Array(count + 1),
    /** How much more can come from the parent. */
    down: new Float64Array(count + 1),
    potential: new Float64Array(count + 1),
  }));

  function link(before: number, after: number): void {
    const { next, previous } = nodes;
    next[before] = after;
    previous[after] = before;
  }

  /** Builds the ring and the sizes from `parent`. In `order`, every node but the root comes after its parent. */
  function thread(order: Int32Array): void {
    const { root, parent, size, next, previous, last, potential } = nodes;
    parent[root] = -1;
    potential[root] = 0;
    link(root, root);
    size.fill(1, 0, root + 1);
    last[root] = root;
    for (let i = 0; i < order.length; i++) {
      const node = order[i];
      link(node, next[parent[node]]);
      link(parent[node], node);
      last[node] = node;
    }
    for (let node = previous[root]; node !== root; node = previous[node]) {
      const above = parent[node];
      if (size[above] === 1) last[above] = last[node];
      size[above] += size[node];
    }
  }

  /** Takes the subtree of `top` out of the ring, and out of the sizes below `apex`. */
  function detach(top: number, apex: number): void {
    const { parent, size, next, previous, last } = nodes;
    const end = last[top];
    const before = previous[top];
    const count = size[top];
    link(before, next[end]);
    for (let node = parent[top]; node >= 0 && last[node] === end; node = parent[node]) last[node] = before;
    for (let node = parent[top]; node !== apex; node = parent[node]) size[node] -= count;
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
  function attach(top: number, above: number, apex: number): void {
    const { parent, size, next, last } = nodes;
    const end = last[top];
    const count = size[top];
    parent[top] = above;
    link(end, next[above]);
    link(above, top);
    for (let node = above; node >= 0 && last[node] === above; node = parent[node]) last[node] = end;
    for (let node = above; node !== apex; node = parent[node]) size[node] += count;
  }

  /** Adds to the potentials of `count` nodes in a row. It works from both ends, so that two loads are in flight. */
  function shiftStretch(from: number, to: number, count: number, by: number): void {
    const { next, previous, potential } = nodes;
    let front = from;
    let back = to;
    for (let left = count >> 1; left > 0; left--) {
      potential[front] += by;
      potential[back] += by;
      front = next[front];
      back = previous[back];
    }
    if (count & 1) potential[front] += by;
  }

  /**
   * Adds to the potentials of a subtree. Only differences matter, so where the other nodes are fewer it subtracts from
   * theirs, as long as the root stays near 0. Returns how many nodes it changed.
   */
  function shift(top: number, by: number): number {
    const { root, size, next, previous, last, potential } = nodes;
    const count = size[top];
    const rest = root + 1 - count;
    if (count <= rest || Math.abs(potential[root] - by) > MAX_PATH_COST) {
      shiftStretch(top, last[top], count, by);
      return count;
    }
    shiftStretch(next[last[top]], previous[top], rest, -by);
    return rest;
  }

  /** Numbers the nodes in preorder, so that walks run through memory in order. Returns each node's new number. */
  function renumber(): Int32Array {
    const { root, parent, size, next, previous, last, arc, up, down, potential } = nodes;
    const numbers = new Int32Array(root + 1);
    numbers[root] = root;
    for (let node = next[root], number = 0; node !== root; node = next[node]) numbers[node] = number++;
    for (const values of [parent, size, arc]) scatter(values, values.slice(0, root + 1), numbers);
    for (const values of [up, down, potential]) scatter(values, values.slice(0, root + 1), numbers);
    for (let node = 0; node < root; node++) {
      parent[node] = numbers[parent[node]];
      next[node] = node + 1;
      previous[node + 1] = node;
      last[node] = node + size[node] - 1;
    }
    link(root, 0);
    last[root] = root - 1;
    return numbers;
  }

  return { nodes, thread, detach, reroot, attach, shift, renumber };
}

function scatter<T extends Int32Array | Float64Array>(to: T, from: T, places: Int32Array): void {
  for (let i = 0; i < places.length; i++) to[places[i]] = from[i];
}
