import { describe, expect, it, vi } from "vitest";
import { checkFlow, InputError, METHODS, minCostFlow, parseDimacs } from "../../src/flow/index.ts";
import { Random } from "../../src/generate/random.ts";
import { provedCost, randomNetwork } from "../support/random-networks.ts";

const dimacs = (text) => parseDimacs(text.replaceAll(" / ", "\n"));

describe("faults that other solvers' users have reported", () => {
  it.each([
    ["an open arc is not unbounded", "p min 3 2 / n 1 9 / n 3 -9 / a 1 2 0 -1 3 / a 2 3 0 -1 4", "63"],
    ["an open negative cycle is", "p min 3 3 / a 1 2 0 -1 -3 / a 2 3 0 -1 1 / a 3 1 0 -1 1", "unbounded"],
    ["a finite negative cycle ends", "p min 2 2 / a 1 2 0 7 -5 / a 2 1 0 3 1", "-12"],
    ["parallel arcs all count", "p min 2 3 / n 1 5 / n 2 -5 / a 1 2 0 1 2 / a 1 2 0 9 7 / a 1 2 0 2 3", "22"],
    ["an isolated supply is infeasible", "p min 3 1 / n 1 2 / n 3 -2 / a 2 3 0 5 1", "infeasible"],
    ["lower bounds bind", "p min 2 2 / n 1 5 / n 2 -5 / a 1 2 0 9 1 / a 1 2 3 9 10", "32"],
    [
      "a cost past 2^63 is exact",
      "p min 2 1 / n 1 7000000003 / n 2 -7000000003 / a 1 2 0 -1 5000000009",
      String(7000000003n * 5000000009n),
    ],
  ])("%s", (_, text, answer) => expect(provedCost(dimacs(text))).toBe(answer));
});

it("takes 2^53 - 1 as a stand-in for no capacity", () => {
  const random = new Random(1);
  for (let trial = 0; trial < 200; trial++) {
    const network = { ...randomNetwork(random, 8, 30), lowerBounds: undefined };
    network.capacities = network.capacities.map((capacity, arc) => (arc % 3 ? Math.abs(capacity) : Infinity));
    const answer = provedCost(network);
    if (answer === "unbounded") continue;
    const capacities = network.capacities.map((capacity) => Math.min(capacity, Number.MAX_SAFE_INTEGER));
    expect(provedCost({ ...network, capacities })).toBe(answer);
  }
});

it("stays exact with costs near the limit", () => {
  const random = new Random(2);
  for (let trial = 0; trial < 200; trial++) {
    const network = randomNetwork(random, 8, 24);
    network.costs = network.costs.map(() => random.between(-3, 7) * 2 ** 44 + random.below(5));
    expect(provedCost(network)).toBeTypeOf("string");
  }
});

it.each(METHODS)("solves decimal costs within the tolerance by %s", (method) => {
  const random = new Random(3);
  for (let trial = 0; trial < 150; trial++) {
    const network = randomNetwork(random, 10, 40);
    network.capacities = network.capacities.map((capacity) => Math.min(capacity, 1e11));
    const whole = minCostFlow(network);
    const divisor = trial % 2 ? 100 : Math.PI;
    const decimal = { ...network, costs: network.costs.map((cost) => cost / divisor) };
    const result = minCostFlow(decimal, { method });
    expect(checkFlow(decimal, result)).toEqual({ valid: true });
    expect(result.status).toBe(whole.status);
    if (result.status !== "optimal") continue;
    const volume = [...result.flows, ...whole.flows].reduce((sum, flow) => sum + Math.abs(flow), 0);
    expect(Math.abs(result.cost - Number(whole.cost) / divisor)).toBeLessThanOrEqual(volume * result.tolerance);
  }
});

