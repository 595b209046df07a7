import { expect, test } from "vitest";
import { PRESETS } from "../../playground/board/presets.ts";
import { lessonOf } from "../../playground/learn/lesson.ts";
import { stepsOf } from "../../playground/learn/script.ts";
import { cellAt, solve, toBoard, verify } from "../../src/index.ts";
import { Random, randomGraph, randomGrid } from "../support/random-boards.ts";

test("a lesson's paths add up to the optimum, and its swaps pass the checker", () => {
  const random = new Random(5);
  const seen = { undoing: 0, pool: 0, stuck: 0 };
  for (let trial = 0; trial < 400; trial++) {
    const board = toBoard(
      trial % 4 ? randomGrid(random, random.between(1, 6), random.between(2, 6)) : randomGraph(random, 10),
    );
    const lesson = lessonOf(board);
    const { needed, staying, stages, timeline } = lesson;
    const last = stepsOf(board, lesson).at(-1);
    const best = solve(board);
    expect(staying + stages.length - 1 === needed).toBe(best.status === "optimal");
    expect(last.kind).toBe(best.status === "optimal" ? "swaps" : "stuck");
    seen.stuck += Number(!timeline);
    seen.pool += stages.filter(({ usesPool }) => usesPool).length;
    seen.undoing += stages.filter(({ moves }) => moves.some(({ undoes }) => undoes)).length;
    if (!timeline) continue;
    const cells = Array.from(timeline.swaps, (cell) => cellAt(board, cell));
    const swaps = cells.flatMap((cell, at) => (at % 2 ? [] : [[cell, cells[at + 1]]]));
    expect(verify(board, swaps)).toMatchObject({ status: "optimal", cost: last.stage.totalCost });
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(5);
});

test("every example but the jam has a plan", () => {
  const unsolved = Object.keys(PRESETS).filter((name) => solve(PRESETS[name]()).status !== "optimal");
  expect(unsolved).toEqual(["Jam"]);
});
