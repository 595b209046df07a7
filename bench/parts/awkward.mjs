// How time and memory grow on shapes that are awkward for the solver, from one size to ten times that.
import { boardToJson, generate, toBoard, UNLIMITED } from "swapflow";
import { spiral, star } from "../../test/support/shapes.ts";
import { seeded } from "../inputs/random.mjs";
import { figure, report, scratchFile, timeLibrary } from "../measure.mjs";

/** The same walls and no limits, with a quarter of the open cells full at random in the start and in the goal. */
function quarterFull(input, seed) {
  const { rows, columns, limits } = toBoard(input);
  const random = seeded(seed);
  const open = Array.from(limits.keys().filter((cell) => limits[cell] > 0));
  const [start, goal] = [0, 1].map(() => {
    const pieces = new Uint8Array(limits.length);
    let left = open.length >> 2;
    for (const [at, cell] of open.entries()) {
      pieces[cell] = +(random() * (open.length - at) < left);
      left -= pieces[cell];
    }
    return pieces;
  });
  return { ...input, rows, columns, start, goal, limits: limits.map((limit) => limit && UNLIMITED) };
}

const sideOf = (cells) => Math.round(Math.sqrt(cells));
const generated = (kind) => (cells, seed) => generate({ kind, rows: sideOf(cells), seed });

const BOARDS = {
  row: (cells, seed) => quarterFull({ start: ["0".repeat(cells)], goal: ["0".repeat(cells)] }, seed),
  spiral: (cells, seed) => quarterFull(spiral(sideOf(cells), 1).board, seed),
  maze: generated("maze"),
  tight: generated("tight"),
  jammed: generated("jammed"),
  star: (cells) => star(cells / 5).board,
};

export function awkward(cells = 10_000, seed = 1) {
  report("", `${cells}, ms`, "MB", `${10 * cells}, ms`, "MB");
  for (const [name, make] of Object.entries(BOARDS)) {
    const runs = [cells, 10 * cells].map((size) =>
      timeLibrary(scratchFile("board.json", boardToJson(make(size, seed))), 1),
    );
    report(
      runs[1].answer === "infeasible" ? `${name} (no plan)` : name,
      ...runs.flatMap(({ ms, megabytes }) => [figure(ms), megabytes.toFixed(0)]),
    );
  }
}
