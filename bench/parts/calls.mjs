// One assignment problem, in the ways that a program may put it. All are timed warm, in one process.
import assert from "node:assert/strict";
import { checkFlow, minCostFlow, minCostMaxFlow, parseDimacs } from "swapflow/flow";
import { forms } from "../inputs/forms.mjs";
import { named } from "../inputs/named.mjs";
import { networkText } from "../inputs/networks.mjs";
import { bestOf, figure, report } from "../measure.mjs";

const RUNS = 15;

/** Each gives a network, and maybe the options and the function to solve it with. */
const ways = {
  "Columns of whole numbers": (network) => [network],
  "Decimal profits, no capacities": (network) => [
    { ...network, capacities: undefined, costs: network.costs.map((cost) => -Math.exp(-cost / 3000)) },
  ],
  "Ten workers too few, with atMost": (network) => [
    { ...network, supplies: network.supplies.slice().fill(0, 0, 10) },
    { atMost: "demands" },
  ],
  "Objects with named nodes": (network) => [named(network)],
  minCostMaxFlow: (network) => [
    { ...forms.terminals(network), supplies: undefined },
    { source: network.nodeCount, sink: network.nodeCount + 1 },
    minCostMaxFlow,
  ],
  "A circulation in which every pair pays": (network) => [
    forms.loop({ ...network, costs: network.costs.map((cost) => cost - 20_000) }),
  ],
  "No flow: five workers share three jobs": (network) => {
    const isOpen = (arc) => network.tails[arc] >= 5 || network.heads[arc] < network.nodeCount / 2 + 3;
    return [{ ...network, capacities: network.capacities.map((_, arc) => +isOpen(arc)) }];
  },
};

export async function calls(arcs = 65_536, seed = 1) {
  const assignment = parseDimacs(networkText("uniform", arcs, seed));
  for (const [name, put] of Object.entries(ways)) {
    const [network, options, solve = minCostFlow] = put(assignment);
    const { ms, value } = await bestOf(RUNS, () => solve(network, options));
    assert.deepEqual(checkFlow(network, value, options), { valid: true });
    report(name, value.status, `${figure(ms)} ms`);
  }
}
