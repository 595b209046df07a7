import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { generate, parseBoard, solve, verify, verifyText, writePlan } from "../../src/index.ts";
import { corridor } from "../support/command.ts";
import { Random, randomGraph, randomGrid } from "../support/random-boards.ts";

const written = (result, format, options) => Buffer.concat([...writePlan(result, format, options)]);

function* randomResults() {
  const random = new Random(3);
  for (let count = 0; count < 150; count++) {
    yield solve(randomGrid(random, random.between(1, 9), random.between(1, 9)));
    yield solve(randomGraph(random, random.between(1, 20)));
  }
  // These fill many chunks, and have numbers of four digits and more.
  yield solve(parseBoard(corridor(12_000, 2)));
  yield solve(generate({ kind: "jammed", rows: 200 }));
  const nodes = Array.from({ length: 9000 }, (_, id) => ({
    id: `é${id}`,
    start: Number(id === 0),
    goal: Number(id === 8999),
  }));
  yield solve({ nodes, edges: nodes.slice(1).map(({ id }, index) => [nodes[index].id, id, 10 ** 6]) });
}

const results = [...randomResults()];

function* cut(bytes, length) {
  for (let at = 0; at < bytes.length; at += length) yield bytes.subarray(at, at + length);
}

describe.each([false, true])("with follow %s", (follow) => {
  it("streams the very JSON that toJSON gives", () => {
    for (const result of results) {
      expect(`${written(result, "json", { follow })}`).toBe(`${JSON.stringify(result.toJSON({ follow }))}\n`);
    }
  });

  it("verifies each form that it writes, wherever the chunks are cut", () => {
    let length = 0;
    for (const result of results) {
      const verdict = verify(result.board, result, { follow });
      const judged = (format) =>
        verifyText(result.board, cut(written(result, format, { follow }), 1 + (length++ % 41)), { follow });
      expect([judged("json"), judged("csv")]).toEqual([verdict, verdict]);
      expect(judged("lines").status).toBe(result.status);
    }
  });

  it("puts each piece where its route says, at each of mapf-visualizer's time steps", () => {
    const result = solve(generate({ kind: "tight", rows: 9, columns: 14 }));
    const routes = result.routes({ follow });
    const placeAt = ({ cells, rounds }, time) => cells[rounds.filter((round) => round < time).length].toReversed();
    const steps = Array.from(
      { length: result.countRounds({ follow }) + 1 },
      (_, time) => `${time}:${routes.map((route) => `(${placeAt(route, time)}),`).join("")}\n`,
    );
    expect(`${written(result, "mapf", { follow })}`).toBe(steps.join(""));
  });
});

describe("other people's plans", () => {
  const board = { start: ["110"], goal: ["011"] };
  it.each([
    "(0, 1) -> (0, 2)\n(0, 1) -> (0, 0)",
    "My plan\n2\n[0,1] [0,2]\n0.0 0.0 0.0 1.0\n",
    "note;To Row;To Column;From Row;From Column;Round\nfirst;0;2;0;1;0\n;0;1;0;0;5\n",
    " [[[0, 1], [0, 2]], [[0.0, 0], [0, 1e0]]]",
    '{"by":{"me":["]"]},"swaps":[[[0,1],[0,2]],[[0,0],[0,1]]]}',
  ])("reads %j", (text) => expect(verifyText(board, text)).toMatchObject({ status: "optimal", swaps: 2 }));

  it.each([
    ["0 1 0 2\n0 0 0 1.5", "line 2: expected a swap"],
    ["0 l 0 2", "line 1: expected a swap"],
    ["-1\n0 1 0 2", "line 2: found"],
    ["round,from_row,from_column,to_row,to_column\n2,0,1,0,2\n1,0,0,0,1", "line 3: round 1 comes after round 2"],
    ['{"rounds":[],\n"rounds":[]}', 'line 2: the solution has the key "rounds" twice'],
    ['{"rounds":[[[0,1]]]}', "must be [[row, column], [row, column]]"],
    ['{"version":2,"rounds":[]}', '"version" is 2'],
    ['{"status":"stopped"}', "nothing to verify"],
  ])("refuses %j", (text, message) => expect(() => verifyText(board, text)).toThrow(message));
});

describe("a graph whose ids are alike, or hold the marks that part them", () => {
  const long = "x".repeat(63);
  const ids = [1, 12, "1", "12", "a", "ab", "a b", "a,b", "a]", 'a"', "", long, `${long}x`, `${long}xx`, -1, "-1"];
  const board = {
    nodes: ids.map((id, place) => ({ id, start: Number(place < 8 && place % 2 === 0), goal: Number(place >= 12) })),
    edges: ids.slice(1).map((id, place) => [ids[place], id]),
  };
  const result = solve(board);

  it.each(["json", "lines", "csv"])("is told apart in %s", (format) => {
    expect(verifyText(board, written(result, format))).toMatchObject({ status: "optimal", swaps: result.swaps });
  });

  it.each([
    ["[[1,12],[12,123]]", "123"],
    ['[[1, 12],\n["abc","a"]]', "abc"],
    ["1 12\nab abc", "abc"],
    [`1 12\n${long} ${long}xxx`, "xxx"],
    ["round,from,to\n1,1,12\n1,ab,abc", "abc"],
  ])("does not take a longer id for a known one in %j", (text, id) => {
    const { fault } = verifyText(board, text);
    expect(fault).toMatchObject({ swap: 2, message: expect.stringContaining("is not on the board") });
    expect(fault.message).toContain(id);
  });

  it("does not take round 12 for round 1", () => {
    const line = {
      nodes: [2, 1, 3].map((id) => ({ id, start: Number(id === 2), goal: Number(id === 3) })),
      edges: [
        [2, 1],
        [1, 3],
      ],
    };
    expect(verifyText(line, "round,from,to\n1,2,1\n12,1,3")).toMatchObject({ status: "optimal", rounds: 2 });
    expect(verifyText(line, "round,from,to\n1,2,1\n1,1,3").fault.message).toContain("used twice");
  });
});

// Every release must open these files. Never change them; give a new version its own folder.
describe("version 1", () => {
  const frozen = (name) => readFileSync(new URL(`../fixtures/version-1/${name}.json`, import.meta.url), "utf8");
  it.each([
    ["grid", { status: "optimal", swaps: 7 }],
    ["graph", { status: "optimal", swaps: 4, cost: 9 }],
    ["jammed", { status: "infeasible" }],
  ])("opens the board and the solution of %s", (name, expected) => {
    const board = parseBoard(frozen(`${name}-board`));
    expect(solve(board)).toMatchObject(expected);
    expect(verifyText(board, frozen(`${name}-solution`))).toMatchObject(expected);
    expect(verify(board, JSON.parse(frozen(`${name}-solution`)))).toMatchObject(expected);
  });
});

describe("a title of two words above a graph's plan", () => {
  const board = {
    nodes: [
      { id: "a", start: 1, goal: 0 },
      { id: "b", start: 0, goal: 1 },
    ],
    edges: [["a", "b"]],
  };

  it.each(["csv", "lines"])("is passed over above a heading in %s", (format) => {
    const text = `${written(solve(board), format)}`;
    expect(verifyText(board, `Night shift\n\n${text}`)).toEqual(verifyText(board, text));
  });

  it.each(["Night shift\na b\n", "Night shift\n", "a c\n1\na b\n"])("is a swap in %j", (text) => {
    expect(verifyText(board, text)).toMatchObject({
      status: "rejected",
      message: expect.stringMatching(/is not on the board \(line 1\)/),
    });
  });
});
