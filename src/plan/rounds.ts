import { type Board, type Cell, cellAt, pairOf } from "../board/board.ts";
import type { Traffic } from "../board/outcome.ts";
import { Scheduler } from "./scheduler.ts";

export interface RoundOptions {
  /** Lets a piece enter a cell that another leaves in the same round, so that a queue moves as one. */
  readonly follow?: boolean;
}

/** A piece moves from the first cell to the second. */
export type Swap<Name = Cell> = [from: Name, to: Name];

/** Swaps that can be made at once. They are also legal one by one, in their order. */
export type Round<Name = Cell> = Swap<Name>[];

/** Where one piece goes. It steps from `cells[i]` to `cells[i + 1]` in round `rounds[i]`, counted from 0. */
export interface Route<Name = Cell> {
  readonly cells: Name[];
  readonly rounds: number[];
}

/** Each round as cell indexes: from, to, from, to... The next round overwrites it. */
export function* flatRounds(board: Board, traffic: Traffic, follow: boolean): Generator<Int32Array, void> {
  const scheduler = new Scheduler(board.start, traffic, follow);
  let round = scheduler.swaps;
  for (let length = scheduler.next(); length > 0; length = scheduler.next()) {
    if (length !== round.length) round = scheduler.swaps.subarray(0, length);
    yield round;
  }
}

/** The most cells whose names are kept for their next swap. */
const MAX_KEPT_NAMES = 2 ** 21;
/** With fewer swaps for each cell, keeping a name costs the garbage collector more than making it anew. */
const SWAPS_TO_SHARE_NAMES = 4;

/** The rounds of a plan of so many `swaps`, with the users' names for the cells. */
export function* namedRounds(board: Board, rounds: Iterable<Int32Array>, swaps: number): Generator<Round, void> {
  const cells = board.start.length;
  const names = new Array<Cell | undefined>(swaps < SWAPS_TO_SHARE_NAMES * cells ? 0 : Math.min(cells, MAX_KEPT_NAMES));
  const nameOf = (cell: number): Cell => {
    if (cell >= names.length) return cellAt(board, cell);
    names[cell] ??= cellAt(board, cell);
    return names[cell];
  };
  const nameAll = (flat: Int32Array): Round => {
    const round: Round = new Array(flat.length / 2);
    for (let index = 0; index < round.length; index++)
      round[index] = pairOf(nameOf(flat[2 * index]), nameOf(flat[2 * index + 1]));
    return round;
  };
  for (const flat of rounds) yield nameAll(flat);
}

/** One route a piece, in the order of their starting cells. */
export function routesOf(board: Board, rounds: Iterable<Int32Array>): Route[] {
  const routes: Route[] = [];
  const pieceOn = new Int32Array(board.start.length);
  for (let cell = 0; cell < pieceOn.length; cell++) {
    if (board.start[cell]) pieceOn[cell] = routes.push({ cells: [cellAt(board, cell)], rounds: [] }) - 1;
  }
  let round = 0;
  for (const flat of rounds) {
    for (let index = 0; index < flat.length; index += 2) {
      const piece = pieceOn[flat[index]];
      pieceOn[flat[index + 1]] = piece;
      routes[piece].cells.push(cellAt(board, flat[index + 1]));
      routes[piece].rounds.push(round);
    }
    round++;
  }
  return routes;
}
