import { inBatches } from "../tuning/batches.ts";
import { isPositive, isZero } from "../tuning/branch-free.ts";
import { CELL_SHIFT, type End, NEXT, NONE, STEPS, type Tables } from "./tables.ts";

/** More steps than any board has. */
export const FAR = 2 ** 28;

const EDGES_PER_CALL = 256;

/** The edges whose near ends are at one distance, and those that are one further. */
interface Front {
  near: Int32Array;
  nearCount: number;
  far: Int32Array;
  farCount: number;
}

/**
 * Sets each cell's `STEPS` to its distance along the traffic from the nearest cell whose `field` is `value`. That cell is
 * downstream if the edges are filed at `TO`, and upstream if at `FROM`.
 */
export function measureSteps(tables: Tables, filedAt: End, field: number, value: number): void {
  const [near, far] = [0, 1].map(() => new Int32Array(tables.edgeCount));
  const front = { near, nearCount: 0, far, farCount: 0 };
  inBatches(1, tables.cellCount, (first, last) => findSources(tables, front, filedAt, field, value, first, last));
  for (let steps = 1; front.farCount > 0; steps++) {
    [front.near, front.far] = [front.far, front.near];
    front.nearCount = front.farCount;
    front.farCount = 0;
    while (front.nearCount > 0) advance(tables, front, filedAt, steps);
  }
}

function findSources(
  { cells }: Tables,
  front: Front,
  filedAt: End,
  field: number,
  value: number,
  first: number,
  last: number,
): void {
  const { far } = front;
  let count = front.farCount;
  for (let cell = first << CELL_SHIFT; cell < last << CELL_SHIFT; cell += 1 << CELL_SHIFT) {
    const isSource = isZero(cells[cell | field] ^ value);
    const edge = cells[cell | filedAt];
    cells[cell | STEPS] = FAR & (isSource - 1);
    far[count] = edge;
    count += isSource & isPositive(edge);
  }
  front.farCount = count;
}

/** Crosses the last few near edges, each of which gives way to the next of its list. */
function advance({ cells, edges }: Tables, front: Front, filedAt: End, steps: number): void {
  const { near, nearCount, far } = front;
  let { farCount } = front;
  let kept = Math.max(0, nearCount - EDGES_PER_CALL);
  // Loads that nothing waits for bring the cells into the cache together.
  let bits = 0;
  for (let at = kept; at < nearCount; at++) bits |= cells[edges[near[at] | (filedAt ^ 1)]];
  cells[NONE] = bits;
  for (let at = kept; at < nearCount; at++) {
    const edge = near[at];
    const cell = edges[edge | (filedAt ^ 1)];
    const gain = steps - cells[cell | STEPS];
    const onward = cells[cell | filedAt];
    cells[cell | STEPS] += gain & (gain >> 31);
    far[farCount] = onward;
    farCount += (gain & (0 - onward)) >>> 31;
    const next = edges[edge | NEXT];
    near[kept] = next;
    kept += isPositive(next);
  }
  front.nearCount = kept;
  front.farCount = farCount;
}
