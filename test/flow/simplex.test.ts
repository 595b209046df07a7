import { expect, it } from "vitest";
import { networkText } from "../../bench/inputs/networks.mjs";
import { checkFlow, minCostFlow, parseDimacs } from "../../src/flow/index.ts";
import { MAX_PATH_COST } from "../../src/flow/limits.ts";
import { solveCounting } from "../support/counting.ts";
import { model } from "../support/models.ts";
import { provedCost } from "../support/random-networks.ts";

it.each(["river", "shifts"])("agrees on %s, a chain along which simplex follows its leads", (name) => {
  expect(provedCost(model(name, 16_000))).toMatch(/^\d+$/);
});

it.each([700, 2000, 6000, 20_000, 140_000])(
  "agrees on a transport problem of %d arcs, which it lists in lots",
  (arcs) => {
    expect(provedCost(model("transport", arcs))).toMatch(/^\d+$/);
  },
);

it.each(["grid", "earth"])("stays exact on %s, a map large enough for clusters, up to the largest costs", (name) => {
  const network = model(name, 40_000);
  const dearest = network.costs.reduce((most, cost) => Math.max(most, cost));
  const factor = Math.floor(MAX_PATH_COST / network.nodeCount / dearest);
  const [plain, scaled] = [network, { ...network, costs: network.costs.map((cost) => cost * factor) }].map((each) => {
    const result = minCostFlow(each, { method: "simplex" });
    expect(checkFlow(each, result)).toEqual({ valid: true });
    return BigInt(result.cost);
  });
  expect(scaled).toBe(plain * BigInt(factor));
});

it("starts afresh after it was stopped in the middle of a large map", () => {
  const network = model("grid", 40_000);
  const first = minCostFlow(network, { method: "simplex" });
  const interrupt = () => {
    throw new Error("interrupted");
  };
  let reports = 0;
  const onProgress = () => ++reports > 2 && interrupt();
  expect(() => minCostFlow(model("town", 200_000), { method: "simplex", onProgress })).toThrow("interrupted");
  expect(minCostFlow(network, { method: "simplex" })).toEqual(first);
});

it("does not circle among its leads where one source fills many arcs", () => {
  const network = parseDimacs(networkText("mixed", 150_000, 3_001_984));
  const { result, ticks } = solveCounting(network, { method: "simplex" });
  expect(checkFlow(network, result)).toEqual({ valid: true });
  expect(64 * ticks).toBeLessThan(70 * network.nodeCount);
});
