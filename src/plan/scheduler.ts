import type { Traffic } from "../board/outcome.ts";
import { greatest, isPositive } from "../tuning/branch-free.ts";
import { prefetch } from "../tuning/prefetch.ts";
import { CellSet } from "./cell-set.ts";
import { AT_LAST, measureSteps } from "./distances.ts";
import { AMOUNT, FROM, file, HOLDS, NEXT, NONE, PIECE, SPACE, TO, tablesOf, WEAR, WORDS } from "./tables.ts";

/** How many edges a cell chooses among. No cell of a grid has more; a graph's hub must not weigh all of its own. */
const MOST_CHOICES = 8;

/** How many cells' edges bid against each other at a time: few enough that they stay in the cache. */
const BATCH = 1024;

/*
 * Above what a cell holds, one bit says that it is used in an even round and one in an odd round. The next round's look at
 * the cell clears it. The bits above those are the best bid for the cell.
 */
const USED_IN_EVEN = 2;
const USED_IN_ODD = 4;
const BID_SHIFT = 3;
const BELOW_BID = 7;
const ABOVE_ALL_BIDS = 2 ** 31 - 1;

/* No batch outlasts a call, so all schedulers share these, and V8 compiles their addresses in. */
const scratch = {
  /** The lists of edges that wait for their cells to be as they are now. */
  lists: /* @__PURE__ */ new Int32Array(BATCH + 1),
  farEnds: /* @__PURE__ */ new Int32Array(BATCH),
  /** The edges that could swap now, each followed by its bid. */
  ready: /* @__PURE__ */ new Int32Array(2 * (BATCH * MOST_CHOICES + 1)),
  chosen: /* @__PURE__ */ new Int32Array(BATCH + 1),
};

/**
 * Turns traffic into rounds. Every edge with traffic left is filed at one end that holds it up, and is looked at again
 * only when that cell changes, so all rounds together take O(swaps) time.
 *
 * Whether an edge can swap is as hard to predict as a coin. So each step is a loop without branches, which writes every
 * item to the next step's list and counts only those that belong there.
 */
export class Scheduler {
  /** The cells of the last round's swaps: from, to, from, to... */
  readonly swaps: Int32Array;

  readonly #follow: boolean;
  readonly #table: Int32Array;
  readonly #indexes: Int32Array;
  /** How far each cell is from one where a piece can stay. */
  readonly #steps: Int32Array;
  /** The cells to look at when the next round begins. */
  readonly #awake: CellSet;
  readonly #agenda: Int32Array;
  #readyEnd = 0;
  #chosenCount = 0;
  #length = 0;
  /** This round's mark for a used cell. */
  #used = USED_IN_ODD;

  constructor(start: Uint8Array, traffic: Traffic, follow: boolean) {
    const tables = tablesOf(start, traffic);
    const { table, cellCount, edgeCount } = tables;
    this.#steps = measureSteps(tables, TO, PIECE, AT_LAST);
    this.#follow = follow;
    this.#table = table;
    this.#indexes = tables.indexes;
    this.swaps = new Int32Array(2 * Math.min(cellCount, edgeCount));
    this.#awake = new CellSet(cellCount);
    for (let place = 1; place < cellCount; place++) this.#awake.add(place);
    this.#agenda = new Int32Array(cellCount);
  }

  /** Makes the next round and returns how many entries of `swaps` it fills: 0 when the plan is done. */
  next(): number {
    const count = this.#awake.drain(this.#agenda);
    this.#used ^= USED_IN_EVEN | USED_IN_ODD;
    this.#length = 0;
    for (let first = 0; first < count; first += BATCH) {
      let lists = this.#findLists(first, Math.min(first + BATCH, count));
      while (lists > 0) {
        this.#prefetchFarEnds(lists);
        this.#readyEnd = this.#chosenCount = 0;
        for (let turn = 1; lists > 0; turn++) lists = this.#gather(lists, MOST_CHOICES - turn);
        // First the edges that won both their ends, then any others that still can. This needs no sort.
        const outbidEnd = this.#choose(this.#readyEnd);
        if (outbidEnd > 0) this.#refile(this.#choose(outbidEnd));
        lists = this.#swapChosen();
      }
    }
    return this.#length;
  }

