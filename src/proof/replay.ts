import { type Board, type Cell, type NodeId, UNLIMITED } from "../board/board.ts";
import { swapCost } from "../board/neighbors.ts";
import { counted } from "../board/values.ts";
import { greatest, isNonzero } from "../tuning/branch-free.ts";
import { nameCell, spellCell } from "./wording.ts";

export interface ReplayOptions {
  /** Lets a piece enter a cell that another leaves in the same round. */
  readonly follow?: boolean;
  /** False for a plain list of swaps, where each is made after the one before. The default is true. */
  readonly inRounds?: boolean;
}

/** The first thing wrong with a solution. */
export interface Fault {
  /** `"swap"`: an illegal swap. `"goal"`: the plan ends elsewhere. `"claim"`: a false statement. `"proof"`: bad prices. */
  readonly kind: "swap" | "goal" | "claim" | "proof";
  /** The illegal swap's number in the whole plan, and its round's, from 1. */
  readonly swap?: number;
  readonly round?: number;
  readonly message: string;
}

// A cell's fields lie side by side, so that a swap touches two cache lines.
const WEAR = 0;
/** The stamp of the last round that marked the cell, plus its marks. */
const MARKS = 1;
const FIELDS = 2;

/** A piece left the cell, or entered it, or crossed the 2 x 2 block whose top left it is. */
const LEFT = 1;
const ENTERED = 2;
const DIAGONAL = 4;
const STAMP_STEP = 8;
const LAST_STAMP = 2 ** 30 - STAMP_STEP;

/** Plays a plan swap by swap, in memory that depends only on the board. After the first fault it ignores the rest. */
export class Replay {
  readonly board: Board;
  /** The legal swaps so far, their cost, and the rounds that are closed. */
  swaps = 0;
  cost = 0;
  rounds = 0;
  fault: Fault | undefined;

  readonly #follow: boolean;
  readonly #inRounds: boolean;
  readonly #state: Int32Array;
  readonly #pieces: Uint8Array;
  /** Under the follow rule, where each cell's piece last went. */
  readonly #wentTo: Int32Array;
  /** This round's moves into a cell that still held a piece. */
  readonly #waiting: { from: number; to: number; swap: number }[] = [];
  #swapsBeforeRound = 0;
  #stamp = 0;
  #indexOfId: Map<NodeId, number> | undefined;

  constructor(board: Board, { follow = false, inRounds = true }: ReplayOptions = {}) {
    const cells = board.start.length;
    this.board = board;
    this.#inRounds = inRounds;
    this.#follow = follow && inRounds;
    // New memory that is read before it is written faults twice a page.
    this.#state = new Int32Array(FIELDS * cells).fill(0);
    this.#pieces = new Uint8Array(board.start);
    this.#wentTo = new Int32Array(this.#follow ? cells : 0);
  }

