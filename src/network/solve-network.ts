import { type Board, FREE, type Graph, type Grid, UNLIMITED } from "../board/board.ts";
import { directionOf, forEachNeighbor } from "../board/neighbors.ts";
import type { Outcome, Traffic } from "../board/outcome.ts";
import type { Clock } from "../clock.ts";
import { toColumns } from "../flow/columns.ts";
import { solveColumns } from "../flow/min-cost-flow.ts";
import { addSteps, emptyEdges, paddedIndex, trafficOfEdges } from "../plan/grid-traffic.ts";
import { ArcList, type BoardNetwork, countSteps, innerCapacities } from "./board-network.ts";

/** The pool is node 0. Without free cells it has no arcs, and its potential shifts all prices alike, to no effect. */
const POOL = 0;

/**
 * The three-node network without what a solver gains nothing from. Arcs at the source and the sink are always full, so
 * they become supplies. Where the goal is fixed, what leaves a cell settles what enters it, so `in` and `mid` are one
 * node; with no limit all three are, and a blocked cell has none. A cell's nodes are `firstNode[cell]` to
 * `firstNode[cell + 1] - 1`, in the order in, mid, out. The steps are the first arcs.
 */
function leanNetwork(board: Board): { network: BoardNetwork; firstNode: Int32Array } {
  const { start, goal, limits } = board;
  const cells = start.length;
  const firstNode = new Int32Array(cells + 1);
  firstNode[0] = POOL + 1;
  let arcCount = countSteps(board);
  for (let cell = 0; cell < cells; cell++) {
    const nodes = limits[cell] === 0 ? 0 : limits[cell] === UNLIMITED ? 1 : goal[cell] === FREE ? 3 : 2;
    firstNode[cell + 1] = firstNode[cell] + nodes;
    if (nodes > 0) arcCount += nodes - 1 + (goal[cell] === FREE ? 1 : 0);
  }
  const arcs = new ArcList(firstNode[cells], arcCount);
  for (let cell = 0; cell < cells; cell++) {
    const out = firstNode[cell + 1] - 1;
    forEachNeighbor(board, cell, (neighbor, cost) => arcs.add(out, firstNode[neighbor], Infinity, cost));
  }
  const { network } = arcs;
  for (let cell = 0; cell < cells; cell++) {
    if (limits[cell] === 0) continue;
    const mid = midOf(firstNode, cell);
    const supply = start[cell] - (goal[cell] === 1 ? 1 : 0);
    if (limits[cell] !== UNLIMITED) {
      const [entering, leaving] = innerCapacities(board, cell);
      if (goal[cell] === FREE) arcs.add(mid - 1, mid, entering);
      arcs.add(mid, mid + 1, Math.min(leaving, entering + supply));
    }
    if (goal[cell] === FREE) arcs.add(mid, POOL, 1);
    network.supplies[mid] = supply;
    network.supplies[POOL] -= supply;
  }
  return { network, firstNode };
}

const midOf = (firstNode: Int32Array, cell: number) => (firstNode[cell] + firstNode[cell + 1] - 1) >> 1;

/** Solves any board as a min-cost flow. It needs piece counts that can match, and no blocked cell that must change. */
export function solveNetwork(board: Board, clock: Clock): Outcome {
  const { network, firstNode } = leanNetwork(board);
  const result = solveColumns(toColumns(network), {}, clock);
  if (result.status === "optimal") {
    const traffic = board.kind === "grid" ? gridTraffic(board, result.flows) : graphTraffic(board, result.flows);
    return { status: "optimal", traffic, prices: pricesOf(firstNode, result.potentials) };
  }
  if (result.status !== "infeasible") return { status: "stopped" };
  const potentials = new Float64Array(network.nodeCount);
  for (const node of result.cut.nodes) potentials[node] = result.cut.direction === "out" ? 1 : -1;
  return { status: "infeasible", prices: pricesOf(firstNode, potentials) };
}

/** A cell's price is the higher potential of `in` and `mid`, measured from the pool's. */
function pricesOf(firstNode: Int32Array, potentials: Float64Array): Float64Array {
  const prices = new Float64Array(firstNode.length - 1);
  for (let cell = 0; cell < prices.length; cell++) {
    if (firstNode[cell] === firstNode[cell + 1]) continue;
    prices[cell] = Math.max(potentials[firstNode[cell]], potentials[midOf(firstNode, cell)]) - potentials[POOL];
  }
  return prices;
}

/** Calls `visit` for each step that carries pieces, in the order of the cells that they leave. */
function forEachStep(board: Board, flows: Float64Array, visit: (from: number, to: number, amount: number) => void) {
  let arc = 0;
  let cell = 0;
  const visitIfUsed = (neighbor: number) => {
    if (flows[arc] > 0) visit(cell, neighbor, flows[arc]);
    arc++;
  };
  for (; cell < board.start.length; cell++) forEachNeighbor(board, cell, visitIfUsed);
}

function gridTraffic(grid: Grid, flows: Float64Array): Traffic {
  const { columns } = grid;
  const edges = emptyEdges(grid);
  forEachStep(grid, flows, (from, to, amount) => {
    const [row, column] = [Math.floor(from / columns), from % columns];
    const direction = directionOf(Math.floor(to / columns) - row, (to % columns) - column);
    addSteps(edges, paddedIndex(edges, row, column), direction, amount);
  });
  return trafficOfEdges(grid, edges);
}

function graphTraffic(graph: Graph, flows: Float64Array): Traffic {
  const firstEdge = new Int32Array(graph.start.length + 1);
  const to: number[] = [];
  const amount: number[] = [];
  forEachStep(graph, flows, (from, neighbor, pieces) => {
    firstEdge[from + 1]++;
    to.push(neighbor);
    amount.push(pieces);
  });
  for (let cell = 1; cell < firstEdge.length; cell++) firstEdge[cell] += firstEdge[cell - 1];
  return { firstEdge, to: Int32Array.from(to), amount: Int32Array.from(amount) };
}
