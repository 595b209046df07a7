// The library against the other tools that its users might pick.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { boardToJson, parseBoard, solve, verify } from "swapflow";
import { boardText } from "../inputs/boards.mjs";
import { peerNetwork } from "../inputs/peer-network.mjs";
import { bestOf, COMMAND, figure, report, scratchFile } from "../measure.mjs";
import { findPackage, findPython } from "../peers/find.mjs";
import { dimacsFile } from "./race.mjs";

const WARM_RUNS = 30;

/** An atom array against SciPy's assignment, which finds the pairs alone. All are warm. */
export async function atoms(side = 110, seed = 1) {
  const board = parseBoard(boardText("gather", side, seed));
  const line = boardToJson(board, { oneLine: true }).trim();
  const library = await bestOf(WARM_RUNS, () => solve(board));

  const child = spawn(process.execPath, [COMMAND, "solve", "--batch"], { stdio: ["pipe", "pipe", "inherit"] });
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  const batch = await bestOf(WARM_RUNS, () => {
    child.stdin.write(`${line}\n`);
    return answers.next();
  });
  child.stdin.end();
  assert.equal(verify(board, JSON.parse(batch.value.value)).status, "optimal");

  const scipy = findPython("scipy", "assignment.py")?.(scratchFile("board.json", line));
  if (scipy) assert.equal(Number(scipy.answer), library.value.swaps);
  if (scipy) report("SciPy, linear_sum_assignment", `${figure(scipy.ms)} ms`);
  for (const [label, { ms }] of Object.entries({ solve: library, "the whole plan through --batch": batch })) {
    report(label, `${figure(ms)} ms`, scipy ? `${figure(scipy.ms / ms)}x` : "");
  }
}

/** That package takes one source, node 0, and one sink, the last node. It returns the arcs with their flows. */
function timeNpmFlow({ minCostFlowForNumberNodes }, { nodeCount, tails, heads, capacities, costs, supplies }) {
  const arcs = tails.map((tail, arc) => ({
    from: tail + 1,
    to: heads[arc] + 1,
    capacity: capacities[arc],
    cost: costs[arc],
  }));
  supplies.forEach((supply, node) => {
    if (supply > 0) arcs.push({ from: 0, to: node + 1, capacity: supply, cost: 0 });
    if (supply < 0) arcs.push({ from: node + 1, to: nodeCount + 1, capacity: -supply, cost: 0 });
  });
  return bestOf(3, () => minCostFlowForNumberNodes(arcs).reduce((sum, { flow, cost }) => sum + flow * cost, 0));
}

function timeHighs(highs, { tails, heads, capacities, costs, supplies }) {
  const balances = supplies.map(() => "");
  tails.forEach((tail, arc) => {
    balances[tail] += ` + x${arc}`;
    balances[heads[arc]] += ` - x${arc}`;
  });
  const program = [
    "Minimize",
    ...costs.map((cost, arc) => ` + ${cost} x${arc}`),
    "Subject To",
    ...balances.map((sum, node) => `${sum} = ${supplies[node]}`),
    "Bounds",
    ...capacities.map((capacity, arc) => ` x${arc} <= ${capacity}`),
    "End",
  ].join("\n");
  return bestOf(3, () => highs.solve(program).ObjectiveValue);
}

/** Boards against OR-Tools and, while they are small, against the JavaScript packages. */
export async function peers(side = 20, seed = 1) {
  const orTools = findPython("ortools", "or-tools.py");
  const npmFlow = side <= 32 && (await findPackage("min-cost-flow"));
  const highs = side <= 64 && (await (await findPackage("highs"))?.default());
  const timeOrTools = (network) => {
    const { answer, ms } = orTools(dimacsFile(network));
    return { value: Number(answer), ms };
  };
  const timers = [
    ["OR-Tools", orTools && timeOrTools],
    ["min-cost-flow", npmFlow && ((network) => timeNpmFlow(npmFlow, network))],
    ["highs", highs && ((network) => timeHighs(highs, network))],
  ].filter(([, time]) => time);
  report("ms", "ours", ...timers.map(([name]) => name));
  for (const family of ["scatter", "sparse", "surplus", "morph"]) {
    const board = parseBoard(boardText(family, side, seed));
    const ours = await bestOf(WARM_RUNS, () => solve(board));
    const cells = [];
    for (const [name, time] of timers) {
      const { value, ms } = await time(peerNetwork(board));
      assert.equal(value, ours.value.swaps, `${name} on ${family}`);
      cells.push(`${figure(ms)} (${figure(ms / ours.ms)}x)`);
    }
    report(family, figure(ours.ms), ...cells);
  }
}
