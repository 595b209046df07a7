import assert from "node:assert/strict";
import { checkFlow, METHODS, minCostFlow } from "../../src/flow/index.ts";

/**
 * Any mix of loops, parallel arcs, bounds, negative costs and scales. Most have a flow, and some have none. A node's arcs lead to
 * the `nearest` around a ring, if that is given.
 */
export function randomNetwork(random, nodeCount, arcCount, nearest) {
  const pick = (...choices) => choices[random.below(choices.length)];
  const topCost = pick(1, 3, 100, 1e4, 1e9);
  const leastCost = pick(0, 0, -Math.ceil(topCost / 8), -topCost);
  const topFlow = pick(1, 4, 1000, 1e10);
  const [boundsIn, openIn, idleIn] = [pick(Infinity, 5), pick(Infinity, 20, 3), pick(1, 2, 10)];
  const once = (times) => times < Infinity && random.below(times) === 0;
  const reach = nearest ?? pick(nodeCount, nodeCount, Math.min(nodeCount, 4));
  const supplies = new Array(nodeCount).fill(0);
  const network = { nodeCount, tails: [], heads: [], costs: [], capacities: [], lowerBounds: [], supplies };
  for (let arc = 0; arc < arcCount; arc++) {
    const tail = random.below(nodeCount);
    const head = (tail + nodeCount + random.below(reach) - (reach >> 1)) % nodeCount;
    const lowerBound = once(boundsIn) ? random.between(-topFlow, topFlow) : 0;
    const width = random.between(0, topFlow);
    const flow = lowerBound + (once(idleIn) ? random.between(0, width) : 0);
    network.tails.push(tail);
    network.heads.push(head);
    network.costs.push(random.between(leastCost, topCost));
    network.lowerBounds.push(lowerBound);
    network.capacities.push(once(openIn) ? Infinity : lowerBound + width);
    supplies[tail] += flow;
    supplies[head] -= flow;
  }
  if (once(4)) {
    const amount = random.between(1, 3 * topFlow);
    supplies[random.below(nodeCount)] += amount;
    supplies[random.below(nodeCount)] -= amount;
  }
  return network;
}

/** Solves a network by every method, checks each certificate, and returns the cost or the status that all agree on. */
export function provedCost(network, options = {}, solve = minCostFlow) {
  const answers = [...METHODS, "auto"].map((method) => {
    const result = solve(network, { ...options, method });
    assert.deepEqual(checkFlow(network, result, options), { valid: true });
    return result.status === "optimal" ? String(result.cost) : result.status;
  });
  assert.equal(new Set(answers).size, 1, answers.join());
  return answers[0];
}

/** One unit goes from end to end, at a cost of 2 an arc. */
export function chain(nodeCount) {
  const tails = Int32Array.from({ length: nodeCount - 1 }, (_, arc) => arc);
  const supplies = new Float64Array(nodeCount).fill(1, 0, 1).fill(-1, -1);
  return { nodeCount, tails, heads: tails.map((tail) => tail + 1), costs: tails.map(() => 2), supplies };
}

/** A chain whose first half sends a unit a node to its second half. */
export const crowdedChain = (nodeCount) => ({
  ...chain(nodeCount),
  supplies: Array.from({ length: nodeCount }, (_, node) => (node < nodeCount / 2 ? 1 : -1)),
});

/** Every sender is joined to every receiver. */
export function complete(half, costOf, capacity, load) {
  const tails = Int32Array.from({ length: half * half }, (_, arc) => arc / half);
  const heads = tails.map((_, arc) => half + (arc % half));
  const costs = Array.from(tails, (tail, arc) => costOf(tail, heads[arc] - half));
  const supplies = new Float64Array(2 * half).fill(load).fill(-load, half);
  return { nodeCount: 2 * half, tails, heads, costs, capacities: costs.map(() => capacity), supplies };
}
