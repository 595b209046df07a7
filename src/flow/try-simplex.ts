/* Where the default method begins with simplex. Each choice affects only the speed. */
import { isLocal } from "./locality.ts";
import type { Problem } from "./problem.ts";
import { arcsToFill, costsAreSmall, countLoads, hasOneEnd } from "./shape.ts";

/** A small network, and one so small that not even many arcs that pay slow simplex down. */
const FEW_NODES = 400;
const FEW_ARCS = 20_000;
const FEW_NODES_WITH_GAINS = 100;
/** Simplex fills one arc a pivot. It can afford this many for each node, and this share of a dense network's. */
const FULL_ARCS_PER_NODE = 3;
const FULL_SHARE = 1 / 16;
/** With this few for each node, capacities hardly matter. */
const RARELY_FULL = 0.01;

/** Shortest paths move small loads whole, but split large ones over many sweeps. */
const LARGE_LOAD = 16;
/** A network is loaded all over if this share of its nodes have more than a unit to send or to receive. */
const LOADED_SHARE = 0.25;
/** Such a network suits simplex up to this many nodes however it is laid out, if it fills few arcs for each. */
const FEW_NODES_IF_LOADED = 1500;
const SELDOM_FULL = 0.25;
/** With small costs and more arcs a node than this, ties stall simplex. */
const MAX_DEGREE_WITH_TIES = 14;
/** Pivots slow down as the tree grows. Past this many nodes simplex gets a short try, of some visits for each arc. */
const MAX_NODES_TO_TRUST = 20_000;
const VISITS_TO_TRY = 100;

/** How many arcs a node make a network dense. Pivots slow down as the tree grows, so a large one needs more. */
const denseDegree = (nodeCount: number) => Math.max(16, Math.sqrt(nodeCount) / 2);

/**
 * Whether simplex is likely to win at a glance. On a small network its pivots are short. On a dense one, few of whose
 * arcs will be full, it never lists the rest.
 */
export function suitsSimplex(problem: Problem): boolean {
  const { nodeCount, hasNegativeCosts } = problem;
  const arcCount = problem.tails.length;
  const isSmall = nodeCount <= FEW_NODES && arcCount <= FEW_ARCS;
  if (isSmall && (!hasNegativeCosts || nodeCount <= FEW_NODES_WITH_GAINS)) return true;
  if (!isSmall && arcCount < denseDegree(nodeCount) * nodeCount) return false;
  const { paying, needed } = arcsToFill(problem);
  const most = FULL_ARCS_PER_NODE * nodeCount;
  return isSmall ? paying <= most : paying + needed <= Math.min(most, FULL_SHARE * arcCount);
}

/** How many visits simplex may make before any sweep. It wins where many of these `loads` move among near neighbors. */
export function visitsToTrySimplex(problem: Problem, loads: Float64Array): number {
  const { nodeCount, tails } = problem;
  const hasTies = costsAreSmall(problem);
  if (hasTies && tails.length > MAX_DEGREE_WITH_TIES * nodeCount) return 0;
  const isTrusted = nodeCount <= MAX_NODES_TO_TRUST;
  const isLoaded = countLoads(loads, 2) >= LOADED_SHARE * nodeCount;
  if (!isLoaded && !(isTrusted && countLoads(loads, LARGE_LOAD) >= Math.sqrt(nodeCount))) return 0;
  const { paying, needed, mayFill } = arcsToFill(problem);
  // Sweeps move a few loads whole, unless arcs fill.
  if (!isLoaded && paying + needed <= 1) return 0;
  // With no arc that pays or is in the way, one sweep from a single end finds the whole answer.
  if (!problem.hasNegativeCosts && !mayFill && hasOneEnd(problem)) return 0;
  const fullPerNode = (paying + needed) / nodeCount;
  if (isLoaded && nodeCount <= FEW_NODES_IF_LOADED && fullPerNode <= SELDOM_FULL) return Infinity;
  if (!isLocal(problem)) return 0;
  // Scaling gains only where costs are large or arcs fill, so otherwise there is nothing better to fall back on.
  return isTrusted || (hasTies && fullPerNode <= RARELY_FULL) ? Infinity : VISITS_TO_TRY * tails.length;
}