it.each([
  [{ arcs: [{ from: "a", to: "b", cost: NaN }] }, 'the cost of arcs[0] ("a" to "b") is NaN'],
  [{ arcs: [{ from: "a", to: "b" }] }, 'the cost of arcs[0] ("a" to "b") is missing'],
  [{ arcs: [{ from: "a", cost: 1 }] }, "arcs[0].to is missing"],
  [{ arcs: [{ from: "a", to: "b", cost: 1, capacity: 1.5 }] }, 'the capacity of arcs[0] ("a" to "b") is 1.5'],
  [{ arcs: [{ from: "a", to: "b", cost: 1, capasity: 1 }] }, 'arcs[0] has the unknown key "capasity"'],
  [{ arcs: [{ from: "a", to: "b", cost: 2 ** 60 }] }, "too large to handle exactly"],
  [{ nodes: [{ id: "a", supply: 0.5 }], arcs: [] }, 'the supply of node "a" is 0.5'],
  [{ nodes: [{ id: "a", supply: 2 ** 53 }], arcs: [] }, 'the supply of node "a" is 9007199254740992'],
  [{ nodeCount: 2, tails: [0, 0, 0], heads: [1, 1, 1], costs: [1e15, 1.4, 1.1] }, "would lose their digits"],
  [{ arcs: [{ from: "a", to: "b", cost: "1" }] }, 'the cost of arcs[0] ("a" to "b") is "1"'],
  [{ nodeCount: 2, tails: [0.5], heads: [1], costs: [1] }, "the tail of the arc at index 0 is 0.5"],
  [{ nodeCount: 2, tails: [0], heads: [2 ** 32], costs: [1] }, "the head of the arc at index 0 is 4294967296"],
  [{ nodeCount: 2, tails: [0], heads: [2], costs: [1] }, "the head of the arc at index 0 is 2"],
  [{ nodeCount: 2, tails: [0], heads: [1], costs: [] }, "costs has 0 values"],
])("refuses %j", (network, message) => {
  expect(() => minCostFlow(network)).toThrow(InputError);
  expect(() => minCostFlow(network)).toThrow(message);
});

it("refuses too many named arcs before it reads one", () => {
  expect(() => minCostFlow({ arcs: new Array(2 ** 30) })).toThrow("but the limit is");
});

it("checks a network and its result after a trip through JSON", () => {
  const viaJson = (value) => JSON.parse(JSON.stringify(value));
  const supplies = [2 ** 40, -(2 ** 40)];
  const columns = { nodeCount: 2, tails: [0], heads: [1], costs: [2 ** 20 + 1], capacities: [Infinity], supplies };
  const named = { nodes: supplies.map((supply, id) => ({ id, supply })), arcs: [{ from: 0, to: 1, cost: 3 }] };
  for (const network of [columns, named]) {
    expect(checkFlow(viaJson(network), viaJson(minCostFlow(network)))).toEqual({ valid: true });
  }
  expect(viaJson(minCostFlow(columns))).toMatchObject({ cost: String(2n ** 60n + 2n ** 40n), flows: [2 ** 40] });
  expect(checkFlow(columns, null).valid).toBe(false);
});

it("tells apart ids that differ only in type, in arcs that follow one another", () => {
  const arcs = [1, "1"].map((from, cost) => ({ from, to: "shop", cost }));
  const nodes = [
    { id: "1", supply: 2 },
    { id: "shop", supply: -2 },
  ];
  expect([...minCostFlow({ nodes, arcs }).flows]).toEqual([0, 2]);
});

it("keeps any id as plain data", () => {
  const nodes = [
    { id: "__proto__", supply: 2 },
    { id: 7, supply: -2 },
  ];
  const network = { nodes, arcs: [{ from: "__proto__", to: 7, cost: 3 }] };
  expect(provedCost(network)).toBe("6");
  expect([...minCostFlow(network).potentials.keys()]).toEqual(["__proto__", 7]);
});

it.each([2 ** 31 - 2, 2 ** 31 - 1, 2 ** 31, 2 ** 32 + 5])("counts a cost or an amount of %d in full", async (value) => {
  const twoRoads = { nodeCount: 2, tails: [0, 0], heads: [1, 1] };
  const cases = [
    [{ supplies: [3, -3], capacities: [2, 2], costs: [value, 7] }, value + 14],
    [{ supplies: [3, -3], capacities: [2, 2], costs: [-value, 7] }, 7 - 2 * value],
    [{ supplies: [value, -value], capacities: [Infinity, 4], costs: [3, 1] }, 3 * value - 8],
  ];
  for (const [columns, cost] of cases) {
    // Wide arrays stay for the next job, so each case needs a solver that has had none.
    vi.resetModules();
    const fresh = await import("../../src/flow/index.ts");
    const network = { ...twoRoads, ...columns };
    for (const method of METHODS) {
      const result = fresh.minCostFlow(network, { method });
      expect(result).toMatchObject({ method, cost });
      expect(checkFlow(network, result)).toEqual({ valid: true });
    }
  }
});
