import type { Traffic } from "../board/outcome.ts";
import { greatest } from "../tuning/branch-free.ts";
import { CellSet } from "./cell-set.ts";
import { Distances } from "./distances.ts";

/** No list or edge is at this offset. */
const NONE = 0;

// A cell's fields lie side by side, and so do an edge's: a round hops about the board.
const HAS_PIECE = 0;
/** The last round in which the cell took part in a swap. */
const USED_IN = 1;
/** The first of the edges that wait for the cell to be empty, and of those that wait for it to hold a piece. */
const AWAIT_SPACE = 2;
const AWAIT_PIECE = 3;
const WEAR_LEFT = 4;
/** The highest urgency among the edges that now ask for the cell. */
const BEST_BID = 5;
/** How far a piece on the cell must go, at the least, to where a piece ends. */
const STEPS_TO_END = 6;
const CELL_SHIFT = 3;

const FROM = 0;
const TO = 1;
const AMOUNT_LEFT = 2;
const NEXT_WAITING = 3;
const EDGE_SHIFT = 2;

/** How many edges a cell chooses among. No cell of a grid has more; a graph's hub must not weigh all of its own. */
const MOST_CHOICES = 8;

/** How many edges bid against each other at a time: few enough that their cells stay in the cache. */
const BATCH = 2048;

/**
 * Turns traffic into rounds. Every edge with traffic left waits at one end that holds it up, and is looked at again
 * only when that cell changes, so all rounds together take O(swaps) time. Cells and edges are held as offsets into
 * their tables.
 */
export class Scheduler {
  /** The cells of the last round's swaps: from, to, from, to... */
  readonly swaps: Int32Array;

  readonly #follow: boolean;
  readonly #cells: Int32Array;
  readonly #edges: Int32Array;
  /** The edges that could swap now, and how urgent each is. */
  readonly #ready: Int32Array;
  readonly #urgency: Int32Array;
  /** The cells to look at when the next round begins. */
  readonly #awake: CellSet;
  readonly #agenda: Int32Array;
  #readyCount = 0;
  #length = 0;
  #round = 0;
  /** No piece may enter a cell that was used in this round: the current one, unless pieces may follow. */
  #barredRound = -1;

  constructor(start: Uint8Array, traffic: Traffic, follow: boolean) {
    const { to } = traffic;
    const distances = new Distances(start, traffic);
    const stepsToEnd = distances.downstream(distances.end, 1);
    const cells = new Int32Array(start.length << CELL_SHIFT);
    const edges = new Int32Array((to.length + 1) << EDGE_SHIFT);
    this.#follow = follow;
    this.#cells = cells;
    this.#edges = edges;
    this.swaps = new Int32Array(2 * Math.min(start.length, to.length));
    this.#ready = new Int32Array(to.length);
    this.#urgency = new Int32Array(to.length);
    this.#awake = new CellSet(start.length);
    this.#agenda = new Int32Array(start.length);
    this.#load(start, distances.from, traffic, stepsToEnd);
  }

