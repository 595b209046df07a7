import { describe, expect, it } from "vitest";
import {
  boardToJson,
  boardToText,
  FREE,
  InputError,
  parseBoard,
  toBoard,
  UNLIMITED,
  withRules,
} from "../../src/index.ts";
import { Random, randomGraph, randomGrid } from "../support/random-boards.ts";

const GRID = {
  kind: "grid",
  rows: 2,
  columns: 2,
  neighbors: 8,
  cutCorners: true,
  start: Uint8Array.of(1, 0, 0, 1),
  goal: Uint8Array.of(FREE, 1, 0, 0),
  limits: Int32Array.of(10, 12, 0, UNLIMITED),
};

describe("toBoard", () => {
  const size = { rows: 2, columns: 2 };
  it.each([
    { start: ["10", "01"], goal: ["?1", "00"], limits: ["10 12", "0 inf"] },
    { start: "\n10\n01\n", goal: "? 1\n0 0", limits: "10 12\n0 99999999999" },
    {
      start: [[true, false], Uint8Array.of(0, 1)],
      goal: [["?", 1], "00"],
      limits: [
        [10, 12],
        [0, null],
      ],
    },
    { ...size, start: Int8Array.of(1, 0, 0, 1), goal: GRID.goal, limits: Float64Array.of(10, 12, 0, Infinity) },
    { ...size, start: [1, 0, 0, 1], goal: ["?", 1, 0, 0], limits: BigInt64Array.of(10n, 12n, 0n, 2n ** 40n) },
  ])("reads form %#", (input) => expect(toBoard(input)).toEqual(GRID));

  it("copies typed arrays, and passes a board through, cloned or not", () => {
    expect(toBoard({ ...size, start: GRID.start, goal: GRID.goal }).start).not.toBe(GRID.start);
    const clone = structuredClone(GRID);
    expect(toBoard(clone)).toBe(clone);
  });

  it("checks a changed copy of a board", () => {
    expect([...toBoard({ ...GRID, limits: 3 }).limits]).toEqual([3, 3, 3, 3]);
    expect(toBoard({ ...GRID, limits: Float64Array.of(10, 12, 0, Infinity) })).toEqual(GRID);
    expect(() => toBoard({ ...GRID, neighbors: 6 })).toThrow("must be 4 or 8");
  });

  it("sorts a graph's links, keeps the cheapest of repeats and drops self loops", () => {
    const nodes = ["a", 1, "1"].map((id) => ({ id, start: 0, goal: 0 }));
    const { firstLink, neighbor, cost } = toBoard({
      nodes,
      edges: [
        ["1", "a", 4],
        ["a", 1],
        ["a", "1", 2],
        [1, 1],
      ],
    });
    expect([firstLink, neighbor, cost].map((list) => [...list])).toEqual([
      [0, 2, 3, 4],
      [1, 2, 0, 0],
      [1, 2, 1, 2],
    ]);
  });

  const grid = { start: ["10"], goal: ["01"] };
  const node = { id: "a", start: 0, goal: 0 };
  it.each([
    ["3 3", "parseBoard reads text"],
    [null, "the board is null"],
    [{ ...grid, kind: "grid" }, 'unknown key "kind"'],
    [{ ...grid, goal: ["01", "00"] }, '"goal" has 2 rows, but the board is 1 x 2'],
    [{ ...grid, goal: [[0, 2]] }, "the goal's row 1, column 2 is 2"],
    [{ ...grid, start: [1, 0] }, 'needs "rows" and "columns"'],
    [{ ...grid, columns: 3 }, "has 2 cells, but the board is 1 x 3"],
    [{ ...grid, limits: NaN }, '"limits" is NaN'],
    [{ ...grid, limits: [[1, undefined]] }, "column 2 is missing"],
    [{ ...grid, neighbors: 6 }, "must be 4 or 8"],
    [{ ...grid, cutCorners: "false" }, "must be true or false"],
    [{ nodes: [node, node], edges: [] }, 'nodes[1] has the id "a"'],
    [{ nodes: [{ ...node, limits: 1 }], edges: [] }, 'nodes[0] has the unknown key "limits"'],
    [{ nodes: [{ ...node, id: 2 ** 53 }], edges: [] }, "nodes[0].id"],
    [{ nodes: [{ id: 1, start: 0 }], edges: [] }, "nodes[0].goal is missing"],
    [{ nodes: [node], edges: [["a", "b"]] }, 'edges[0] names "b"'],
    [{ nodes: [node], edges: [["a", "a", 0]] }, "the cost of edges[0] is 0"],
  ])("refuses %j", (input, message) => {
    expect(() => toBoard(input)).toThrow(InputError);
    expect(() => toBoard(input)).toThrow(message);
  });
});

