import { type Board, FREE, UNLIMITED } from "../board/board.ts";
import { forEachNeighbor } from "../board/neighbors.ts";
import type { Optimum } from "../board/outcome.ts";
import type { Solution } from "../flow/problem.ts";
import { ArcList, type BoardNetwork, countSteps, innerCapacities } from "./board-network.ts";

/** The pool is node 0. Without free cells it has no arcs, and its potential shifts all prices alike, to no effect. */
const POOL = 0;

export interface LeanNetwork {
  readonly network: BoardNetwork;
  /** A cell's nodes are `firstNode[cell]` to `firstNode[cell + 1] - 1`, in the order in, mid, out. */
  readonly firstNode: Int32Array;
}

/**
 * The three-node network without what a solver gains nothing from. Arcs at the source and the sink are always full, so
 * they become supplies. Where the goal is fixed, what leaves a cell settles what enters it, so `in` and `mid` are one
 * node; with no limit all three are, and a blocked cell has none. The steps are the first arcs.
 */
export function leanNetwork(board: Board): LeanNetwork {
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

/** A cell's price is the higher potential of `in` and `mid`, measured from the pool's. */
export function pricesOf(firstNode: Int32Array, potentials: Float64Array): Float64Array {
  const prices = new Float64Array(firstNode.length - 1);
  for (let cell = 0; cell < prices.length; cell++) {
    if (firstNode[cell] === firstNode[cell + 1]) continue;
    prices[cell] = Math.max(potentials[firstNode[cell]], potentials[midOf(firstNode, cell)]) - potentials[POOL];
  }
  return prices;
}

/** The board's optimum under other limits, as flows and potentials to start from. */
export function guessOf(board: Board, { network, firstNode }: LeanNetwork, { traffic, prices }: Optimum): Solution {
  const { tails, heads } = network;
  const flows = new Float64Array(tails.length);
  const potentials = new Float64Array(network.nodeCount);
  const excess = network.supplies.slice();
  const sentTo = new Int32Array(prices.length);
  let arc = 0;
  let exitPrice = 0;
  const carry = (amount: number) => {
    excess[tails[arc]] -= amount;
    excess[heads[arc]] += amount;
    flows[arc++] = amount;
  };
  const takeStep = (neighbor: number, cost: number) => {
    exitPrice = Math.min(exitPrice, prices[neighbor] + cost);
    carry(sentTo[neighbor]);
    sentTo[neighbor] = 0;
  };
  for (let cell = 0; cell < prices.length; cell++) {
    if (board.limits[cell] === 0) continue;
    for (let edge = traffic.firstEdge[cell]; edge < traffic.firstEdge[cell + 1]; edge++) {
      sentTo[traffic.to[edge]] = traffic.amount[edge];
    }
    exitPrice = prices[cell];
    forEachNeighbor(board, cell, takeStep);
    // A free cell's toll is on whichever inner arc fills first.
    const [entering, leaving] = innerCapacities(board, cell);
    potentials[midOf(firstNode, cell)] = entering + board.start[cell] > leaving ? prices[cell] : exitPrice;
    potentials[firstNode[cell + 1] - 1] = exitPrice;
    potentials[firstNode[cell]] = prices[cell];
  }
  // The steps settle the other arcs: in to mid, mid to out, and mid to the pool.
  for (let cell = 0; cell < prices.length; cell++) {
    const nodes = firstNode[cell + 1] - firstNode[cell];
    if (nodes === 3) carry(excess[tails[arc]]);
    if (nodes > 1) carry(0 - excess[heads[arc]]);
    if (nodes > 0 && board.goal[cell] === FREE) carry(excess[tails[arc]]);
  }
  return { flows, potentials };
}
