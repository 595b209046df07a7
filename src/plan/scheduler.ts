import type { Traffic } from "../board/outcome.ts";
import { greatest, isPositive } from "../tuning/branch-free.ts";
import { CellSet } from "./cell-set.ts";
import { measureSteps } from "./distances.ts";
import {
  AMOUNT,
  BEST_BID,
  CELL_SHIFT,
  FROM,
  HOLDS,
  HOLDS_AT_LAST,
  INDEX,
  NEXT,
  NONE,
  PIECE,
  STEPS,
  TO,
  tablesOf,
  WEAR,
} from "./tables.ts";

/** How many edges a cell chooses among. No cell of a grid has more; a graph's hub must not weigh all of its own. */
const MOST_CHOICES = 8;

/** How many cells' edges bid against each other at a time: few enough that they stay in the cache. */
const BATCH = 1024;

const ABOVE_ALL_BIDS = 2 ** 30 - 1;

/** All ones unless `holds` is a round from 1 to `round`. */
const isLacking = (holds: number, round: number) => (holds | (round - holds)) >> 31;

/**
 * Turns traffic into rounds. Every edge with traffic left is filed at one end that holds it up, and is looked at again
 * only when that cell changes, so all rounds together take O(swaps) time. What a cell `HOLDS` also says from which
 * round on: 5 is a piece that may leave in round 5, and -5 a space that may be filled then.
 *
 * Whether an edge can swap is as hard to predict as a coin. So each step is a loop without branches, which writes every
 * item to the next step's list and counts only those that belong there.
 */
export class Scheduler {
  /** The cells of the last round's swaps: from, to, from, to... */
  readonly swaps: Int32Array;

  readonly #follow: boolean;
  readonly #cells: Int32Array;
  readonly #edges: Int32Array;
  /** The cells to look at when the next round begins. */
  readonly #awake: CellSet;
  readonly #agenda: Int32Array;
  /** The lists of edges that wait for their cells to be as they are now. */
  readonly #lists: Int32Array;
  /** The edges that could swap now, each followed by its urgency. */
  readonly #ready: Int32Array;
  readonly #outbid: Int32Array;
  readonly #chosen: Int32Array;
  #readyEnd = 0;
  #chosenCount = 0;
  #length = 0;
  #round = 0;

  constructor(start: Uint8Array, traffic: Traffic, follow: boolean) {
    const tables = tablesOf(start, traffic);
    const { cellCount, edgeCount } = tables;
    measureSteps(tables, TO, HOLDS_AT_LAST, PIECE);
    this.#follow = follow;
    this.#cells = tables.cells;
    this.#edges = tables.edges;
    this.swaps = new Int32Array(2 * Math.min(cellCount, edgeCount));
    this.#lists = new Int32Array(Math.min(cellCount, BATCH + 1));
    this.#chosen = new Int32Array(this.#lists.length);
    this.#ready = new Int32Array(2 * Math.min(edgeCount, BATCH * MOST_CHOICES + 1));
    this.#outbid = new Int32Array(this.#ready.length);
    this.#agenda = new Int32Array(cellCount);
    this.#awake = new CellSet(cellCount);
    for (let cell = 1; cell < cellCount; cell++) this.#awake.add(cell);
  }

  /** Makes the next round and returns how many entries of `swaps` it fills: 0 when the plan is done. */
  next(): number {
    const count = this.#awake.drain(this.#agenda);
    this.#round++;
    this.#length = 0;
    for (let first = 0; first < count; first += BATCH) {
      let lists = this.#findLists(first, Math.min(first + BATCH, count));
      while (lists > 0) {
        this.#readyEnd = this.#chosenCount = 0;
        for (let turn = 1; lists > 0; turn++) lists = this.#gather(lists, turn >= MOST_CHOICES);
        // First the edges that won both their ends, then any others that still can. This needs no sort.
        const outbidEnd = this.#choose(this.#ready, this.#readyEnd);
        if (outbidEnd > 0) this.#refile(this.#choose(this.#outbid, outbidEnd));
        lists = this.#swapChosen();
      }
    }
    return this.#length;
  }

