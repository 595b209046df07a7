import { expect, it, vi } from "vitest";
import { forms } from "../../bench/inputs/forms.mjs";
import { checkFlow, minCostFlow, minCostMaxFlow } from "../../src/flow/index.ts";
import { Skeleton } from "../../src/flow/skeleton.ts";
import { Random } from "../../src/generate/random.ts";
import { complete, provedCost, randomNetwork } from "../support/random-networks.ts";

/** The same network with so many idle nodes that it is not dense. */
const diluted = (network) => ({
  ...network,
  nodeCount: network.nodeCount + network.tails.length,
  supplies: network.supplies?.concat(network.tails.map(() => 0)),
});

/** Closes most of the arcs that leave the first few nodes. */
function choked(network, random) {
  const inside = random.between(1, network.nodeCount >> 1);
  const isClosed = network.tails.map(
    (tail, arc) => tail < inside && network.heads[arc] >= inside && random.below(9) > 0,
  );
  const close = (bounds) => bounds.map((bound, arc) => (isClosed[arc] ? 0 : bound));
  return { ...network, capacities: close(network.capacities), lowerBounds: close(network.lowerBounds) };
}

it("finds on a skeleton the cut and the maximum flow that the whole network has", () => {
  const random = new Random(11);
  const grow = vi.spyOn(Skeleton.prototype, "growOutOf");
  for (let trial = 0; trial < 60; trial++) {
    const nodeCount = random.between(4, 24);
    const network = choked(randomNetwork(random, nodeCount, random.between(21, 300) * nodeCount), random);
    const result = minCostFlow(network);
    expect(checkFlow(network, result)).toEqual({ valid: true });
    expect(result.cut).toEqual(minCostFlow(diluted(network)).cut);

    const open = { ...network, supplies: undefined };
    const terminals = { source: 0, sink: nodeCount - 1 };
    const most = minCostMaxFlow(open, terminals);
    const { status, value, minCut } = minCostMaxFlow(diluted(open), terminals);
    expect(checkFlow(open, most, terminals)).toEqual({ valid: true });
    expect([most.status, most.value, most.minCut]).toEqual([status, value, minCut]);
  }
  expect(new Set(grow.mock.results.map(({ value }) => value))).toEqual(new Set([true, false]));
  grow.mockRestore();
});

it("names the few senders that share too few receivers in a complete network", () => {
  const network = complete(200, (row, column) => (row * column) % 101, 1, 1);
  network.capacities = network.capacities.map((_, arc) => +(network.tails[arc] >= 5 || network.heads[arc] < 203));
  expect(minCostFlow(network)).toMatchObject({ shortfall: 2, cut: { nodes: [0, 1, 2, 3, 4, 200, 201, 202] } });
});

it.each([20, 150])("gives simplex a matching of %d pairs with profits, written as a circulation", (half) => {
  const network = forms.loop(complete(half, (row, column) => -1 - (((row + 3) * column) % 997), 1, 1));
  expect(minCostFlow(network)).toMatchObject({ method: "simplex", cost: Number(provedCost(network)) });
});
