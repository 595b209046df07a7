import { expect, it } from "vitest";
import { networkText } from "../../bench/inputs/networks.mjs";
import { checkFlow, minCostFlow, parseDimacs } from "../../src/flow/index.ts";
import { isLocal } from "../../src/flow/locality.ts";
import { provedCost } from "../support/random-networks.ts";

const model = (name, arcs) => parseDimacs(networkText(name, arcs, 1));

it.each([
  ["a timeline with a load at every node", "lots", 3000, /simplex/],
  ["the same, past the size at which simplex gets only a try", "lots", 66_000, /simplex/],
  ["a map with a load at every corner", "town", 4000, /simplex/],
  ["a large one, on which the try runs out", "town", 84_000, /paths|scaling/],
  ["a small, complete transport problem", "transport", 4000, /simplex/],
  ["long routes that pay", "fleet", 6000, /scaling/],
  ["a few units on long routes that pay", "jobs", 6000, /paths/],
  ["a well-mixed network with a load at every node", "circulation", 8000, /paths|scaling/],
])("chooses well for %s", (_, name, arcs, method) => {
  const network = model(name, arcs);
  const result = minCostFlow(network);
  expect(result.method).toMatch(method);
  expect(checkFlow(network, result)).toEqual({ valid: true });
});

it("leaves to one sweep a map whose single source fills no arc, but not one with small loads all over", () => {
  const earth = model("earth", 8000);
  const { nodeCount } = earth;
  const fromOne = new Float64Array(nodeCount).fill(-20).fill(20 * (nodeCount - 1), 0, 1);
  const allOver = earth.supplies.map((_, node) => (node === 0 ? 0 : node % 2 ? 3 : -3));
  expect([fromOne, allOver].map((supplies) => minCostFlow({ ...earth, supplies }).method)).toEqual([
    "paths",
    "simplex",
  ]);
});

it("gives simplex a map with no supplies, whose negative cycles load every corner", () => {
  const town = model("town", 8000);
  const network = { ...town, supplies: undefined, costs: town.costs.map((cost) => cost - 300) };
  expect(minCostFlow(network)).toMatchObject({ method: "simplex", cost: Number(provedCost(network)) });
});

it.each([
  ["town", true],
  ["lots", true],
  ["sparse", false],
  ["assignment", false],
])("tells whether the arcs of %s join near neighbors", (name, expected) => {
  expect(isLocal(model(name, 20_000))).toBe(expected);
});

it.each(["river", "shifts"])("agrees on %s, a chain along which simplex follows its leads", (name) => {
  expect(provedCost(model(name, 16_000))).toMatch(/^\d+$/);
});
