import { firstDirection as lowestBit } from "../board/neighbors.ts";
import { inBatches } from "../tuning/batches.ts";
import { batch, MOST_POLLED, MOST_WOKEN } from "./batch.ts";
import { IndexSet } from "./index-set.ts";
import { FROM, file, HOLDS, NEXT, NONE, SPACE, type Tables, TO, WORDS } from "./tables.ts";

/** The edges whose bits share a word of `awake`. */
const GROUP = 32;
const GROUPS_PER_CALL = 16;

/** 1 if an edge's sender holds a piece and its receiver none, and neither cell's mark is below `unused`. */
function canSwap(table: Int32Array, edge: number, unused: number): number {
  const sender = table[table[edge | FROM] | HOLDS];
  const receiver = table[table[edge | TO] | HOLDS];
  return ~(sender | (((sender - unused) | (receiver - unused)) >> 31)) & receiver & SPACE;
}

/** The list of an end that holds an edge up, by what the cells hold alone, or else `NONE`. */
function waitingListOf(table: Int32Array, edge: number): number {
  const from = table[edge | FROM];
  const to = table[edge | TO];
  const lacksPiece = 0 - (table[from | HOLDS] & SPACE);
  return (from & lacksPiece) | ((to | TO) & ~lacksPiece & ((table[to | HOLDS] & SPACE) - 1));
}

/**
 * Finds the edges that could swap. One that is *awake* is looked at in every round, which is quickest where most are busy.
 * One that *sleeps* is filed at an end that holds it up, and costs nothing until that cell changes.
 */
export class Watch {
  /** How many edges this round has looked at. */
  looks = 0;

  readonly #table: Int32Array;
  readonly #firstEdge: number;
  /** One bit for each edge. */
  readonly #awake: Int32Array;
  /** The groups in which an edge is awake. A round drains them, and puts back those that it needs again. */
  readonly #groups: IndexSet;
  #groupCount = 0;
  #polledGroups = 0;
  /** The lists that were too long to wake whole. */
  readonly #crowded = new Set<number>();

  /** Takes every edge out of its list, so that all start awake. */
  constructor({ table, cellCount, firstEdge, edgeCount }: Tables) {
    this.#table = table;
    this.#firstEdge = firstEdge;
    inBatches(1, cellCount, (first, last) => {
      for (let place = first; place < last; place++) table[(WORDS * place) | TO] = NONE;
    });
    const groups = Math.ceil(edgeCount / GROUP);
    this.#awake = new Int32Array(groups).fill(-1).fill(-1 >>> (GROUP * groups - edgeCount), -1);
    this.#groups = new IndexSet(groups);
    for (let group = 0; group < groups; group++) this.#groups.add(group);
  }

  /** Begins a round. With `restsIdle`, all the edges that are held up go to sleep first. */
  begin(restsIdle: boolean): void {
    if (this.#crowded.size > 0) {
      for (const list of this.#crowded) if (!this.#wakeOneOf(list)) this.#crowded.delete(list);
    }
    this.#groupCount = this.#groups.drain();
    this.#polledGroups = this.looks = 0;
    for (let at = 0; restsIdle && at < this.#groupCount; at++) this.#rest(this.#groups.drained[at]);
  }

  /** Lists the next awake edges that can swap in `batch.ready`, and returns where they end: 0 when none is left. */
  poll(unused: number): number {
    let end = 0;
    while (this.#polledGroups < this.#groupCount && end <= 2 * (MOST_POLLED - GROUP * GROUPS_PER_CALL)) {
      const first = this.#polledGroups;
      this.#polledGroups = Math.min(first + GROUPS_PER_CALL, this.#groupCount);
      end = this.#pollGroups(first, this.#polledGroups, unused, end);
    }
    return end;
  }

  /** Wakes the first `count` of `batch.lists`. The edges that can still swap in this round are listed as by `poll`. */
  wake(count: number, unused: number): number {
    const { lists, ready } = batch;
    const table = this.#table;
    let end = 0;
    for (let at = 0; at < count; at++) {
      const list = lists[at];
      let edge = table[list];
      for (let woken = 0; edge !== NONE && woken < MOST_WOKEN; woken++, edge = table[edge | NEXT]) {
        this.#rouse(edge);
        ready[end] = edge;
        end = (end + (canSwap(table, edge, unused) << 1)) | 0;
      }
      table[list] = edge;
      if (edge !== NONE) this.#crowded.add(list);
    }
    return end;
  }

  /** Puts the edges of `batch.ready` up to `end` to sleep. They must all be held up. */
  restOutbid(end: number): void {
    const { ready } = batch;
    const table = this.#table;
    for (let at = 0; at < end; at = (at + 2) | 0) {
      file(table, ready[at], waitingListOf(table, ready[at]));
      this.retire(ready[at], 1);
    }
  }

  /** Stops watching an edge that is awake, if `isDone` is 1. */
  retire(edge: number, isDone: number): void {
    const index = (edge - this.#firstEdge) >> 2;
    this.#awake[index >> 5] ^= isDone << (index & 31);
  }

  #pollGroups(first: number, last: number, unused: number, firstEnd: number): number {
    const { ready } = batch;
    const table = this.#table;
    let end = firstEnd | 0;
    let looks = 0;
    for (let at = first; at < last; at++) {
      const group = this.#groups.drained[at];
      const base = (this.#firstEdge + WORDS * GROUP * group) | 0;
      let bits = this.#awake[group];
      if (bits !== 0) this.#groups.add(group);
      for (; bits !== 0; bits &= (bits - 1) | 0) {
        const edge = (base + (lowestBit(bits) << 2)) | 0;
        ready[end] = edge;
        end = (end + (canSwap(table, edge, unused) << 1)) | 0;
        looks = (looks + 1) | 0;
      }
    }
    this.looks += looks;
    return end;
  }

  #rest(group: number): void {
    const table = this.#table;
    const base = (this.#firstEdge + WORDS * GROUP * group) | 0;
    let kept = 0;
    for (let bits = this.#awake[group]; bits !== 0; bits &= (bits - 1) | 0) {
      const edge = (base + (lowestBit(bits) << 2)) | 0;
      const list = waitingListOf(table, edge);
      file(table, edge, list);
      kept |= bits & (0 - bits) & ((list - 1) >> 31);
    }
    this.#awake[group] = kept;
  }

  #rouse(edge: number): void {
    const index = (edge - this.#firstEdge) >> 2;
    const before = this.#awake[index >> 5];
    this.#awake[index >> 5] = before | (1 << (index & 31));
    if (before === 0) this.#groups.add(index >> 5);
  }

  /**
   * Wakes an edge of a crowded list that can swap, so that its hub is not idle. Those before it go to sleep at their other
   * ends. Returns false if there is none.
   */
  #wakeOneOf(list: number): boolean {
    const table = this.#table;
    if ((table[(list & -WORDS) | HOLDS] ^ list) & SPACE) return false;
    for (let edge = table[list]; edge !== NONE; edge = table[list]) {
      const otherList = waitingListOf(table, edge);
      table[list] = table[edge | NEXT];
      if (otherList === NONE) {
        this.#rouse(edge);
        return true;
      }
      file(table, edge, otherList);
    }
    return false;
  }
}
