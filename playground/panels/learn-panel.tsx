import type { Board } from "swapflow";
import type { PresetName } from "../board/presets.ts";
import { IconButton, Problem } from "../controls.tsx";
import { CellFigure } from "../learn/cell-figure.tsx";
import { MAX_LESSON_CELLS } from "../learn/lesson.ts";
import { explainCell } from "../learn/script.ts";
import type { Learning } from "../learn/use-lesson.ts";
import type { Timeline } from "../stage/timeline.ts";
import { cellName, count } from "../words.ts";

interface Props {
  readonly board: Board;
  readonly learning: Learning;
  readonly onPreset: (name: PresetName) => void;
}

export function LearnPanel({ board, learning, onPreset }: Props) {
  const { fits, failure, steps, index, setIndex, step, cell, timeline } = learning;
  const example = (
    <button type="button" onClick={() => onPreset("Second thoughts")}>
      Open a small board where a path undoes a step
    </button>
  );
  if (!fits) {
    return (
      <>
        <p>
          The classic method can be followed here on boards of up to {MAX_LESSON_CELLS} cells. This one has{" "}
          {count(board.start.length)}.
        </p>
        {example}
      </>
    );
  }
  if (!step) return <Problem>{failure}</Problem>;
  const undoes = steps.map(({ kind, stage }) => kind === "path" && stage?.moves.some((move) => move.undoes));
  const nextUndo = undoes.indexOf(true, index + 1);
  return (
    <>
      <div class="transport">
        <IconButton icon="back" label="Previous step" disabled={index === 0} onClick={() => setIndex(index - 1)} />
        <input
          type="range"
          aria-label="Step"
          max={steps.length - 1}
          value={index}
          onInput={(event) => setIndex(event.currentTarget.valueAsNumber)}
        />
        <button type="button" class="primary" disabled={index === steps.length - 1} onClick={() => setIndex(index + 1)}>
          Next step
        </button>
      </div>
      <section class="lesson" aria-live="polite">
        <h3>{step.title}</h3>
        {step.paragraphs.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </section>
      {timeline && <SwapList board={board} timeline={timeline} />}
      {nextUndo >= 0 && (
        <button type="button" onClick={() => setIndex(nextUndo)}>
          Skip to a path that undoes a step
        </button>
      )}
      <h3>Cell {cellName(board, cell)}</h3>
      <CellFigure board={board} cell={cell} flows={step.stage?.cellFlows} />
      <p class="hint">{explainCell(board, cell)}</p>
      {!undoes.includes(true) && example}
    </>
  );
}

function SwapList({ board, timeline: { swaps, firstSwap } }: { board: Board; timeline: Timeline }) {
  const rounds = Array.from(firstSwap.subarray(1), (end, round) => {
    const steps: string[] = [];
    for (let at = firstSwap[round]; at < end; at += 2) {
      steps.push(`${cellName(board, swaps[at])} → ${cellName(board, swaps[at + 1])}`.replaceAll(" ", "\u00a0"));
    }
    return <li key={end}>{steps.join(", ")}</li>;
  });
  return (
    <ol class="swaps" aria-label="The swaps of each round">
      {rounds}
    </ol>
  );
}
