/* How the default method begins. Each choice affects only the speed. */
import { layoutOf } from "./layout.ts";
import type { Problem } from "./problem.ts";
import { arcsToFill, costsAreSmall, countEnds, hasOneEnd } from "./shape.ts";

/** The first estimates of patient sweeps are far too high. So they go on unjudged for a long while. */
export type Start = "simplex" | "scaling" | "sweeps" | "patient sweeps";

/** On a small network, pivots are short. */
const FEW_NODES = 400;
const FEW_ARCS = 20_000;
/** Simplex fills one arc a pivot. It can afford this many for each node, and this share of a dense network's. */
const FULL_ARCS_PER_NODE = 3;
const FULL_SHARE = 1 / 8;
/** With this many, cost scaling beats it on a dense network of any size. */
const FULL_PER_NODE_TO_SCALE = 8;
/** Other networks can afford this many arcs that pay, for each node. */
const PAYING_PER_NODE = 1.5;

/** Sweeps move a few loads whole, unless this many arcs fill. */
const MANY_FULL = 14;
/** Simplex then wins up to this many nodes on any layout without hubs, and on a local one. */
const MOST_NODES_IF_FULL = 1000;
const MODEST_NODES = 50_000;
/** A single end is jammed if its supply would fill this many arcs. */
const JAM = 100;
/** Sweeps draw from a pool well. Loads of many units need this much leeway there, or they travel as far as without one. */
const AMPLE_LEEWAY = 0.2;

/** It wins on a local layout if this share of the nodes send or receive, or the second if no arc is likely to fill. */
const LIGHT_SHARE = 0.03;
const LIGHT_SHARE_IF_FREE = 0.1;
/** This many arcs that pay, for each node, load a network as supplies would. */
const PAYING_TO_LOAD = 0.5;
/** A well-mixed one needs a greater share, and must be smaller, and seldom full unless some costs are negative. */
const MIXED_LOADED_SHARE = 0.25;
const MOST_MIXED_NODES = 2000;
const SELDOM_FULL = 0.35;
/** So many senders, or receivers, would be in every neighborhood if they were spread evenly. */
const CROWD_SHARE = 0.015;
/** Past this many nodes, simplex stalls among the ties of single pieces that move at small costs. */
const MOST_NODES_IN_CROWD = 80_000;

/** How many arcs a node make a network dense. Pivots slow down as the tree grows, so a large one needs more. */
const denseDegree = (nodeCount: number) => Math.max(16, Math.sqrt(nodeCount) / 3);

export function chooseStart(problem: Problem): Start {
  const { nodeCount, hasNegativeCosts } = problem;
  const arcCount = problem.tails.length;
  const isSmall = nodeCount <= FEW_NODES && arcCount <= FEW_ARCS;
  if (isSmall && !hasNegativeCosts) return "simplex";
  const { paying, needed, mayFill } = arcsToFill(problem);
  const full = paying + needed;
  const mostFull = FULL_ARCS_PER_NODE * nodeCount;
  if (isSmall && paying <= mostFull) return "simplex";
  // With no arc that pays or is in the way, one sweep from a single end finds the whole answer.
  if (!hasNegativeCosts && !mayFill && hasOneEnd(problem)) return "sweeps";
  // Of a dense network, simplex lists only the few arcs that matter.
  const isDense = arcCount >= denseDegree(nodeCount) * nodeCount;
  if (isDense && full <= Math.min(mostFull, FULL_SHARE * arcCount)) return "simplex";
  // Without costs, sweeps are breadth-first searches, and any flow is the answer.
  if (problem.maxCost === 0) return "patient sweeps";
  if (paying > PAYING_PER_NODE * nodeCount || (isDense && costsAreSmall(problem))) return "sweeps";
  if (isDense && needed > FULL_PER_NODE_TO_SCALE * nodeCount) return "scaling";
  return chooseByLayout(problem, paying, needed);
}

function chooseByLayout(problem: Problem, paying: number, needed: number): Start {
  const full = paying + needed;
  const { nodeCount, totalSupply, hasNegativeCosts } = problem;
  const { senders, receivers } = countEnds(problem);
  const loadedShare = (senders + receivers) / nodeCount;
  const fewerEnds = Math.min(senders, receivers);
  const fansOut = fewerEnds === 1 && loadedShare >= MIXED_LOADED_SHARE;
  const isFree = full < 1;
  if (isFree && (fansOut || loadedShare < LIGHT_SHARE_IF_FREE)) return "patient sweeps";
  const isModest = nodeCount <= MODEST_NODES;
  const isLight = loadedShare < LIGHT_SHARE && paying < PAYING_TO_LOAD * nodeCount;
  if (isLight && !(isModest && full >= MANY_FULL)) return "sweeps";
  const { kind, isPatchy, hasHubs, poolLeeway } = layoutOf(problem);
  // A hub's subtree would move at nearly every pivot, whereas one sweep shares out its whole load.
  if (kind === "hubs") return "sweeps";
  // Sweeps crowd all the loads of a single end onto a few cheap routes.
  if (kind === "mixed" && fansOut && isModest) return "simplex";
  const areUnits = totalSupply <= 2 * Math.max(senders, receivers);
  const isPooled = areUnits ? poolLeeway > 0 : poolLeeway >= AMPLE_LEEWAY && !isLight;
  if (isPooled && nodeCount > MOST_NODES_IF_FULL) return "patient sweeps";
  const isMap = kind === "thin" || kind === "local";
  // Each pivot would walk the whole way back to the single end, unless a hub cuts it short.
  if (isMap && fansOut && !hasHubs) {
    if (kind === "local" && needed > JAM) return "scaling";
    if (kind === "thin" || (!hasNegativeCosts && costsAreSmall(problem))) return "patient sweeps";
  }
  // Single units fill their arcs without being split, which suits sweeps at any size.
  const isMatching = !isMap && !hasNegativeCosts && loadedShare >= MIXED_LOADED_SHARE && totalSupply <= senders;
  if (full >= MANY_FULL && nodeCount <= MOST_NODES_IF_FULL && !isMatching) return "simplex";
  if (!isMap) {
    const isEasy = loadedShare >= MIXED_LOADED_SHARE && (hasNegativeCosts || full <= SELDOM_FULL * nodeCount);
    return isEasy && nodeCount <= MOST_MIXED_NODES ? "simplex" : "sweeps";
  }
  // Crowds that lie apart move in step, so two sweeps find nearly the right potentials. Pivots would spread them slowly.
  if (isFree && isPatchy && fewerEnds >= CROWD_SHARE * nodeCount) return "patient sweeps";
  return areUnits && nodeCount > MOST_NODES_IN_CROWD && costsAreSmall(problem) ? "patient sweeps" : "simplex";
}
