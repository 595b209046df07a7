import { describe, expect, it } from "vitest";
import { generate, InputError, parseBoard, solve, toBoard, toResult, verify } from "../src/index.ts";
import { exhaustiveCost } from "./support/exhaustive.ts";
import { provedAnswer } from "./support/proved.ts";
import { gridOf, Random, RULES, randomGraph, randomGrid } from "./support/random-boards.ts";

const METHODS = ["lattice", "network"];
const SAMPLE = gridOf("110 000 001 / 000 110 100 / 222 222 222");

describe.each(RULES)("under %j", (rules) => {
  const seed = RULES.indexOf(rules);

  it("every method matches an exhaustive search on tiny grids", () => {
    const random = new Random(seed);
    const answers = new Set();
    for (let trial = 0; trial < 200; trial++) {
      const rows = random.between(1, 3);
      const board = randomGrid(random, rows, random.between(1, Math.floor(9 / rows)), rules);
      const expected = exhaustiveCost(board);
      for (const method of [...METHODS, "passes"]) {
        expect(provedAnswer(board, { method }), JSON.stringify(board)).toBe(expected);
      }
      answers.add(expected);
    }
    expect([...answers]).toEqual(expect.arrayContaining([-1, 0, 1, 2, 3]));
  });

  it("the lattice solver and the network agree up to 40 x 40", () => {
    const random = new Random(100 + seed);
    for (let trial = 0; trial < 15; trial++) {
      const board = randomGrid(random, random.between(2, 40), random.between(2, 40), rules);
      expect(provedAnswer(board), `trial ${trial}`).toBe(provedAnswer(board, { method: "network" }));
    }
  });
});

describe.each(RULES.filter(({ neighbors }) => neighbors === 4))("graphs, free: $free, walls: $walls", (rules) => {
  it("match an exhaustive search", () => {
    const random = new Random(200 + RULES.indexOf(rules));
    for (let trial = 0; trial < 300; trial++) {
      const board = randomGraph(random, random.between(1, 7), rules);
      expect(provedAnswer(board), JSON.stringify(board)).toBe(exhaustiveCost(board));
    }
  });
});

describe.each(METHODS)("known traps, by the %s method", (method) => {
  it.each([
    ["no plan is not 0", "10 / 01 / 00", -1],
    ["two pieces share the center", "101 000 000 / 000 000 101 / 101 040 101", 4],
    ["a center of 3 passes only one", "101 000 000 / 000 000 101 / 101 030 101", -1],
    ["a queue moves head first", "110 / 011 / 121", 2],
    ["a full free cell gives up its own piece", "011 / 1?? / 310", 1],
    ["a board whose coarse board has no plan", "010 010 / 001 001 / 011 011", 2],
    ["an odd limit passes no half piece", "100 / 001 / 111", -1],
    ["a goal cell with a limit of 2 lets no piece through", "1100 / 0011 / 9929", -1],
    ["nothing to do on a blocked board", "10 01 / 10 0? / 00 00", 0],
  ])("%s", (_, text, answer) => expect(provedAnswer(gridOf(text), { method })).toBe(answer));

  it("has room for the contest's largest board", () => {
    const block = (top, bottom) => [...Array(10).fill(top.repeat(20)), ...Array(10).fill(bottom.repeat(20))];
    expect(provedAnswer({ start: block("1", "0"), goal: block("0", "1"), limits: 20 }, { method })).toBe(2000);
  });

  it("stops at a time limit", () => {
    expect(solve(generate({ kind: "tight", rows: 60 }), { method, timeLimit: 0 })).toEqual({ status: "stopped" });
  });
});

describe("solve", () => {
  it("answers the contest's sample", () => {
    const result = solve(parseBoard("3 3\n110\n000\n001\n000\n110\n100\n222\n222\n222\n"));
    expect(result).toMatchObject({ status: "optimal", swaps: 4, cost: 4 });
  });

  it("gives the same output twice, and leaves the board as it was", () => {
    const board = generate({ kind: "tight", rows: 30 });
    const before = structuredClone(board);
    expect(JSON.stringify(solve(board))).toBe(JSON.stringify(solve(board)));
    expect(board).toEqual(before);
  });

  it("minimizes cost on a graph, even by more swaps", () => {
    const nodes = ["a", "b", "c"].map((id) => ({ id, start: id === "a", goal: id === "c" }));
    const edges = [
      ["a", "c", 5],
      ["a", "b", 2],
      ["b", "c", 2],
    ];
    expect(solve({ nodes, edges })).toMatchObject({ swaps: 2, cost: 4 });
  });

  it("treats every id as plain text", () => {
    const ids = ["__proto__", "constructor", "<script>", "=1+1", "1", 1];
    const nodes = ids.map((id, index) => ({ id, start: index === 0, goal: index === 5 }));
    const board = { nodes, edges: ids.slice(1).map((id, index) => [ids[index], id]) };
    const result = solve(board);
    expect(result.routes()[0].cells).toEqual(ids);
    expect(verify(board, JSON.parse(JSON.stringify(result))).status).toBe("optimal");
  });

  it("revives a result that was cloned", () => {
    for (const board of [SAMPLE, gridOf("100 / 001 / 111")]) {
      const result = solve(board);
      const clone = structuredClone(result);
      expect(toResult(clone.board, clone).toJSON()).toEqual(result.toJSON());
    }
  });

  it("refuses a method that does not fit, and a misspelt option", () => {
    const graph = toBoard({ nodes: [{ id: 1, start: 0, goal: 0 }], edges: [] });
    expect(() => solve(SAMPLE, { method: "simplex" })).toThrow(InputError);
    expect(() => solve(graph, { method: "lattice" })).toThrow(/only grids/);
    expect(() => solve(SAMPLE, { timelimit: 1 })).toThrow(/unknown key "timelimit"/);
  });
});
