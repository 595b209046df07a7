// Every feature of the library, as the best of three runs.
import assert from "node:assert/strict";
import { encode } from "fast-png";
import {
  boardToJson,
  parseBoard,
  Replay,
  readBoard,
  solve,
  tradeoff,
  verify,
  verifyText,
  withRules,
  writePlan,
} from "swapflow";
import { checkFlow, costCurve, decompose, minCostFlow, minCostMaxFlow, parseDimacs } from "swapflow/flow";
import { renderGif, renderSvg } from "swapflow/picture";
import { boardText } from "../inputs/boards.mjs";
import { forms } from "../inputs/forms.mjs";
import { graphOf } from "../inputs/graphs.mjs";
import { named } from "../inputs/named.mjs";
import { networkText } from "../inputs/networks.mjs";
import { bestOf, figure, report } from "../measure.mjs";

/** Times some work and checks its value. With an `amount`, it also gives the rate in millions of `unit` a second. */
async function time(label, work, check, amount, unit) {
  const { ms, value } = await bestOf(3, work);
  assert(check(value), label);
  report(label, `${figure(ms)} ms`, amount ? `${figure(amount / ms / 1000)} ${unit}/s` : "");
  return value;
}

const rowsOf = (layer, columns, spell, separator) =>
  Array.from({ length: layer.length / columns }, (_, row) =>
    Array.from(layer.subarray(row * columns, (row + 1) * columns), spell).join(separator),
  ).join("\n");

const cellsWhere = (layer) => [...layer.keys()].filter((cell) => layer[cell] === 1);

async function timeReaders(side, seed) {
  const text = boardText("scatter", side, seed);
  const board = parseBoard(text);
  const isSame = ({ start, goal }) =>
    Buffer.compare(start, board.start) === 0 && Buffer.compare(goal, board.goal) === 0;
  const timeFiles = (label, contents) => {
    const files = Object.fromEntries(Object.entries(contents).map(([name, content]) => [name, { name, content }]));
    const bytes = Object.values(contents).reduce((sum, { length }) => sum + length, 0);
    return time(`read ${label}`, () => readBoard(files), isSame, bytes, "MB");
  };
  const timeLayers = (label, write) => timeFiles(label, { start: write(board.start), goal: write(board.goal) });
  const layers = [board.start, board.goal, board.limits];
  await timeFiles("the judge's text, packed", { board: text });
  await timeFiles("the judge's text, spaced", {
    board: `${side} ${side}\n${layers.map((layer) => rowsOf(layer, side, String, " ")).join("\n")}`,
  });
  await timeFiles("JSON", { board: boardToJson(board) });
  await timeLayers("CSV", (layer) => rowsOf(layer, side, String, ","));
  await timeLayers("CSV of decimals", (layer) => rowsOf(layer, side, (cell) => `${cell}.0`, ","));
  await timeLayers("numpy.savetxt", (layer) => rowsOf(layer, side, (cell) => `${cell}.000000e+00`, " "));
  await timeLayers("PNG", (layer) =>
    encode({ width: side, height: side, channels: 1, data: layer.map((cell) => cell - 1) }),
  );
  const place = (cell) => `${cell % side}\t${Math.floor(cell / side)}`;
  const goals = cellsWhere(board.goal);
  const agents = cellsWhere(board.start).map(
    (cell, at) => `0\tm\t${side}\t${side}\t${place(cell)}\t${place(goals[at])}\t1`,
  );
  await timeFiles("MovingAI", {
    map: `type octile\nheight ${side}\nwidth ${side}\nmap\n${rowsOf(board.start, side, () => ".", "")}\n`,
    scenario: `version 1\n${agents.join("\n")}\n`,
  });
}

async function timeSolving(side, seed) {
  const board = parseBoard(boardText("rubble", side, seed));
  const timeSolve = (label, input, options) =>
    time(
      label,
      () => solve(input, options),
      (result) => verify(input, result).status === "optimal",
    );
  await timeSolve("solve", board);
  await timeSolve("solve, 4 neighbors", withRules(board, { neighbors: 4 }));
  await timeSolve("solve, no corner cutting", withRules(board, { cutCorners: false }));
  await timeSolve("solve, free cells", parseBoard(boardText("surplus", side, seed)));
  await timeSolve("solve through the network", board, { method: "network" });
  await timeSolve("solve a hexagonal graph", graphOf(board, "hexagonal"));
  const jammed = parseBoard(boardText("jammed", side, seed));
  await time(
    "solve and explain a jam",
    () => solve(jammed).reason,
    (reason) => reason.includes("must"),
  );
  await time(
    "tradeoff",
    () => tradeoff(board),
    ({ table }) => table.at(-1).swaps === solve(board).swaps,
  );
}

const isOptimal = ({ status }) => status === "optimal";

function count(rounds, perSwap) {
  let total = 0;
  for (const round of rounds) total += round.length / perSwap;
  return total;
}

