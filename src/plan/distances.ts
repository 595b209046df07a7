import { inBatches } from "../tuning/batches.ts";
import { isPositive } from "../tuning/branch-free.ts";
import { type Content, type End, HOLDS, NEXT, NONE, type Tables, WEAR, WORDS } from "./tables.ts";

/** More steps than any board has. */
export const FAR = 2 ** 28;

/** Before all the traffic has passed, and after. Each swap changes what a cell holds, so odd wear does. */
export const AT_FIRST = 0;
export const AT_LAST = 1;
export type Time = typeof AT_FIRST | typeof AT_LAST;

const EDGES_PER_CALL = 256;

interface Search {
  readonly table: Int32Array;
  readonly steps: Int32Array;
  readonly filedAt: End;
  /** The edges whose near ends are at one distance, and those that are one further. */
  near: Int32Array;
  nearCount: number;
  far: Int32Array;
  farCount: number;
}

/**
 * Each cell's distance along the traffic from the nearest cell that holds `content` at `time`, by its offset over `WORDS`.
 * That cell is downstream if the edges are filed at `TO`, and upstream if at `FROM`.
 */
export function measureSteps({ table, cellCount }: Tables, filedAt: End, content: Content, time: Time): Int32Array {
  const [steps, near, far] = [0, 1, 2].map(() => new Int32Array(cellCount));
  const search = { table, steps, filedAt, near, nearCount: 0, far, farCount: 0 };
  inBatches(1, cellCount, (first, last) => findSources(search, content, time, first, last));
  for (let distance = 1; search.farCount > 0; distance++) {
    [search.near, search.far] = [search.far, search.near];
    search.nearCount = search.farCount;
    search.farCount = 0;
    while (search.nearCount > 0) advance(search, distance);
  }
  return steps;
}

function findSources(search: Search, content: Content, time: Time, first: number, last: number): void {
  const { table, steps, filedAt, far } = search;
  let count = search.farCount;
  for (let place = first; place < last; place++) {
    const cell = WORDS * place;
    const isOther = table[cell | HOLDS] ^ (table[cell | WEAR] & time) ^ content;
    const edge = table[cell | filedAt];
    steps[place] = FAR & (0 - isOther);
    far[count] = edge;
    count += ~isOther & isPositive(edge);
  }
  search.farCount = count;
}

/** Crosses the last few near edges, each of which gives way to the next of its list. */
function advance(search: Search, distance: number): void {
  const { table, steps, filedAt, near, nearCount, far } = search;
  let { farCount } = search;
  let kept = Math.max(0, nearCount - EDGES_PER_CALL);
  // Loads that nothing waits for bring the cells into the cache together.
  let bits = 0;
  for (let at = kept; at < nearCount; at++) bits |= table[table[near[at] | (filedAt ^ 1)]];
  table[NONE] = bits;
  for (let at = kept; at < nearCount; at++) {
    const edge = near[at];
    const cell = table[edge | (filedAt ^ 1)];
    const gain = distance - steps[cell >> 2];
    const onward = table[cell | filedAt];
    steps[cell >> 2] += gain & (gain >> 31);
    far[farCount] = onward;
    farCount += (gain & (0 - onward)) >>> 31;
    const next = table[edge | NEXT];
    near[kept] = next;
    kept += isPositive(next);
  }
  search.nearCount = kept;
  search.farCount = farCount;
}
