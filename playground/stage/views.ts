import { type Board, FREE, UNLIMITED } from "swapflow";
import {
  bottleneckOverlay,
  NO_OVERLAY,
  type Overlay,
  type Palette,
  priceOverlay,
  trafficOverlay,
  wearOverlay,
} from "swapflow/picture";
import { cellName } from "../words.ts";
import type { Solution } from "../work/use-solution.ts";
import type { Answer } from "../work/worker.ts";

export const VIEWS = [
  ["plain", "Plain"],
  ["wear", "Wear"],
  ["traffic", "Traffic"],
  ["prices", "Prices"],
] as const;

export type View = (typeof VIEWS)[number][0];

/** Whether two boards have the same cells, whatever is on them. */
export function isSameShape(board: Board, other: Board | undefined): boolean {
  if (board.kind === "graph") return other?.kind === "graph" && other.ids === board.ids;
  return other?.kind === "grid" && other.rows === board.rows && other.columns === board.columns;
}

/** A board with no plan shows why, whichever view is chosen. */
export function overlayOf(view: View, { board, answer }: Solution, palette: Palette): Overlay {
  if (!board || !answer) return NO_OVERLAY;
  if (answer.status === "infeasible") return bottleneckOverlay(board, answer.region, answer.bottleneck, palette);
  if (view === "wear") return wearOverlay(board, answer.wear, palette);
  if (view === "traffic") return trafficOverlay(answer.traffic, palette);
  return view === "prices" ? priceOverlay(board, answer.prices, palette) : NO_OVERLAY;
}

/** All that is known of a cell, in a line. */
export function describeCell(board: Board, answer: Answer | undefined, cell: number): string {
  const limit = board.limits[cell];
  const facts = [
    board.start[cell] ? "piece" : "empty",
    board.goal[cell] === FREE ? "free" : board.goal[cell] === 1 && "goal",
    limit === 0 ? "wall" : limit === UNLIMITED ? "no limit" : `limit ${limit}`,
  ];
  if (answer?.status === "optimal" && limit > 0)
    facts.push(`wear ${answer.wear[cell]}`, `price ${answer.prices[cell]}`);
  if (answer?.status === "infeasible") {
    facts.push(
      answer.region.includes(cell) && "in the stuck region",
      answer.bottleneck.includes(cell) && "raise this limit",
    );
  }
  return `${cellName(board, cell)}: ${facts.filter(Boolean).join(", ")}`;
}
