import type { OptimalResult } from "swapflow";

/** A plan that can be played. Round `r` is `swaps[firstSwap[r]]` up to `swaps[firstSwap[r + 1]]`, as `from, to, ...`. */
export interface Timeline {
  readonly swaps: Int32Array;
  readonly firstSwap: Int32Array;
}

/** The longest plan that the page plays or saves, in swaps. */
export const MAX_HELD_SWAPS = 2 ** 23;

export function timelineOf(plan: OptimalResult, follow: boolean): Timeline {
  const swaps = new Int32Array(2 * plan.swaps);
  const firstSwap = [0];
  let filled = 0;
  for (const round of plan.flatRounds({ follow })) {
    swaps.set(round, filled);
    filled += round.length;
    firstSwap.push(filled);
  }
  return { swaps, firstSwap: Int32Array.from(firstSwap) };
}
