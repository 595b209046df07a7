import { useLayoutEffect, useState } from "preact/hooks";
import type { Board } from "swapflow";
import { PRESETS, type PresetName } from "./board/presets.ts";
import { useEditor } from "./board/use-editor.ts";
import { useOpener } from "./board/use-opener.ts";
import { Choice, IconButton, Problem } from "./controls.tsx";
import { useWindowEvent } from "./hooks.ts";
import { useLesson } from "./learn/use-lesson.ts";
import { AnswerCard } from "./panels/answer-card.tsx";
import { BoardPanel } from "./panels/board-panel.tsx";
import { LearnPanel } from "./panels/learn-panel.tsx";
import { OpenPanel } from "./panels/open-panel.tsx";
import { SharePanel } from "./panels/share-panel.tsx";
import { TradeoffPanel } from "./panels/tradeoff-panel.tsx";
import type { Keeper } from "./share/keep.ts";
import { isLink, readLink } from "./share/link.ts";
import { useKeeping } from "./share/use-keeping.ts";
import { BoardView } from "./stage/board-view.tsx";
import { useSolution } from "./work/use-solution.ts";

export interface Opening {
  readonly board: Board;
  readonly keeper: Keeper;
  /** Why a link or a served file could not be opened. */
  readonly problem: string | undefined;
}

const TABS = [
  ["board", "Board"],
  ["tradeoff", "Trade-off"],
  ["learn", "Learn"],
  ["share", "Share"],
] as const;

type Tab = (typeof TABS)[number][0];

/** Once the board changes, the link in the address no longer holds it, and a reload must not go back to that. */
function dropLink(): void {
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
}

export function App({ opening }: { opening: Opening }) {
  const editor = useEditor(opening.board, dropLink);
  const { board, edit } = editor;
  const [fresh, setFresh] = useState(board);
  const [follow, setFollow] = useState(false);
  const [tab, setTab] = useState<Tab>("board");
  const solution = useSolution(board, follow);
  const learning = useLesson(board, tab === "learn");
  const isKept = useKeeping(opening.keeper, board);

  function load(loaded: Board): void {
    edit(loaded);
    setFresh(loaded);
  }
  const opener = useOpener(load, opening.problem ? { text: opening.problem, kind: "problem" } : undefined);
  useLayoutEffect(() => {
    if (opener.notice && opener.notice.kind !== "opened") setTab("board");
  }, [opener.notice]);
  useWindowEvent("hashchange", () => isLink(location.hash) && readLink(location.hash).then(replace, opener.complain));

  function replace(loaded: Board): void {
    opener.forget();
    load(loaded);
  }
  const loadPreset = (name: PresetName) => replace(PRESETS[name]());

  return (
    <>
      <header>
        <h1>
          <img src="icon.svg" alt="" width={26} height={26} />
          swapflow
        </h1>
        <p>The fewest swaps from a start to a goal, with no cell worn past its limit.</p>
        <select
          aria-label="Examples"
          value=""
          onChange={({ currentTarget: menu }) => {
            loadPreset(menu.value as PresetName);
            menu.value = "";
          }}
        >
          <option value="" disabled>
            Examples
          </option>
          {Object.keys(PRESETS).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <div class="group">
          <IconButton icon="undo" label="Undo" disabled={!editor.undo} onClick={() => editor.undo?.()} />
          <IconButton icon="redo" label="Redo" disabled={!editor.redo} onClick={() => editor.redo?.()} />
        </div>
      </header>
      <main class="card">
        <BoardView {...{ editor, solution, learning, fresh }} />
      </main>
      <AnswerCard board={board} solution={solution} />
      <aside class="card panels">
        <Choice<Tab> label="Panel" value={tab} options={TABS} onChange={setTab} />
        <div class="panel" key={tab}>
          {!isKept && (
            <Problem>The browser cannot store this board, so a reload will lose it. Download it under Share.</Problem>
          )}
          {tab === "board" && <BoardPanel board={board} onEdit={edit} follow={follow} onFollow={setFollow} />}
          {tab === "board" && <OpenPanel board={board} opener={opener} />}
          {tab === "tradeoff" && <TradeoffPanel board={board} onEdit={edit} />}
          {tab === "learn" && <LearnPanel board={board} learning={learning} onPreset={loadPreset} />}
          {tab === "share" && <SharePanel board={board} follow={follow} />}
        </div>
      </aside>
    </>
  );
}
