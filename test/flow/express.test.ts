import { afterEach, expect, it, vi } from "vitest";
import { forms } from "../../bench/inputs/forms.mjs";
import { Clock } from "../../src/clock.ts";
import { checkFlow, minCostFlow } from "../../src/flow/index.ts";
import { Pseudoflow } from "../../src/flow/pseudoflow.ts";
import { solveCounting } from "../support/counting.ts";
import { model } from "../support/models.ts";
import { Random } from "../support/random-boards.ts";
import { provedCost, randomNetwork } from "../support/random-networks.ts";

const trees = vi.hoisted(() => []);
vi.mock("../../src/flow/tree.ts", async (importOriginal) => {
  const original = await importOriginal();
  return { ...original, createTree: (allocator) => trees[trees.push(original.createTree(allocator)) - 1] };
});

afterEach(() => vi.restoreAllMocks());

/** On a network that has a flow, only an express runs a maximum flow. */
const watchMaxFlow = () => vi.spyOn(Pseudoflow.prototype, "begin");

/** Any kind of arcs along a ring, with a wide, dear lane in which a heavy load goes most of the way round. */
function longNetwork(random) {
  const nodeCount = random.between(200, 600);
  const network = randomNetwork(random, nodeCount, 4 * nodeCount, random.between(3, 6));
  const greatest = (values) => Math.max(1, ...values.filter(Number.isFinite));
  const [cost, amount] = [greatest(network.costs), 3 * greatest(network.capacities)];
  for (let tail = 0; tail + 1 < nodeCount; tail++) {
    network.tails.push(tail);
    network.heads.push(tail + 1);
    network.costs.push(random.between(0, 4 * cost));
    network.lowerBounds.push(0);
    network.capacities.push(random.below(1000) === 0 ? 0 : amount);
  }
  network.supplies[0] += amount;
  network.supplies[nodeCount - 1 - random.below(nodeCount >> 1)] -= amount;
  return network;
}

it("agrees with the other methods on long networks of every kind", () => {
  const random = new Random(1);
  const maxFlow = watchMaxFlow();
  const seen = { express: 0, infeasible: 0 };
  for (let trial = 0; trial < 100; trial++) {
    const network = longNetwork(random);
    provedCost(network);
    maxFlow.mockClear();
    const { status } = minCostFlow(network, { method: "simplex" });
    if (status === "infeasible") seen.infeasible++;
    else if (status === "optimal" && maxFlow.mock.calls.length > 0) seen.express++;
  }
  expect(seen.express).toBeGreaterThan(20);
  expect(seen.infeasible).toBeGreaterThan(0);
});

/** A network in a form whose last arc has a penalty, or pays, far beyond what any route costs. */
function withPenalty(form, network) {
  const rewritten = forms[form](network);
  return { ...rewritten, costs: rewritten.costs.with(-1, 1000 * rewritten.costs.at(-1)) };
}

it.each(["penalty", "loop"])("puts back on the %s what the other arcs cannot carry", (form) => {
  const pipe = model("pipe", 4000);
  const tooMuch = { ...pipe, supplies: pipe.supplies.map((supply) => 2 * supply) };
  expect(provedCost(tooMuch)).toBe("infeasible");
  const maxFlow = watchMaxFlow();
  expect(provedCost(withPenalty(form, tooMuch))).toMatch(/^-?\d+$/);
  expect(maxFlow).toHaveBeenCalled();
});

it.each([
  ["pipe", ""],
  ["fleet", ""],
  ["pipe", "penalty"],
  ["pipe", "loop"],
])("needs few pivots along %s %s", (name, form) => {
  const network = form ? withPenalty(form, model(name, 50_000)) : model(name, 50_000);
  const { result, ticks } = solveCounting(network, { method: "simplex" });
  expect(checkFlow(network, result)).toEqual({ valid: true });
  expect(64 * ticks).toBeLessThan(10 * network.nodeCount);
});

it.each(["lots", "transport", "sparse"])("sends none on %s, where hauls are short", (name) => {
  const maxFlow = watchMaxFlow();
  expect(minCostFlow(model(name, 20_000), { method: "simplex" }).status).toBe("optimal");
  expect(maxFlow).not.toHaveBeenCalled();
});

it("leaves every node able to send flow up the tree, so that simplex cannot cycle", () => {
  let blocked = 0;
  vi.spyOn(Clock.prototype, "tick").mockImplementation(() => {
    blocked += trees.filter(({ nodes }) => nodes.up.subarray(0, nodes.root).includes(0)).length;
    return true;
  });
  const maxFlow = watchMaxFlow();
  const random = new Random(2);
  for (let trial = 0; trial < 20; trial++) minCostFlow(longNetwork(random), { method: "simplex" });
  expect(maxFlow).toHaveBeenCalled();
  expect(blocked).toBe(0);
});

it("can be stopped at any point, and then starts afresh", () => {
  const network = model("pipe", 2000);
  const maxFlow = watchMaxFlow();
  const { result, ticks } = solveCounting(network, { method: "simplex" });
  expect(maxFlow).toHaveBeenCalled();
  for (let allowed = 0; allowed < ticks; allowed++) {
    let left = allowed;
    const tick = vi.spyOn(Clock.prototype, "tick").mockImplementation(() => left-- > 0);
    expect(minCostFlow(network, { method: "simplex" })).toEqual({ status: "stopped" });
    tick.mockRestore();
    expect(minCostFlow(network, { method: "simplex" })).toEqual(result);
  }
});
