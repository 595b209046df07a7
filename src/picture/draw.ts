import { FREE, type Graph, UNLIMITED } from "../board/board.ts";
import type { Traffic } from "../board/outcome.ts";
import { escapeControls } from "../input-error.ts";
import type { Layout } from "./layout.ts";
import type { Overlay } from "./overlays.ts";
import { type Color, mix, type Palette } from "./palette.ts";
import type { Pen } from "./pen.ts";
import { CLEAR, drawAsPixels, forEachVisible } from "./visible.ts";

/*
 * The drawing rules that the page and the command share. A picture has three layers, so that an animation need
 * redraw only the middle one: the ground, the pieces, and the marks on top.
 */

export interface Scene {
  readonly layout: Layout;
  readonly palette: Palette;
  readonly overlay: Overlay;
}

/** The pieces at one moment of a plan. */
export interface Moment {
  /** 1 for each cell that held a piece when the round began. */
  readonly occupied: Uint8Array;
  /** The round's swaps as `from, to, from, to, ...`. */
  readonly swaps?: Int32Array;
  /** How much of the round has passed, from 0 to 1. */
  readonly progress?: number;
}

/** Pixels to a cell below which a grid has plain squares of color in place of shapes. */
const SHAPES_FROM = 8;
/** Pixels to a cell below which text is left out. */
const TEXT_FROM = 22;

const TILE = 0.94;
const PIECE_RADIUS = 0.28;
const LONGEST_NAME = 14;

/** Whether a picture at this scale has rings, discs and arrows. */
export const hasShapes = ({ board }: Layout, scale: number) => board.kind === "graph" || scale >= SHAPES_FROM;

export const drawPiece = (pen: Pen, x: number, y: number, palette: Palette) =>
  pen.disc(x, y, PIECE_RADIUS, palette.piece);

export const drawTile = (pen: Pen, x: number, y: number, color: Color) => pen.tile(x, y, TILE, color);

export function drawGoal(pen: Pen, x: number, y: number, goal: number, palette: Palette): void {
  if (goal === 1) pen.ring(x, y, 0.365, Math.max(0.04, 1 / pen.scale), palette.faintInk);
  else if (goal === FREE) pen.disc(x, y, Math.max(0.055, 1 / pen.scale), mix(palette.floor, palette.faintInk, 0.7));
}

export function drawFrame(pen: Pen, x: number, y: number, color: Color): void {
  const thickness = Math.max(0.04, 1.5 / pen.scale);
  pen.frame(x, y, TILE - thickness, thickness, color);
}

interface Stroke {
  readonly thickness: number;
  readonly color: Color;
  /** Makes the arrow hollow. */
  readonly core?: Color;
}

/** An arrow from one cell to another. */
export function drawArrow(pen: Pen, { board, x, y }: Layout, from: number, to: number, stroke: Stroke): void {
  drawShaft(pen, [x(from), y(from), x(to), y(to)], board.kind === "graph" ? 0.55 : 0.24, stroke);
}

/** An arrow between two points, which stops short of both by `gap`. */
export function drawShaft(pen: Pen, [x1, y1, x2, y2]: readonly number[], gap: number, stroke: Stroke): void {
  const length = Math.hypot(x2 - x1, y2 - y1) || 1;
  const [across, down] = [(x2 - x1) / length, (y2 - y1) / length];
  const [tipX, tipY] = [x2 - gap * across, y2 - gap * down];
  const barb = 0.06 + 0.6 * stroke.thickness;
  const trace = (thickness: number, color: Color) => {
    pen.line(x1 + gap * across, y1 + gap * down, tipX, tipY, thickness, color);
    pen.line(tipX - barb * (1.3 * across + down), tipY - barb * (1.3 * down - across), tipX, tipY, thickness, color);
    pen.line(tipX - barb * (1.3 * across - down), tipY - barb * (1.3 * down + across), tipX, tipY, thickness, color);
  };
  trace(stroke.thickness, stroke.color);
  if (stroke.core !== undefined) trace(0.4 * stroke.thickness, stroke.core);
}

/** The cells with their walls, goals and the overlay's colors. */
export function drawGround(pen: Pen, { layout, palette, overlay }: Scene): void {
  const { board } = layout;
  const colorOf = (cell: number, plain: Color) =>
    board.limits[cell] === 0 ? palette.wall : (overlay.fill?.(cell) ?? plain);
  if (board.kind === "grid" && !hasShapes(layout, pen.scale)) {
    const isTinted = (cell: number) => board.goal[cell] === 1 && !overlay.fill;
    drawAsPixels(pen, board, (cell) => colorOf(cell, isTinted(cell) ? palette.goalTint : palette.floor));
    return;
  }
  if (board.kind === "graph") drawEdges(pen, layout, board, palette);
  const onWall = { ...palette, faintInk: palette.floor };
  forEachVisible(pen, layout, (cell, x, y) => {
    drawTile(pen, x, y, colorOf(cell, palette.floor));
    if (board.limits[cell] > 0) drawGoal(pen, x, y, board.goal[cell], palette);
    else drawGoal(pen, x, y, board.goal[cell] % FREE, onWall);
  });
}

