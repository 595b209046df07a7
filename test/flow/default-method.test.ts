import { expect, it } from "vitest";
import { boardText } from "../../bench/inputs/boards.mjs";
import { forms } from "../../bench/inputs/forms.mjs";
import { graphOf } from "../../bench/inputs/graphs.mjs";
import { networkText } from "../../bench/inputs/networks.mjs";
import { peerNetwork } from "../../bench/inputs/peer-network.mjs";
import { checkFlow, minCostFlow, parseDimacs } from "../../src/flow/index.ts";
import { layoutOf } from "../../src/flow/layout.ts";
import { boardNetwork, parseBoard, solve, toBoard } from "../../src/index.ts";
import { leanNetwork } from "../../src/network/lean-network.ts";
import { solveCounting } from "../support/counting.ts";
import { model } from "../support/models.ts";
import { Random } from "../support/random-boards.ts";
import { complete, provedCost } from "../support/random-networks.ts";

it.each([
  ["a timeline with a load at every node", "lots", 3000, /simplex/],
  ["a long one", "lots", 66_000, /simplex/],
  ["sites that one hub supplies over time", "sites", 66_000, /simplex/],
  ["a map with a load at every corner", "town", 4000, /simplex/],
  ["a large one", "town", 84_000, /simplex/],
  ["a small, complete transport problem", "transport", 4000, /simplex/],
  ["one source that serves its customers through a few depots", "depots", 10_000, /paths/],
  ["a small assignment", "assignment", 5000, /paths/],
  ["one of under 400 nodes", "assignment", 3000, /paths/],
  ["a few heavy loads in a small, well-mixed network", "sparse", 6000, /paths/],
  ["the same in a large one, where each overflows an arc", "sparse", 45_000, /scaling/],
  ["buying and selling over time, with offers to spare", "market", 6000, /paths/],
  ["long routes that pay", "fleet", 6000, /simplex/],
  ["a few units on long routes that pay", "jobs", 6000, /paths/],
  ["a well-mixed network with a load at every node", "circulation", 8000, /paths|scaling/],
])("chooses well for %s", (_, name, arcs, method) => {
  const network = model(name, arcs);
  const result = minCostFlow(network);
  expect(result.method).toMatch(method);
  expect(checkFlow(network, result)).toEqual({ valid: true });
});

it.each(["grid", "river", "lots", "earth"])("gives simplex %s as a circulation with one arc that pays", (name) => {
  const network = forms.loop(model(name, 8000));
  expect(minCostFlow(network)).toMatchObject({ method: "simplex", cost: Number(provedCost(network)) });
});

it("hands heavy flow across a map from sweeps to simplex, however near its ends the loads pile up", () => {
  const methods = Array.from(
    { length: 12 },
    (_, seed) => minCostFlow(parseDimacs(networkText("grid", 20_000, seed))).method,
  );
  expect(new Set(methods)).toEqual(new Set(["simplex"]));
});

it("takes a long network away from sweeps that begin well, and then deliver a unit each", () => {
  const network = parseDimacs(networkText("mixed", 100_000, 4_030_224));
  const { result, ticks } = solveCounting(network);
  expect(result.method).toBe("simplex");
  expect(checkFlow(network, result)).toEqual({ valid: true });
  expect(64 * ticks).toBeLessThan(20 * network.nodeCount);
});

it("gives simplex a modest fleet too, if its routes are long enough for an express", () => {
  const fleet = model("fleet", 100_000);
  const network = { ...fleet, supplies: fleet.supplies.map((supply) => 12 * Math.sign(supply)) };
  const result = minCostFlow(network);
  expect(result.method).toBe("simplex");
  expect(checkFlow(network, result)).toEqual({ valid: true });
});

it("sends a few units by sweeps however many arcs pay, unless a cycle of them does", () => {
  const network = model("picks", 8000);
  expect(minCostFlow(network)).toMatchObject({ method: "paths", cost: Number(provedCost(network)) });
  const cyclic = { ...network, heads: network.heads.with(2, 0) };
  expect(minCostFlow(cyclic)).toMatchObject({ method: "simplex", cost: Number(provedCost(cyclic)) });
});

it("gives sweeps single units on a ring, where each pivot would go all the way round", () => {
  const nodeCount = 3000;
  const random = new Random(3);
  const supplies = Array.from({ length: nodeCount / 2 }, () => random.between(-1, 1)).flatMap((supply) => [supply, 0]);
  for (let node = 0; node < nodeCount; node += 2) supplies[(7 * node + 1) % nodeCount] -= supplies[node];
  const tails = Int32Array.from({ length: 2 * nodeCount }, (_, arc) => arc >> 1);
  const heads = tails.map((tail, arc) => (tail + (arc % 2 ? 1 : nodeCount - 1)) % nodeCount);
  const network = { nodeCount, tails, heads, costs: tails.map(() => 1), capacities: tails.map(() => 99), supplies };
  expect(minCostFlow(network)).toMatchObject({ method: "paths", cost: Number(provedCost(network)) });
});