describe("parseBoard", () => {
  it.each([
    "2 2\n10\n01\n?1\n00\n10 12\n0 inf",
    "2,2,\n1,0\n0,1\n\n?;1\n0;0\n,\n10, 12\n0,INF\n",
    '{"start":["10","01"],"goal":["?1","00"],"limits":[[10,12],[0,Infinity]]}',
  ])("reads %j", (text) => expect(parseBoard(text)).toEqual(GRID));

  it("reads a word as one limit in one column, and as two in two", () => {
    expect([...parseBoard("1 1\n0\n0\n12").limits]).toEqual([12]);
    expect([...parseBoard("1 2\n00\n00\n12").limits]).toEqual([1, 2]);
    expect(() => parseBoard("1 1\n01\n1\n1")).toThrow("line 2: the start's row 1 has 2 cells");
  });

  it("leaves ids as they are when it cleans JSON", () => {
    const id = "１\u00a0Infinity";
    expect(parseBoard(`\ufeff{"nodes":\u00a0[{"id":"${id}","start":１,"goal":1}],"edges":[]}`).ids).toEqual([id]);
  });

  it("reads back what the writers write", () => {
    const random = new Random(1);
    for (let count = 0; count < 300; count++) {
      const grid = toBoard(randomGrid(random, random.between(1, 12), random.between(1, 12)));
      for (const board of [grid, toBoard(randomGraph(random, random.between(1, 12)))]) {
        expect(parseBoard(boardToJson(board, { oneLine: count % 2 === 0 }))).toEqual(board);
      }
      if (grid.neighbors === 8 && grid.cutCorners) expect(parseBoard(boardToText(grid))).toEqual(grid);
      else expect(() => boardToText(grid)).toThrow("write JSON instead");
    }
  });
});

it("changes the rules of a copy of a board", () => {
  const changed = withRules(GRID, { surplus: true, limit: 3, neighbors: 4 });
  const [goal, limits] = [Uint8Array.of(FREE, 1, FREE, FREE), Int32Array.of(3, 3, 0, 3)];
  expect(changed).toEqual({ ...GRID, goal, limits, neighbors: 4 });
  expect([GRID.goal[2], GRID.limits[0]]).toEqual([0, 10]);
  expect(() => withRules(GRID, { limits: 3 })).toThrow('unknown key "limits"');
});

describe("whole numbers that were saved as decimals", () => {
  const read = (layer, row) => [...toBoard({ start: ["000"], goal: ["000"], [layer]: [row] })[layer]];

  it("keep their values", () => {
    expect(read("start", "1.0 0.000\t1.")).toEqual([1, 0, 1]);
    expect(read("limits", "120.00 1.05e2 99999999999.0")).toEqual([120, 105, UNLIMITED]);
  });

  it.each([
    ["start", "1.05"],
    ["start", "2.0"],
    ["start", "01.0"],
    ["limits", "1.0.0"],
    ["limits", "1.0x"],
    ["limits", "."],
  ])("do not let %s hold %s", (layer, word) => {
    expect(() => read(layer, `0 0 ${word}`)).toThrow(`"${word}"`);
  });
});
