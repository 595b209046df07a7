import { expect, it } from "vitest";
import { augmentingPaths, costCurve, decompose, minCostFlow, minCostMaxFlow } from "../../src/flow/index.ts";
import { Random } from "../../src/generate/random.ts";
import { randomNetwork } from "../support/random-networks.ts";

const arc = (from, to, cost) => ({ from, to, cost, capacity: 1 });
const diamond = { arcs: [arc("s", "a", 1), arc("a", "b", 1), arc("b", "t", 1), arc("s", "b", 4), arc("a", "t", 4)] };

it("yields paths one at a time, and takes an earlier choice back", () => {
  const [first, second, ...rest] = augmentingPaths(diamond, { source: "s", sink: "t" });
  expect([first.nodes.join(""), first.unitCost, second.nodes.join(""), second.unitCost]).toEqual([
    "sabt",
    3,
    "sbat",
    7,
  ]);
  expect([second.steps[1], rest]).toEqual([{ arc: 1, forward: false }, []]);
});

/** Bellman and Ford's distances from a node, over what the flows leave open. */
function distancesFrom({ nodeCount, tails, heads, costs, capacities }, flows, source) {
  const distance = new Array(nodeCount).fill(Infinity);
  distance[source] = 0;
  for (let round = 0; round < nodeCount; round++) {
    tails.forEach((tail, arc) => {
      const head = heads[arc];
      if (flows[arc] < capacities[arc]) distance[head] = Math.min(distance[head], distance[tail] + costs[arc]);
      if (flows[arc] > 0) distance[tail] = Math.min(distance[tail], distance[head] - costs[arc]);
    });
  }
  return distance;
}

it("takes each supply to its nearest demand, until none can reach one", () => {
  const random = new Random(3);
  const seen = { takenBack: 0, stranded: 0 };
  for (let trial = 0; trial < 600; trial++) {
    const { nodeCount, tails, heads } = randomNetwork(random, random.between(2, 20), random.between(5, 70));
    const column = (most) => tails.map(() => random.below(most));
    const supplies = Array.from({ length: nodeCount }, () => (random.below(2) ? random.between(-9, 9) : 0));
    const network = { nodeCount, tails, heads, costs: column(trial % 2 ? 3 : 100), capacities: column(6), supplies };
    const flows = tails.map(() => 0);
    const left = [...supplies];
    const toNearest = (node) => Math.min(...distancesFrom(network, flows, node).filter((_, end) => left[end] < 0));
    for (const { nodes, steps, amount, unitCost } of augmentingPaths(network)) {
      expect(unitCost).toBe(toNearest(nodes[0]));
      expect(amount).toBeGreaterThan(0);
      expect(amount).toBeLessThanOrEqual(Math.min(left[nodes[0]], -left[nodes.at(-1)]));
      for (const { arc, forward } of steps) flows[arc] += forward ? amount : -amount;
      expect(flows.every((flow, arc) => flow >= 0 && flow <= network.capacities[arc])).toBe(true);
      left[nodes[0]] -= amount;
      left[nodes.at(-1)] += amount;
      seen.takenBack += steps.some(({ forward }) => !forward);
    }
    const stranded = [...left.keys()].filter((node) => left[node] > 0);
    expect(stranded.map(toNearest)).toEqual(stranded.map(() => Infinity));
    seen.stranded += stranded.length;
  }
  expect(Math.min(seen.takenBack, seen.stranded)).toBeGreaterThan(50);
});

it("gives the cost of every amount by its breakpoints alone", () => {
  const random = new Random(1);
  for (let trial = 0; trial < 200; trial++) {
    const { nodeCount, tails, heads } = randomNetwork(random, 6, 25);
    const column = () => tails.map(() => random.below(5));
    const network = { nodeCount, tails, heads, costs: column(), capacities: column() };
    const curve = costCurve(network, { source: 0, sink: 1 });
    expect(curve.at(-1).amount).toBe(minCostMaxFlow(network, { source: 0, sink: 1 }).value);
    let lastSlope = -1;
    curve.slice(1).forEach((end, index) => {
      const begin = curve[index];
      const slope = (end.cost - begin.cost) / (end.amount - begin.amount);
      expect(slope).toBeGreaterThan(lastSlope);
      lastSlope = slope;
      for (let limit = begin.amount; limit <= end.amount; limit++) {
        const { cost } = minCostMaxFlow(network, { source: 0, sink: 1, limit, method: "simplex" });
        expect(cost).toBe(begin.cost + slope * (limit - begin.amount));
      }
    });
  }
});

it("refuses a curve where the zero flow is not the cheapest", () => {
  const network = { arcs: [arc("s", "t", -2), arc("t", "s", 1)] };
  expect(() => costCurve(network, { source: "s", sink: "t" })).toThrow("cycle of negative cost");
});

it("splits a flow into simple paths and cycles that add up to it", () => {
  const random = new Random(2);
  let cycleCount = 0;
  for (let trial = 0; trial < 400; trial++) {
    const network = randomNetwork(random, random.between(1, 10), random.below(40));
    const result = minCostFlow(network);
    if (result.status !== "optimal") continue;
    const { paths, cycles } = decompose(network, result.flows);
    const flows = network.tails.map(() => 0);
    for (const route of [...paths, ...cycles]) {
      const { nodes, steps, amount } = route;
      expect(amount).toBeGreaterThan(0);
      expect(new Set(nodes).size).toBe(nodes.length - cycles.includes(route));
      steps.forEach(({ arc, forward }, at) => {
        const ends = [network.tails[arc], network.heads[arc]];
        expect(forward ? ends : ends.reverse()).toEqual(nodes.slice(at, at + 2));
        flows[arc] += forward ? amount : -amount;
      });
    }
    expect(flows).toEqual([...result.flows]);
    expect(paths.every(({ nodes }) => network.supplies[nodes[0]] > 0 && network.supplies[nodes.at(-1)] < 0)).toBe(true);
    expect(paths.length + cycles.length).toBeLessThanOrEqual(flows.length + network.nodeCount);
    cycleCount += cycles.length;
  }
  expect(cycleCount).toBeGreaterThan(100);
});
