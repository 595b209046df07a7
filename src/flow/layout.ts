import { groupArcs } from "./group.ts";
import type { Graph } from "./problem.ts";
import { nodesWhere } from "./reach.ts";
import { sampleOf } from "./sample.ts";

/** The searches that tell whether arcs join near neighbors, and the most nodes that each takes in. */
const BALLS = 2;
const BALL_SIZE = 384;
/** A node with this many times the usual arcs is a hub, and says nothing of what is near. */
const HUB_DEGREE = 5;
/** In a well-mixed network, nearly every arc of a small ball finds a new node. On a bare chain, one in two does. */
const LOCAL_ARCS_PER_FIND = 1.9;
/** Twice the radius takes in twice the nodes along a line, and four times on a map. */
const THIN_WIDENING = 2.7;
/** A ball is one-sided if this share of its loads does not cancel out. */
const ONE_SIDED = 0.75;

/** Each arc's tail, followed by its head. */
function listEnds({ tails, heads }: Graph): Int32Array {
  const ends = new Int32Array(2 * tails.length);
  for (let arc = 0; arc < tails.length; arc++) {
    ends[2 * arc] = tails[arc];
    ends[2 * arc + 1] = heads[arc];
  }
  return ends;
}

/** What a hub's load makes of its arcs, which are given by their places among the ends. */
function useOf({ costs, capacities, supplies }: Graph, hub: number, ownEnds: Int32Array) {
  const loadedEnd = +(supplies[hub] < 0);
  let room = 0;
  let isFree = true;
  for (let at = 0; at < ownEnds.length; at++) {
    isFree &&= costs[ownEnds[at] >> 1] === 0;
    if ((ownEnds[at] & 1) === loadedEnd) room += capacities[ownEnds[at] >> 1];
  }
  return { supply: supplies[hub], isFree, used: Math.abs(supplies[hub]) / room };
}

type Use = ReturnType<typeof useOf>;

const leewayOfPools = (hubs: Use[]) =>
  hubs.reduce((most, { isFree, used }) => (isFree ? Math.max(most, Math.min(used, 1 - used)) : most), 0);

const leewayOfMarket = (hubs: Use[]) =>
  hubs.length === 2 && hubs[0].supply + hubs[1].supply === 0 ? 1 - Math.max(hubs[0].used, hubs[1].used) : 0;

export interface Layout {
  /** Arcs lead to hubs, or join nodes at random, or near neighbors as on a map, or those along a line as on a timeline. */
  readonly kind: "hubs" | "mixed" | "local" | "thin";
  /** Whether some ball is one-sided, as where senders and receivers stand in crowds of their own. */
  readonly isPatchy: boolean;
  /** Whether some ball met a hub. */
  readonly hasHubs: boolean;
  /**
   * A pool is a hub that sends or receives by arcs that all cost nothing, as where only part of a supply is sent. This is the
   * share of their capacity that it uses, or else that it leaves, whichever is less. Without one it is 0.
   * Along a line, a *market* counts too: one hub sends to another, whatever their arcs cost. Its share is what both leave.
   */
  readonly poolLeeway: number;
}

export function layoutOf(graph: Graph): Layout {
  const { nodeCount, supplies } = graph;
  const ends = listEnds(graph);
  const { first, arcs: endsByNode } = groupArcs(nodeCount, ends);
  const size = Math.min(BALL_SIZE, nodeCount / 4);
  const hubDegree = (HUB_DEGREE * ends.length) / nodeCount;
  let arcs = 0;
  let finds = 0;
  let widening = 0;
  const loadedHubs = nodesWhere(nodeCount, (node) => first[node + 1] - first[node] > hubDegree && supplies[node] !== 0);
  const uses = loadedHubs.map((hub) => useOf(graph, hub, endsByNode.subarray(first[hub], first[hub + 1])));
  const marks = { isPatchy: false, hasHubs: false, poolLeeway: leewayOfPools(uses) };
  for (let sample = 1; sample <= BALLS; sample++) {
    const ball = [sampleOf(sample, nodeCount)];
    // For each node in the ball, the last place that led to it, from 1. So parallel and opposite arcs count once.
    const ledBy = new Int32Array(nodeCount);
    ledBy[ball[0]] = -1;
    /** How many nodes lie within each distance. */
    const within = [1];
    let netLoad = 0;
    let wholeLoad = 0;
    for (let at = 0; at < ball.length && ball.length < size; at++) {
      if (at === within[within.length - 1]) within.push(ball.length);
      const node = ball[at];
      const isHub = first[node + 1] - first[node] > hubDegree;
      marks.hasHubs ||= isHub;
      if (isHub) continue;
      for (let place = first[node + 1] - 1; place >= first[node]; place--) {
        const other = ends[endsByNode[place] ^ 1];
        if (other === node) continue;
        if (ledBy[other] === 0) ball.push(other);
        if (ledBy[other] !== at + 1) arcs++;
        ledBy[other] = at + 1;
        // Each arc gets its share, so that a hub counts only for what it serves here.
        const load = supplies[other] / (first[other + 1] - first[other]);
        netLoad += load;
        wholeLoad += Math.abs(load);
      }
    }
    finds += ball.length;
    marks.isPatchy ||= Math.abs(netLoad) >= ONE_SIDED * wholeLoad;
    const half = (within.length - 1) >> 1;
    widening += half > 1 ? within[2 * half] / within[half] : Infinity;
  }
  // The balls ran into hubs before they closed any loop.
  if (arcs < finds && finds < size) return { kind: "hubs", ...marks };
  if (arcs <= LOCAL_ARCS_PER_FIND * finds) return { kind: "mixed", ...marks };
  if (widening >= THIN_WIDENING * BALLS) return { kind: "local", ...marks };
  return { kind: "thin", ...marks, poolLeeway: Math.max(marks.poolLeeway, leewayOfMarket(uses)) };
}
