import { vi } from "vitest";
import { Clock } from "../../src/clock.ts";
import { toColumns } from "../../src/flow/columns.ts";
import { solveColumns } from "../../src/flow/min-cost-flow.ts";

/** The clock ticks at every sweep, and at every 64th pivot. */
export function solveCounting(network, options = {}) {
  const clock = new Clock();
  const tick = vi.spyOn(clock, "tick");
  const result = solveColumns(toColumns(network), options, clock);
  const fractions = tick.mock.calls.flat();
  return { result, ticks: fractions.length, progress: Math.max(...fractions) };
}
