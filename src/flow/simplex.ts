import type { Clock } from "../clock.ts";
import { plantTree } from "./crash.ts";
import type { Attempt, Problem } from "./problem.ts";
import { createShortlist, type Shortlist } from "./shortlist.ts";
import { ARTIFICIAL, createTree, type Tree } from "./tree.ts";

/** With more arcs a node than this, most never matter, and only the promising ones are listed. */
const MAX_DEGREE_TO_LIST_ALL = 12;
/** Smaller trees stay in the cache in any order. */
const MIN_NODES_TO_RENUMBER = 4000;
/** How many nodes the pivots visit before a renumbering, for each value that it moves. */
const VISITS_PER_RENUMBERED = 20;
const PIVOTS_BETWEEN_TICKS = 64;

/** Network simplex, on a strongly feasible tree so that it cannot cycle. */
export function solveBySimplex(problem: Problem, clock: Clock): Exclude<Attempt, "inexact"> {
  const { nodeCount } = problem;
  const tree = createTree(nodeCount);
  const list = createShortlist(problem, tree);
  plantTree(problem, tree);
  // From here on, the tree names its arcs by their entries in the list.
  const { arc } = tree.nodes;
  for (let node = 0; node < nodeCount; node++) if (arc[node] >= 0) arc[node] = list.add(arc[node]);
  if (problem.tails.length <= MAX_DEGREE_TO_LIST_ALL * nodeCount) list.addAll();

  const pivot = createPivot(problem, tree, list);
  let pivots = 0;
  let visits = 0;
  do {
    for (let entry = list.pick(); entry >= 0; entry = list.pick()) {
      visits += pivot(entry);
      if (++pivots % PIVOTS_BETWEEN_TICKS !== 0) continue;
      if (!clock.tick(pivots / (pivots + 2 * nodeCount))) return "stopped";
      if (nodeCount < MIN_NODES_TO_RENUMBER || visits < VISITS_PER_RENUMBERED * (list.state.count + 4 * nodeCount)) {
        continue;
      }
      list.renumber(tree.renumber());
      visits = 0;
    }
  } while (list.addBest());
  const flows = readFlows(problem, tree, list);
  return flows ? { flows, potentials: list.readPotentials() } : "infeasible";
}

const unsigned = (arc: number) => arc ^ (arc >> 31);

/** Makes the function that brings an entry into the tree. It returns how many nodes it visited. */
function createPivot({ capacities, flowBound }: Problem, tree: Tree, list: Shortlist) {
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
    if (leaving !== ARTIFICIAL && (from[leaving] === top) === isUp) flip(leaving);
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

/** The flow on each arc, unless some is left on an artificial one. */
function readFlows({ nodeCount, capacities, flowBound }: Problem, tree: Tree, list: Shortlist) {
  const { arc, up, down } = tree.nodes;
  const { arcOf, from } = list.entries;
  const flows = new Float64Array(capacities.length);
  for (let entry = 0; entry < list.state.count; entry++) {
    if (arcOf[entry] < 0) flows[~arcOf[entry]] = Math.min(capacities[~arcOf[entry]], flowBound);
  }
  for (let node = 0; node < nodeCount; node++) {
    const entry = arc[node];
    if (entry !== ARTIFICIAL) {
      const pointsUp = (from[entry] === node) === arcOf[entry] >= 0;
      flows[unsigned(arcOf[entry])] = pointsUp ? down[node] : up[node];
    } else if (Math.min(up[node], down[node]) > 0) return undefined;
  }
  return flows;
}