function findFault(board, rounds) {
  const replay = new Replay(board);
  for (const round of rounds) {
    for (let at = 0; at < round.length; at += 2) replay.swap(round[at], round[at + 1]);
    replay.endRound();
  }
  return replay.end();
}

/** A few boards have no plan, and give way to the next seed's. */
function planOf(family, side, seed) {
  const result = solve(parseBoard(boardText(family, side, seed)));
  return isOptimal(result) ? result : planOf(family, side, seed + 1);
}

async function timeRounds(family, side, seed) {
  const result = planOf(family, side, seed);
  const { board, swaps } = result;
  const timeSwaps = (label, work, check) => time(`${family}: ${label}`, work, check, swaps, "M swaps");
  const isAll = (total) => total === swaps;
  const rounds = Array.from(result.flatRounds(), (round) => round.slice());
  await timeSwaps("flatRounds", () => count(result.flatRounds(), 2), isAll);
  await timeSwaps("flatRounds, follow", () => count(result.flatRounds({ follow: true }), 2), isAll);
  await timeSwaps("rounds", () => count(result.rounds(), 1), isAll);
  await timeSwaps(
    "Replay",
    () => findFault(board, rounds),
    (fault) => fault === undefined,
  );
  await timeSwaps("verify", () => verify(board, result), isOptimal);
}

async function timePlanFiles(name, result) {
  const { board, swaps } = result;
  const timeSwaps = (label, work, check) => time(`${name}: ${label}`, work, check, swaps, "M swaps");
  for (const format of ["json", "lines", "csv"]) {
    const chunks = await timeSwaps(
      `write ${format}`,
      () => [...writePlan(result, format)],
      ({ length }) => length > 0,
    );
    await timeSwaps(
      `verify ${format}${format === "json" ? "" : ", with a solve"}`,
      () => verifyText(board, chunks),
      isOptimal,
    );
  }
}

async function timePlans(side, seed) {
  const result = planOf("morph", side, seed);
  await timePlanFiles("morph", result);
  await timePlanFiles("a graph", solve(graphOf(parseBoard(boardText("block", side >> 1, seed)), "aisles")));
  await time(
    "render an SVG",
    () => renderSvg(result),
    (svg) => svg.includes("</svg>"),
  );
  await time(
    "render a GIF",
    () => renderGif(result),
    (gif) => gif.length > 0,
  );
}

async function timeFlow(arcs, seed) {
  const text = networkText("sparse", arcs, seed);
  const network = await time(
    "read DIMACS",
    () => parseDimacs(text),
    ({ tails }) => tails.length > 0,
    text.length,
    "MB",
  );
  const result = await time(
    "minCostFlow",
    () => minCostFlow(network),
    (found) => checkFlow(network, found).valid,
  );
  const objects = named(network);
  await time(
    "minCostFlow, with named nodes",
    () => minCostFlow(objects),
    ({ cost }) => cost === result.cost,
  );
  await time(
    "checkFlow",
    () => checkFlow(network, result),
    ({ valid }) => valid,
  );
  await time(
    "decompose",
    () => decompose(network, result.flows),
    ({ paths }) => paths.length > 0,
  );
}

async function timeMaxFlow(name, arcs, seed) {
  const network = parseDimacs(networkText(name, arcs, seed));
  const open = { ...network, supplies: undefined };
  const ends = { source: 0, sink: network.nodeCount >> 1 };
  await time(
    `${name}: minCostMaxFlow`,
    () => minCostMaxFlow(open, ends),
    (found) => checkFlow(open, found, ends).valid,
  );
  const jammed = { ...network, supplies: network.supplies.map((supply) => 20 * supply) };
  await time(
    `${name}: twenty times the supply`,
    () => minCostFlow(jammed),
    (found) => checkFlow(jammed, found).valid,
  );
}

async function timeCurve(name, arcs, seed) {
  const open = { ...forms.terminals(parseDimacs(networkText(name, arcs, seed))), supplies: undefined };
  const ends = { source: open.nodeCount - 2, sink: open.nodeCount - 1 };
  await time(
    `${name}: costCurve, ${arcs} arcs`,
    () => costCurve(open, ends),
    (curve) => curve.at(-1).cost === minCostMaxFlow(open, ends).cost,
  );
}

/** The readers get a board four times as wide, and the network has four arcs for each cell. */
export async function library(side = 256, seed = 1) {
  await timeReaders(4 * side, seed);
  await timeSolving(side, seed);
  for (const family of ["morph", "scatter", "sparse"]) await timeRounds(family, side, seed);
  await timePlans(side, seed);
  await timeFlow(4 * side ** 2, seed);
  for (const name of ["sparse", "lots", "town"]) await timeMaxFlow(name, 4 * side ** 2, seed);
  for (const name of ["sparse", "lots", "town"]) await timeCurve(name, side ** 2, seed);
}
