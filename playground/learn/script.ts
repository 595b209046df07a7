import { type Board, FREE, innerCapacities, UNLIMITED } from "swapflow";
import { cellName, count } from "../words.ts";
import type { Lesson, Stage } from "./lesson.ts";

/** One screen of a lesson. */
export interface Step {
  readonly title: string;
  readonly paragraphs: readonly string[];
  /** The flow so far. The first step has none. */
  readonly stage?: Stage;
  readonly kind: "network" | "path" | "swaps" | "stuck";
}

export function stepsOf(board: Board, lesson: Lesson): Step[] {
  const { staying, stages } = lesson;
  const [first, ...paths] = stages;
  return [
    networkStep(board),
    ...(staying > 0 ? [stayingStep(staying, first)] : []),
    ...paths.map((stage, index) => pathStep(board, stage, index, paths.length)),
    lastStep(lesson),
  ];
}

function networkStep({ kind, goal }: Board): Step {
  const cost = kind === "grid" ? "at a cost of 1" : "at the edge's cost";
  const pool = goal.includes(FREE)
    ? " Free cells reach the sink through a pool, which takes just the spare pieces."
    : "";
  return {
    kind: "network",
    title: "Three nodes a cell",
    paragraphs: [
      `Pieces are all alike, so only their traffic matters, and traffic is a flow. A source feeds each piece's cell, each goal cell feeds a sink, and a step to a neighbor is an arc, ${cost}.${pool}`,
      "A piece that passes through a cell wears it twice, and one that starts or ends there only once. To tell these apart, the cell is split in three: pieces arrive at “in”, start or end at “mid”, and leave from “out”. Pick any cell to see its nodes.",
    ],
  };
}

function stayingStep(staying: number, stage: Stage): Step {
  return {
    kind: "path",
    stage,
    title: "Paths that cost nothing",
    paragraphs: [
      `The method always takes the cheapest path from the source to the sink. For ${count(staying, "piece")} that is straight through mid, since the cell where it starts may also hold it at the end.`,
      "Such a piece is not pinned. When another passes through its cell, it moves on and the other takes its place.",
    ],
  };
}

function pathStep(board: Board, stage: Stage, index: number, paths: number): Step {
  const { first, last, moves, cost, totalCost, usesPool } = stage;
  const undone = moves.filter(({ undoes }) => undoes);
  const paragraphs = [
    `The cheapest path left runs from the piece at ${cellName(board, first)} to ${cellName(board, last)}. It costs ${count(cost)}, which brings the total to ${count(totalCost)}.`,
  ];
  if (undone.length > 0) {
    const [{ from, to }] = undone;
    paragraphs.push(
      `It undoes an earlier choice: it runs backward from ${cellName(board, from)} to ${cellName(board, to)}${undone.length > 1 ? ` and along ${count(undone.length - 1, "more step")}` : ""}, against an earlier path, and gets that cost back.`,
      "In effect the two pieces trade destinations. This is why an early choice can never trap the method.",
    );
  } else if (index === 0) {
    paragraphs.push(
      "The path uses up capacity inside each cell on its way. It also opens arcs in reverse, at a negative cost, so that a later path can take its steps back.",
    );
  } else {
    paragraphs.push("No path is cheaper than the one before, and after each the flow is the cheapest of its size.");
  }
  if (usesPool)
    paragraphs.push(
      "On its way it passes through the pool: one piece stops on a free cell, and another that was to stay on one goes on in its place.",
    );
  return {
    kind: "path",
    stage,
    title: `Path ${index + 1} of ${paths}${undone.length > 0 ? ": a change of mind" : ""}`,
    paragraphs,
  };
}

function lastStep({ needed, staying, stages, timeline }: Lesson): Step {
  const stage = stages[stages.length - 1];
  if (!timeline) {
    return {
      kind: "stuck",
      stage,
      title: "No path is left",
      paragraphs: [
        `The flow is ${count(staying + stages.length - 1)}, but it had to reach ${count(needed)}. Every way from the source to the sink now meets a full arc, even with steps taken back.`,
        "So this is the largest flow there is, and the board has no plan.",
      ],
    };
  }
  return {
    kind: "swaps",
    stage,
    title: `From flow to ${count(timeline.swaps.length / 2, "swap")}`,
    paragraphs: [
      "Every piece has a place, at the least cost. To get the swaps, take any arrow with a piece at its tail and none at its head, swap, and rub out one use of the arrow.",
      "Pieces never block each other. If one is in the way, it goes on ahead and the other takes its place: they are alike, so the wear and the count stay the same.",
    ],
  };
}

/** Why a cell's inner arcs have the capacities that they have. */
export function explainCell(board: Board, cell: number): string {
  const limit = board.limits[cell];
  if (limit === 0) return "A wall has the limit 0, so nothing enters or leaves.";
  if (limit === UNLIMITED) return "It has no limit, so its inner arcs have none.";
  const [entering, leaving] = innerCapacities(board, cell);
  const split = `Its limit of ${limit} allows ${entering} in and ${leaving} out`;
  if (board.start[cell] === board.goal[cell]) return `${split}: it ends as it starts, so as many must leave as enter.`;
  if (limit % 2 === 0) return `${split}: half each.`;
  const must = board.goal[cell] === FREE ? "may" : "must";
  return board.start[cell]
    ? `${split}: it ${must} lose its piece, so the odd swap goes to leaving.`
    : `${split}: it ${must} gain a piece, so the odd swap goes to entering.`;
}
