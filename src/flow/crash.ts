import { groupArcs } from "./group.ts";
import { Heap } from "./heap.ts";
import type { Problem } from "./problem.ts";
import { ARTIFICIAL, type Tree } from "./tree.ts";

const MIN_PASSING_SHARE = 0.2;

/**
 * The first basis. A node with a supply or a demand hangs from the root by an artificial arc, which costs more than
 * any path. Each other node hangs on its cheapest way to a demand, which saves the pivots that would find that way,
 * unless such nodes are too few to repay the search.
 */
export function plantTree(problem: Problem, tree: Tree): void {
  const { nodeCount, supplies } = problem;
  const { parent, arc, up, down, potential } = tree.nodes;
  tree.nodes.root = nodeCount;
  tree.state.climbed = potential[nodeCount] = 0;
  let passing = 0;
  for (let node = 0; node < nodeCount; node++) {
    const supply = supplies[node];
    passing += +(supply === 0);
    parent[node] = nodeCount;
    arc[node] = ARTIFICIAL;
    up[node] = supply >= 0 ? Infinity : -supply;
    down[node] = supply >= 0 ? supply : Infinity;
    potential[node] = supply >= 0 ? problem.maxPathCost + 1 : 0;
  }
  const order = new Int32Array(nodeCount);
  const distance = new Float64Array(nodeCount).fill(Infinity);
  let count = passing > MIN_PASSING_SHARE * nodeCount ? hangOnCheapestWays(problem, tree, order, distance) : 0;
  for (let node = 0; node < nodeCount; node++) if (distance[node] === Infinity) order[count++] = node;
  tree.thread(order);
}

/** Dijkstra's search backward from the demands. Lists the nodes in `order` as it hangs them, and counts them. */
function hangOnCheapestWays(problem: Problem, tree: Tree, order: Int32Array, distance: Float64Array): number {
  const { nodeCount, tails, heads, costs, capacities, supplies, flowBound } = problem;
  const { first, arcs } = groupArcs(nodeCount, heads);
  const { parent, potential, up, arc: arcOf } = tree.nodes;
  const heap = new Heap();
  let count = 0;

  function hang(node: number): void {
    const arc = arcOf[node];
    parent[node] = heads[arc];
    potential[node] = potential[heads[arc]] + costs[arc];
    up[node] = Math.min(capacities[arc], flowBound);
  }

  function settleNearest(): void {
    const key = heap.keys[0];
    const node = heap.pop();
    if (key > distance[node]) return;
    order[count++] = node;
    if (supplies[node] === 0) hang(node);
    for (let at = first[node]; at < first[node + 1]; at++) {
      const arc = arcs[at];
      const tail = tails[arc];
      const reached = key + Math.max(costs[arc], 0);
      if (reached >= distance[tail] || supplies[tail] !== 0 || capacities[arc] === 0) continue;
      distance[tail] = reached;
      arcOf[tail] = arc;
      heap.push(reached, tail);
    }
  }

  for (let node = 0; node < nodeCount; node++) {
    if (supplies[node] >= 0) continue;
    distance[node] = 0;
    heap.push(0, node);
  }
  while (heap.size > 0) settleNearest();
  return count;
}