  #findLists(first: number, last: number): number {
    const { lists } = scratch;
    const table = this.#table;
    const agenda = this.#agenda;
    const used = this.#used;
    let count = 0;
    prefetch(table, WORDS, agenda, first, last);
    for (let at = first; at < last; at++) {
      const cell = agenda[at] << 2;
      const holds = table[cell | HOLDS] & (used | SPACE);
      const list = cell | (holds & SPACE);
      table[cell | HOLDS] = holds;
      lists[count] = list;
      // An earlier batch may have used the cell.
      count = (count + (((0 - table[list]) & (holds - USED_IN_EVEN)) >>> 31)) | 0;
    }
    return count;
  }

  /** Fetches the first edge of each list, and the cell at its other end. */
  #prefetchFarEnds(count: number): void {
    const { lists, farEnds } = scratch;
    const table = this.#table;
    for (let at = 0; at < count; at = (at + 1) | 0) farEnds[at] = table[table[lists[at]] | (~lists[at] & TO)] >> 2;
    prefetch(table, WORDS, farEnds, 0, count);
    prefetch(this.#steps, 1, farEnds, 0, count);
    prefetch(this.#indexes, 1, farEnds, 0, count);
  }

  /**
   * Takes one edge off each list. If ready it bids for both its ends, and if not it is filed at the other one. Returns
   * how many lists go on. With no `choicesLeft`, one stops at a ready edge.
   */
  #gather(count: number, choicesLeft: number): number {
    const { lists, ready } = scratch;
    const table = this.#table;
    const steps = this.#steps;
    const flaws = this.#used | SPACE;
    const hasEnough = choicesLeft <= 0;
    let readyEnd = this.#readyEnd;
    let kept = 0;
    for (let at = 0; at < count; at = (at + 1) | 0) {
      const list = lists[at];
      const edge = table[list];
      const next = table[edge | NEXT];
      const from = table[edge | FROM];
      const to = table[edge | TO];
      const sender = table[from | HOLDS];
      const receiver = table[to | HOLDS];
      const isHeld = (0 - ((sender | (receiver ^ SPACE)) & flaws)) >> 31;
      table[list] = next;
      file(table, edge, (list ^ (from | FROM) ^ (to | TO)) & isHeld);
      // The plan ends no sooner than its busiest cell, and than its busiest edge with the trip that follows it.
      const roundsAhead = (table[edge | AMOUNT] + steps[to >> 2]) << 1;
      const bid = ((table[from | WEAR] + table[to | WEAR] + roundsAhead) << BID_SHIFT) & ~isHeld;
      table[from | HOLDS] = greatest(sender, bid);
      table[to | HOLDS] = greatest(receiver, bid | (SPACE & ~isHeld));
      ready[readyEnd] = edge;
      ready[readyEnd | 1] = bid | BELOW_BID;
      readyEnd = (readyEnd + (2 & ~isHeld)) | 0;
      lists[kept] = list;
      if (hasEnough && isHeld === 0 && next !== NONE) this.#awake.add(list >> 2);
      else kept = (kept + isPositive(next)) | 0;
    }
    this.#readyEnd = readyEnd;
    return kept;
  }

  /** Chooses the edges whose bids are the best at both ends, if those are still unused. Returns where the rest end. */
  #choose(end: number): number {
    const { ready, chosen } = scratch;
    const table = this.#table;
    const used = this.#used;
    const vacated = this.#follow ? SPACE : SPACE | used;
    let count = this.#chosenCount;
    let outbidEnd = 0;
    for (let at = 0; at < end; at = (at + 2) | 0) {
      const edge = ready[at];
      const bid = ready[at | 1];
      const from = table[edge | FROM];
      const to = table[edge | TO];
      const sender = table[from | HOLDS];
      const receiver = table[to | HOLDS];
      // Both ends were ready, so one that has been used since holds the opposite.
      const wins = ~((bid - sender) | (bid - receiver) | ((sender | ~receiver) << 31)) >> 31;
      table[from | HOLDS] = sender ^ ((sender ^ vacated) & wins);
      table[to | HOLDS] = receiver ^ ((receiver ^ used) & wins);
      chosen[count] = ready[outbidEnd] = edge;
      ready[outbidEnd | 1] = ABOVE_ALL_BIDS;
      count = (count - wins) | 0;
      outbidEnd = (outbidEnd + (2 & ~wins)) | 0;
    }
    this.#chosenCount = count;
    return outbidEnd;
  }

  /** Files the edges that lost at an end that another took. */
  #refile(end: number): void {
    const { ready } = scratch;
    const table = this.#table;
    for (let at = 0; at < end; at += 2) {
      const edge = ready[at];
      const from = table[edge | FROM];
      const to = table[edge | TO];
      const sender = table[from | HOLDS];
      table[from | HOLDS] = sender & BELOW_BID;
      table[to | HOLDS] &= BELOW_BID;
      file(table, edge, (to | TO) ^ (((to | TO) ^ from) & (0 - (sender & SPACE))));
    }
  }

  /** Under the follow rule, the cells just left then take the next piece of their queues. Returns how many lists wait. */
  #swapChosen(): number {
    const { lists, chosen } = scratch;
    const table = this.#table;
    const indexes = this.#indexes;
    const awake = this.#awake;
    const follow = this.#follow;
    const { swaps } = this;
    let length = this.#length;
    let count = 0;
    for (let at = 0, end = this.#chosenCount; at < end; at++) {
      const edge = chosen[at];
      const from = table[edge | FROM];
      const to = table[edge | TO];
      file(table, edge, from & ((0 - --table[edge | AMOUNT]) >> 31));
      table[from | WEAR]--;
      table[to | WEAR]--;
      swaps[length++] = indexes[from >> 2];
      swaps[length++] = indexes[to >> 2];
      awake.add(to >> 2);
      if (follow) {
        lists[count] = from | TO;
        count += isPositive(table[from | TO]);
      } else awake.add(from >> 2);
    }
    this.#length = length;
    return count;
  }
}
