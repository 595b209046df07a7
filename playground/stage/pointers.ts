import type { Gesture, Point } from "./camera.ts";

/** What pointers on the board can ask for. Points are in pixels from the stage's corner. */
export interface PointerActions {
  /** Returns false if there is nothing to paint there, and then the drag pans. */
  press(point: Point): boolean;
  drag(point: Point): void;
  /** The stroke was the first finger of a pinch. */
  takeBack(): void;
  hover(point: Point | undefined): void;
  move(gesture: Gesture): void;
}

const middleOf = (points: Point[]): Point => ({
  x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
  y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
});

const spanOf = ([first, second]: Point[]) => (second && Math.hypot(first.x - second.x, first.y - second.y)) || 1;

/** Turns a mouse, a pen or fingers into strokes, pans and zooms, until `signal` aborts. */
export function watchPointers(element: HTMLElement, actions: () => PointerActions, signal: AbortSignal): void {
  const held = new Map<number, Point>();
  let isPainting = false;
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ) => element.addEventListener(name, listener, { signal, passive: false });
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };

  on("pointerdown", (event) => {
    if (event.button > 1) return;
    element.setPointerCapture(event.pointerId);
    held.set(event.pointerId, pointOf(event));
    if (isPainting) actions().takeBack();
    isPainting = held.size === 1 && event.button === 0 && actions().press(pointOf(event));
  });
  on("pointermove", (event) => {
    const point = pointOf(event);
    if (!held.has(event.pointerId)) return actions().hover(point);
    const before = [...held.values()];
    const after = [...held.set(event.pointerId, point).values()];
    if (isPainting) actions().drag(point);
    else actions().move({ from: middleOf(before), to: middleOf(after), factor: spanOf(after) / spanOf(before) });
  });
  on("lostpointercapture", (event) => {
    held.delete(event.pointerId);
    isPainting = false;
  });
  on("pointerleave", (event) => event.pointerType === "mouse" && actions().hover(undefined));
  on("wheel", (event) => {
    event.preventDefault();
    const point = pointOf(event);
    // A pinch on a touchpad arrives as small turns of the wheel with Ctrl held.
    const turn = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30) * (event.ctrlKey ? 4 : 1);
    actions().move({ from: point, to: point, factor: 2 ** (-turn / 400) });
  });
}
