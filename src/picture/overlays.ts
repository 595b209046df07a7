import { type Board, UNLIMITED } from "../board/board.ts";
import type { Prices, Traffic } from "../board/outcome.ts";
import { type Color, type Palette, shade } from "./palette.ts";

export type LegendEntry =
  | { readonly mark: "piece" | "goal" | "free" | "frame" | "arrow" | "undo"; readonly text: string }
  | { readonly mark: "tile"; readonly color: Color; readonly text: string }
  | { readonly mark: "ramp"; readonly ramp: readonly Color[]; readonly text: string };

/** What is shown of an answer, on top of the bare board. */
export interface Overlay {
  readonly fill?: (cell: number) => Color | undefined;
  readonly label?: (cell: number) => string;
  readonly isFramed?: (cell: number) => boolean;
  readonly traffic?: Traffic;
  readonly legend: readonly LegendEntry[];
}

export const NO_OVERLAY: Overlay = { legend: [] };

function extremes(values: ArrayLike<number>, counts: (cell: number) => boolean): [least: number, most: number] {
  let least = Infinity;
  let most = -Infinity;
  for (let cell = 0; cell < values.length; cell++) {
    if (!counts(cell)) continue;
    least = Math.min(least, values[cell]);
    most = Math.max(most, values[cell]);
  }
  return least <= most ? [least, most] : [0, 0];
}

/** Each cell's wear as a share of its limit. Cells with no limit are measured against the most worn cell. */
export function wearOverlay({ limits }: Board, wear: ArrayLike<number>, palette: Palette): Overlay {
  const [, most] = extremes(wear, () => true);
  const hasLimit = (cell: number) => limits[cell] < UNLIMITED;
  const isLimited = limits.some((limit, cell) => limit > 0 && hasLimit(cell));
  const { ramp } = palette;
  return {
    fill: (cell) => (wear[cell] ? shade(ramp, wear[cell] / (hasLimit(cell) ? limits[cell] : most)) : undefined),
    label: (cell) => (wear[cell] ? `${wear[cell]}${hasLimit(cell) ? `/${limits[cell]}` : ""}` : ""),
    // A piece that passes through adds 2.
    isFramed: (cell) => wear[cell] > 0 && wear[cell] + 2 > limits[cell],
    legend: isLimited
      ? [
          { mark: "ramp", ramp, text: `wear, up to the limit${limits.includes(UNLIMITED) ? " or the peak" : ""}` },
          { mark: "frame", text: "no more can pass" },
        ]
      : [{ mark: "ramp", ramp, text: `wear, up to ${most}` }],
  };
}

/** An arrow for each step that pieces take, on cells shaded by how many pieces leave them. */
export function trafficOverlay(traffic: Traffic, palette: Palette): Overlay {
  const { firstEdge, amount } = traffic;
  const leaving = new Int32Array(firstEdge.length - 1);
  for (let cell = 0; cell < leaving.length; cell++) {
    for (let edge = firstEdge[cell]; edge < firstEdge[cell + 1]; edge++) leaving[cell] += amount[edge];
  }
  const [, most] = extremes(leaving, () => true);
  const { ramp } = palette;
  return {
    fill: (cell) => (leaving[cell] ? shade(ramp, leaving[cell] / most) : undefined),
    label: (cell) => (leaving[cell] ? String(leaving[cell]) : ""),
    traffic,
    legend: [
      { mark: "arrow", text: "a step, thicker for more pieces" },
      { mark: "ramp", ramp, text: `pieces that leave a cell, up to ${most}` },
    ],
  };
}

export function priceOverlay({ limits }: Board, prices: Prices, palette: Palette): Overlay {
  const [least, most] = extremes(prices, (cell) => limits[cell] > 0);
  const { ramp } = palette;
  return {
    fill: (cell) => shade(ramp, (prices[cell] - least) / (most - least || 1)),
    label: (cell) => (limits[cell] > 0 ? String(prices[cell]) : ""),
    legend: [{ mark: "ramp", ramp, text: `price, from ${least} to ${most}: pieces run downhill` }],
  };
}

/** Why a board has no plan: the region that cannot pass enough pieces, and the cells whose limits to raise. */
export function bottleneckOverlay(
  board: Board,
  region: Iterable<number>,
  bottleneck: Iterable<number>,
  palette: Palette,
): Overlay {
  const [isInRegion, isBottleneck] = [region, bottleneck].map((cells) => {
    const marks = new Uint8Array(board.limits.length);
    for (const cell of cells) marks[cell] = 1;
    return marks;
  });
  if (!isInRegion.includes(1)) return NO_OVERLAY;
  const legend: LegendEntry[] = [{ mark: "tile", color: palette.region, text: "the region that is stuck" }];
  if (isBottleneck.includes(1)) legend.push({ mark: "frame", text: "raise these limits" });
  return {
    fill: (cell) => (isInRegion[cell] ? palette.region : undefined),
    isFramed: (cell) => isBottleneck[cell] === 1,
    legend,
  };
}