  /** Cells without traffic are never touched. */
  #load(start: Uint8Array, origins: Int32Array, { to: targets, amount }: Traffic, stepsToEnd: Int32Array): void {
    const cells = this.#cells;
    const edges = this.#edges;
    for (let index = 0; index < targets.length; index++) {
      const edge = (index + 1) << EDGE_SHIFT;
      const from = origins[index] << CELL_SHIFT;
      const to = targets[index] << CELL_SHIFT;
      edges[edge + FROM] = from;
      edges[edge + TO] = to;
      edges[edge + AMOUNT_LEFT] = amount[index];
      cells[from + HAS_PIECE] = start[origins[index]];
      cells[to + HAS_PIECE] = start[targets[index]];
      cells[to + STEPS_TO_END] = stepsToEnd[targets[index]];
      cells[from + WEAR_LEFT] += amount[index];
      cells[to + WEAR_LEFT] += amount[index];
      this.#wait(edge, from + AWAIT_PIECE);
      if (cells[from + HAS_PIECE]) this.#wake(from);
    }
  }

  /** Makes the next round and returns how many entries of `swaps` it fills: 0 when the plan is done. */
  next(): number {
    const count = this.#awake.drain(this.#agenda);
    this.#round++;
    if (!this.#follow) this.#barredRound = this.#round;
    this.#length = 0;
    for (let index = 0; index < count; ) {
      index = this.#gatherBatch(index, count);
      this.#swapBatch();
    }
    return this.#length;
  }

  #gatherBatch(index: number, count: number): number {
    for (; index < count && this.#readyCount < BATCH; index++) {
      const cell = this.#agenda[index] << CELL_SHIFT;
      if (this.#cells[cell + USED_IN] !== this.#round) this.#gather(cell);
    }
    return index;
  }

  /** Under the follow rule, the cells just left then take the next piece of their queues, and so on back. */
  #swapBatch(): void {
    for (let followed = this.#length; this.#readyCount > 0; ) {
      this.#swapReady();
      if (!this.#follow) return;
      for (; followed < this.#length; followed += 2) this.#gather(this.swaps[followed] << CELL_SHIFT);
    }
  }

  #wake(cell: number): void {
    this.#awake.add(cell >> CELL_SHIFT);
  }

  #wait(edge: number, list: number): void {
    this.#edges[edge + NEXT_WAITING] = this.#cells[list];
    this.#cells[list] = edge;
  }

  /** The list in which a swap must wait because an end holds it up, or `NONE`. */
  #holdUp(from: number, to: number): number {
    const cells = this.#cells;
    const lacksPiece = (cells[from + HAS_PIECE] ^ 1) | +(cells[from + USED_IN] === this.#round);
    const lacksSpace = cells[to + HAS_PIECE] | +(cells[to + USED_IN] === this.#barredRound);
    const atTarget = (to + AWAIT_SPACE) & (0 - lacksSpace);
    return atTarget ^ ((atTarget ^ (from + AWAIT_PIECE)) & (0 - lacksPiece));
  }

  /** Goes through the edges that waited for the cell to be as it is now. Those that are ready bid for both their ends. */
  #gather(cell: number): void {
    const cells = this.#cells;
    const edges = this.#edges;
    const list = cell + AWAIT_SPACE + cells[cell + HAS_PIECE];
    for (let choices = 0; choices < MOST_CHOICES; ) {
      const edge = cells[list];
      if (edge === NONE) return;
      cells[list] = edges[edge + NEXT_WAITING];
      const from = edges[edge + FROM];
      const to = edges[edge + TO];
      const holdUp = this.#holdUp(from, to);
      if (holdUp !== NONE) {
        this.#wait(edge, holdUp);
        continue;
      }
      // The plan ends no sooner than its busiest cell, and than its busiest edge with the trip that follows it.
      const roundsAhead = 2 * (edges[edge + AMOUNT_LEFT] + cells[to + STEPS_TO_END]);
      const urgency = cells[from + WEAR_LEFT] + cells[to + WEAR_LEFT] + roundsAhead;
      cells[from + BEST_BID] = greatest(cells[from + BEST_BID], urgency);
      cells[to + BEST_BID] = greatest(cells[to + BEST_BID], urgency);
      this.#urgency[this.#readyCount] = urgency;
      this.#ready[this.#readyCount++] = edge;
      choices++;
    }
    this.#wake(cell);
  }

  /** Swaps over the edges that won both their ends, then over any others that still can. This needs no sort. */
  #swapReady(): void {
    const cells = this.#cells;
    const edges = this.#edges;
    const ready = this.#ready;
    let outbid = 0;
    for (let index = 0; index < this.#readyCount; index++) {
      const edge = ready[index];
      const best = greatest(cells[edges[edge + FROM] + BEST_BID], cells[edges[edge + TO] + BEST_BID]);
      if (this.#urgency[index] < best) ready[outbid++] = edge;
      else this.#trySwap(edge);
    }
    for (let index = 0; index < outbid; index++) this.#trySwap(ready[index]);
    this.#readyCount = 0;
  }

  #trySwap(edge: number): void {
    const cells = this.#cells;
    const edges = this.#edges;
    const from = edges[edge + FROM];
    const to = edges[edge + TO];
    cells[from + BEST_BID] = cells[to + BEST_BID] = 0;
    const holdUp = this.#holdUp(from, to);
    if (holdUp !== NONE) {
      this.#wait(edge, holdUp);
      return;
    }
    cells[from + HAS_PIECE] = 0;
    cells[to + HAS_PIECE] = 1;
    cells[from + USED_IN] = cells[to + USED_IN] = this.#round;
    cells[from + WEAR_LEFT]--;
    cells[to + WEAR_LEFT]--;
    if (--edges[edge + AMOUNT_LEFT] > 0) this.#wait(edge, from + AWAIT_PIECE);
    if (!this.#follow) this.#wake(from);
    this.#wake(to);
    this.swaps[this.#length++] = from >> CELL_SHIFT;
    this.swaps[this.#length++] = to >> CELL_SHIFT;
  }
}
