import { type Board, FREE, UNLIMITED } from "../board/board.ts";
import { type BoardInput, toBoard } from "../board/input.ts";
import { forEachNeighbor } from "../board/neighbors.ts";
import { MAX_ARCS, MAX_NODES } from "../flow/limits.ts";
import type { Network } from "../flow/types.ts";
import { InputError } from "../input-error.ts";

/** Each cell is three nodes: pieces arrive at `in`, start and end at `mid`, and leave from `out`. */
export const inNode = (cell: number): number => 3 * cell;
export const midNode = (cell: number): number => 3 * cell + 1;
export const outNode = (cell: number): number => 3 * cell + 2;

/** The cell that a node belongs to. The source, the sink and the pool come after the last cell's nodes. */
export const cellOfNode = (node: number): number => (node / 3) | 0;

/** The pool takes the pieces that end on free cells. The network of a board without any has no such node. */
export function terminalsOf({ start }: Board): { source: number; sink: number; pool: number } {
  const source = inNode(start.length);
  return { source, sink: source + 1, pool: source + 2 };
}

/**
 * A board as a min-cost flow problem with the same answer. First come the inner arcs, `in -> mid` at `2 * cell` and
 * `mid -> out` at `2 * cell + 1`; then the steps, `out -> in`, which alone have a cost; then the terminals' arcs.
 */
export interface BoardNetwork extends Network {
  readonly supplies: Float64Array;
  readonly tails: Int32Array;
  readonly heads: Int32Array;
  /** `Infinity` for steps, and inside a cell with no limit. */
  readonly capacities: Float64Array;
  readonly costs: Float64Array;
}

/** The capacities of `in -> mid` and `mid -> out`. A free cell has those that it would have if it changed. */
export function innerCapacities({ start, goal, limits }: Board, cell: number): [number, number] {
  if (limits[cell] === UNLIMITED) return [Infinity, Infinity];
  const half = limits[cell] >> 1;
  const odd = start[cell] === goal[cell] ? 0 : limits[cell] & 1;
  return start[cell] ? [half, half + odd] : [half + odd, half];
}

/** The classic three-node network of a board. */
export function boardNetwork(input: Board | BoardInput): BoardNetwork {
  const board = toBoard(input);
  const { start, goal } = board;
  const cells = start.length;
  const { source, sink, pool } = terminalsOf(board);
  const [pieces, fixed, free] = [countOf(start, 1), countOf(goal, 1), countOf(goal, FREE)];
  const nodeCount = (free > 0 ? pool : sink) + 1;
  const arcs = new ArcList(nodeCount, 2 * cells + countSteps(board) + pieces + fixed + (free > 0 ? free + 1 : 0));

  for (let cell = 0; cell < cells; cell++) {
    const [entering, leaving] = innerCapacities(board, cell);
    arcs.add(inNode(cell), midNode(cell), entering);
    arcs.add(midNode(cell), outNode(cell), leaving);
  }
  for (let cell = 0; cell < cells; cell++) {
    forEachNeighbor(board, cell, (neighbor, cost) => arcs.add(outNode(cell), inNode(neighbor), Infinity, cost));
  }
  for (let cell = 0; cell < cells; cell++) {
    if (start[cell]) arcs.add(source, midNode(cell), 1);
    if (goal[cell]) arcs.add(midNode(cell), goal[cell] === FREE ? pool : sink, 1);
  }
  if (free > 0) arcs.add(pool, sink, Math.max(pieces - fixed, 0));

  // The larger count: some solvers read supplies that do not balance as "at most", and would find a flow.
  const { network } = arcs;
  network.supplies[source] += Math.max(pieces, fixed);
  network.supplies[sink] -= Math.max(pieces, fixed);
  return network;
}

const countOf = (layer: Uint8Array, value: number) => layer.reduce((sum, held) => sum + (held === value ? 1 : 0), 0);

export function countSteps(board: Board): number {
  let steps = 0;
  const count = () => steps++;
  for (let cell = 0; cell < board.start.length; cell++) forEachNeighbor(board, cell, count);
  return steps;
}

/** Fills a network of a known size, one arc at a time. */
export class ArcList {
  readonly network: BoardNetwork;
  #count = 0;

  constructor(nodeCount: number, arcCount: number) {
    if (nodeCount > MAX_NODES || arcCount > MAX_ARCS) {
      const size = `${nodeCount} nodes and ${arcCount} arcs`;
      throw new InputError(`the board's network has ${size}, but the limits are ${MAX_NODES} and ${MAX_ARCS}`);
    }
    this.network = {
      nodeCount,
      supplies: new Float64Array(nodeCount),
      tails: new Int32Array(arcCount),
      heads: new Int32Array(arcCount),
      capacities: new Float64Array(arcCount),
      costs: new Float64Array(arcCount),
    };
  }

  add(tail: number, head: number, capacity: number, cost = 0): void {
    const { tails, heads, capacities, costs } = this.network;
    const arc = this.#count++;
    tails[arc] = tail;
    heads[arc] = head;
    capacities[arc] = capacity;
    costs[arc] = cost;
  }
}