it("gives sweeps a map without costs", () => {
  const town = model("town", 8000);
  const network = { ...town, costs: town.costs.map(() => 0) };
  const result = minCostFlow(network);
  expect(result.method).toBe("paths");
  expect(checkFlow(network, result)).toEqual({ valid: true });
});

it("needs few pivots where every sender likes the same receivers best", () => {
  const half = 300;
  const { result, ticks } = solveCounting(complete(half, (row, column) => (row + 1) * (column + 1), 1, 1));
  // The least sum of products pairs the factors in opposite orders.
  expect(result).toMatchObject({ method: "simplex", cost: (half * (half + 1) * (half + 2)) / 6 });
  expect(64 * ticks).toBeLessThan(12 * 2 * half);
});

it("gives simplex a transport problem with profits, no capacities and some empty nodes", () => {
  const network = complete(150, (row, column) => -((row * column) % 97), Infinity, 5);
  network.supplies.fill(0, 0, 10).fill(0, 150, 160);
  expect(minCostFlow(network)).toMatchObject({ method: "simplex", cost: Number(provedCost(network)) });
});

it("gives cost scaling a dense network of which half the arcs fill", () => {
  const network = complete(150, (row, column) => (row * column) % 997, 1, 75);
  expect(minCostFlow(network)).toMatchObject({ method: "scaling", cost: Number(provedCost(network)) });
});

