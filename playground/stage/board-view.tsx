import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Board } from "swapflow";
import { layoutOf, type Pen } from "swapflow/picture";
import type { Editor } from "../board/use-editor.ts";
import { Choice } from "../controls.tsx";
import { usePalette } from "../hooks.ts";
import { drawLesson, type Learning, lessonOverlay } from "../learn/use-lesson.ts";
import { messageOf, sentence } from "../words.ts";
import type { Solution } from "../work/use-solution.ts";
import { Player, prefersStillness } from "./player.ts";
import { Stage, type Stroke } from "./stage.tsx";
import { type Tool, Toolbar } from "./toolbar.tsx";
import { Transport } from "./transport.tsx";
import { describeCell, isSameShape, overlayOf, VIEWS, type View } from "./views.ts";

interface Props {
  readonly editor: Editor;
  readonly solution: Solution;
  readonly learning: Learning;
  /** The board that plays by itself once it is solved. */
  readonly fresh: Board;
}

/** A larger board opens plain, since its pieces would be too small to follow on the colors of wear. */
const MOST_CELLS_WITH_WEAR = 64 * 64;

/** The layout, or why there is none. A graph's nodes are placed once, not at every edit. */
function useLayout(board: Board) {
  const placed = useMemo(() => {
    try {
      return layoutOf(board);
    } catch (error) {
      return sentence(messageOf(error));
    }
  }, [board.kind === "graph" ? board.ids : board]);
  return useMemo(() => (typeof placed === "string" ? placed : { ...placed, board }), [placed, board]);
}

/** The board with its tools and its player. */
export function BoardView({ editor, solution, learning, fresh }: Props) {
  const { board } = editor;
  const { step, cell, pick } = learning;
  const palette = usePalette();
  const layout = useLayout(board);
  const [tool, setTool] = useState<Tool>("piece");
  const [limit, setLimit] = useState(4);
  const [chosenView, setView] = useState<View>();
  const view = chosenView ?? (board.start.length > MOST_CELLS_WITH_WEAR ? "plain" : "wear");
  const answer = solution.board === board ? solution.answer : undefined;

  const timeline = step ? learning.timeline : answer && solution.timeline;
  const player = useMemo(() => new Player(board.start, timeline), [board.start, timeline]);
  useLayoutEffect(() => {
    if ((step || board === fresh) && !prefersStillness()) player.play();
    return () => player.seek(0);
  }, [player]);

  // While a painted board is being solved, the last overlay stays, or every stroke would flicker.
  const shown: Solution = isSameShape(board, solution.board) && (answer || board !== fresh) ? solution : {};
  const overlay = useMemo(() => {
    if (step) return lessonOverlay(step, palette);
    const found = overlayOf(view, shown, palette);
    return tool === "limit" ? { ...found, label: undefined } : found;
  }, [step, view, shown.answer, palette, tool === "limit"]);
  const scene = useMemo(() => typeof layout !== "string" && { layout, palette, overlay }, [layout, palette, overlay]);
  const annotate = useMemo(
    () => (step && scene ? (pen: Pen) => drawLesson(pen, scene, step, cell) : undefined),
    [step, scene, cell],
  );
  if (!scene) return <p class="no-picture">{String(layout)}</p>;

  const picking: Stroke = { begin: pick, extend: (_, to) => pick(to), takeBack() {} };
  const stroke = step ? picking : tool === "pan" ? undefined : editor.strokeOf(tool, limit);
  return (
    <>
      <Toolbar
        {...{ editor, palette, tool, limit }}
        onTool={setTool}
        onLimit={setLimit}
        disabled={step !== undefined}
      />
      <Stage {...{ scene, player, stroke, annotate }} describe={(at) => describeCell(board, answer, at)} />
      <div class="bar">
        <Transport player={player} />
        <Choice<View>
          label="Overlay"
          value={view}
          options={VIEWS}
          disabled={step !== undefined || shown.answer?.status === "infeasible"}
          onChange={setView}
        />
      </div>
    </>
  );
}
