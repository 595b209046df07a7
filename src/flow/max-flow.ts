import type { Clock } from "../clock.ts";
import { Pseudoflow } from "./pseudoflow.ts";
import type { Residual } from "./residual.ts";

/** How often the first try may read each slot and node, and how much more each later one may. */
const FIRST_READS = 6;
const MORE_READS = 1.5;
/** Each stage takes in slots that are this many times thinner. */
const THINNING = 256;
const TURNS_BETWEEN_TICKS = 1024;

/**
 * Moves as much excess as it can to the nodes that lack flow, whatever the cost. Returns false if time ran out.
 *
 * Two things can make one run quadratic: a bottleneck that the loads find only by flooding the network, and thin shortcuts that
 * hide a long, wide route. So a slow try is followed by one from the other side, in stages that take the widest slots first.
 * Each try keeps the flow of the last.
 */
export function routeExcess(residual: Residual, clock: Clock): boolean {
  const { nodeCount, first, excess } = residual;
  let allowed = FIRST_READS * (nodeCount + first[nodeCount]);
  let way: 1 | -1 = 1;
  for (let minSpare = 1, isFirst = true; ; isFirst = false, minSpare = Math.ceil(minSpare / THINNING)) {
    const run: Pseudoflow = new Pseudoflow(residual, way, minSpare);
    // Distances lead a light load straight to its end, but crowd a heavy one onto the same few slots.
    run.begin(isFirst ? "distances" : "flat");
    for (let turn = 0, isOn = true; isOn && run.work <= allowed; turn++) {
      if (turn % TURNS_BETWEEN_TICKS === 0 && !clock.tick(0)) return false;
      isOn = run.serveHighest();
    }
    if (run.work > allowed) {
      way = way > 0 ? -1 : 1;
      allowed *= MORE_READS;
      minSpare = excess.reduce((most, load) => Math.max(most, load), 1);
    } else if (minSpare === 1) return true;
  }
}
