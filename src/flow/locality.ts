import { inBatches } from "../tuning/batches.ts";
import type { Graph } from "./problem.ts";
import { sampleOf } from "./sample.ts";

/** The searches that tell whether arcs join near neighbors, and the most nodes that each takes in. */
const BALLS = 2;
const BALL_SIZE = 384;
/** A node with this many times the usual arcs is a hub, and says nothing of what is near. */
const HUB_DEGREE = 16;
/** In a well-mixed network, nearly every arc of a small ball finds a new node. On a bare chain, one in two does. */
const LOCAL_ARCS_PER_FIND = 1.9;

/** A list of arc ends for each node. Arc `a` has the ends `2a + 2` at its tail and `2a + 3` at its head, and 0 is none. */
interface Ends {
  readonly first: Int32Array;
  readonly next: Int32Array;
}

function listEnds({ tails, heads }: Graph, { first, next }: Ends, from: number, to: number): void {
  for (let arc = from, end = 2 * from + 2; arc < to; arc++, end += 2) {
    const tail = tails[arc];
    const head = heads[arc];
    next[end] = first[tail];
    first[tail] = end;
    next[end + 1] = first[head];
    first[head] = end + 1;
  }
}

function hasMoreEnds({ first, next }: Ends, node: number, most: number): boolean {
  let count = 0;
  for (let end = first[node]; end > 0 && count <= most; end = next[end]) count++;
  return count > most;
}

/** Whether arcs join near neighbors, as on a map or a timeline. */
export function isLocal(graph: Graph): boolean {
  const { nodeCount, tails, heads } = graph;
  const ends = { first: new Int32Array(nodeCount), next: new Int32Array(2 * tails.length + 2) };
  inBatches(0, tails.length, (from, to) => listEnds(graph, ends, from, to));
  const size = Math.min(BALL_SIZE, nodeCount / 4);
  const hubDegree = (HUB_DEGREE * 2 * tails.length) / nodeCount;
  let arcs = 0;
  let finds = 0;
  for (let sample = 1; sample <= BALLS; sample++) {
    const ball = [sampleOf(sample, nodeCount)];
    // For each node in the ball, the last place that led to it, from 1. So parallel and opposite arcs count once.
    const ledBy = new Int32Array(nodeCount);
    ledBy[ball[0]] = -1;
    for (let at = 0; at < ball.length && ball.length < size; at++) {
      if (hasMoreEnds(ends, ball[at], hubDegree)) continue;
      for (let end = ends.first[ball[at]]; end > 0; end = ends.next[end]) {
        const other = (end & 1 ? tails : heads)[(end >> 1) - 1];
        if (other === ball[at]) continue;
        if (ledBy[other] === 0) ball.push(other);
        if (ledBy[other] !== at + 1) arcs++;
        ledBy[other] = at + 1;
      }
    }
    finds += ball.length;
  }
  return arcs > LOCAL_ARCS_PER_FIND * finds;
}
