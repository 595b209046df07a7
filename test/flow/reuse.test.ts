import { expect, it, onTestFinished, vi } from "vitest";
import { checkFlow, METHODS, minCostFlow } from "../../src/flow/index.ts";
import { Random } from "../../src/generate/random.ts";
import { chain, crowdedChain, randomNetwork } from "../support/random-networks.ts";

const random = new Random(5);
const networks = Array.from({ length: 60 }, () => {
  const nodeCount = random.between(1, 150);
  return randomNetwork(random, nodeCount, random.below(20 * nodeCount));
});

it.each(METHODS)("%s gives the same flow whatever it solved before, and leaves earlier results alone", (method) => {
  const solve = (network) => minCostFlow(network, { method });
  const results = networks.map(solve);
  for (const nodeCount of [20_000, 140_000]) {
    expect(solve(chain(nodeCount)).cost).toBe(2 * (nodeCount - 1));
    expect(networks.toReversed().map(solve).toReversed()).toEqual(results);
  }
  for (const [index, result] of results.entries()) expect(checkFlow(networks[index], result)).toEqual({ valid: true });
});

it.each(METHODS)("%s survives a progress callback that solves another network, or throws", (method) => {
  const network = crowdedChain(2000);
  // Each look at the clock finds a second gone, so every step of the method reports.
  let seconds = 0;
  const now = vi.spyOn(performance, "now").mockImplementation(() => 1000 * seconds++);
  onTestFinished(() => now.mockRestore());
  const inner = [];
  const nested = minCostFlow(network, { method, onProgress: () => inner.push(minCostFlow(chain(9), { method }).cost) });
  expect(nested.cost).toBe(2 * 1000 ** 2);
  expect(inner.length).toBeGreaterThan(1);
  expect(new Set(inner)).toEqual(new Set([16]));

  let reports = 0;
  const onProgress = () => {
    if (++reports > 1) throw new Error("enough");
  };
  expect(() => minCostFlow(network, { method, onProgress })).toThrow("enough");
  expect(minCostFlow(network, { method })).toEqual(nested);
});
