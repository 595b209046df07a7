// How well the default flow method chooses, over networks of many kinds. All are timed warm, in one process.
import assert from "node:assert/strict";
import { checkFlow, METHODS, minCostFlow, parseDimacs } from "swapflow/flow";
import { forms } from "../inputs/forms.mjs";
import { networkText } from "../inputs/networks.mjs";
import { figure, geometricMean, report } from "../measure.mjs";

const NETWORKS = 200;
const RUNS = 3;
/** In turns, a network is left as it is or written in one of the other forms. */
const REWRITES = Object.values(forms).flatMap((rewrite) => [(network) => network, rewrite]);

/** The default's time over the best method's, or undefined if there is no flow. A method that cannot win is stopped. */
function defaultOverBest(network) {
  const answer = minCostFlow(network);
  if (answer.status !== "optimal") return undefined;
  assert.deepEqual(checkFlow(network, answer), { valid: true });
  const times = Object.fromEntries(["auto", ...METHODS].map((method) => [method, Infinity]));
  for (let run = 0; run < RUNS; run++) {
    for (const method of Object.keys(times)) {
      const timeLimit = method === "auto" ? Infinity : (1.5 * Math.min(...Object.values(times))) / 1000;
      const began = performance.now();
      const { status, cost } = minCostFlow(network, { method, timeLimit });
      if (status === "stopped") continue;
      times[method] = Math.min(times[method], performance.now() - began);
      assert.equal(cost, answer.cost);
    }
  }
  return times.auto / Math.min(...Object.values(times));
}

export function mixed(arcs = 10_000, seed = 1) {
  const networkAt = (at) =>
    REWRITES[at % REWRITES.length](parseDimacs(networkText("mixed", arcs, seed * NETWORKS + at)));
  const ratios = Array.from({ length: NETWORKS }, (_, at) => defaultOverBest(networkAt(at))).filter(Boolean);
  report("Networks that have a flow", ratios.length);
  for (const bar of [1.5, 2]) report(`Default / best over ${bar}`, ratios.filter((ratio) => ratio > bar).length);
  report("Default / best at worst", figure(Math.max(...ratios)));
  report("Geometric mean", figure(geometricMean(ratios)));
}
