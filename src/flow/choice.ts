/* How the default method begins. Each choice affects only the speed. */
import { type Layout, layoutOf } from "./layout.ts";
import { isMatching, type Load, loadOf, MANY_FULL } from "./load.ts";
import type { Problem } from "./problem.ts";
import { arcsToFill, costsAreSmall, hasOneEnd, mostRoutes } from "./shape.ts";

/** The first estimates of patient sweeps are far too high. So they go on unjudged for a long while. */
export type Start = "simplex" | "scaling" | "sweeps" | "patient sweeps" | "sweeps unless a cycle pays";

/** On a small network, pivots are short. */
const FEW_NODES = 400;
const FEW_NODES_IF_MATCHING = 200;
const FEW_ARCS = 20_000;
/** Simplex fills one arc a pivot. It can afford this many for each node, and this share of a dense network's. */
const FULL_ARCS_PER_NODE = 3;
const FULL_SHARE = 1 / 8;
/** With this many, cost scaling beats it on a dense network of any size. */
const FULL_PER_NODE_TO_SCALE = 8;
/** Other networks can afford this many arcs that pay, for each node. */
const PAYING_PER_NODE = 1.5;

/** If no arc is likely to fill, sweeps win until this share of the nodes send or receive. */
const LIGHT_SHARE_IF_FREE = 0.1;
/** Simplex is a match for sweeps up to this many nodes where they are well mixed or have a pool, and the second elsewhere. */
const SMALL_NODES = 1000;
const MODEST_NODES = 50_000;
/** Past this many, cost scaling is quickest on a well-mixed network whose usual load overflows an arc. */
const FEWEST_NODES_TO_SCALE = 5000;
/** Sweeps draw from a pool well. Loads of many units need this much leeway there, or they travel as far as without one. */
const AMPLE_LEEWAY = 0.2;

/** A single end is jammed if its supply would fill this many arcs. */
const JAM = 100;
/** So many senders, or receivers, would be in every neighborhood if they were spread evenly. */
const CROWD_SHARE = 0.015;
/** Along a line, and elsewhere past this many nodes, simplex stalls among the ties of single pieces that move at small costs. */
const MOST_NODES_IN_CROWD = 80_000;

/** How many arcs a node make a network dense. Pivots slow down as the tree grows, so a large one needs more. */
const denseDegree = (nodeCount: number) => Math.max(16, Math.sqrt(nodeCount) / 3);

/** So few units that a sweep for each is quicker than simplex. With no cycle that pays, it takes no more, however many arcs do. */
const isTrickle = ({ nodeCount, totalSupply }: Problem) =>
  totalSupply > 0 && totalSupply <= Math.max(32, Math.sqrt(nodeCount) / 3);

export function chooseStart(problem: Problem): Start {
  const { nodeCount, hasNegativeCosts } = problem;
  const arcCount = problem.tails.length;
  const isSmall =
    nodeCount <= FEW_NODES && arcCount <= FEW_ARCS && (nodeCount <= FEW_NODES_IF_MATCHING || !isMatching(problem));
  if (isSmall && !hasNegativeCosts) return "simplex";
  const { paying, needed, mayFill, usualCapacity } = arcsToFill(problem);
  const mostFull = FULL_ARCS_PER_NODE * nodeCount;
  if (isSmall && paying <= mostFull) return "simplex";
  // With no arc that pays or is in the way, one sweep from a single end finds the whole answer.
  if (!hasNegativeCosts && !mayFill && hasOneEnd(problem)) return "sweeps";
  // Of a dense network, simplex lists only the few arcs that matter.
  const isDense = arcCount >= denseDegree(nodeCount) * nodeCount;
  const affordable = Math.min(mostFull, FULL_SHARE * arcCount);
  if (isDense && paying + needed <= affordable) return "simplex";
  // In a matching with profits nearly every arc pays, but few can be fed.
  if ((isDense || isSmall) && needed <= affordable && mostRoutes(problem) / usualCapacity <= affordable)
    return "simplex";
  // Without costs, sweeps are breadth-first searches, and any flow is the answer.
  if (problem.maxCost === 0) return "patient sweeps";
  if (paying > PAYING_PER_NODE * nodeCount || (isDense && costsAreSmall(problem))) return "sweeps";
  if (isDense && needed > FULL_PER_NODE_TO_SCALE * nodeCount) return "scaling";
  const start = chooseByLoad(problem, loadOf(problem, paying, needed));
  return start === "simplex" && hasNegativeCosts && isTrickle(problem) ? "sweeps unless a cycle pays" : start;
}

