import type { Clock } from "../clock.ts";
import { routeExcess } from "./max-flow.ts";
import { PIVOTS_BETWEEN_TICKS, type Pivot } from "./pivot.ts";
import type { Problem } from "./problem.ts";
import { focus, readFlows, toResidual } from "./residual.ts";
import type { Shortlist } from "./shortlist.ts";
import { ARTIFICIAL, type Tree } from "./tree.ts";

/*
 * Simplex delivers the supply a cycle at a time, and makes its tree the cheapest again after each. Along a long network that
 * takes quadratic time. An *express* delivers all the rest by a maximum flow, whatever it costs. The cycles that then make it
 * cheap are short.
 */

/** Makes the function that runs an express. The tree must have no clusters. */
export function createExpress(tree: Tree, list: Shortlist, { state, pivot, reducedCost }: Pivot) {
  /** How much has gone the way in which an entry is listed. */
  function carriedBy(entry: number, flows: Float64Array): number {
    const arc = list.entries.arcOf[entry];
    return arc < 0 ? list.capacityOf(entry) - flows[~arc] : flows[arc];
  }

  /** Puts the flows on the tree's arcs, and marks those in `isInTree`. A node that could then send nothing up hangs from the root. */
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
    if (reducedCost(entry) > 0) list.flip(entry);
    pivot(entry, carriedBy(entry, flows));
  }

  return (problem: Problem, clock: Clock): "infeasible" | "stopped" | undefined => {
    if (state.penaltyBar === Infinity && tree.supplyLeft() === 0) return undefined;
    const residual = toResidual({ ...problem, supplies: list.readLoads() }, problem.flowBound, list.readFlows());
    const isDelivered = () => residual.excess.every((load) => load === 0);
    // The first try leaves penalties out of focus, which empties their arcs, or fills those that pay.
    for (const width of new Set([state.penaltyBar, Infinity])) {
      focus(residual, width);
      if (!routeExcess(residual, clock)) return "stopped";
      if (isDelivered()) break;
    }
    if (!isDelivered()) return "infeasible";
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
