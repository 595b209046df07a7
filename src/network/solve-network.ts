import type { Board, Graph, Grid } from "../board/board.ts";
import { directionOf, forEachNeighbor } from "../board/neighbors.ts";
import type { Optimum, Outcome, Traffic } from "../board/outcome.ts";
import type { Clock } from "../clock.ts";
import { toColumns } from "../flow/columns.ts";
import { solveColumns } from "../flow/min-cost-flow.ts";
import { addSteps, emptyEdges, paddedIndex, trafficOfEdges } from "../plan/grid-traffic.ts";
import { guessOf, leanNetwork, pricesOf } from "./lean-network.ts";

/** Solves any board as a min-cost flow. It needs piece counts that can match, and no blocked cell that must change. */
export function solveNetwork(board: Board, clock: Clock, earlier?: Optimum): Outcome {
  const lean = leanNetwork(board);
  const { network, firstNode } = lean;
  const result = solveColumns(toColumns(network), {}, clock, earlier && guessOf(board, lean, earlier));
  if (result.status === "optimal") {
    const traffic = board.kind === "grid" ? gridTraffic(board, result.flows) : graphTraffic(board, result.flows);
    return { status: "optimal", traffic, prices: pricesOf(firstNode, result.potentials) };
  }
  if (result.status !== "infeasible") return { status: "stopped" };
  const potentials = new Float64Array(network.nodeCount);
  for (const node of result.cut.nodes) potentials[node] = result.cut.direction === "out" ? 1 : -1;
  return { status: "infeasible", prices: pricesOf(firstNode, potentials) };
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
