// The library against LEMON's fastest method for each input. Small inputs are timed warm, and large ones once, cold.
import assert from "node:assert/strict";
import { parseBoard } from "swapflow";
import { METHODS, parseDimacs, writeDimacs } from "swapflow/flow";
import * as boardInputs from "../inputs/boards.mjs";
import { forms as formInputs } from "../inputs/forms.mjs";
import { graphOf, wirings } from "../inputs/graphs.mjs";
import { floors, mapInput } from "../inputs/maps.mjs";
import { matrices as matrixInputs } from "../inputs/matrices.mjs";
import { models as modelInputs } from "../inputs/models.mjs";
import * as networkInputs from "../inputs/networks.mjs";
import { peerNetwork } from "../inputs/peer-network.mjs";
import { figure, geometricMean, report, scratchFile, timeLibrary } from "../measure.mjs";
import { findLemon } from "../peers/find.mjs";

const WARM_RUNS = 30;
const LOOP_RUNS = 6;
/** One process can be 1.5 times slower than the next, so our own methods each get the best of several, in turns. */
const TURNS = 3;
const SLOWEST_TO_RETRY = 1.6;

export const dimacsFile = (network) => scratchFile("peer.min", [...writeDimacs(network)].join(""));

/** `prepare` gives our file for a family, and a function that gives LEMON's. */
function race(names, runs, prepare, methodsFor) {
  const lemon = findLemon();
  const ratios = [];
  report("", "answer", "ours, ms", "MB", "LEMON, ms", "ratio");
  for (const name of names) {
    const [file, peerFile] = prepare(name);
    const ours = timeLibrary(file, runs);
    const peer = lemon?.(peerFile(), methodsFor(ours.answer), runs);
    if (peer) assert.equal(ours.answer, peer.answer, name);
    if (peer && ours.answer !== "infeasible") ratios.push(peer.ms / ours.ms);
    const compared = peer ? [`${peer.method} ${figure(peer.ms)}`, `${figure(peer.ms / ours.ms)}x`] : [];
    report(name, ours.answer, figure(ours.ms), ours.megabytes.toFixed(0), ...compared);
  }
  if (ratios.length > 0) console.log(`Geometric mean over the solvable ones: ${figure(geometricMean(ratios))}x`);
}

function raceBoards(names, side, textOf) {
  const prepare = (name) => {
    const text = textOf(name);
    return [scratchFile("board.txt", text), () => dimacsFile(peerNetwork(parseBoard(text)))];
  };
  // The likelier winner goes first, so that the other is stopped early.
  const methodsFor = (answer) => (answer === "infeasible" ? ["scaling", "simplex"] : ["simplex", "scaling"]);
  race(names, side <= 64 ? WARM_RUNS : 1, prepare, methodsFor);
}

export function boards(side = 64, seed = 1, ...names) {
  const textOf = (name) => boardInputs.boardText(name, side, seed);
  raceBoards(names.length > 0 ? names : Object.keys(boardInputs.families), side, textOf);
}

export const shapes = (side = 64, seed = 1) => boards(side, seed, ...Object.keys(boardInputs.shapes));

export function maps(side = 128, seed = 1) {
  raceBoards(Object.keys(floors), side, (name) => JSON.stringify(mapInput(name, side, seed)));
}

export function graphs(side = 64, seed = 1) {
  const patterns = ["scatter", "sparse", "gather", "block"];
  const names = Object.keys(wirings).flatMap((wiring) => patterns.map((pattern) => `${wiring} ${pattern}`));
  raceBoards(names, side, (name) => {
    const [wiring, pattern] = name.split(" ");
    return JSON.stringify(graphOf(parseBoard(boardInputs.boardText(pattern, side, seed)), wiring));
  });
}

const networkFile = (name, arcs, seed) => scratchFile("network.min", networkInputs.networkText(name, arcs, seed));
const networkNames = (names) => (names.length > 0 ? names : Object.keys(networkInputs.families));
const networkRuns = (arcs) => (arcs <= 20_000 ? WARM_RUNS : 1);