  /** Swaps two cells by their index. Returns false if the plan has a fault. */
  swap(from: number, to: number): boolean {
    if (this.fault) return false;
    const cells = this.board.limits.length;
    if (from >>> 0 !== from || from >= cells) return this.#refuse(`there is no cell with the index ${from}`);
    if (to >>> 0 !== to || to >= cells) return this.#refuse(`there is no cell with the index ${to}`);
    const cost = swapCost(this.board, from, to);
    if (cost === 0) return this.#refuse(whyApart(this.board, from, to));
    const isMade = this.#follow ? this.#moveInQueue(from, to) : this.#exchange(from, to);
    if (!isMade || !this.#claimDiagonal(from, to) || !this.#wearOut(from) || !this.#wearOut(to)) return false;
    this.swaps++;
    this.cost += cost;
    return true;
  }

  /** Swaps two cells by the users' names for them. */
  swapCells(from: Cell, to: Cell): boolean {
    if (this.fault) return false;
    const fromIndex = this.#indexOf(from);
    const toIndex = this.#indexOf(to);
    if (fromIndex >= 0 && toIndex >= 0) return this.swap(fromIndex, toIndex);
    return this.#refuse(`${spellCell(fromIndex < 0 ? from : to)} is not on the board`);
  }

  /** Closes the round. Returns false if the plan has a fault. */
  endRound(): boolean {
    if (this.fault || (this.#waiting.length > 0 && !this.#settleWaiting())) return false;
    if (this.#inRounds) this.rounds++;
    this.#swapsBeforeRound = this.swaps;
    this.#stamp = (this.#stamp + STAMP_STEP) & LAST_STAMP;
    if (this.#stamp === 0) for (let at = MARKS; at < this.#state.length; at += FIELDS) this.#state[at] = 0;
    return true;
  }

  /** Closes the last round if it is open, and checks that the plan ends at the goal. Returns the first fault. */
  end(): Fault | undefined {
    if (this.swaps > this.#swapsBeforeRound) this.endRound();
    const { goal } = this.board;
    const cell = this.fault ? -1 : firstMiss(goal, this.#pieces);
    if (cell >= 0) {
      const found = goal[cell] ? "is empty, but must hold a piece" : "holds a piece, but must be empty";
      this.fault = { kind: "goal", message: `The plan misses the goal: ${nameCell(this.board, cell)} ${found}.` };
    }
    return this.fault;
  }

  #indexOf(cell: Cell): number {
    const { board } = this;
    if (board.kind === "graph") {
      this.#indexOfId ??= new Map(board.ids.map((id, index) => [id, index]));
      return this.#indexOfId.get(cell as NodeId) ?? -1;
    }
    if (typeof cell !== "object") return -1;
    const row = cell[0];
    const column = cell[1];
    const isInside = row >>> 0 === row && row < board.rows && column >>> 0 === column && column < board.columns;
    return isInside ? row * board.columns + column : -1;
  }

  /** A swap that has both its cells to itself for the round. */
  #exchange(first: number, second: number): boolean {
    if (this.#inRounds && !(this.#occupy(first) && this.#occupy(second))) return false;
    const pieces = this.#pieces;
    const held = pieces[first];
    pieces[first] = pieces[second];
    pieces[second] = held;
    return true;
  }

  /** Gives a cell these marks for the round. Returns those of them that it had already. */
  #mark(cell: number, marks: number): number {
    const before = this.#marksOf(cell);
    this.#state[FIELDS * cell + MARKS] = before | marks;
    return before & marks;
  }

  /** Stamps only rise, so the greater one drops the marks of an earlier round. */
  #marksOf(cell: number): number {
    return greatest(this.#state[FIELDS * cell + MARKS], this.#stamp);
  }

  #occupy(cell: number): boolean {
    if (this.#mark(cell, LEFT | ENTERED) === 0) return true;
    const hint = this.#follow ? "" : " (only the follow rule lets one piece leave a cell as another enters)";
    return this.#refuse(`${nameCell(this.board, cell)} is used twice in the round${hint}`);
  }

  /** A move under the follow rule. A queue may be listed in any order, so a cell can hold two pieces for a while. */
  #moveInQueue(from: number, to: number): boolean {
    const { board } = this;
    const pieces = this.#pieces;
    if (pieces[from] === 0) return pieces[to] === 0 ? this.#exchange(from, to) : this.#moveInQueue(to, from);
    if (this.#marksOf(from) & ENTERED && pieces[from] === 1) {
      return this.#refuse(`the piece on ${nameCell(board, from)} moves twice in the round`);
    }
    if (this.#mark(to, ENTERED)) return this.#refuse(`${nameCell(board, to)} is entered twice in the round`);
    if (this.#marksOf(to) & LEFT && this.#wentTo[to] === from) {
      return this.#refuse(`the pieces on ${nameCell(board, from)} and ${nameCell(board, to)} pass through each other`);
    }
    this.#mark(from, LEFT);
    this.#wentTo[from] = to;
    pieces[from]--;
    if (++pieces[to] > 1) this.#waiting.push({ from, to, swap: this.swaps + 1 });
    return true;
  }

  /** A move into a cell that nobody left is a wasted swap of two pieces, and so cannot have a follower. */
  #settleWaiting(): boolean {
    const pieces = this.#pieces;
    for (const { from, to, swap } of this.#waiting.splice(0)) {
      if (pieces[to] === 1) continue;
      if (this.#marksOf(from) & ENTERED) {
        return this.#refuse(`a queue runs into the piece on ${nameCell(this.board, to)}, which stays`, swap);
      }
      pieces[from] = pieces[to] = 1;
    }
    return true;
  }

  #claimDiagonal(from: number, to: number): boolean {
    const { board } = this;
    if (board.kind !== "grid" || !this.#inRounds) return true;
    const { columns } = board;
    const sideways = (to % columns) - (from % columns);
    // A branch on this would be a guess, so a straight step claims nothing, in the first block.
    const ifDiagonal = 0 - (sideways & isNonzero(to - from - sideways));
    if (this.#mark(((from + to - columns) >> 1) & ifDiagonal, DIAGONAL & ifDiagonal) === 0) return true;
    return this.#refuse(`the swap of ${nameCell(board, from)} and ${nameCell(board, to)} crosses another`);
  }

  #wearOut(cell: number): boolean {
    const limit = this.board.limits[cell];
    if (++this.#state[FIELDS * cell + WEAR] <= limit || limit === UNLIMITED) return true;
    return this.#refuse(`${nameCell(this.board, cell)} goes over its limit of ${counted(limit, "swap")}`);
  }

  #refuse(why: string, swap = this.swaps + 1): false {
    const round = this.#inRounds ? this.rounds + 1 : undefined;
    const message = `Swap ${swap}${round ? `, in round ${round},` : ""} is illegal: ${why}.`;
    this.fault = { kind: "swap", swap, ...(round && { round }), message };
    return false;
  }
}

function firstMiss(goal: Uint8Array, pieces: Uint8Array): number {
  // A goal of 0 or 1 is missed by its opposite, and a free one by neither.
  for (let cell = 0; cell < goal.length; cell++) if (goal[cell] + pieces[cell] === 1) return cell;
  return -1;
}

function whyApart(board: Board, from: number, to: number): string {
  const blocked = [from, to].find((cell) => board.limits[cell] === 0);
  if (blocked !== undefined) return `${nameCell(board, blocked)} is blocked`;
  const cutsCorner = board.kind === "grid" && swapCost({ ...board, cutCorners: true }, from, to) > 0;
  const pair = `${nameCell(board, from)} and ${nameCell(board, to)}`;
  return cutsCorner ? `the swap of ${pair} cuts the corner of a blocked cell` : `${pair} are not neighbors`;
}
