import { openPaths } from "./augmenting-paths.ts";
import { toTotal } from "./costs.ts";
import { checkKeys } from "./named.ts";
import { TERMINAL_KEYS } from "./terminals.ts";
import type { AnyNetwork, Breakpoint, NodeOf, Terminals } from "./types.ts";

/**
 * The least cost of each amount that can go from the source to the sink, as the corners of a convex curve that begins
 * at 0. The network may have no lower bounds and no negative cycle.
 */
export function costCurve<N extends AnyNetwork>(network: N, terminals: Terminals<NodeOf<N>>): Breakpoint[] {
  checkKeys(terminals, TERMINAL_KEYS, () => "the terminals object");
  const { paths, scale } = openPaths(network, terminals, "costCurve");
  const curve: Breakpoint[] = [{ amount: 0, cost: 0 }];
  let amount = 0;
  let wholeCost = 0n;
  let slope = NaN;
  for (const path of paths) {
    amount += path.amount;
    wholeCost += BigInt(path.amount) * BigInt(path.unitCost);
    if (path.unitCost === slope) curve.pop();
    slope = path.unitCost;
    curve.push({ amount, cost: scale === 1 ? toTotal(wholeCost) : Number(wholeCost) / scale });
  }
  return curve;
}
