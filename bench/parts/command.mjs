// Every command, from the start of its process to its end.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { boardToJson, parseBoard, solve } from "swapflow";
import { minCostFlow, parseDimacs } from "swapflow/flow";
import { boardText } from "../inputs/boards.mjs";
import { networkText } from "../inputs/networks.mjs";
import { bestOf, COMMAND, figure, report, scratchFile } from "../measure.mjs";

const BATCH_LINES = 1000;

const runNode = (...args) => spawnSync(process.execPath, args, { encoding: "utf8", maxBuffer: 2 ** 30 });

export async function command(side = 256, seed = 1) {
  const bare = await bestOf(30, () => runNode("-e", "0"));
  report("node -e 0", `${figure(bare.ms)} ms`);
  /** `expected` must be in what the command prints, or in its output file. */
  const time = async (label, args, expected, runs = 3) => {
    const { ms, value } = await bestOf(runs, () => runNode(COMMAND, ...args));
    assert.equal(value.status, 0, value.stderr);
    const printed = args.includes("--output") ? readFileSync(args.at(-1), "latin1") : value.stdout;
    assert(printed.includes(expected), label);
    report(label, `${figure(ms)} ms`, `${figure(ms / bare.ms)}x bare`);
  };
  const [small, large] = [20, side].map((size) => {
    const text = boardText(size === 20 ? "scatter" : "morph", size, seed);
    const board = parseBoard(text);
    return { file: scratchFile(`${size}.txt`, text), board, swaps: solve(board).swaps };
  });
  await time("solve, 20 x 20", ["solve", small.file], `${small.swaps}\n`, 30);
  const batch = scratchFile(
    "batch.jsonl",
    `${boardToJson(small.board, { oneLine: true }).trim()}\n`.repeat(BATCH_LINES),
  );
  await time(`solve --batch, ${BATCH_LINES} of those`, ["solve", "--batch", batch], `"swaps":${small.swaps},`);

  const { file, swaps } = large;
  const plan = scratchFile("plan.json");
  await time(`solve, ${side} x ${side}`, ["solve", file], `${swaps}\n`);
  await time("solve --json", ["solve", file, "--output", plan], `"swaps":${swaps},`);
  await time("verify", ["verify", file, plan], "proved optimal");
  await time("tradeoff", ["tradeoff", file], "limit\t", 1);
  await time("render an SVG", ["render", file, "--output", scratchFile("plan.svg")], "</svg>");
  await time("render a GIF", ["render", file, "--output", scratchFile("plan.gif")], "GIF89a", 1);
  await time("network", ["network", file], "p min");
  await time("generate", ["generate", "--kind", "tight", "--size", String(side)], `${side} ${side}\n`);
  const network = networkText("sparse", 4 * side ** 2, seed);
  await time("flow", ["flow", scratchFile("network.min", network)], `s ${minCostFlow(parseDimacs(network)).cost}\n`);
}