function drawEdges(pen: Pen, { x, y }: Layout, { ids, firstLink, neighbor, cost }: Graph, palette: Palette): void {
  const style = { size: 0.24, anchor: "middle", color: palette.faintInk, halo: palette.paper } as const;
  for (let node = 0; node < ids.length; node++) {
    for (let link = firstLink[node]; link < firstLink[node + 1] && neighbor[link] < node; link++) {
      const other = neighbor[link];
      pen.line(
        x(node),
        y(node),
        x(other),
        y(other),
        Math.max(0.04, 1 / pen.scale),
        mix(palette.floor, palette.faintInk, 0.35),
      );
      if (cost[link] > 1 && pen.scale >= TEXT_FROM) {
        pen.text((x(node) + x(other)) / 2, (y(node) + y(other)) / 2 - 0.16, String(cost[link]), style);
      }
    }
  }
}

export function drawPieces(pen: Pen, { layout, palette, overlay }: Scene, moment: Moment): void {
  const { board } = layout;
  const { occupied, swaps = new Int32Array(), progress = 0 } = moment;
  const resting = occupied.slice();
  for (let at = 0; at < swaps.length; at += 2) resting[swaps[at]] = 0;
  if (board.kind === "grid" && !hasShapes(layout, pen.scale)) {
    for (let at = progress < 0.5 ? 0 : 1; at < swaps.length; at += 2) resting[swaps[at]] = 1;
    // At this size a piece fills its cell, so the overlay has to show through it.
    drawAsPixels(pen, board, (cell) => (resting[cell] ? palette.piece : CLEAR), overlay.fill ? 0.25 : 1);
    return;
  }
  forEachVisible(pen, layout, (cell, x, y) => {
    if (resting[cell]) drawPiece(pen, x, y, palette);
  });
  const { view } = pen;
  const eased = progress * progress * (3 - 2 * progress);
  for (let at = 0; at < swaps.length; at += 2) {
    const x = layout.x(swaps[at]) * (1 - eased) + layout.x(swaps[at + 1]) * eased;
    const y = layout.y(swaps[at]) * (1 - eased) + layout.y(swaps[at + 1]) * eased;
    const isSeen = x > view.x - 1 && x < view.x + view.width + 1 && y > view.y - 1 && y < view.y + view.height + 1;
    if (isSeen) drawPiece(pen, x, y, palette);
  }
}

/** The overlay's frames, arrows and numbers, and a graph's names. Without an overlay the numbers are the limits. */
export function drawMarks(pen: Pen, { layout, palette, overlay }: Scene): void {
  const { board } = layout;
  const { isFramed, traffic } = overlay;
  if (board.kind === "grid" && !hasShapes(layout, pen.scale)) {
    if (isFramed) drawAsPixels(pen, board, (cell) => (isFramed(cell) ? palette.alarm : CLEAR));
    return;
  }
  forEachVisible(pen, layout, (cell, x, y) => {
    if (isFramed?.(cell)) drawFrame(pen, x, y, palette.alarm);
  });
  if (traffic) drawTraffic(pen, layout, traffic, palette);
  if (pen.scale < TEXT_FROM) return;
  const size = Math.min(0.32, Math.max(0.15, 10 / pen.scale));
  const limitOf = (cell: number) => (board.limits[cell] % UNLIMITED === 0 ? "" : String(board.limits[cell]));
  forEachVisible(pen, layout, (cell, x, y) => {
    const label = (overlay.label ?? limitOf)(cell);
    const halo = overlay.fill?.(cell) ?? palette.floor;
    if (label) pen.text(x - 0.4, y - 0.41 + size / 2, label, { size, anchor: "start", color: palette.ink, halo });
    if (board.kind === "grid") return;
    pen.text(x, y + 0.68, shortName(board, cell), {
      size: size * 1.15,
      anchor: "middle",
      color: palette.ink,
      halo: palette.paper,
    });
  });
}

function drawTraffic(pen: Pen, layout: Layout, { firstEdge, to, amount }: Traffic, palette: Palette): void {
  const busiest = amount.reduce((most, count) => Math.max(most, count), 3);
  forEachVisible(pen, layout, (cell) => {
    for (let edge = firstEdge[cell]; edge < firstEdge[cell + 1]; edge++) {
      const thickness = 0.02 + (0.075 * amount[edge]) / busiest;
      drawArrow(pen, layout, cell, to[edge], { thickness, color: palette.ink });
    }
  });
}

/** A node's id, cut short, with nothing in it that a terminal would obey. */
export function shortName({ ids }: Graph, node: number): string {
  const letters = [...String(ids[node]).slice(0, 2 * LONGEST_NAME + 2)];
  const name = letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : letters.join("");
  return escapeControls(name);
}
