import type { Clock } from "../clock.ts";
import { routeExcess } from "./max-flow.ts";
import { PIVOTS_BETWEEN_TICKS, type Pivot } from "./pivot.ts";
import type { Problem } from "./problem.ts";
import { readFlows, toResidual } from "./residual.ts";
import type { Shortlist } from "./shortlist.ts";
import { ARTIFICIAL, type Tree } from "./tree.ts";

/*
 * Simplex delivers the supply a cycle at a time, and makes its tree the cheapest again after each. Along a long network that
 * takes quadratic time. An *express* delivers all the rest by a maximum flow, whatever it costs. The cycles that then make it
 * cheap are short.
 */

/** A haul is long from this many arcs on, for the square root of the nodes. Few are on a map. */
const LONG_HAUL = 4;
/** An express takes about as long as this many visits for each arc. */
const VISITS_LIKE_EXPRESS = 20;

/** Makes the function that tells, from the work so far and the latest haul, when an express is due. It says so only once. */
export function createExpressTest({ nodeCount, tails }: Problem) {
  const longHaul = LONG_HAUL * Math.sqrt(nodeCount);
  let patience = VISITS_LIKE_EXPRESS * tails.length;
  let workBefore = 0;
  return (work: number, haul: number): boolean => {
    patience -= (work - workBefore) * Math.max(haul / longHaul - 1, 0);
    workBefore = work;
    if (patience > 0) return false;
    patience = Infinity;
    return true;
  };
}

/** Makes the function that runs an express. The tree must have no clusters. */
export function createExpress(tree: Tree, list: Shortlist, { pivot }: Pivot) {
  /** How much has gone the way in which an entry is listed. */
  function carriedBy(entry: number, flows: Float64Array): number {
    const arc = list.entries.arcOf[entry];
    return arc < 0 ? list.capacityOf(entry) - flows[~arc] : flows[arc];
  }

  /** Puts the flows on the tree's arcs, and lists those in `isInTree`. A node that could then send nothing up hangs from the root. */
  function loadTree(flows: Float64Array, isInTree: Uint8Array): void {
    const { root, parent, next, arc: entryOf, up, down } = tree.nodes;
    const order = new Int32Array(root);
    for (let at = 0, node = next[root]; at < root; at++, node = next[node]) {
      order[at] = node;
      const entry = entryOf[node];
      if (entry !== ARTIFICIAL) {
        if (list.entries.from[entry] !== node) list.flip(entry);
        down[node] = carriedBy(entry, flows);
        up[node] = list.capacityOf(entry) - down[node];
        isInTree[entry] = up[node] > 0 ? 1 : 0;
        if (up[node] > 0) continue;
      }
      // No arc leaves the root any more, so one that enters it stays empty whatever it costs.
      parent[node] = root;
      entryOf[node] = ARTIFICIAL;
      up[node] = Infinity;
      down[node] = 0;
    }
    tree.thread(order);
  }

  /** Turns the entries outside the tree that are full. Returns those that are only partly so. */
  function loadOthers(flows: Float64Array, isInTree: Uint8Array): number[] {
    const partlyFull: number[] = [];
    for (let arc = 0; arc < flows.length; arc++) if (flows[arc] > 0 && !list.entries.isListed[arc]) list.add(arc);
    for (let entry = 0; entry < list.state.count; entry++) {
      const carried = isInTree[entry] ? 0 : carriedBy(entry, flows);
      if (carried === 0) continue;
      if (carried === list.capacityOf(entry)) list.flip(entry);
      else partlyFull.push(entry);
    }
    return partlyFull;
  }

  /** Pivots on an entry that is partly full, in the direction that pays. */
  function bringIn(entry: number, flows: Float64Array): void {
    const { from, to, cost } = list.entries;
    const { potential } = tree.nodes;
    if (cost[entry] + potential[to[entry]] > potential[from[entry]]) list.flip(entry);
    pivot(entry, carriedBy(entry, flows));
  }

  return (problem: Problem, clock: Clock): "infeasible" | "stopped" | undefined => {
    const residual = toResidual({ ...problem, supplies: list.readLoads() }, problem.flowBound, list.readFlows());
    if (!routeExcess(residual, clock)) return "stopped";
    if (residual.excess.some((load) => load > 0)) return "infeasible";
    const flows = readFlows(residual);
    const isInTree = new Uint8Array(flows.length);
    loadTree(flows, isInTree);
    const partlyFull = loadOthers(flows, isInTree);
    // These often form a long route. Every other one goes first, so that its stretches grow evenly and most pivots are short.
    for (let gap = 1, pivots = 0; gap <= partlyFull.length; gap *= 2) {
      for (let at = gap - 1; at < partlyFull.length; at += 2 * gap) {
        if (++pivots % PIVOTS_BETWEEN_TICKS === 0 && !clock.tick(0)) return "stopped";
        bringIn(partlyFull[at], flows);
      }
    }
    return undefined;
  };
}
