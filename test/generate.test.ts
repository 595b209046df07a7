import { expect, it } from "vitest";
import { BOARD_KINDS, generate, InputError, solve, UNLIMITED } from "../src/index.ts";
import { Random } from "./support/random-boards.ts";

const count = (layer) => layer.filter((value) => value === 1).length;

function* manyBoards(kind) {
  const random = new Random(1);
  for (let seed = 0; seed < 500; seed++) {
    const size = { rows: random.between(1, 12), columns: random.between(2, 12) };
    const rules = { density: random.below(11) / 10, maxLimit: random.between(1, 12), neighbors: 4 << random.below(2) };
    yield [generate({ kind, seed, ...size, ...rules }), rules];
  }
}

it.each(BOARD_KINDS)("a %s board depends on its seed alone", (kind) => {
  expect(generate({ kind, seed: 5 })).toEqual(generate({ kind, seed: 5 }));
  for (const seed of [6, 5 + 2 ** 32]) expect(generate({ kind, seed })).not.toEqual(generate({ kind, seed: 5 }));
});

it.each([
  ["tight", "optimal"],
  ["surplus", "optimal"],
  ["maze", "optimal"],
  ["jammed", "infeasible"],
])("every %s board is %s", (kind, status) => {
  for (const [board] of manyBoards(kind)) expect(solve(board).status).toBe(status);
});

it.each(["random", "tight", "jammed"])("%s boards have equal counts and keep to the largest limit", (kind) => {
  for (const [{ start, goal, limits }, { maxLimit }] of manyBoards(kind)) {
    expect(count(start)).toBe(count(goal));
    expect(Math.max(...limits)).toBeLessThanOrEqual(maxLimit);
  }
});

it("at the contest's size, tight limits bind and no single cell gives a jam away", () => {
  for (let seed = 0; seed < 20; seed++) {
    const tight = generate({ kind: "tight", seed });
    const loose = { ...tight, limits: tight.limits.map((limit) => limit && UNLIMITED) };
    expect(solve(tight).swaps).toBeGreaterThan(solve(loose).swaps);
    expect(["in", "out"]).toContain(solve(generate({ kind: "jammed", seed })).cause);
  }
});

it.each([
  { kind: "__proto__" },
  { kind: "jammed", rows: 1 },
  { rows: 0 },
  { rows: 2.5 },
  { rows: 5000 },
  { seed: -1 },
  { density: 2 },
  { maxLimit: 0 },
  { neighbors: 6 },
  { size: 5 },
])("refuses %j", (options) => expect(() => generate(options)).toThrow(InputError));
