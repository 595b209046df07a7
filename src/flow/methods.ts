import type { Clock } from "../clock.ts";
import type { Attempt, Problem } from "./problem.ts";
import { solveByPaths } from "./shortest-paths.ts";
import type { Method } from "./types.ts";

export function runMethod(
  problem: Problem,
  _wanted: Method | "auto",
  clock: Clock,
): { method: Method; attempt: Exclude<Attempt, "inexact"> } {
  const attempt = solveByPaths(problem, clock);
  if (attempt === "inexact") throw new RangeError("the amounts are too large for shortest paths");
  return { method: "paths", attempt };
}
