import { expect, it } from "vitest";
import { forms } from "../../bench/inputs/forms.mjs";
import { networkText } from "../../bench/inputs/networks.mjs";
import { METHODS, minCostFlow, minCostMaxFlow, parseDimacs } from "../../src/flow/index.ts";
import { Random } from "../../src/generate/random.ts";
import { boardNetwork } from "../../src/index.ts";
import { crowdedChain, provedCost, randomNetwork } from "../support/random-networks.ts";
import { star, twinHubs } from "../support/shapes.ts";

/** Tries every flow. */
function exhaustiveCost({ tails, heads, costs, capacities, lowerBounds, supplies }, atMost) {
  const sent = supplies.map(() => 0);
  const isMet = (supply, node) => {
    const isLoose = atMost === (supply > 0 ? "supplies" : "demands");
    return isLoose ? sent[node] >= Math.min(supply, 0) && sent[node] <= Math.max(supply, 0) : sent[node] === supply;
  };
  const from = (arc) => {
    if (arc === tails.length) return supplies.every(isMet) ? 0 : Infinity;
    let best = Infinity;
    for (let flow = lowerBounds[arc]; flow <= capacities[arc]; flow++) {
      sent[tails[arc]] += flow;
      sent[heads[arc]] -= flow;
      best = Math.min(best, flow * costs[arc] + from(arc + 1));
      sent[tails[arc]] -= flow;
      sent[heads[arc]] += flow;
    }
    return best;
  };
  const best = from(0);
  return best < Infinity ? String(best) : "infeasible";
}

it.each([undefined, "supplies", "demands"])("matches exhaustive search on tiny networks, at most %s", (atMost) => {
  const random = new Random(1);
  const outcomes = new Set();
  for (let trial = 0; trial < 600; trial++) {
    const nodeCount = random.between(1, 4);
    const column = (length, low, high) => Array.from({ length }, () => random.between(low, high));
    const arcCount = random.below(7);
    const lowerBounds = column(arcCount, -1, 1).map((bound) => (trial % 2) * bound + 0);
    const network = {
      nodeCount,
      tails: column(arcCount, 0, nodeCount - 1),
      heads: column(arcCount, 0, nodeCount - 1),
      costs: column(arcCount, -4, 9),
      lowerBounds,
      capacities: lowerBounds.map((bound) => bound + random.below(4)),
      supplies: column(nodeCount, -1, 1),
    };
    const answer = provedCost(network, { atMost });
    expect(answer, JSON.stringify(network)).toBe(exhaustiveCost(network, atMost));
    outcomes.add(answer);
  }
  expect(outcomes.size).toBeGreaterThan(20);
});

it("has three methods that agree, with certificates that check", () => {
  const random = new Random(2);
  const kinds = new Set();
  for (let trial = 0; trial < 1200; trial++) {
    const nodeCount = random.between(1, trial % 20 ? 20 : 300);
    const network = randomNetwork(random, nodeCount, random.below(nodeCount * (trial % 7 ? 8 : 50)));
    const before = structuredClone(network);
    kinds.add(provedCost(network).replace(/^-?\d+$/, "optimal"));
    expect(network).toEqual(before);
  }
  expect([...kinds].sort()).toEqual(["infeasible", "optimal", "unbounded"]);
});

it("finds the same cost through a source and a sink whose arcs are forced, and proves it with more arcs at those", () => {
  const random = new Random(5);
  const kinds = new Set();
  for (let trial = 0; trial < 400; trial++) {
    const nodeCount = random.between(1, 12);
    const plain = { ...randomNetwork(random, nodeCount, random.below(6 * nodeCount)), lowerBounds: undefined };
    plain.capacities = plain.capacities.map((capacity) => Math.max(capacity, 0));
    const joined = forms.terminals(plain);
    // No flow can use an arc into the source or out of the sink, however well it pays.
    for (const [tail, head] of [
      [random.below(nodeCount), nodeCount],
      [nodeCount + 1, random.below(nodeCount + 1)],
    ]) {
      joined.tails.push(tail);
      joined.heads.push(head);
      joined.costs.push(random.between(-9, 9));
      joined.capacities.push(5);
    }
    const answer = provedCost(joined);
    expect(answer).toBe(provedCost(plain));
    kinds.add(answer.replace(/^-?\d+$/, "optimal"));
  }
  expect([...kinds].sort()).toEqual(["infeasible", "optimal", "unbounded"]);
});

it("gives a forced sink the potential 0, not -0", () => {
  const network = {
    nodeCount: 3,
    tails: [0, 1],
    heads: [1, 2],
    costs: [0, 0],
    capacities: [2, 1],
    supplies: [1, 0, -1],
  };
  for (const method of METHODS) expect([...minCostFlow(network, { method }).potentials]).toEqual([0, 0, 0]);
});

it("agrees on networks large enough to renumber and to scale", () => {
  const random = new Random(3);
  for (let trial = 0; trial < 3; trial++) {
    const network = randomNetwork(random, 5000, 55_000);
    network.capacities = network.capacities.map((capacity) => Math.min(capacity, 1e11));
    expect(provedCost(network)).not.toBe("unbounded");
  }
});