  #findLists(first: number, last: number): number {
    const cells = this.#cells;
    const agenda = this.#agenda;
    const lists = this.#lists;
    const round = this.#round;
    let count = 0;
    for (let at = first; at < last; at++) {
      const cell = agenda[at] << CELL_SHIFT;
      const holds = cells[cell | HOLDS];
      const list = cell | (holds >>> 31);
      lists[count] = list;
      // An earlier batch may have used the cell.
      count += ((0 - cells[list]) & ~(round - holds) & ~(round + holds)) >>> 31;
    }
    return count;
  }

  /**
   * Takes one edge off each list. If ready it bids for both its ends, and if not it is filed at the other one. Returns
   * how many lists go on. One that `hasEnough` choices stops at a ready edge.
   */
  #gather(count: number, hasEnough: boolean): number {
    const cells = this.#cells;
    const edges = this.#edges;
    const lists = this.#lists;
    const ready = this.#ready;
    const round = this.#round;
    let readyEnd = this.#readyEnd;
    let kept = 0;
    for (let at = 0; at < count; at++) {
      const list = lists[at];
      const edge = cells[list];
      const next = edges[edge | NEXT];
      const from = edges[edge | FROM];
      const to = edges[edge | TO];
      const isHeld = isLacking(cells[from | HOLDS], round) | isLacking(0 - cells[to | HOLDS], round);
      const otherList = (list ^ (from | FROM) ^ (to | TO)) & isHeld;
      cells[list] = next;
      edges[edge | NEXT] = cells[otherList];
      cells[otherList] = edge;
      // The plan ends no sooner than its busiest cell, and than its busiest edge with the trip that follows it.
      const roundsAhead = (edges[edge | AMOUNT] + cells[to | STEPS]) << 1;
      const urgency = (cells[from | WEAR] + cells[to | WEAR] + roundsAhead) & ~isHeld;
      cells[from | BEST_BID] = greatest(cells[from | BEST_BID], urgency);
      cells[to | BEST_BID] = greatest(cells[to | BEST_BID], urgency);
      ready[readyEnd] = edge;
      ready[readyEnd | 1] = urgency;
      readyEnd += 2 & ~isHeld;
      lists[kept] = list;
      if (hasEnough && isHeld === 0 && next !== NONE) this.#awake.add(list >> CELL_SHIFT);
      else kept += isPositive(next);
    }
    this.#readyEnd = readyEnd;
    return kept;
  }

  /** Chooses the edges whose bids are the best at both ends, if those are still unused. Returns where the rest end. */
  #choose(bids: Int32Array, end: number): number {
    const cells = this.#cells;
    const edges = this.#edges;
    const chosen = this.#chosen;
    const outbid = this.#outbid;
    const round = this.#round;
    const spaceFrom = this.#follow ? round : round + 1;
    let count = this.#chosenCount;
    let outbidEnd = 0;
    for (let at = 0; at < end; at += 2) {
      const edge = bids[at];
      const urgency = bids[at | 1];
      const from = edges[edge | FROM];
      const to = edges[edge | TO];
      const sender = cells[from | HOLDS];
      const receiver = cells[to | HOLDS];
      // Both ends were ready, so one that has been used since holds the opposite.
      const wins = ~((urgency - cells[from | BEST_BID]) | (urgency - cells[to | BEST_BID]) | sender | ~receiver) >> 31;
      cells[from | HOLDS] = sender ^ ((sender ^ (0 - spaceFrom)) & wins);
      cells[to | HOLDS] = receiver ^ ((receiver ^ (round + 1)) & wins);
      chosen[count] = outbid[outbidEnd] = edge;
      outbid[outbidEnd | 1] = ABOVE_ALL_BIDS;
      count -= wins;
      outbidEnd += 2 & ~wins;
    }
    this.#chosenCount = count;
    return outbidEnd;
  }

  /** Files the edges that lost at an end that another took. */
  #refile(end: number): void {
    const cells = this.#cells;
    const edges = this.#edges;
    const outbid = this.#outbid;
    for (let at = 0; at < end; at += 2) {
      const edge = outbid[at];
      const from = edges[edge | FROM];
      const to = edges[edge | TO];
      const list = (to | TO) ^ (((to | TO) ^ from) & (cells[from | HOLDS] >> 31));
      cells[from | BEST_BID] = cells[to | BEST_BID] = 0;
      edges[edge | NEXT] = cells[list];
      cells[list] = edge;
    }
  }

  /** Under the follow rule, the cells just left then take the next piece of their queues. Returns how many lists wait. */
  #swapChosen(): number {
    const cells = this.#cells;
    const edges = this.#edges;
    const chosen = this.#chosen;
    const lists = this.#lists;
    const awake = this.#awake;
    const follow = this.#follow;
    const { swaps } = this;
    let length = this.#length;
    let count = 0;
    for (let at = 0, end = this.#chosenCount; at < end; at++) {
      const edge = chosen[at];
      const from = edges[edge | FROM];
      const to = edges[edge | TO];
      const list = from & ((0 - --edges[edge | AMOUNT]) >> 31);
      edges[edge | NEXT] = cells[list];
      cells[list] = edge;
      cells[from | BEST_BID] = cells[to | BEST_BID] = 0;
      cells[from | WEAR]--;
      cells[to | WEAR]--;
      swaps[length++] = cells[from | INDEX];
      swaps[length++] = cells[to | INDEX];
      awake.add(to >> CELL_SHIFT);
      if (follow) {
        lists[count] = from | TO;
        count += isPositive(cells[from | TO]);
      } else awake.add(from >> CELL_SHIFT);
    }
    this.#length = length;
    return count;
  }
}
