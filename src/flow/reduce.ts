import type { Clock } from "../clock.ts";
import { InputError } from "../input-error.ts";
import type { Columns } from "./columns.ts";
import { MAX_AMOUNT } from "./limits.ts";
import type { Graph } from "./problem.ts";
import { nodesWhere } from "./reach.ts";
import { arcsOfSlots, toResidual } from "./residual.ts";
import { type Rooms, roomsOf, throughputOf } from "./rooms.ts";
import { fitPotentials } from "./spfa.ts";
import type { FlowOptions } from "./types.ts";

/** The sums of the positive supplies and of the demands. Refuses sums that doubles cannot count. */
export function sumSupplies(supplies: Float64Array, { names }: Columns): { supply: number; demand: number } {
  let supply = 0;
  let demand = 0;
  for (let node = 0; node < supplies.length; node++) {
    if (supplies[node] > 0) supply += supplies[node];
    else demand -= supplies[node];
    if (supply > MAX_AMOUNT || demand > MAX_AMOUNT) throw tooMuchFlow(names.node(node));
  }
  return { supply, demand };
}

export function tooMuchFlow(place: string): InputError {
  return new InputError(`the flow is too large to handle exactly: at ${place} it adds up to more than 2^53 - 1`);
}

/** Sends each arc's lower bound in advance, which leaves a network whose lower bounds are 0. */
export function removeLowerBounds(columns: Columns, costs: Float64Array): Graph {
  const { nodeCount, tails, heads, lowerBounds, names } = columns;
  if (!lowerBounds)
    return { nodeCount, tails, heads, costs, capacities: columns.capacities, supplies: columns.supplies };
  const capacities = columns.capacities.slice();
  const supplies = columns.supplies.slice();
  for (let arc = 0; arc < tails.length; arc++) {
    capacities[arc] -= lowerBounds[arc];
    if (tails[arc] === heads[arc]) continue;
    supplies[tails[arc]] -= lowerBounds[arc];
    supplies[heads[arc]] += lowerBounds[arc];
    if (Math.max(Math.abs(supplies[tails[arc]]), Math.abs(supplies[heads[arc]])) > MAX_AMOUNT) {
      throw tooMuchFlow(names.arc(arc));
    }
  }
  return { nodeCount, tails, heads, costs, capacities, supplies };
}

/** A copy of an array with room for `extra` more values. */
export function extended<T extends Int32Array | Float64Array>(values: T, extra: number): T {
  const longer = new (values.constructor as new (length: number) => T)(values.length + extra);
  longer.set(values);
  return longer;
}

/** Adds a last node that takes the supply which is not sent, or makes up the demand which is not met. */
export function addSlackNode(
  graph: Graph,
  given: Float64Array,
  atMost: NonNullable<FlowOptions["atMost"]>,
  imbalance: number,
): Graph {
  const slack = graph.nodeCount;
  const loose = nodesWhere(slack, (node) => (atMost === "supplies" ? given[node] > 0 : given[node] < 0));
  const tails = extended(graph.tails, loose.length);
  const heads = extended(graph.heads, loose.length);
  const capacities = extended(graph.capacities, loose.length);
  const supplies = extended(graph.supplies, 1);
  supplies[slack] = -imbalance;
  loose.forEach((node, i) => {
    const arc = graph.tails.length + i;
    tails[arc] = atMost === "supplies" ? node : slack;
    heads[arc] = atMost === "supplies" ? slack : node;
    capacities[arc] = Math.abs(given[node]);
  });
  return { nodeCount: slack + 1, tails, heads, costs: extended(graph.costs, loose.length), capacities, supplies };
}

/** Capacities from here up are taken for stand-ins for "no limit", until a negative cycle of them proves otherwise. */
const VAST = 2 ** 40;

/**
 * A bound on the flow that runs in cycles in some optimal solution, or else a cycle that makes the cost unbounded.
 * Under any potentials a cycle that pays holds an arc of negative reduced cost, so those arcs' capacities bound it.
 */
export function boundCirculation(graph: Graph, clock: Clock): number | number[] | "stopped" {
  const plainBound = capacityThatPays(graph, new Float64Array(graph.nodeCount), VAST);
  if (plainBound < VAST) return plainBound;
  const rooms = roomsOf(graph);
  const nodeBound = throughputOf(graph, rooms) + rooms.loopRoom;
  if (nodeBound < VAST) return nodeBound;
  const roomBound = roomThatPays(graph, rooms);
  if (roomBound < VAST) return roomBound;

  const { tails, heads, costs, capacities } = graph;
  const loop = costs.findIndex((cost, arc) => cost < 0 && tails[arc] === heads[arc] && capacities[arc] === Infinity);
  if (loop >= 0) return [loop];
  const residual = toResidual(graph);
  let fit = fitPotentials(residual, VAST, clock);
  if (Array.isArray(fit)) {
    residual.potential.fill(0);
    fit = fitPotentials(residual, Infinity, clock);
  }
  if (fit === "stopped") return fit;
  if (fit === "fitted") return capacityThatPays(graph, residual.potential, Infinity);
  const arcs = arcsOfSlots(residual);
  return fit.map((slot) => arcs[slot]);
}

/** A cycle must also enter an arc's tail and leave its head. */
function roomThatPays({ tails, heads, costs, capacities }: Graph, { roomIn, roomOut, loopRoom }: Rooms): number {
  let sum = loopRoom;
  for (let arc = 0; arc < tails.length; arc++) {
    if (costs[arc] >= 0 || tails[arc] === heads[arc]) continue;
    sum += Math.min(capacities[arc], roomIn[tails[arc]], roomOut[heads[arc]]);
  }
  return sum;
}

/** It stops counting at `enough`. */
function capacityThatPays({ tails, heads, costs, capacities }: Graph, potential: Float64Array, enough: number): number {
  let sum = 0;
  for (let arc = 0; arc < tails.length && sum < enough; arc++) {
    if (costs[arc] + potential[heads[arc]] < potential[tails[arc]]) sum += capacities[arc];
  }
  return sum;
}
