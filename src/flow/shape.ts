/* Quick looks at a network, by which the default method chooses. */
import type { Problem } from "./problem.ts";
import type { Residual } from "./residual.ts";
import { sampleOf } from "./sample.ts";

const SAMPLES = 256;
/** The searches that tell whether arcs join near neighbors, and the most nodes that each takes in. */
const BALLS = 2;
const BALL_SIZE = 384;
/** A node with this many times the usual arcs is a hub, and says nothing of what is near. */
const HUB_DEGREE = 16;
/** In a well-mixed network, nearly every arc of a small ball finds a new node. On a bare chain, one in two does. */
const LOCAL_ARCS_PER_FIND = 1.9;
/** Shortest paths move small loads whole, but split large ones over many sweeps. */
const LARGE_LOAD = 16;

/** A small network, and one so small that not even many arcs that pay slow simplex down. */
const FEW_NODES = 400;
const FEW_ARCS = 20_000;
const FEW_NODES_WITH_GAINS = 100;
/** Simplex fills one arc a pivot. It can afford this many for each node, and this share of a dense network's. */
const FULL_ARCS_PER_NODE = 3;
const FULL_SHARE = 1 / 16;
/** With this few for each node, capacities hardly matter. */
const RARELY_FULL = 0.01;

/** How many arcs a node make a network dense. Pivots slow down as the tree grows, so a large one needs more. */
const denseDegree = (nodeCount: number) => Math.max(16, Math.sqrt(nodeCount) / 2);

/** How many nodes have a large load to send or to receive. */
export function countLargeLoads({ nodeCount, excess }: Residual): number {
  let count = 0;
  for (let node = 0; node < nodeCount; node++) count += +(Math.abs(excess[node]) >= LARGE_LOAD);
  return count;
}

/** Whether arcs join near neighbors, as on a map or a timeline. */
export function isLocal({ nodeCount, first, target }: Residual): boolean {
  const size = Math.min(BALL_SIZE, nodeCount / 4);
  const hubDegree = (HUB_DEGREE * first[nodeCount]) / nodeCount;
  let arcs = 0;
  let finds = 0;
  for (let sample = 1; sample <= BALLS; sample++) {
    const ball = [sampleOf(sample, nodeCount)];
    // For each node in the ball, the last place that led to it, from 1. So parallel and opposite arcs count once.
    const ledBy = new Int32Array(nodeCount);
    ledBy[ball[0]] = -1;
    for (let at = 0; at < ball.length && ball.length < size; at++) {
      const node = ball[at];
      if (first[node + 1] - first[node] > hubDegree) continue;
      for (let slot = first[node]; slot < first[node + 1]; slot++) {
        const next = target[slot];
        if (ledBy[next] === 0) ball.push(next);
        if (ledBy[next] !== at + 1) arcs++;
        ledBy[next] = at + 1;
      }
    }
    finds += ball.length;
  }
  return arcs > LOCAL_ARCS_PER_FIND * finds;
}

/** Estimates how many arcs will be full: those that pay and are no direct shipment, and those that the supply needs. */
function arcsToFill({ tails, heads, costs, capacities, supplies, totalSupply }: Problem) {
  let paying = 0;
  const sampled = new Float64Array(Math.min(SAMPLES, tails.length));
  for (let sample = 0; sample < sampled.length; sample++) {
    const arc = sampleOf(sample, tails.length);
    if (costs[arc] < 0 && !(supplies[tails[arc]] > 0 && supplies[heads[arc]] < 0)) paying++;
    sampled[sample] = capacities[arc];
  }
  // The median, since a few stand-ins for "no limit" would swamp a mean.
  const usualCapacity = Math.max(sampled.sort()[sampled.length >> 1], 1);
  return { paying: (paying * tails.length) / sampled.length, needed: totalSupply / usualCapacity };
}

/** Whether hardly any arc will be full. */
export function hasWideArcs(problem: Problem): boolean {
  const { paying, needed } = arcsToFill(problem);
  return paying + needed <= RARELY_FULL * problem.nodeCount;
}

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

/** Whether the supply is single pieces: each at a node, or on an arc from a source. */
export function isCrowd({ tails, supplies, capacities, totalSupply }: Problem): boolean {
  const atNodes = supplies.reduce((count, supply) => count + +(supply === 1), 0);
  const onArcs = capacities.reduce((count, capacity, arc) => count + +(capacity === 1 && supplies[tails[arc]] > 1), 0);
  return 2 * (atNodes + onArcs) >= totalSupply;
}
