import { stripVTControlCharacters } from "node:util";
import { decode } from "fast-png";
import { describe, expect, test } from "vitest";
import { InputError, solve, toBoard } from "../../src/index.ts";
import { DARK, LIGHT, layoutOf, renderGif, renderSvg, renderText } from "../../src/picture/index.ts";
import { gridOf, Random, randomGraph, randomGrid } from "../support/random-boards.ts";

const corridor = (length) => solve({ start: ["1".padEnd(length, "0")], goal: ["1".padStart(length, "0")] });
const graphOf = (count, edges, id = (node) => node) => ({
  nodes: Array.from({ length: count }, (_, node) => ({
    id: id(node),
    start: Number(node === 0),
    goal: Number(node === count - 1),
  })),
  edges: edges.map((ends) => ends.map(id)),
});

/** Walks a GIF's blocks. */
function framesIn(gif) {
  const tableSize = (flags) => (flags & 0x80 ? 3 << ((flags & 7) + 1) : 0);
  let frames = 0;
  for (let at = 13 + tableSize(gif[10]); gif[at] !== 0x3b; at++) {
    expect([0x21, 0x2c]).toContain(gif[at]);
    frames += Number(gif[at] === 0x2c);
    at += gif[at] === 0x2c ? 11 + tableSize(gif[at + 9]) : 2;
    while (gif[at] > 0) at += gif[at] + 1;
  }
  return frames;
}

describe("text", () => {
  test("shows the start, the goal, the routes and the wear", () => {
    expect(renderText(solve(gridOf("100 000 / 00? 001 / 902 932", { neighbors: 4 }))).split("\n")).toEqual([
      "start   goal    routes   wear",
      "● # ·   · # ?   ↓ # ·    1  #  ·",
      "· · ·   · · ●   → → ○    2  2! 1!",
      "",
      "● piece  ? free  # wall  + routes part  ○ route ends  ! no more can pass",
      "",
    ]);
  });

  test("marks the bottleneck", () => {
    expect(renderText(solve(gridOf("10000 / 00001 / 99199")))).toMatch(/(x x ! · ·|· · ! x x)\n/);
  });

  test("keeps to the width, and color changes nothing else", () => {
    const result = corridor(20);
    const colored = renderText(result, { width: 60, color: true });
    expect(colored).toContain("\u001b[");
    expect(stripVTControlCharacters(colored)).toBe(renderText(result, { width: 60 }));
    expect(
      Math.max(
        ...renderText(result, { width: 60 })
          .split("\n")
          .map((line) => line.length),
      ),
    ).toBeLessThanOrEqual(60);
    expect(renderText(result, { width: 30 })).toMatch(/^This board is too large/);
  });

  test("node ids cannot steer the terminal", () => {
    const text = renderText(solve(graphOf(2, [[0, 1]], (node) => ["<script>", "\u001b[2J\u202e\n"][node])));
    expect(text).toContain("<script> → \\u001b[2J\\u202e\\u000a");
    expect(text).not.toContain("\u001b");
  });
});

describe("SVG", () => {
  test("node ids stay text", () => {
    const svg = renderSvg(solve(graphOf(2, [], (node) => ["<script>", '"&\uffff'][node])));
    expect(svg).toContain("&#60;script&#62;");
    expect(svg).not.toMatch(/<script|\uffff|&(?!#\d+;)/);
  });

  test("a large board is an embedded image with a pixel a cell", () => {
    const start = Uint8Array.from({ length: 100 * 120 }, (_, cell) => Number(cell % 7 === 0));
    const svg = renderSvg(solve({ rows: 100, columns: 120, start, goal: start }));
    const [, pieces] = Array.from(svg.matchAll(/base64,([^"]+)/g), ([, png]) => decode(Buffer.from(png, "base64")));
    expect(pieces.width).toBe(120);
    expect(start.map((_, cell) => pieces.data[4 * cell + 3] / 255)).toEqual(start);
  });

  test("the file stays small however long the board is", () => {
    expect(renderSvg(corridor(200_000)).length).toBeLessThan(20_000);
  });
});

describe("GIF", () => {
  test("short plans glide, long ones are sampled, and a board with no move is a still", () => {
    expect(framesIn(renderGif(corridor(4)))).toBe(3 * 8 + 1);
    expect(framesIn(renderGif(corridor(5000)))).toBe(150);
    expect(framesIn(renderGif(corridor(40), { frames: 7 }))).toBe(7);
    expect(framesIn(renderGif(corridor(1)))).toBe(1);
    expect(framesIn(renderGif(solve(gridOf("10 / 01 / 00"))))).toBe(1);
  });

  test.each([{ frames: 1001 }, { frames: 1 }, { size: 2049 }, { size: Number.NaN }])("%j is refused", (options) => {
    expect(() => renderGif(corridor(3), options)).toThrow(InputError);
  });
});

test("every kind of board has all three pictures", () => {
  const random = new Random(3);
  for (let trial = 0; trial < 60; trial++) {
    const side = () => random.between(1, 12);
    const result = solve(trial % 3 ? randomGrid(random, side(), side()) : randomGraph(random, side()));
    const options = { size: [16, 60, 320][random.below(3)], frames: 4, palette: trial % 2 ? DARK : LIGHT };
    expect(renderText(result) + renderSvg(result, options).replace(/base64,[^"]+/g, "")).not.toMatch(
      /NaN|undefined|Infinity/,
    );
    expect(framesIn(renderGif(result, options))).toBeGreaterThan(0);
  }
});

describe("graphs", () => {
  const pairs = (count) => Array.from({ length: count }, (_, a) => Array.from({ length: a }, (_, b) => [a, b])).flat();
  const isLatticeEdge = ([a, b]) => a - b === 8 || (a - b === 1 && a % 8 > 0);

  test.each([
    ["a lattice", 48, pairs(48).filter(isLatticeEdge)],
    ["a star", 60, pairs(60).filter(([, b]) => b === 0)],
    ["a tree", 63, pairs(63).filter(([a, b]) => b === (a - 1) >> 1)],
    ["a clique", 9, pairs(9)],
    ["nodes with no edges", 12, []],
  ])("no two nodes of %s overlap", (_, count, edges) => {
    const { x, y } = layoutOf(toBoard(graphOf(count, edges)));
    expect(
      Math.min(...pairs(count).map(([a, b]) => Math.max(Math.abs(x(a) - x(b)), Math.abs(y(a) - y(b))))),
    ).toBeGreaterThan(0.93);
  });

  test("a lattice comes out unfolded: its edges are its shortest distances", () => {
    const { x, y } = layoutOf(toBoard(graphOf(48, pairs(48).filter(isLatticeEdge))));
    const lengths = (chosen) =>
      pairs(48)
        .filter(chosen)
        .map(([a, b]) => Math.hypot(x(a) - x(b), y(a) - y(b)));
    expect(Math.max(...lengths(isLatticeEdge))).toBeLessThan(Math.min(...lengths((pair) => !isLatticeEdge(pair))));
  });

  test("a large one says that it has no picture", () => {
    expect(() => renderSvg(solve(graphOf(401, [])))).toThrow(/401 nodes, but only graphs of up to 400 have a picture/);
  });
});