/** Looking at the layout takes two passes over the arcs, so a light load goes without. */
function chooseByLoad(problem: Problem, load: Load): Start {
  if (load.isFree && (load.fansOut || load.share < LIGHT_SHARE_IF_FREE)) return "patient sweeps";
  // Sweeps move a few loads whole, unless many arcs fill.
  const suitsSweeps = load.isLight && (load.full < MANY_FULL || problem.nodeCount > MODEST_NODES);
  if (suitsSweeps && !suitsScaling(problem, load)) return "sweeps";
  const layout = layoutOf(problem);
  if (layout.kind === "mixed") return chooseIfMixed(problem, load, layout);
  // A hub's subtree would move at nearly every pivot, whereas one sweep shares out its whole load.
  return suitsSweeps || layout.kind === "hubs" ? "sweeps" : chooseOnMap(problem, load, layout);
}

const suitsScaling = (problem: Problem, { overflows }: Load) =>
  overflows && problem.nodeCount > FEWEST_NODES_TO_SCALE && !problem.hasNegativeCosts && !costsAreSmall(problem);

const drawsOnPool = ({ nodeCount }: Problem, { areUnits, isLight }: Load, { poolLeeway }: Layout) =>
  nodeCount > SMALL_NODES && (areUnits ? poolLeeway > 0 : poolLeeway >= AMPLE_LEEWAY && !isLight);

function chooseIfMixed(problem: Problem, load: Load, layout: Layout): Start {
  const { nodeCount, hasNegativeCosts } = problem;
  // Sweeps crowd all the loads of a single end onto a few cheap routes.
  if (load.fansOut && nodeCount <= MODEST_NODES) return "simplex";
  if (drawsOnPool(problem, load, layout)) return "patient sweeps";
  if (suitsScaling(problem, load)) return "scaling";
  if (nodeCount > SMALL_NODES || isMatching(problem)) return "sweeps";
  const isCrowded = load.full >= MANY_FULL && (hasNegativeCosts || load.fewerEnds === 1);
  return load.isWidespread || isCrowded ? "simplex" : "sweeps";
}

/** For a map or a timeline. */
function chooseOnMap(problem: Problem, load: Load, layout: Layout): Start {
  const { nodeCount, hasNegativeCosts } = problem;
  const isJammed = load.fansOut && layout.kind === "local" && load.needed > JAM;
  if (drawsOnPool(problem, load, layout)) return isJammed ? "scaling" : "patient sweeps";
  // Each pivot would walk the whole way back to the single end, unless a hub cuts it short.
  if (load.fansOut && !layout.hasHubs) {
    if (isJammed) return "scaling";
    // Along a line, an express delivers a jam at once.
    if (load.needed > JAM) return "simplex";
    if (layout.kind === "thin" || (!hasNegativeCosts && costsAreSmall(problem))) return "patient sweeps";
  }
  // Crowds that lie apart move in step, so two sweeps find nearly the right potentials. Pivots would spread them slowly.
  if (load.isFree && layout.isPatchy && load.fewerEnds >= CROWD_SHARE * nodeCount) return "patient sweeps";
  const isTied = layout.kind === "thin" || nodeCount > MOST_NODES_IN_CROWD;
  return load.areUnits && isTied && costsAreSmall(problem) ? "patient sweeps" : "simplex";
}
