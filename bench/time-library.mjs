// Times the built library on one file, and checks the proof. Reading and parsing are not timed.
// Usage: time-library.mjs FILE.txt|FILE.min RUNS [METHOD]    Prints: COST|infeasible MILLISECONDS PEAK_MEGABYTES
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** Replaying a longer plan takes minutes. */
const MAX_SWAPS_TO_REPLAY = 2e8;

const [file, runs, method] = process.argv.slice(2);
const isNetwork = file.endsWith(".min");
const library = await import(isNetwork ? "swapflow/flow" : "swapflow");
const [parse, solve] = isNetwork ? [library.parseDimacs, library.minCostFlow] : [library.parseBoard, library.solve];

const text = readFileSync(file, "utf8");
let best = Infinity;
let problem;
let result;
for (let run = 0; run < Number(runs); run++) {
  problem = parse(text);
  const began = performance.now();
  result = solve(problem, method ? { method } : undefined);
  best = Math.min(best, performance.now() - began);
}
const megabytes = process.resourceUsage().maxRSS / 1024;
if (isNetwork) assert.deepEqual(library.checkFlow(problem, result), { valid: true });
else if (result.swaps > MAX_SWAPS_TO_REPLAY) console.error(`(a plan of ${result.swaps} swaps is not replayed)`);
else assert.equal(library.verify(problem, result).status, result.status);
console.log(`${result.status === "optimal" ? result.cost : result.status} ${best} ${megabytes}`);
