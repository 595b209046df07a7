// Usage: npm run bench -- [PART [SIZE [SEED [FAMILY...]]]]    With no part, it runs them all at modest sizes.
import { execFileSync } from "node:child_process";
import { inBench } from "./measure.mjs";
import { awkward } from "./parts/awkward.mjs";
import { calls } from "./parts/calls.mjs";
import { command } from "./parts/command.mjs";
import { library } from "./parts/library.mjs";
import { mixed } from "./parts/mixed.mjs";
import { atoms, peers } from "./parts/peers.mjs";
import {
  again,
  boards,
  forms,
  graphs,
  growth,
  maps,
  matrices,
  methods,
  models,
  networks,
  shapes,
} from "./parts/race.mjs";

const page = () => execFileSync(process.execPath, [inBench("page.ts")], { stdio: "inherit" });
const parts = {
  boards,
  shapes,
  maps,
  graphs,
  growth,
  awkward,
  networks,
  models,
  matrices,
  calls,
  forms,
  methods,
  mixed,
  again,
  atoms,
  peers,
  library,
  command,
  page,
};

const [chosen, ...words] = process.argv.slice(2);
const numbers = words.slice(0, 2).map(Number);
if ((chosen && !Object.hasOwn(parts, chosen)) || !numbers.every((number) => number > 0)) {
  console.error(`Usage: npm run bench -- [${Object.keys(parts).join("|")} [SIZE [SEED [FAMILY...]]]]`);
  process.exit(2);
}
for (const name of chosen ? [chosen] : Object.keys(parts)) {
  console.log(`\n== ${name}`);
  await parts[name](...numbers, ...words.slice(2));
}