it("gives simplex a long chain at each of whose nodes an arc pays", () => {
  const hub = 52_000;
  const arcs = Array.from({ length: hub }, (_, node) => {
    const value = 1 + ((node * 7919) % 100) + (node >> 4);
    return [
      [node, Math.max(node - 1, 0), 0, Infinity],
      [hub, node, value, 1],
      [node, hub, -value, 1],
    ];
  }).flat();
  const [tails, heads, costs, capacities] = [0, 1, 2, 3].map((field) => arcs.map((arc) => arc[field]));
  const network = { nodeCount: hub + 1, tails, heads, costs, capacities };
  const result = minCostFlow(network);
  expect(result.method).toBe("simplex");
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

it.each(["loop", "penalty"])("sees a single source that fills no arc in the form with a %s", (form) => {
  const town = model("town", 8000);
  const supplies = town.supplies.map((_, node) => (node === 0 ? 20 * (town.nodeCount - 1) : -20));
  const network = forms[form]({ ...town, supplies, capacities: town.capacities.map(() => Infinity) });
  expect(minCostFlow(network)).toMatchObject({ method: "paths", cost: Number(provedCost(network)) });
});

it("gives simplex a map with no supplies, whose negative cycles load every corner", () => {
  const town = model("town", 8000);
  const network = { ...town, supplies: undefined, costs: town.costs.map((cost) => cost - 300) };
  expect(minCostFlow(network)).toMatchObject({ method: "simplex", cost: Number(provedCost(network)) });
});

it("leaves to cost scaling a map whose single source fills many arcs", () => {
  const network = parseDimacs(networkText("mixed", 15_000, 250_988));
  expect(layoutOf(network).kind).toBe("local");
  expect(minCostFlow(network)).toMatchObject({ method: "scaling", cost: Number(provedCost(network)) });
});

it("does so too where the source sends only part of its supply", () => {
  const network = forms.half(parseDimacs(networkText("mixed", 15_000, 3_010_923)));
  expect(layoutOf(network).poolLeeway).toBeGreaterThan(0);
  expect(minCostFlow(network)).toMatchObject({ method: "scaling", cost: Number(provedCost(network)) });
});

it.each([
  ["leaves to sweeps a long, narrow road that one source supplies", 100, "paths"],
  ["gives it to simplex if the supply jams it", 10, "simplex"],
])("%s", (_, capacity, method) => {
  const road = { nodeCount: 3000, tails: [], heads: [], costs: [], capacities: [], supplies: [2999] };
  for (let head = 1; head < road.nodeCount; head++) {
    road.supplies.push(-1);
    for (let length = 1; length <= Math.min(head, 4); length++) {
      road.tails.push(head - length);
      road.heads.push(head);
      road.costs.push(length === 1 ? 100 : 40 + (head % 50));
      road.capacities.push(length === 1 ? Infinity : capacity);
    }
  }
  const result = minCostFlow(road);
  expect(result.method).toBe(method);
  expect(checkFlow(road, result)).toEqual({ valid: true });
  // A way round at a penalty is never far, so pivots stay short.
  expect(minCostFlow(forms.penalty(road)).method).toBe("simplex");
});

it.each([
  ["block", "aisles", peerNetwork, "paths"],
  ["block", "hexagonal", peerNetwork, "paths"],
  ["block", "aisles", boardNetwork, "paths"],
  ["scatter", "aisles", peerNetwork, "simplex"],
  ["scatter", "aisles", boardNetwork, "simplex"],
])("tells crowds that lie apart from those that mingle: %s on %s (%#)", (pattern, wiring, toNetwork, method) => {
  const board = toBoard(graphOf(parseBoard(boardText(pattern, 48, 1)), wiring));
  const network = toNetwork(board);
  const result = minCostFlow(network);
  expect(result).toMatchObject({ method, cost: solve(board).cost });
  expect(checkFlow(network, result)).toEqual({ valid: true });
});

it.each([
  ["town", "local"],
  ["lots", "thin"],
  ["depots", "hubs"],
  ["sparse", "mixed"],
  ["assignment", "mixed"],
])("finds the layout of %s to be %s", (name, expected) => {
  expect(layoutOf(model(name, 20_000)).kind).toBe(expected);
});

/** The first places of a corridor must fill, and the spare pieces may end anywhere else, at a `fee` each. */
function corridor(fee, stepCost) {
  const random = new Random(1);
  const targets = 2400;
  const nodes = Array.from({ length: 16_000 }, (_, id) => ({
    id,
    start: random.below(2),
    goal: id < targets ? 1 : "?",
  }));
  const { network } = leanNetwork(toBoard({ nodes, edges: nodes.slice(1).map(({ id }) => [id - 1, id]) }));
  const pieces = nodes.filter(({ start }) => start);
  const steps = pieces.slice(0, targets).reduce((sum, { id }, place) => sum + id - place, 0);
  const cost = stepCost * steps + fee * (pieces.length - targets);
  return { ...network, costs: network.costs.map((isStep) => (isStep ? stepCost : fee)), cost };
}

it.each([
  ["gives sweeps a corridor with a pool", 0, 1, "paths"],
  ["does so too for a fee, while all costs are small", 1, 1, "paths"],
  ["takes a corridor away from simplex once that turns quadratic", 40, 40, "scaling"],
])("%s", (_, fee, stepCost, method) => {
  const { cost, ...network } = corridor(fee, stepCost);
  const result = minCostFlow(network);
  expect(result).toMatchObject({ method, cost });
  expect(checkFlow(network, result)).toEqual({ valid: true });
});

it.each(["depots", "town", "earth", "lots"])("sends half of the supply of %s in a few sweeps", (name) => {
  const network = forms.half(model(name, 12_000));
  const { result, ticks } = solveCounting(network);
  expect(result).toMatchObject({ method: "paths", cost: Number(provedCost(network)) });
  expect(ticks).toBeLessThan(40);
});

it.each([1, 2, 3])("packs a crowd into one end of a long ladder in a few sweeps (seed %i)", (seed) => {
  const random = new Random(seed);
  const [rungs, rails] = [4000, 4];
  const start = Array.from({ length: rungs * rails }, () => random.below(2));
  const pieces = start.filter(Boolean).length;
  const goal = start.map((_, id) => +(id < pieces));
  const nodes = start.map((piece, id) => ({ id, start: piece, goal: goal[id] }));
  const edges = nodes.flatMap(({ id }) =>
    [id % rails ? [[id - 1, id]] : [], id < rails ? [] : [[id - rails, id]]].flat(),
  );
  const { result, ticks } = solveCounting(leanNetwork(toBoard({ nodes, edges })).network);
  const { swaps } = solve({ rows: rungs, columns: rails, start, goal, neighbors: 4 });
  expect(result).toMatchObject({ method: "paths", cost: swaps });
  expect(ticks).toBeLessThan(80);
});

it.each(["as it is", "through a source and a sink"])(
  "sees that one node is short of room, %s, before solving",
  (form) => {
    const town = model("town", 8000);
    const last = town.nodeCount - 1;
    const room = town.capacities.reduce((sum, capacity, arc) => sum + (town.tails[arc] === 0 ? capacity : 0), 0);
    const extra = room + 1 - town.supplies[0];
    const supplies = town.supplies.with(0, room + 1).with(last, town.supplies[last] - extra);
    const network = form === "as it is" ? { ...town, supplies } : forms.terminals({ ...town, supplies });
    const { result, progress } = solveCounting(network);
    expect(result.status).toBe("infeasible");
    expect(checkFlow(network, result)).toEqual({ valid: true });
    expect(progress).toBe(0);
  },
);
