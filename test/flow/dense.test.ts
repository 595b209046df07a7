import { expect, it, vi } from "vitest";
import { forms } from "../../bench/inputs/forms.mjs";
import { toColumns } from "../../src/flow/columns.ts";
import { checkFlow, minCostFlow, minCostMaxFlow } from "../../src/flow/index.ts";
import { solveColumns } from "../../src/flow/min-cost-flow.ts";
import * as miniature from "../../src/flow/miniature.ts";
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

/** A complete network in which every sender likes the same receivers best, with uneven loads. */
function skewed(random, half, capacity) {
  const [skills, sizes] = [0, 1].map(() => Array.from({ length: half }, () => random.between(10, 99)));
  const least = random.below(2) * -5000;
  const network = complete(half, (row, column) => least + skills[row] * sizes[column] + random.below(300), capacity, 0);
  network.supplies.fill(0);
  for (let shipment = 0; shipment < 3 * half; shipment++) {
    const amount = random.between(1, 9);
    network.supplies[random.below(half)] += amount;
    network.supplies[half + random.below(half)] -= amount;
  }
  return network;
}

it.each([
  ["as it is", (network) => [network]],
  ["through a source and a sink", (network) => [forms.terminals(network)]],
  ["with a way round", (network) => [forms.penalty(network)]],
  [
    "with demand to spare",
    (network) => [{ ...network, supplies: network.supplies.fill(0, 0, 9) }, { atMost: "demands" }],
  ],
  [
    "with arcs closed",
    (network) => [{ ...network, capacities: network.capacities.map((most, arc) => (arc % 7 < 3 ? 0 : most)) }],
  ],
])("agrees on a transport problem that it begins from a miniature, %s", (_, rewrite) => {
  const random = new Random(12);
  const shrink = vi.spyOn(miniature, "miniatureOf");
  for (const capacity of [Infinity, 6])
    expect(provedCost(...rewrite(skewed(random, 200, capacity)))).toMatch(/^-?\d+$/);
  expect(shrink).toHaveBeenCalled();
  shrink.mockRestore();
});

it("goes on without a guess where only the miniature has no flow", () => {
  const half = 200;
  const network = complete(half, (row, column) => (row + 1) * (column + 1), 1, 1);
  const { numbers } = miniature.miniatureOf({ ...network, totalSupply: half });
  const isKept = (arc) => numbers[network.tails[arc]] >= 0 && numbers[network.heads[arc]] >= 0;
  network.capacities = network.capacities.map((_, arc) => (isKept(arc) ? 0 : 1));
  expect(provedCost(network)).toMatch(/^\d+$/);
});

it("guesses exact potentials where each cost is the sum of its ends' own", () => {
  const half = 200;
  const network = { ...complete(half, (row, column) => 7 * row + 1000 * (column % 13), 1, 1), totalSupply: half };
  const small = miniature.miniatureOf(network);
  const { nodeCount, tails, heads, costs, supplies } = small.problem;
  const { potentials } = minCostFlow({ nodeCount, tails, heads, costs, supplies });
  const guess = miniature.enlargePotentials(network, small, potentials);
  const reduced = network.costs.map((cost, arc) => cost + guess[network.heads[arc]] - guess[network.tails[arc]]);
  expect([nodeCount, ...new Set(reduced)]).toEqual([half / 2, 0]);
});

it("stops at any tick, in the miniature too", () => {
  const columns = toColumns(complete(200, (row, column) => (row + 1) * (column + 1), 1, 1));
  const statuses = Array.from({ length: 12 }, (_, allowed) => {
    let ticks = 0;
    return solveColumns(columns, {}, { tick: () => ticks++ !== allowed }).status;
  });
  expect(new Set(statuses)).toEqual(new Set(["stopped"]));
});

it("counts the pivots on a miniature toward the progress of the whole", () => {
  const half = 200;
  const fractions = [];
  const tick = (fraction) => fractions.push(fraction) > 0;
  solveColumns(toColumns(complete(half, (row, column) => (row + 1) * (column + 1), 1, 1)), {}, { tick });
  const firstOfEachRun = fractions.filter((fraction, at) => fraction > 0 && fraction <= fractions[at - 1]);
  expect(new Set(firstOfEachRun)).toEqual(new Set([64 / (64 + 4 * half)]));
  expect(firstOfEachRun.length).toBeGreaterThan(1);
});
