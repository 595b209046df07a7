import type { Residual } from "./residual.ts";

/** Searches from `starts` through slots with at least `minSpare`. Gives each node's slot of entry, or a mark. */
export function reach({ nodeCount, first, target, spare }: Residual, starts: number[], minSpare: number): Int32Array {
  const entry = new Int32Array(nodeCount).fill(UNREACHED);
  const queue = new Int32Array(nodeCount);
  queue.set(starts);
  for (const node of starts) entry[node] = START;
  for (let next = 0, size = starts.length; next < size; next++) {
    const node = queue[next];
    for (let slot = first[node]; slot < first[node + 1]; slot++) {
      if (spare[slot] < minSpare || entry[target[slot]] !== UNREACHED) continue;
      entry[target[slot]] = slot;
      queue[size++] = target[slot];
    }
  }
  return entry;
}

export const START = -1;
export const UNREACHED = -2;

/** The slots that lead to `node`, in order, from `origin` or else from where the search began. */
export function slotsTo({ target, twin }: Residual, entry: Int32Array, node: number, origin = -1): number[] {
  const slots: number[] = [];
  for (let at = node; at !== origin && entry[at] >= 0; at = target[twin[entry[at]]]) slots.push(entry[at]);
  return slots.reverse();
}

/** The numbers below `count` that pass a test. */
export function nodesWhere(count: number, test: (node: number) => boolean): number[] {
  const nodes: number[] = [];
  for (let node = 0; node < count; node++) if (test(node)) nodes.push(node);
  return nodes;
}
