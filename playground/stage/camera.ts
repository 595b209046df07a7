import type { Box } from "swapflow/picture";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** How far the user has zoomed in, and which point of the board, as shares of its sides, is in the middle. */
export interface Camera extends Point {
  readonly zoom: number;
}

export const WHOLE_BOARD: Camera = { zoom: 1, x: 0.5, y: 0.5 };

/** A camera's picture of a board on a screen. */
export interface Shot {
  /** Pixels to a cell. */
  readonly scale: number;
  readonly view: Box;
}

const MARGIN = 10;
const LARGEST_SCALE = 130;

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

function fittingScale(board: Size, screen: Size): number {
  const room = (side: number) => Math.max(1, side - 2 * MARGIN);
  return Math.min(room(screen.width) / board.width, room(screen.height) / board.height, LARGEST_SCALE);
}

export function shoot({ zoom, x, y }: Camera, board: Size, screen: Size): Shot {
  const scale = zoom * fittingScale(board, screen);
  const [width, height] = [screen.width / scale, screen.height / scale];
  return { scale, view: { x: x * board.width - width / 2, y: y * board.height - height / 2, width, height } };
}

/** The point of the board under a point of the screen. */
export const pointAt = ({ scale, view }: Shot, { x, y }: Point): Point => ({
  x: view.x + x / scale,
  y: view.y + y / scale,
});

/** Zooms by `factor`, and brings what was under the screen's point `from` to `to`. The board stays on the screen. */
export function move(camera: Camera, board: Size, screen: Size, { from, to, factor }: Gesture): Camera {
  const held = pointAt(shoot(camera, board, screen), from);
  const fitting = fittingScale(board, screen);
  const zoom = clamp(camera.zoom * factor, 1, LARGEST_SCALE / fitting);
  const scale = zoom * fitting;
  const middle = (axis: "x" | "y", side: "width" | "height") => {
    const slack = Math.min(0.5, (screen[side] / 2 - MARGIN) / scale / board[side]);
    return clamp((held[axis] + (screen[side] / 2 - to[axis]) / scale) / board[side], slack, 1 - slack);
  };
  return { zoom, x: middle("x", "width"), y: middle("y", "height") };
}

export interface Gesture {
  readonly from: Point;
  readonly to: Point;
  readonly factor: number;
}
