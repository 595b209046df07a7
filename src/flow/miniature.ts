/*
 * Simplex begins a dense network with each node's cheapest arcs. Those are of no use where all the senders like the same receivers
 * best. A *miniature* gathers the loads at a few of their nodes. It is quick to solve, and its potentials tell which arcs matter.
 */
import { inBatches } from "../tuning/batches.ts";
import { type Problem, toProblem, withArcs } from "./problem.ts";
import { sizeHolding } from "./sample.ts";
import { costsAreSmall } from "./shape.ts";

/** The senders are cut into equal shares, and so are the receivers: a share for this many of them all. */
const ENDS_PER_SHARE = 8;
/** A miniature pays from this many senders and receivers on, if the cheapest arcs leave this share of the supply undelivered. */
const FEWEST_ENDS = 300;
const FAR_OFF_SHARE = 0.2;
/** This share of the arcs must also have an end that it might drop. */
const LEAST_DROPPABLE = 0.8;
const DROPPED = -1;

export interface Miniature {
  readonly problem: Problem;
  /** Each node's number in the miniature, or `DROPPED`. */
  readonly numbers: Int32Array;
}

const countLoaded = (supplies: Float64Array) => supplies.reduce((ends, supply) => ends + +(supply !== 0), 0);

/** Among small costs, only ties hold the supply back. */
export function wantsMiniature(problem: Problem, supplyLeft: number): boolean {
  const { tails, heads, supplies, totalSupply } = problem;
  if (supplyLeft <= FAR_OFF_SHARE * totalSupply || costsAreSmall(problem)) return false;
  const ends = countLoaded(supplies);
  const mayDrop = (node: number) =>
    supplies[node] !== 0 && Math.abs(supplies[node]) * ends < ENDS_PER_SHARE * totalSupply;
  const mustStay = (arc: number) => +!(mayDrop(tails[arc]) || mayDrop(heads[arc]));
  return ends >= FEWEST_ENDS && sizeHolding(LEAST_DROPPABLE, tails.length, mustStay) === 0;
}

/** Gives each share whole to the node that holds its middle. */
function gatherLoads({ supplies, totalSupply }: Problem): Float64Array {
  const shares = Math.ceil(countLoaded(supplies) / ENDS_PER_SHARE);
  const nearestBorder = (amount: number) =>
    Math.round(totalSupply * (Math.round(shares * (amount / totalSupply)) / shares));
  const passed = [0, 0];
  return supplies.map((supply) => {
    const side = +(supply < 0);
    const before = nearestBorder(passed[side]);
    passed[side] += Math.abs(supply);
    return Math.sign(supply) * (nearestBorder(passed[side]) - before) + 0;
  });
}

function listKeptArcs({ tails, heads }: Problem, numbers: Int32Array, kept: number[], from: number, to: number): void {
  for (let arc = from; arc < to; arc++) if ((numbers[tails[arc]] | numbers[heads[arc]]) >= 0) kept.push(arc);
}

export function miniatureOf(whole: Problem): Miniature {
  const loads = gatherLoads(whole);
  const numbers = new Int32Array(whole.nodeCount);
  let nodeCount = 0;
  for (let node = 0; node < numbers.length; node++) {
    numbers[node] = loads[node] === 0 && whole.supplies[node] !== 0 ? DROPPED : nodeCount++;
  }

  const kept: number[] = [];
  inBatches(0, whole.tails.length, (from, to) => listKeptArcs(whole, numbers, kept, from, to));
  const { tails, heads, costs, capacities } = withArcs(whole, kept);
  // An arc stands for those between all the nodes that its ends stand for.
  const weights = loads.map((load, node) => load / whole.supplies[node] || 1);
  for (let arc = 0; arc < kept.length; arc++) {
    capacities[arc] = Math.ceil(capacities[arc] * weights[tails[arc]] * weights[heads[arc]]);
    tails[arc] = numbers[tails[arc]];
    heads[arc] = numbers[heads[arc]];
  }
  const supplies = loads.filter((_, node) => numbers[node] !== DROPPED);
  return { problem: toProblem({ ...whole, nodeCount, tails, heads, costs, capacities, supplies }), numbers };
}

/** Gives each dropped node the potential at which its best arc with a kept one costs nothing, or NaN if it has no such arc. */
export function enlargePotentials(whole: Problem, { numbers }: Miniature, small: Float64Array): Float64Array {
  const potentials = new Float64Array(whole.nodeCount);
  for (let node = 0; node < numbers.length; node++) potentials[node] = small[numbers[node]] ?? NaN;
  inBatches(0, whole.tails.length, (from, to) => fitDropped(whole, numbers, potentials, from, to));
  return potentials;
}

function fitDropped(whole: Problem, numbers: Int32Array, potentials: Float64Array, from: number, to: number): void {
  const { tails, heads, costs, supplies } = whole;
  for (let arc = from; arc < to; arc++) {
    const tail = tails[arc];
    const head = heads[arc];
    if ((numbers[tail] ^ numbers[head]) >= 0 || costs[arc] + potentials[head] - potentials[tail] >= 0) continue;
    if (numbers[head] === DROPPED) {
      if (supplies[head] < 0) potentials[head] = potentials[tail] - costs[arc];
    } else if (supplies[tail] > 0) potentials[tail] = potentials[head] + costs[arc];
  }
}
