import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Board } from "swapflow";
import {
  drawArrow,
  drawFrame,
  type LegendEntry,
  type Overlay,
  type Palette,
  type Pen,
  type Scene,
} from "swapflow/picture";
import { Background } from "../work/background.ts";
import { useTask } from "../work/use-task.ts";
import { MAX_LESSON_CELLS } from "./lesson.ts";
import { type Step, stepsOf } from "./script.ts";

const teacher = new Background();

export type Learning = ReturnType<typeof useLesson>;

/** The step of the lesson that is on show, and the cell that is picked. */
export function useLesson(board: Board, isOpen: boolean) {
  const fits = board.start.length <= MAX_LESSON_CELLS;
  const { value: lesson, failure } = useTask(teacher, isOpen && fits ? board : undefined, (tasks, small) =>
    tasks.lesson(small),
  );
  const steps = useMemo(() => (lesson ? stepsOf(board, lesson) : []), [lesson]);
  const [index, setIndex] = useState(0);
  const [picked, pick] = useState(0);
  useLayoutEffect(() => {
    setIndex(0);
    pick(Math.max(0, board.start.indexOf(1)));
  }, [board]);
  const step: Step | undefined = steps[index];
  const cell = Math.min(picked, board.start.length - 1);
  const timeline = step?.kind === "swaps" ? lesson?.timeline : undefined;
  return { fits, failure, steps, index, setIndex, step, cell, pick, timeline };
}

export function lessonOverlay({ kind, stage }: Step, palette: Palette): Overlay {
  const moves = kind === "path" ? (stage?.moves ?? []) : [];
  const legend: LegendEntry[] = stage ? [{ mark: "arrow", text: "flow so far" }] : [];
  if (moves.length > 0) legend.push({ mark: "tile", color: palette.region, text: "this path" });
  if (moves.some(({ undoes }) => undoes)) legend.push({ mark: "undo", text: "step taken back" });
  const onPath = new Set(moves.flatMap(({ from, to }) => [from, to]));
  return { traffic: stage?.traffic, fill: (cell) => (onPath.has(cell) ? palette.region : undefined), legend };
}

/** Draws the step's path boldly, and a frame around the picked cell. */
export function drawLesson(pen: Pen, { layout, palette }: Scene, { kind, stage }: Step, cell: number): void {
  const { x, y } = layout;
  drawFrame(pen, x(cell), y(cell), palette.piece);
  for (const { from, to, undoes } of kind === "path" ? (stage?.moves ?? []) : []) {
    drawArrow(
      pen,
      layout,
      from,
      to,
      undoes
        ? { thickness: 0.11, color: palette.alarm, core: palette.paper }
        : { thickness: 0.065, color: palette.ink },
    );
  }
}
