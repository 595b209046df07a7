import { InputError } from "../input-error.ts";
import type { InfeasibleResult, OptimalResult, Result } from "../result.ts";
import { bottleneckOverlay, type Overlay, wearOverlay } from "./overlays.ts";
import type { Palette } from "./palette.ts";

/** A result that has something to draw. */
export type Subject = OptimalResult | InfeasibleResult;

export function toSubject(result: Result): Subject {
  if (result.status === "stopped")
    throw new InputError("the solver stopped before it had an answer, so there is no picture");
  return result;
}

/** The routes and wear of a plan, or the reason that there is none. */
export function answerOverlay(subject: Subject, palette: Palette): Overlay {
  if (subject.status === "infeasible")
    return bottleneckOverlay(subject.board, subject.region, subject.bottleneck, palette);
  const wear = wearOverlay(subject.board, subject.wear(), palette);
  return { ...wear, traffic: subject.traffic, legend: [{ mark: "arrow", text: "route" }, ...wear.legend] };
}
