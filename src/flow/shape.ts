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

/** How many arcs a node make a network dense. Pivots slow down as the tree grows, so a large one needs more. */
const denseDegree = (nodeCount: number) => Math.max(Math.min(48, nodeCount / 8), Math.sqrt(nodeCount) / 2);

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
    // Each node has the last that led to it, so that parallel and opposite arcs count once.
    const ball = new Map([[sampleOf(sample, nodeCount), -1]]);
    for (const node of ball.keys()) {
      if (ball.size >= size) break;
      if (first[node + 1] - first[node] > hubDegree) continue;
      for (let slot = first[node]; slot < first[node + 1]; slot++) {
        arcs += +(ball.get(target[slot]) !== node);
        ball.set(target[slot], node);
      }
    }
    finds += ball.size;
  }
  return arcs > LOCAL_ARCS_PER_FIND * finds;
}

/**
 * Whether the network is dense, and few of its arcs will be full. Simplex wins there, since it never lists the rest.
 * An arc is likely to fill if it is narrow beside the supply, or if it pays and is no direct shipment.
 */
export function hasFewArcsInPlay({
  nodeCount,
  tails,
  heads,
  costs,
  capacities,
  supplies,
  totalSupply,
}: Problem): boolean {
  if (tails.length < denseDegree(nodeCount) * nodeCount) return false;
  let paying = 0;
  const sampled = new Float64Array(SAMPLES);
  for (let sample = 0; sample < SAMPLES; sample++) {
    const arc = sampleOf(sample, tails.length);
    if (costs[arc] < 0 && !(supplies[tails[arc]] > 0 && supplies[heads[arc]] < 0)) paying++;
    sampled[sample] = capacities[arc];
  }
  // The median, since a few stand-ins for "no limit" would swamp a mean.
  const usualCapacity = Math.max(sampled.sort()[SAMPLES / 2], 1);
  return (paying * tails.length) / SAMPLES + totalSupply / usualCapacity <= 3 * nodeCount;
}

/** Whether the supply is single pieces: each at a node, or on an arc from a source. */
export function isCrowd({ tails, supplies, capacities, totalSupply }: Problem): boolean {
  const atNodes = supplies.reduce((count, supply) => count + +(supply === 1), 0);
  const onArcs = capacities.reduce((count, capacity, arc) => count + +(capacity === 1 && supplies[tails[arc]] > 1), 0);
  return 2 * (atNodes + onArcs) >= totalSupply;
}
