import { inBatches } from "../tuning/batches.ts";
import type { Graph, Problem } from "./problem.ts";

/** With more arcs a node, one is seldom short of room, and looking would slow a quick solve. */
const MOST_DEGREE_TO_LOOK = 32;

/** The capacity of the arcs from each node to others, and from others to it. */
export function roomsOf({ nodeCount, tails, heads, capacities }: Graph) {
  const rooms = { roomOut: new Float64Array(nodeCount), roomIn: new Float64Array(nodeCount) };
  inBatches(0, tails.length, (from, to) => {
    const { roomOut, roomIn } = rooms;
    for (let arc = from; arc < to; arc++) {
      if (tails[arc] === heads[arc]) continue;
      roomOut[tails[arc]] += capacities[arc];
      roomIn[heads[arc]] += capacities[arc];
    }
  });
  return rooms;
}

/** Looks for the usual reason why there is no flow: a node whose own arcs cannot carry its supply or demand. */
export function isPlainlyInfeasible(problem: Problem): boolean {
  const { nodeCount, tails, supplies, totalSupply } = problem;
  if (totalSupply === 0 || tails.length > MOST_DEGREE_TO_LOOK * nodeCount) return false;
  const { roomOut, roomIn } = roomsOf(problem);
  for (let node = 0; node < nodeCount; node++) {
    if (supplies[node] > roomOut[node] || supplies[node] + roomIn[node] < 0) return true;
  }
  return false;
}