it("proves maximum flows, with and without a limit", () => {
  const random = new Random(4);
  const kinds = new Set();
  for (let trial = 0; trial < 600; trial++) {
    const nodeCount = random.between(2, 12);
    const network = { ...randomNetwork(random, nodeCount, random.below(5 * nodeCount)), supplies: undefined };
    const terminals = { source: 0, sink: 1, limit: trial % 3 ? Infinity : random.below(10) };
    kinds.add(provedCost(network, terminals, minCostMaxFlow).replace(/^-?\d+$/, "optimal"));
  }
  expect([...kinds].sort()).toEqual(["infeasible", "optimal", "unbounded"]);
});

it.each(["sparse", "lots", "river"])("proves maximum flows and jams on %s, which take several tries", (name) => {
  const network = parseDimacs(networkText(name, 1500, 1));
  const open = { ...network, supplies: undefined };
  for (const [source, sink] of [
    [0, network.nodeCount >> 1],
    [network.nodeCount >> 1, 1],
  ]) {
    expect(provedCost(open, { source, sink }, minCostMaxFlow)).toMatch(/^\d+$/);
  }
  expect(provedCost({ ...network, supplies: network.supplies.map((supply) => 10 ** 6 * supply) })).toBe("infeasible");
});

it.each(METHODS)("runs %s when asked, and stops it at a time limit", (method) => {
  const network = crowdedChain(3000);
  expect(minCostFlow(network, { method })).toMatchObject({ method, cost: 2 * 1500 ** 2 });
  expect(minCostFlow(network, { method, timeLimit: 0 })).toEqual({ status: "stopped" });
});

it.each([
  [60, 24, 24 * 24 * 36],
  [170, 40, 40 * 40 * 130],
])("keeps simplex, which stalls on ties, away from a crowd that crosses a grid of side %d", (side, width, cost) => {
  const start = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => +(row < width && column < width)),
  );
  const goal = start.map((row) => row.toReversed()).toReversed();
  expect(minCostFlow(boardNetwork({ start, goal, limits: side }))).toMatchObject({ method: "paths", cost });
});

it("keeps simplex, which is quadratic there, away from hubs", () => {
  for (const { board, answer } of [star(3000), twinHubs(3000)]) {
    const { cost, method } = minCostFlow(boardNetwork(board));
    expect(cost).toBe(answer);
    expect(method).not.toBe("simplex");
  }
});

/** Sixty arcs a node, each to one of the nodes within `reach`, and supplies that some flow meets. */
function denseNetwork(nodeCount, reach, capacityOf) {
  const random = new Random(6);
  const tails = Array.from({ length: 60 * nodeCount }, (_, arc) => arc % nodeCount);
  const heads = tails.map((tail) => (tail + nodeCount + random.between(-reach, reach)) % nodeCount);
  const supplies = new Array(nodeCount).fill(0);
  for (const [arc, tail] of tails.entries()) {
    const flow = random.below(3);
    supplies[tail] += flow;
    supplies[heads[arc]] -= flow;
  }
  return {
    nodeCount,
    tails,
    heads,
    costs: tails.map(() => random.below(3)),
    capacities: tails.map(capacityOf),
    supplies,
  };
}

it("keeps simplex away from a dense network whose arcs fill, though a few have no limit", () => {
  const network = denseNetwork(500, 250, (_, arc) => (arc % 19 === 0 ? Infinity : 2));
  network.supplies = network.supplies.map((supply) => 2 * supply);
  expect(minCostFlow(network)).toMatchObject({ status: "optimal", method: expect.not.stringMatching("simplex") });
});

it("gives simplex a small network whose loads dwarf most of its arcs, where sweeps move a sliver each", () => {
  const random = new Random(7);
  const tails = Array.from({ length: 1500 }, (_, arc) => arc % 300);
  const network = {
    nodeCount: 300,
    tails,
    heads: tails.map((tail, arc) => (arc < 300 ? (tail + 1) % 300 : random.below(300))),
    costs: tails.map((_, arc) => (arc < 300 ? 100 : random.between(1, 100))),
    capacities: tails.map((_, arc) => (arc < 300 ? Infinity : 1)),
    supplies: Array.from({ length: 300 }, (_, node) => (node % 50 < 25 ? 500 : -500)),
  };
  expect(minCostFlow(network)).toMatchObject({ method: "simplex", cost: Number(provedCost(network)) });
});

it("agrees on a dense ring with ties, where simplex's short list grows by few arcs a round", () => {
  expect(provedCost(denseNetwork(600, 2, () => 2))).toMatch(/^\d+$/);
});

it("agrees where costs are so uneven that a scaling phase leaves out arcs that it needs", () => {
  for (let seed = 0; seed < 15; seed++) {
    const random = new Random(seed);
    const network = randomNetwork(random, 300, 14 * 300);
    network.costs = network.costs.map(() => Math.round(1e9 * (random.below(1000) / 1000) ** 4));
    expect(provedCost(network)).not.toBe("unbounded");
  }
});
