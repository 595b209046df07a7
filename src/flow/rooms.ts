import { inBatches } from "../tuning/batches.ts";
import type { Graph, Problem } from "./problem.ts";

/** With more arcs a node, one is seldom short of room, and looking would slow a quick solve. */
const MOST_DEGREE_TO_LOOK = 32;

export interface Rooms {
  /** The capacity of the arcs from each node to others, and from others to it. */
  readonly roomOut: Float64Array;
  readonly roomIn: Float64Array;
  /** The capacity of the self loops that pay. */
  loopRoom: number;
}

export function roomsOf(graph: Graph): Rooms {
  const { nodeCount, tails } = graph;
  const rooms = { roomOut: new Float64Array(nodeCount), roomIn: new Float64Array(nodeCount), loopRoom: 0 };
  inBatches(0, tails.length, (from, to) => addRooms(rooms, graph, from, to));
  return rooms;
}

function addRooms(rooms: Rooms, { tails, heads, costs, capacities }: Graph, from: number, to: number): void {
  const { roomOut, roomIn } = rooms;
  for (let arc = from; arc < to; arc++) {
    if (tails[arc] !== heads[arc]) {
      roomOut[tails[arc]] += capacities[arc];
      roomIn[heads[arc]] += capacities[arc];
    } else if (costs[arc] < 0) rooms.loopRoom += capacities[arc];
  }
}

/** The sum of the most that each node could pass on. */
export function throughputOf({ supplies }: Graph, { roomOut, roomIn }: Rooms): number {
  let sum = 0;
  for (let node = 0; node < supplies.length; node++) {
    sum += Math.min(roomIn[node] + Math.max(supplies[node], 0), roomOut[node] - Math.min(supplies[node], 0));
  }
  return sum;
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
