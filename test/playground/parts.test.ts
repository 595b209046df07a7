import { expect, test } from "vitest";
import { describeFiles, sortParts } from "../../playground/board/files.ts";

const sort = (names) => sortParts(names.split(" ").map((name) => ({ name, content: "" })));

test.each([
  ["a.png b.png", "a.png as the start, b.png as the goal"],
  ["GOAL.CSV loaded.csv", "loaded.csv as the start, GOAL.CSV as the goal"],
  ["goal.txt limits.txt start.txt", "start.txt as the start, goal.txt as the goal, limits.txt as the limits"],
  ["target-1.png target-2.png", "target-1.png as the start, target-2.png as the goal"],
  ["a.SCEN b.map", "b.map as the map, a.SCEN as the scenario"],
])("%s get their roles", (names, roles) => {
  expect(describeFiles(sort(names).files)).toBe(roles);
});

test.each([
  ["goal.png", "the start"],
  ["start.png walls.png", "the goal"],
  ["a.scen", "the map"],
])("%s waits for %s", (names, missing) => {
  expect(sort(names)).toEqual({ missing });
});

test.each(["a.png b.png c.png d.png", "a.map b.png"])("%s are not a board", (names) => {
  expect(() => sort(names)).toThrow(/do not make one board/);
});
