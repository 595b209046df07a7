/** Never read, but it keeps the compiler from dropping the loads. */
const sink = /* @__PURE__ */ new Int32Array(1);

/**
 * Brings into the cache the records of `words` each that a stretch of `list` names. Loads that nothing waits for miss the
 * cache together, whereas a loop that works on the records waits for a few at a time.
 */
export function prefetch(records: Int32Array, words: number, list: Int32Array, from: number, to: number): void {
  let bits = 0;
  for (let at = from; at < to; at = (at + 1) | 0) bits |= records[(list[at] * words) | 0];
  sink[0] = bits;
}
