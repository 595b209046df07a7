import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { parseBoard, solve } from "../../src/index.ts";
import { DARK, renderGif, renderSvg, renderText } from "../../src/picture/index.ts";
import { COMMAND } from "../playground/driver.ts";

const SAMPLE = readFileSync("examples/sample.txt", "utf8");
const result = solve(parseBoard(SAMPLE));

let folder = "";
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "swapflow-"));
  writeFileSync(join(folder, "board.txt"), SAMPLE);
});
afterEach(() => rmSync(folder, { recursive: true }));

const run = (line, input = "") =>
  spawnSync(process.execPath, [COMMAND, ...line.split(" ")], { cwd: folder, input, encoding: "utf8" });

test("render writes what the library draws, in the format of the file's name", () => {
  run("render board.txt --output plan.SVG --dark --size 200");
  expect(readFileSync(join(folder, "plan.SVG"), "utf8")).toBe(renderSvg(result, { palette: DARK, size: 200 }));
  run("render --output plan.gif --frames 5 --follow", SAMPLE);
  expect(new Uint8Array(readFileSync(join(folder, "plan.gif")))).toEqual(
    renderGif(result, { frames: 5, follow: true }),
  );
});

test("a board with no plan is drawn with its reason", () => {
  expect(run("render --output - --format svg", "1 3\n100\n001\n919\n")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/No plan.*\[0, 1\].*Bottleneck/s),
  });
});

const LARGE_GRAPH = JSON.stringify({
  nodes: Array.from({ length: 401 }, (_, id) => ({ id, start: 0, goal: 0 })),
  edges: [],
});

test.each([
  ["render board.txt", /--output/],
  ["render board.txt --output plan.png", /must end in \.svg or \.gif/],
  ["render board.txt --output plan.gif --frames 1001", /from 2 to 1000/],
  ["render board.txt --output plan.svg --size 99999", /from 16 to 2048/],
  ["render board.txt --output board.txt --format svg", /is an input/],
  ["render - --output plan.svg", /only graphs of up to 400/],
  ["solve board.txt --show --json", /cannot be used with/],
])("%s is refused, and writes nothing", (line, message) => {
  expect(run(line, LARGE_GRAPH)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  expect(readdirSync(folder)).toEqual(["board.txt"]);
  expect(readFileSync(join(folder, "board.txt"), "utf8")).toBe(SAMPLE);
});

test("solve --show draws after the answer, with no color in a pipe", () => {
  expect(run("solve board.txt --show").stdout).toBe(`4\n\n${renderText(result)}`);
});

// util-linux's `script` gives the command a terminal.
test.runIf(process.platform === "linux")("on a terminal it has color, unless NO_COLOR is set", () => {
  const onTerminal = (NO_COLOR) =>
    spawnSync("script", ["-qc", '"$NODE" "$COMMAND" solve board.txt --show', "/dev/null"], {
      cwd: folder,
      env: { ...process.env, NODE: process.execPath, COMMAND, TERM: "xterm", NO_COLOR },
      encoding: "utf8",
    }).stdout;
  expect(onTerminal("")).toContain("\u001b[34m●");
  expect(onTerminal("1")).toContain("● ● ·");
  expect(onTerminal("1")).not.toContain("\u001b");
});
