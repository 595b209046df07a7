import { useRef, useState } from "preact/hooks";
import type { Board } from "swapflow";
import { isFromTextField, useWindowEvent } from "../hooks.ts";
import type { Stroke } from "../stage/stage.tsx";
import { type Brush, cellsBetween, type Ink, inkFor, paint } from "./edit.ts";
import { commit, type History, historyOf, redo, undo } from "./history.ts";

export type Editor = ReturnType<typeof useEditor>;

/** The board and its history. A whole stroke is one step to undo. */
export function useEditor(first: Board, onChange: () => void) {
  const [history, show] = useState(() => historyOf(first));
  // Pointer events can come faster than renders, and each must build on the last.
  const latest = useRef(history);
  const open = useRef<{ readonly before: History; readonly ink: Ink } | undefined>(undefined);

  function change(next: History): void {
    if (next === latest.current) return;
    latest.current = next;
    show(next);
    onChange();
  }

  function step(next: (history: History) => History): void {
    open.current = undefined;
    change(next(latest.current));
  }

  function extend(from: number, to: number): void {
    if (!open.current) return;
    const { board } = latest.current;
    const painted = paint(board, cellsBetween(board, from, to), open.current.ink);
    if (painted !== board) change(commit(open.current.before, painted));
  }

  const strokeOf = (brush: Brush, limit: number): Stroke => ({
    begin(cell) {
      open.current = { before: latest.current, ink: inkFor(latest.current.board, cell, brush, limit) };
      extend(cell, cell);
    },
    extend,
    takeBack() {
      const before = open.current?.before;
      if (before) step(() => before);
    },
  });

  useWindowEvent("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || isFromTextField(event)) return;
    event.preventDefault();
    step(key === "y" || event.shiftKey ? redo : undo);
  });

  return {
    board: history.board,
    edit: (board: Board) => step((now) => commit(now, board)),
    undo: history.past.length > 0 ? () => step(undo) : undefined,
    redo: history.future.length > 0 ? () => step(redo) : undefined,
    strokeOf,
  };
}
