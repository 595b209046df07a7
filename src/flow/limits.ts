import { InputError } from "../input-error.ts";

export const MAX_NODES = 2 ** 24;
export const MAX_ARCS = 2 ** 26;

/** The largest amount of flow that doubles count exactly. */
export const MAX_AMOUNT = Number.MAX_SAFE_INTEGER;

/** The most that a path may cost. Reduced costs reach six times this, and must stay exact. */
export const MAX_PATH_COST = 2 ** 50;

export function checkArcCount(count: number): void {
  if (count > MAX_ARCS) throw new InputError(`the network has ${count} arcs, but the limit is ${MAX_ARCS}`);
}
