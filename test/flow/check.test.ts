import { expect, it } from "vitest";
import { checkFlow, minCostFlow, minCostMaxFlow } from "../../src/flow/index.ts";

const roads = { nodeCount: 3, tails: [0, 0, 1], heads: [2, 1, 2], costs: [5, 1, 1], capacities: [9, 2, 2] };
const shipment = { ...roads, supplies: [3, 0, -3] };
const loop = { nodeCount: 2, tails: [0, 1, 1], heads: [1, 0, 0], costs: [-2, 1, 3] };

it.each([
  ["a dearer flow", { flows: [3, 0, 0], cost: 15 }, "should carry more"],
  ["a flow over a capacity", { flows: [0, 3, 3], cost: 6 }, "outside its bounds"],
  ["a flow that falls short", { flows: [0, 2, 2], cost: 4 }, "sends out 2"],
  ["a fractional flow", { flows: [1.5, 1.5, 1.5] }, "must be a whole number"],
  ["a wrong cost", { cost: 8 }, "costs 9, not 8"],
  ["potentials that are too large", { potentials: [2 ** 60, 2 ** 60, 2 ** 60] }, "cannot be checked exactly"],
  ["potentials that are not numbers", { potentials: [NaN, NaN, NaN] }, "cannot be checked exactly"],
  ["a tolerance of its own", { flows: [3, 0, 0], cost: 15, tolerance: 99 }, "should carry more"],
  ["a stop", { status: "stopped" }, "proves nothing"],
  ["a false cut", { status: "infeasible", cut: { nodes: [0], direction: "out", required: 3, possible: 2 } }, "pass 11"],
  ["a false cycle", { status: "unbounded", cycle: [0] }, "has a capacity"],
])("rejects %s", (_, change, fault) => {
  const result = minCostFlow(shipment);
  expect(checkFlow(shipment, result)).toEqual({ valid: true });
  expect(checkFlow(shipment, { ...result, ...change }).fault).toContain(fault);
});

it("rejects a cycle that is open or does not pay", () => {
  expect(minCostFlow(loop).cycle.sort()).toEqual([0, 1]);
  expect(checkFlow(loop, { status: "unbounded", cycle: [0] }).fault).toContain("do not end");
  expect(checkFlow(loop, { status: "unbounded", cycle: [0, 2] }).fault).toContain("not negative");
});

it("rejects a flow that is cheapest but not largest", () => {
  const terminals = { source: 0, sink: 2 };
  const small = minCostMaxFlow(roads, { ...terminals, limit: 3 });
  expect(minCostMaxFlow(roads, terminals)).toMatchObject({ value: 11, cost: 49, minCut: [0] });
  expect(checkFlow(roads, { ...small, minCut: [0] }, terminals).fault).toContain("could pass more");
});

it("explains a shortfall and an imbalance", () => {
  expect(minCostFlow({ ...roads, supplies: [12, 0, -12] })).toMatchObject({
    reason: "one node must send out 12, but its arcs let it send out at most 11",
    shortfall: 1,
  });
  expect(minCostFlow({ ...roads, supplies: [3, 0, -1] })).toMatchObject({ status: "infeasible", imbalance: 2 });
});
