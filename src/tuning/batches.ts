const BATCH = 256;

/**
 * Runs a long loop as many short calls, and passes `value` on. A function that is called often is compiled early and
 * once, where one long call would be compiled in mid-loop, and again at its next use.
 */
export function inBatches(
  from: number,
  to: number,
  work: (from: number, to: number, value: number) => void,
  value = 0,
): void {
  for (let at = from; at < to; at += BATCH) work(at, Math.min(at + BATCH, to), value);
}

/** For a loop that a small solve runs once. In a longer call, V8 would compile it in mid-loop and then again. */
export const SHORT_BATCH = 80;

/** The rows for one call of a loop that goes by rows. */
export const rowsPerBatch = (columns: number) => Math.ceil(SHORT_BATCH / columns);
