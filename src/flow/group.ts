/** Turns counts into running totals. */
export function accumulate(counts: Int32Array): void {
  for (let i = 1; i < counts.length; i++) counts[i] += counts[i - 1];
}

/** The arcs that have `node` for one of their ends, given by `ends`. */
export function* arcsAt(ends: Int32Array, node: number): Generator<number, void> {
  for (let arc = ends.indexOf(node); arc >= 0; arc = ends.indexOf(node, arc + 1)) yield arc;
}

/** The arcs in order of one of their ends. Those of `node` are `arcs[first[node]]` up to `arcs[first[node + 1]]`. */
export function groupArcs(nodeCount: number, ends: Int32Array): { first: Int32Array; arcs: Int32Array } {
  const first = new Int32Array(nodeCount + 1);
  const arcs = new Int32Array(ends.length);
  for (let arc = 0; arc < ends.length; arc++) first[ends[arc]]++;
  accumulate(first);
  for (let arc = ends.length - 1; arc >= 0; arc--) arcs[--first[ends[arc]]] = arc;
  return { first, arcs };
}
