// Checks the package as users get it: packed, and from the last commit's git URL, each installed outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const root = join(import.meta.dirname, "..");
const scratch = mkdtempSync(join(tmpdir(), "swapflow-package-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

const tool = (name) => join(root, "node_modules/.bin", name);
const show = (cwd, command, ...args) => execFileSync(command, args, { cwd, stdio: "inherit" });
const capture = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8" });

const PROGRAM = `
import { readBoard, solve } from "swapflow";
import { minCostFlow } from "swapflow/flow";
import { renderSvg } from "swapflow/picture";

const result = solve({ start: ["110", "000", "001"], goal: ["000", "110", "100"], limits: 2 });
// @ts-expect-error Only an optimal result has swaps.
result.swaps;
if (result.status !== "optimal") throw new Error(result.status);
for (const round of result.rounds()) for (const [[row], [, column]] of round) Math.max(row, column);
const flow = minCostFlow({ nodes: [{ id: "a", supply: 2 }, { id: "b", supply: -2 }], arcs: [{ from: "a", to: "b", cost: 3 }] });
const picture = { name: "a.png", content: Uint8Array.of(0x89, 0x50, 0x4e, 0x47) };
const refusal = await readBoard({ start: picture, goal: picture }).catch((error: Error) => error.name);
console.log(result.swaps, flow.status === "optimal" && flow.cost, renderSvg(result).includes("<svg"), refusal);
`;

function checkInstall(name, source) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
  writeFileSync(join(project, "main.ts"), PROGRAM);
  show(project, "npm", "install", "--no-audit", "--no-fund", source);
  show(project, tool("tsc"), "--strict", "--module", "nodenext", "--target", "es2026", "main.ts");
  assert.equal(capture(project, process.execPath, "main.js"), "4 6 true InputError\n");
  const command = join(project, "node_modules/.bin/swapflow");
  assert.equal(capture(project, command, "solve", "node_modules/swapflow/examples/sample.txt"), "4\n");
  assert(readdirSync(join(project, "node_modules/swapflow/dist/playground")).includes("index.html"));
  console.log(`From ${name}: the command, the imports and the types work.`);
}

show(root, "npm", "pack", "--loglevel", "warn", "--pack-destination", scratch);
const tarball = join(scratch, readdirSync(scratch)[0]);
show(root, tool("publint"), "run", "--strict", tarball);
show(root, tool("attw"), tarball);
checkInstall("tarball", tarball);
checkInstall("git", `git+${pathToFileURL(root)}`);