function raceNetworks(names, arcs, fileOf) {
  const prepare = (name) => {
    const file = fileOf(name);
    return [file, () => file];
  };
  race(names, networkRuns(arcs), prepare, () => ["scaling", "simplex", "capacity"]);
}

export function networks(arcs = 65_536, seed = 1, ...names) {
  raceNetworks(networkNames(names), arcs, (name) => networkFile(name, arcs, seed));
}

/** Some networks in each of the other forms. */
export function forms(arcs = 65_536, seed = 1) {
  for (const [form, rewrite] of Object.entries(formInputs)) {
    console.log(form);
    raceNetworks(["sparse", "assignment", "grid", "lots", "depots", "town"], arcs, (name) =>
      dimacsFile(rewrite(parseDimacs(networkInputs.networkText(name, arcs, seed)))),
    );
  }
}

export const models = (arcs = 65_536, seed = 1) => networks(arcs, seed, ...Object.keys(modelInputs));

export const matrices = (arcs = 65_536, seed = 1) => networks(arcs, seed, ...Object.keys(matrixInputs));

/** The default method against each of ours. One that takes five times as long is stopped. */
export function methods(arcs = 65_536, seed = 1, ...names) {
  report("", "default, ms", ...METHODS, "default / best");
  for (const name of names.length > 0 ? names : Object.keys({ ...networkInputs.families, ...modelInputs })) {
    const file = networkFile(name, arcs, seed);
    let chosenTime = Infinity;
    const times = METHODS.map(() => Infinity);
    for (let turn = 0; turn < TURNS; turn++) {
      const chosen = timeLibrary(file, networkRuns(arcs));
      chosenTime = Math.min(chosenTime, chosen.ms);
      for (const [at, method] of METHODS.entries()) {
        if (turn > 0 && times[at] > SLOWEST_TO_RETRY * chosenTime) continue;
        const run = timeLibrary(file, networkRuns(arcs), method, Math.ceil(2 * chosen.wall));
        if (run) assert.equal(run.answer, chosen.answer, name);
        times[at] = Math.min(times[at], run?.ms ?? Infinity);
      }
    }
    const cells = times.map((ms) => (ms < Infinity ? figure(ms) : "stopped"));
    report(name, figure(chosenTime), ...cells, figure(chosenTime / Math.min(...times)));
  }
}

/** The first call of a process against the best of a loop, on boards and on networks with an arc for each cell. */
export function again(side = 384, seed = 1) {
  const board = (text) => scratchFile("board.txt", text);
  const inputs = {
    scatter: () => board(boardInputs.boardText("scatter", side, seed)),
    gather: () => board(boardInputs.boardText("gather", side, seed)),
    caves: () => board(JSON.stringify(mapInput("caves", side, seed))),
    transport: () => networkFile("transport", side ** 2, seed),
    roads: () => networkFile("roads", side ** 2, seed),
    assignment: () => networkFile("assignment", side ** 2, seed),
  };
  report("", "first, ms", "in a loop, ms", "ratio");
  for (const [name, fileOf] of Object.entries(inputs)) {
    const file = fileOf();
    const [first, later] = [1, LOOP_RUNS].map((runs) => timeLibrary(file, runs).ms);
    report(name, figure(first), figure(later), figure(first / later));
  }
}

/** How time and memory grow from one side to four times that. */
export function growth(side = 64, seed = 1) {
  const ratios = [];
  report("", `${side}, ms`, `${4 * side}, ms`, "MB", "ratio");
  for (const name of Object.keys(boardInputs.families)) {
    const [small, large] = [side, 4 * side].map((size) =>
      timeLibrary(scratchFile("board.txt", boardInputs.boardText(name, size, seed)), 1),
    );
    const isSolvable = large.answer !== "infeasible";
    if (isSolvable) ratios.push(large.ms / small.ms);
    const cells = [figure(small.ms), figure(large.ms), large.megabytes.toFixed(0), figure(large.ms / small.ms)];
    report(isSolvable ? name : `${name} (no plan)`, ...cells);
  }
  console.log(`Geometric mean over the solvable ones: ${figure(geometricMean(ratios))}`);
}
