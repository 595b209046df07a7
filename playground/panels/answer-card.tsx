import type { Board } from "swapflow";
import { Icon, Problem } from "../controls.tsx";
import { MAX_HELD_SWAPS } from "../stage/timeline.ts";
import { count } from "../words.ts";
import type { Solution } from "../work/use-solution.ts";

export function AnswerCard({ board, solution }: { board: Board; solution: Solution }) {
  const { answer, failure, progress } = solution;
  const isStale = solution.board !== board;
  const title =
    answer?.status === "optimal"
      ? count(answer.swaps, "swap")
      : answer
        ? "No plan"
        : failure
          ? "No answer"
          : "Solving…";
  return (
    <section class={`card answer ${answer?.status ?? ""}`} aria-label="Answer" aria-live="polite" aria-busy={isStale}>
      <h2>{title}</h2>
      <p class="detail">{detailOf(solution)}</p>
      <Problem>{failure}</Problem>
      {isStale && progress !== undefined ? (
        <progress aria-label="Solving" value={progress} />
      ) : (
        <Proof solution={solution} />
      )}
    </section>
  );
}

function detailOf({ answer, timeline }: Solution): string {
  if (answer?.status !== "optimal") return answer?.reason ?? "";
  if (answer.swaps === 0) return "The start already meets the goal.";
  const cost = answer.cost === answer.swaps ? "" : `at a cost of ${count(answer.cost)}, `;
  if (answer.swaps > MAX_HELD_SWAPS) return `${cost}too many to play here`;
  const rounds = timeline ? count(timeline.firstSwap.length - 1, "round") : "… rounds";
  return `${cost}in ${rounds}; peak wear ${count(answer.peakWear)}`;
}

/** Speaks for the checker, which replays the plan and adds up the prices by itself. */
function Proof({ solution: { answer, verdict } }: { solution: Solution }) {
  if (!answer) return null;
  if (!verdict) return <p class="hint">Checking the proof…</p>;
  if (verdict.status !== "optimal" && verdict.status !== "infeasible") return <Problem>{verdict.message}</Problem>;
  return (
    <p class="proof" title={verdict.message}>
      <Icon name="check" />
      {verdict.status === "optimal" ? "Proved optimal" : "Proved impossible"}
    </p>
  );
}
