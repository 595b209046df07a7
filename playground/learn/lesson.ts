import {
  type Board,
  type BoardNetwork,
  boardNetwork,
  cellOfNode,
  solve,
  type Traffic,
  terminalsOf,
  toResult,
} from "swapflow";
import { augmentingPaths, type FlowPath } from "swapflow/flow";
import { type Timeline, timelineOf } from "../stage/timeline.ts";

/** The most cells that a board may have to be stepped through: the contest's 20 x 20. */
export const MAX_LESSON_CELLS = 400;

/** A path's step from cell to cell. One that undoes runs against an earlier step, and takes that back. */
export interface Move {
  readonly from: number;
  readonly to: number;
  readonly undoes: boolean;
}

/** The network's flow after one more augmenting path. */
export interface Stage {
  /** The cells where the path leaves the source and where it reaches the sink. */
  readonly first: number;
  readonly last: number;
  readonly moves: readonly Move[];
  readonly cost: number;
  /** Whether the path moves a piece on that had been left on a free cell. */
  readonly usesPool: boolean;
  readonly totalCost: number;
  readonly traffic: Traffic;
  /** For each cell in turn, the flow on `in -> mid`, on `mid -> out`, from the source, and toward the sink. */
  readonly cellFlows: Int32Array;
}

export interface Lesson {
  /** The flow that the source has to send. */
  readonly needed: number;
  /** The number of paths that cost nothing, which are told as one step. */
  readonly staying: number;
  /** After the paths that cost nothing, and then after each other path. */
  readonly stages: readonly Stage[];
  /** The swaps that this very flow turns into, if it is complete. */
  readonly timeline: Timeline | undefined;
}

type Path = Pick<FlowPath, "nodes" | "steps" | "unitCost">;

const NO_PATH: Path = { nodes: [], steps: [], unitCost: 0 };

/** Runs the classic method on a board's three-node network, and notes the flow after each path. */
export function lessonOf(board: Board): Lesson {
  const { supplies, ...network } = boardNetwork(board);
  const { source, sink } = terminalsOf(board);
  const flow = new Int32Array(network.tails.length);
  const stageAfter = (path: Path, earlierCost: number): Stage => ({
    ...traceOf(board, network, path),
    totalCost: earlierCost + path.unitCost,
    traffic: trafficOf(board, network, flow),
    cellFlows: cellFlowsOf(board, network, flow),
  });
  const stages = [stageAfter(NO_PATH, 0)];
  let staying = 0;
  for (const path of augmentingPaths(network, { source, sink })) {
    for (const { arc, forward } of path.steps) flow[arc] += forward ? path.amount : -path.amount;
    if (path.unitCost > 0) stages.push(stageAfter(path, stages[stages.length - 1].totalCost));
    else [staying, stages[0]] = [staying + 1, stageAfter(NO_PATH, 0)];
  }
  return { needed: supplies[source], staying, stages, timeline: swapsOf(board, stages[stages.length - 1].traffic) };
}

/** The solver may settle a tie otherwise, so the swaps come from the lesson's own traffic. Any optimal prices fit it. */
function swapsOf(board: Board, traffic: Traffic): Timeline | undefined {
  const best = solve(board);
  if (best.status !== "optimal") return undefined;
  const plan = toResult(board, { status: "optimal", traffic, prices: best.prices });
  return plan.status === "optimal" ? timelineOf(plan, false) : undefined;
}

type Arcs = Omit<BoardNetwork, "supplies">;

function traceOf(board: Board, { costs }: Arcs, { nodes, steps, unitCost }: Path) {
  const { source, pool } = terminalsOf(board);
  const cells = nodes.filter((node) => node < source).map(cellOfNode);
  const moves = steps.flatMap(({ arc, forward }, at) =>
    costs[arc] > 0 ? [{ from: cellOfNode(nodes[at]), to: cellOfNode(nodes[at + 1]), undoes: !forward }] : [],
  );
  const usesPool = nodes.slice(0, -2).includes(pool);
  return { first: cells[0] ?? -1, last: cells.at(-1) ?? -1, moves, cost: unitCost, usesPool };
}

/** The steps are the arcs with a cost, and come in the order of the cells that they leave. */
function trafficOf({ start }: Board, { tails, heads, costs }: Arcs, flow: Int32Array): Traffic {
  const firstEdge = new Int32Array(start.length + 1);
  const used: number[] = [];
  for (let arc = 0; arc < flow.length; arc++) {
    if (costs[arc] > 0 && flow[arc] > 0) firstEdge.fill(used.push(arc), cellOfNode(tails[arc]) + 1);
  }
  return {
    firstEdge,
    to: Int32Array.from(used, (arc) => cellOfNode(heads[arc])),
    amount: Int32Array.from(used, (arc) => flow[arc]),
  };
}

function cellFlowsOf(board: Board, { tails, heads }: Arcs, flow: Int32Array): Int32Array {
  const { source } = terminalsOf(board);
  const flows = new Int32Array(4 * board.start.length);
  for (let cell = 0; cell < board.start.length; cell++) flows.set(flow.subarray(2 * cell, 2 * cell + 2), 4 * cell);
  for (let arc = 0; arc < flow.length; arc++) {
    if (tails[arc] === source) flows[4 * cellOfNode(heads[arc]) + 2] = flow[arc];
    else if (tails[arc] < source && heads[arc] > source) flows[4 * cellOfNode(tails[arc]) + 3] = flow[arc];
  }
  return flows;
}
