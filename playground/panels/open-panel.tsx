import { useLayoutEffect, useRef } from "preact/hooks";
import type { Board } from "swapflow";
import type { Opener } from "../board/use-opener.ts";
import { NumberField, Problem } from "../controls.tsx";

export function OpenPanel({ board, opener }: { board: Board; opener: Opener }) {
  const { notice, openFiles, openText, setAgents } = opener;
  const picker = useRef<HTMLInputElement>(null);
  const text = useRef<HTMLTextAreaElement>(null);
  const report = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (notice && notice.kind !== "opened") report.current?.scrollIntoView({ block: "nearest" });
  }, [notice]);
  return (
    <>
      <h3>Open</h3>
      <p class="hint">
        Drop or paste anywhere: contest text, a JSON board, a start and a goal as pictures or matrices, or a MovingAI
        map and scenario.
      </p>
      <textarea ref={text} rows={3} aria-label="Board text" spellcheck={false} placeholder="Or type a board here" />
      <div class="row">
        <button type="button" onClick={() => openText(text.current?.value ?? "")}>
          Open the text
        </button>
        <button type="button" onClick={() => picker.current?.click()}>
          Choose files…
        </button>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget: input }) => {
            if (input.files?.length) openFiles(input.files);
            input.value = "";
          }}
        />
      </div>
      <div ref={report} role="status">
        {notice?.kind === "problem" ? <Problem>{notice.text}</Problem> : <p class="hint">{notice?.text}</p>}
      </div>
      {setAgents && (
        <div class="row">
          <span>Agents of the scenario</span>
          <NumberField
            label="Agents"
            value={board.start.reduce((sum, piece) => sum + piece, 0)}
            min={0}
            max={board.start.length}
            onChange={setAgents}
          />
        </div>
      )}
    </>
  );
}
