const BLOCK = 256;

/**
 * Runs a long loop as many short calls. A function that is called often is compiled early and once, where one long
 * call would be compiled in mid-loop, and again at its next use.
 */
export function inBlocks(count: number, work: (from: number, to: number) => void): void {
  for (let from = 0; from < count; from += BLOCK) work(from, Math.min(count, from + BLOCK));
}
