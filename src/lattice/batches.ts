/** Few enough that a call ends before V8 would compile its loop a second time, to enter it midway. */
const BATCH = 256;

/** Calls `work` on the range in pieces. `value` is passed on. */
export function inBatches(
  from: number,
  to: number,
  work: (from: number, to: number, value: number) => void,
  value: number,
): void {
  for (let at = from; at < to; at += BATCH) work(at, Math.min(at + BATCH, to), value);
}
