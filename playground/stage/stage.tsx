import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { cellNear, drawGround, drawMarks, drawPieces, type Pen, type Scene } from "swapflow/picture";
import { IconButton } from "../controls.tsx";
import { useLatest } from "../hooks.ts";
import { type Camera, type Gesture, move, type Point, pointAt, shoot, WHOLE_BOARD } from "./camera.ts";
import { CanvasPen } from "./canvas-pen.ts";
import { Legend } from "./legend.tsx";
import type { Player } from "./player.ts";
import { type PointerActions, watchPointers } from "./pointers.ts";

/** What the mouse, a finger or the keyboard does to cells. */
export interface Stroke {
  begin(cell: number): void;
  extend(from: number, to: number): void;
  takeBack(): void;
}

interface Props {
  readonly scene: Scene;
  readonly player: Player;
  /** Without one, dragging pans. */
  readonly stroke: Stroke | undefined;
  /** Draws on top of everything. */
  readonly annotate?: (pen: Pen) => void;
  readonly describe: (cell: number) => string;
}

const ARROWS: Record<string, readonly [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const ZOOM_KEYS: Record<string, number> = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, "0": 0 };

/** The board, on one canvas a layer, with its legend. */
export function Stage({ scene, player, stroke, annotate, describe }: Props) {
  const { layout } = scene;
  const { board } = layout;
  const surface = useRef<HTMLDivElement>(null);
  const [screen, setScreen] = useState({ width: 1, height: 1 });
  const [camera, setCamera] = useState<Camera>(WHOLE_BOARD);
  const [pointed, setPointed] = useState(-1);
  const cursor = pointed < board.start.length ? pointed : -1;
  const lastPainted = useRef(0);
  const shot = useMemo(() => shoot(camera, layout, screen), [camera, layout.width, layout.height, screen]);
  useLayoutEffect(() => setCamera(WHOLE_BOARD), [layout.width, layout.height]);

  const penFor = (layer: number) =>
    new CanvasPen(surface.current?.children[layer] as HTMLCanvasElement, shot.scale, shot.view);
  useLayoutEffect(() => drawGround(penFor(0), scene), [scene, shot]);
  useLayoutEffect(() => {
    const draw = () => drawPieces(penFor(1), scene, player.moment());
    draw();
    return player.subscribe(draw);
  }, [scene, shot, player]);
  useLayoutEffect(() => {
    const pen = penFor(2);
    drawMarks(pen, scene);
    annotate?.(pen);
  }, [scene, shot, annotate]);

  const apply = (gesture: Gesture) => setCamera((old) => move(old, layout, screen, gesture));
  const middle = { x: screen.width / 2, y: screen.height / 2 };
  const zoom = (factor: number) => apply({ from: middle, to: middle, factor });
  const onScreen = (cell: number): Point => ({
    x: (layout.x(cell) - shot.view.x) * shot.scale,
    y: (layout.y(cell) - shot.view.y) * shot.scale,
  });
  const pointTo = (point: Point | undefined) => {
    const at = point && pointAt(shot, point);
    const cell = at ? cellNear(layout, at.x, at.y) : -1;
    setPointed(cell);
    return cell;
  };

  const actions = useLatest<PointerActions>({
    press(point) {
      lastPainted.current = pointTo(point);
      if (lastPainted.current < 0 || !stroke) return false;
      stroke.begin(lastPainted.current);
      return true;
    },
    drag(point) {
      const cell = pointTo(point);
      if (cell >= 0) stroke?.extend(lastPainted.current < 0 ? cell : lastPainted.current, cell);
      lastPainted.current = cell;
    },
    takeBack: () => stroke?.takeBack(),
    hover: pointTo,
    move: apply,
  });
  useLayoutEffect(() => {
    const element = surface.current as HTMLElement;
    const ending = new AbortController();
    const sizes = new ResizeObserver(([{ contentRect }]) => setScreen(contentRect));
    sizes.observe(element);
    watchPointers(element, () => actions.current, ending.signal);
    return () => {
      sizes.disconnect();
      ending.abort();
    };
  }, []);

  function stepCursor([down, across]: readonly number[]): number {
    if (cursor < 0) return 0;
    if (board.kind === "graph") return (cursor + down + across + board.ids.length) % board.ids.length;
    const next = cellNear(layout, layout.x(cursor) + across, layout.y(cursor) + down);
    return next < 0 ? cursor : next;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ARROWS) {
      const cell = stepCursor(ARROWS[event.key]);
      setPointed(cell);
      if (event.shiftKey) stroke?.extend(cell, cell);
      const { x, y } = onScreen(cell);
      if (x < 0 || y < 0 || x > screen.width || y > screen.height) apply({ from: { x, y }, to: middle, factor: 1 });
    } else if (event.key in ZOOM_KEYS) zoom(ZOOM_KEYS[event.key]);
    else if (event.key !== " " && event.key !== "Enter") return;
    else if (cursor < 0) setPointed(0);
    else stroke?.begin(cursor);
    event.preventDefault();
  }

  const side = Math.max(6, shot.scale);
  const spot = onScreen(Math.max(0, cursor));
  return (
    <>
      <div class="stage" style={{ "--aspect": layout.width / layout.height }}>
        <div
          ref={surface}
          class={stroke ? "surface" : "surface pans"}
          role="application"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the board is painted with the keyboard too
          tabIndex={0}
          aria-label="Board. Arrow keys move, Space paints, Shift and an arrow goes on painting, plus and minus zoom."
          onKeyDown={onKeyDown}
        >
          <canvas />
          <canvas />
          <canvas />
          {cursor >= 0 && (
            <div class="cursor" style={{ left: `${spot.x}px`, top: `${spot.y}px`, width: `${side}px` }} />
          )}
        </div>
        <output class={spot.y > middle.y ? "inspector high" : "inspector"} aria-label="Cell">
          {cursor >= 0 && describe(cursor)}
        </output>
      </div>
      <div class="caption">
        <Legend scene={scene} scale={shot.scale} />
        <div class="group">
          <IconButton icon="minus" label="Zoom out" disabled={camera.zoom === 1} onClick={() => zoom(1 / 1.5)} />
          <IconButton icon="plus" label="Zoom in" onClick={() => zoom(1.5)} />
          <IconButton icon="fit" label="Show the whole board" disabled={camera.zoom === 1} onClick={() => zoom(0)} />
        </div>
      </div>
    </>
  );
}
