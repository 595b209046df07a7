import { FREE } from "../board/board.ts";
import { drawFrame, drawGoal, drawPiece, drawShaft, drawTile, hasShapes, type Scene } from "./draw.ts";
import type { LegendEntry } from "./overlays.ts";
import { type Palette, shade } from "./palette.ts";
import type { Pen } from "./pen.ts";

/** What each mark means in a picture at this scale. */
export function legendOf({ layout, palette, overlay }: Scene, scale: number): LegendEntry[] {
  const { goal, limits } = layout.board;
  const entries: LegendEntry[] = [];
  if (hasShapes(layout, scale)) {
    entries.push({ mark: "piece", text: "piece" }, { mark: "goal", text: "goal" });
    if (goal.includes(FREE)) entries.push({ mark: "free", text: "free" });
  } else {
    entries.push({ mark: "tile", color: palette.piece, text: "piece" });
    if (!overlay.fill) entries.push({ mark: "tile", color: palette.goalTint, text: "goal" });
  }
  if (limits.includes(0)) entries.push({ mark: "tile", color: palette.wall, text: "wall" });
  if (hasShapes(layout, scale)) return [...entries, ...overlay.legend];
  for (const entry of overlay.legend) {
    if (entry.mark === "frame") entries.push({ mark: "tile", color: palette.alarm, text: entry.text });
    else if (entry.mark !== "arrow") entries.push(entry);
  }
  return entries;
}

/** The width of an entry's sample, in cells. It is one cell high. */
export const swatchWidth = ({ mark }: LegendEntry) => (mark === "ramp" ? 3 : 1);

export function drawSwatch(pen: Pen, entry: LegendEntry, palette: Palette): void {
  if (entry.mark === "ramp") {
    for (let step = 0; step < 3; step++) drawTile(pen, step + 0.5, 0.5, shade(entry.ramp, step / 2));
    return;
  }
  drawTile(pen, 0.5, 0.5, entry.mark === "tile" ? entry.color : palette.floor);
  if (entry.mark === "piece") drawPiece(pen, 0.5, 0.5, palette);
  if (entry.mark === "goal" || entry.mark === "free")
    drawGoal(pen, 0.5, 0.5, entry.mark === "goal" ? 1 : FREE, palette);
  if (entry.mark === "frame") drawFrame(pen, 0.5, 0.5, palette.alarm);
  if (entry.mark === "arrow") drawShaft(pen, [0, 0.5, 1, 0.5], 0.2, { thickness: 0.08, color: palette.ink });
  if (entry.mark === "undo")
    drawShaft(pen, [0, 0.5, 1, 0.5], 0.2, { thickness: 0.22, color: palette.alarm, core: palette.paper });
}
