import { MAX_PATH_COST } from "./limits.ts";
import type { FlowAllocator } from "./memory.ts";
import { mostClusters, type Tree } from "./tree.ts";

/** A new cluster has at least this many nodes. Smaller subtrees are shifted node by node. */
const CLUSTER_SIZE = 256;
/** Forming clusters costs about as much as shifting every node this many times. */
const SHIFTS_TO_FORM = 10;
/** Moving a subtree through them costs as much as shifting this many nodes, and pricing an entry this many more. */
const SHIFTS_PER_MOVE = 512;
const SHIFTS_PER_ENTRY = 0.5;

export type Clusters = ReturnType<typeof createClusters>;

/**
 * On a large map, most of simplex's time would go into shifting the potentials of large subtrees. While it does, the tree is
 * cut into connected clusters, and a node's potential is its own plus its cluster's. A pivot then splits one cluster and shifts
 * the others whole. They form a tree too, which lies in the same arrays, after the root.
 */
export function createClusters(allocator: FlowAllocator, tree: Tree) {
  const { nodes, plant, detach, attach, rehang, shiftStretch } = tree;
  const lists = allocator(({ nodes: count }) => ({ clusterOf: new Int32Array(count + 1) }));
  const state = {
    isOn: false,
    /** The newest cluster. */
    newest: 0,
    /** No cluster's potential is further from 0. */
    drift: NaN,
    /** How many nodes clusters would lately have saved from shifting, less their cost in pricing. */
    credit: NaN,
  };

  function begin(): void {
    state.isOn = false;
    state.credit = 0;
  }

  const wholePotential = (node: number) => nodes.potential[node] + nodes.potential[lists.clusterOf[node]];

  const potentialOf = (node: number) => (state.isOn ? wholePotential(node) : nodes.potential[node]);

  function addCluster(above: number): number {
    const cluster = ++state.newest;
    plant(cluster);
    attach(cluster, above);
    nodes.potential[cluster] = nodes.potential[above];
    return cluster;
  }

  function form(): void {
    const { root, parent, next, previous } = nodes;
    const { clusterOf } = lists;
    // From the leaves up, `clusterOf` first counts the nodes that no cluster has taken.
    clusterOf.fill(1, 0, root + 1);
    for (let node = previous[root]; node !== root; node = previous[node]) {
      if (clusterOf[node] < CLUSTER_SIZE) clusterOf[parent[node]] += clusterOf[node];
    }
    clusterOf[root] = state.newest = root + 1;
    plant(root + 1);
    nodes.potential[root + 1] = 0;
    for (let node = next[root]; node !== root; node = next[node]) {
      const above = clusterOf[parent[node]];
      clusterOf[node] = clusterOf[node] < CLUSTER_SIZE ? above : addCluster(above);
    }
    state.drift = 0;
    state.isOn = true;
  }

  /** Gives each node its whole potential again. */
  function dissolve(): void {
    if (!state.isOn) return;
    const { root, potential } = nodes;
    for (let node = 0; node <= root; node++) potential[node] = wholePotential(node);
    begin();
  }

  /** Forms or dissolves the clusters, as pays, now that so many more entries have been `priced`. */
  function review(priced: number): void {
    const cost = SHIFTS_TO_FORM * nodes.root;
    state.credit = Math.max(0, Math.min(state.credit - SHIFTS_PER_ENTRY * priced, 2 * cost));
    if (state.credit === 0) dissolve();
    else if (state.credit > cost && !state.isOn) form();
  }

  /** Makes `top` the top of a cluster, which it returns. */
  function split(top: number): number {
    const { parent, next, last } = nodes;
    const { clusterOf } = lists;
    const old = clusterOf[top];
    if (clusterOf[parent[top]] !== old) return old;
    const fresh = addCluster(old);
    for (let node = top, end = next[last[top]]; node !== end; node = next[node]) {
      const cluster = clusterOf[node];
      if (cluster === old) {
        clusterOf[node] = fresh;
        continue;
      }
      detach(cluster);
      attach(cluster, fresh);
      node = last[node];
    }
    return fresh;
  }

  /** Shifts a small subtree into the cluster above it. Any that lay within it stay behind, empty. */
  function absorb(top: number, cluster: number, by: number): number {
    const { next, last, potential } = nodes;
    const { clusterOf } = lists;
    let count = 0;
    for (let node = top, end = next[last[top]]; node !== end; node = next[node], count++) {
      potential[node] = wholePotential(node) + by - potential[cluster];
      clusterOf[node] = cluster;
    }
    return count;
  }

  /** Weighs the move of a subtree of `size` nodes by so much. Returns whether it can go through the clusters. */
  function admits(size: number, by: number): boolean {
    if (size < CLUSTER_SIZE) return state.isOn;
    const { root } = nodes;
    state.credit += Math.min(size, root - size) - SHIFTS_PER_MOVE;
    state.drift += Math.abs(by);
    if (state.drift > MAX_PATH_COST || state.newest === root + mostClusters(root)) dissolve();
    return state.isOn;
  }

  /** Hangs the subtree of `top` by `newTop` under `above`, and adds to its potentials. Returns how many it changed. */
  function move(top: number, newTop: number, above: number, by: number): number {
    const { clusterOf } = lists;
    const cluster = nodes.size[top] < CLUSTER_SIZE ? -1 : split(top);
    rehang(top, newTop, above);
    if (cluster < 0) return absorb(newTop, clusterOf[above], by);
    const newCluster = clusterOf[newTop];
    rehang(cluster, newCluster, clusterOf[above]);
    return shiftStretch(newCluster, nodes.last[newCluster], by);
  }

  return { lists, state, begin, potentialOf, dissolve, review, admits, move };
}
