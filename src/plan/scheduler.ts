import type { Traffic } from "../board/outcome.ts";
import { greatest, isPositive, isZero } from "../tuning/branch-free.ts";
import { batch } from "./batch.ts";
import { AT_LAST, measureSteps } from "./distances.ts";
import { AMOUNT, FROM, HOLDS, PIECE, SPACE, TO, tablesOf, WEAR } from "./tables.ts";
import { Watch } from "./watch.ts";

/** After a round that looked at more edges than this for each swap, the idle ones go to sleep. */
const MOST_LOOKS_PER_SWAP = 10;

/*
 * Above the bit for what a cell holds is its *mark*. While edges bid, that is the best bid for the cell. Once the cell is used
 * it is negative, and lower in each round than in the last, so it needs no clearing.
 */
const MARK_STEP = 2;
const ABOVE_ALL_BIDS = 2 ** 30 - 1;
/** A space that no bid can claim, but that counts as unused in every round. */
const OPEN_AGAIN = -1;

/**
 * Turns traffic into rounds. Idle edges soon go to sleep, so all rounds together take O(swaps) time.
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
  readonly #watch: Watch;
  #chosenCount = 0;
  #length = 0;
  /** This round's mark for a used cell. */
  #used = 0 - MARK_STEP;

  constructor(start: Uint8Array, traffic: Traffic, follow: boolean) {
    const tables = tablesOf(start, traffic);
    this.#steps = measureSteps(tables, TO, PIECE, AT_LAST);
    this.#follow = follow;
    this.#table = tables.table;
    this.#indexes = tables.indexes;
    this.swaps = new Int32Array(2 * Math.min(tables.cellCount, tables.edgeCount));
    this.#watch = new Watch(tables);
  }

  /** Makes the next round and returns how many entries of `swaps` it fills: 0 when the plan is done. */
  next(): number {
    const watch = this.#watch;
    const unused = this.#used;
    // A queue goes on through the edges that sleep at the cell just left.
    const restsIdle = this.#follow || 2 * watch.looks > MOST_LOOKS_PER_SWAP * this.#length;
    watch.begin(restsIdle);
    this.#used -= MARK_STEP;
    this.#length = 0;
    for (let end = watch.poll(unused); end > 0; end ||= watch.poll(unused)) {
      this.#chosenCount = 0;
      this.#bid(end);
      // First the edges that won both their ends, then any others that still can. This needs no sort.
      const outbidEnd = this.#choose(this.#choose(end));
      this.#withdrawBids(outbidEnd);
      if (restsIdle) watch.restOutbid(outbidEnd);
      end = watch.wake(this.#swapChosen(), unused);
    }
    return this.#length;
  }

  #bid(end: number): void {
    const { ready } = batch;
    const table = this.#table;
    const steps = this.#steps;
    for (let at = 0; at < end; at = (at + 2) | 0) {
      const edge = ready[at];
      const from = table[edge | FROM];
      const to = table[edge | TO];
      // The plan ends no sooner than its busiest cell, and than its busiest edge with the trip that follows it.
      const roundsAhead = (table[edge | AMOUNT] + steps[to >> 2]) << 1;
      const bid = (table[from | WEAR] + table[to | WEAR] + roundsAhead) << 1;
      table[from | HOLDS] = greatest(table[from | HOLDS], bid | PIECE);
      table[to | HOLDS] = greatest(table[to | HOLDS], bid | SPACE);
      ready[at | 1] = bid | SPACE;
    }
  }

  /** Chooses the edges whose bids are the best at both ends, if those are still unused. Returns where the rest end. */
  #choose(end: number): number {
    const { ready, chosen } = batch;
    const table = this.#table;
    const used = this.#used | 0;
    const vacated = this.#follow ? OPEN_AGAIN : used | SPACE;
    let count = this.#chosenCount | 0;
    let outbidEnd = 0;
    for (let at = 0; at < end; at = (at + 2) | 0) {
      const edge = ready[at];
      const bid = ready[at | 1];
      const from = table[edge | FROM] | HOLDS;
      const to = table[edge | TO] | HOLDS;
      const sender = table[from];
      const receiver = table[to];
      const wins = ~((bid - sender) | (bid - receiver) | sender | receiver) >> 31;
      table[from] = sender ^ ((sender ^ vacated) & wins);
      table[to] = receiver ^ ((receiver ^ used) & wins);
      chosen[count] = ready[outbidEnd] = edge;
      ready[outbidEnd | 1] = ABOVE_ALL_BIDS;
      count = (count - wins) | 0;
      outbidEnd = (outbidEnd + (2 & ~wins)) | 0;
    }
    this.#chosenCount = count;
    return outbidEnd;
  }

  /** Clears the bids of the edges that lost, from the cells that nobody took. */
  #withdrawBids(end: number): void {
    const { ready } = batch;
    const table = this.#table;
    for (let at = 0; at < end; at = (at + 2) | 0) {
      const from = table[ready[at] | FROM] | HOLDS;
      const to = table[ready[at] | TO] | HOLDS;
      table[from] &= (table[from] >> 31) | SPACE;
      table[to] &= (table[to] >> 31) | SPACE;
    }
  }

  /** Returns how many lists of edges sleep at the cells that have changed. */
  #swapChosen(): number {
    const { chosen, lists } = batch;
    const table = this.#table;
    const indexes = this.#indexes;
    const watch = this.#watch;
    const { swaps } = this;
    let length = this.#length | 0;
    let count = 0;
    for (let at = 0, end = this.#chosenCount; at < end; at = (at + 1) | 0) {
      const edge = chosen[at];
      const from = table[edge | FROM];
      const to = table[edge | TO];
      watch.retire(edge, isZero(--table[edge | AMOUNT]));
      table[from | WEAR]--;
      table[to | WEAR]--;
      swaps[length] = indexes[from >> 2];
      swaps[length | 1] = indexes[to >> 2];
      length = (length + 2) | 0;
      lists[count] = from | TO;
      count = (count + isPositive(table[from | TO])) | 0;
      lists[count] = to | FROM;
      count = (count + isPositive(table[to | FROM])) | 0;
    }
    this.#length = length;
    return count;
  }
}
