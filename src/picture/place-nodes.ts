import type { Graph } from "../board/board.ts";

const SWEEPS = 80;
const DEGREE = Math.PI / 180;
const GOLDEN_ANGLE = 2.39996;

/**
 * Places a graph's nodes so that distances on the page come near distances in edges, by stress majorization. The
 * first guess measures from nodes at the graph's far ends, so that lattices and paths come out unfolded.
 */
export function placeNodes(graph: Graph): [xs: Float64Array, ys: Float64Array] {
  const hops = hopTable(graph);
  const farthest = (score: (node: number) => number) =>
    hops.reduce((best, _, node) => (score(node) > score(best) ? node : best), 0);
  const west = farthest((node) => hops[0][node]);
  const east = farthest((node) => hops[west][node]);
  const north = farthest((node) => Math.min(hops[west][node], hops[east][node]));
  const south = farthest((node) => Math.min(hops[west][node], hops[east][node], hops[north][node]));
  // A nudge parts the nodes that these four cannot tell apart.
  const xs = Float64Array.from(hops, (to, node) => (to[west] - to[east]) / 2 + Math.cos(node * GOLDEN_ANGLE) / 20);
  const ys = Float64Array.from(hops, (to, node) => (to[north] - to[south]) / 2 + Math.sin(node * GOLDEN_ANGLE) / 20);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (let node = 0; node < hops.length; node++) settle(node, hops[node], xs, ys);
  }
  straighten(graph, xs, ys);
  spreadOut(xs, ys);
  return [xs, ys];
}

/** The number of edges between each two nodes. Separate parts count as a little further than any other pair. */
function hopTable({ ids, firstLink, neighbor }: Graph): Int32Array[] {
  let longest = 1;
  const table = ids.map((_, root) => {
    const hops = new Int32Array(ids.length).fill(-1);
    hops[root] = 0;
    const queue = [root];
    for (const node of queue) {
      longest = Math.max(longest, hops[node]);
      for (let link = firstLink[node]; link < firstLink[node + 1]; link++) {
        if (hops[neighbor[link]] >= 0) continue;
        hops[neighbor[link]] = hops[node] + 1;
        queue.push(neighbor[link]);
      }
    }
    return hops;
  });
  return table.map((hops) => hops.map((count) => (count < 0 ? longest + 1 : count)));
}

/** Moves a node to the mean of where the others would have it, with the near ones counting most. */
function settle(node: number, hops: Int32Array, xs: Float64Array, ys: Float64Array): void {
  let x = 0;
  let y = 0;
  let total = 0;
  for (let other = 0; other < hops.length; other++) {
    if (other === node) continue;
    const across = xs[node] - xs[other];
    const down = ys[node] - ys[other];
    const stretch = hops[other] / (Math.sqrt(across * across + down * down) || 1);
    const weight = 1 / (hops[other] * hops[other]);
    x += weight * (xs[other] + stretch * across);
    y += weight * (ys[other] + stretch * down);
    total += weight;
  }
  if (total === 0) return;
  xs[node] = x / total;
  ys[node] = y / total;
}

/** Turns the picture so that as many edges as can be are level, with the first node toward the top left. */
function straighten({ firstLink, neighbor }: Graph, xs: Float64Array, ys: Float64Array): void {
  const edgesByDegree = new Int32Array(180);
  for (let node = 0; node < xs.length; node++) {
    for (const other of neighbor.subarray(firstLink[node], firstLink[node + 1])) {
      edgesByDegree[(Math.round(Math.atan2(ys[other] - ys[node], xs[other] - xs[node]) / DEGREE) + 180) % 180]++;
    }
  }
  const nearlyLevel = Array.from(edgesByDegree, (_, turn) =>
    edgesByDegree.reduce((sum, edges, degree) => sum + edges * Math.cos((degree - turn) * DEGREE) ** 32, 0),
  );
  const angle = nearlyLevel.indexOf(Math.max(...nearlyLevel)) * DEGREE;
  const across = xs.map((x, node) => Math.cos(angle) * x + Math.sin(angle) * ys[node]);
  const down = ys.map((y, node) => Math.cos(angle) * y - Math.sin(angle) * xs[node]);
  const firstLow = (axis: Float64Array) =>
    2 * axis[0] > Math.min(...axis) + Math.max(...axis) ? axis.map((at) => -at) : axis;
  xs.set(firstLow(across));
  ys.set(firstLow(down));
}

const LEAST_GAP = 0.6;
const MOST_SPREAD = 8;

/** Enlarges a crowded picture until its nodes no longer touch. */
function spreadOut(xs: Float64Array, ys: Float64Array): void {
  let gap = LEAST_GAP;
  for (let node = 0; node < xs.length; node++) {
    for (let other = 0; other < node; other++)
      gap = Math.min(gap, Math.hypot(xs[node] - xs[other], ys[node] - ys[other]));
  }
  const spread = Math.min(LEAST_GAP / gap, MOST_SPREAD);
  for (let node = 0; node < xs.length; node++) {
    xs[node] *= spread;
    ys[node] *= spread;
  }
}
