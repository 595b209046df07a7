import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseBoard, solve } from "../../src/index.ts";
import { DARK, renderGif, renderSvg, renderText } from "../../src/picture/index.ts";
import { SAMPLE, workspace } from "../support/command.ts";

const result = solve(parseBoard(SAMPLE));
const withSample = () => workspace({ "board.txt": SAMPLE });

test("render writes what the library draws, in the format of the file's name", () => {
  const { output, read, path } = withSample();
  output("render board.txt --output plan.SVG --dark --size 200");
  expect(read("plan.SVG")).toBe(renderSvg(result, { palette: DARK, size: 200 }));
  output("render --output plan.gif --frames 5 --follow", SAMPLE);
  expect(new Uint8Array(readFileSync(path("plan.gif")))).toEqual(renderGif(result, { frames: 5, follow: true }));
});

test("a board with no plan is drawn with its reason", () => {
  const svg = workspace().output("render --output - --format svg", "1 3\n100\n001\n919\n");
  expect(svg).toMatch(/No plan.*\[0, 1\].*Bottleneck/s);
});

const nodes = Array.from({ length: 401 }, (_, id) => ({ id, start: 0, goal: 0 }));

test.each([
  ["render board.txt", /--output/],
  ["render board.txt --output plan.png", /must end in \.svg or \.gif/],
  ["render board.txt --output plan.gif --frames 1001", /from 2 to 1000/],
  ["render board.txt --output plan.svg --size 99999", /from 16 to 2048/],
  ["render board.txt --output board.txt --format svg", /is an input/],
  ["render - --output plan.svg", /only graphs of up to 400/],
  ["solve board.txt --show --json", /cannot be used with/],
])("%s is refused, and writes nothing", (line, message) => {
  const { refusal, list, read } = withSample();
  expect(refusal(line, JSON.stringify({ nodes, edges: [] }))).toMatch(message);
  expect(list()).toEqual(["board.txt"]);
  expect(read("board.txt")).toBe(SAMPLE);
});

test("solve --show draws after the answer, with no color in a pipe", () => {
  expect(withSample().output("solve board.txt --show")).toBe(`4\n\n${renderText(result)}`);
});

// util-linux's `script` gives the command a terminal.
test.runIf(process.platform === "linux")("on a terminal it has color, unless NO_COLOR is set", () => {
  const { shell } = withSample();
  const onTerminal = (noColor) =>
    shell(`TERM=xterm NO_COLOR=${noColor} script -qc '"$NODE" "$COMMAND" solve board.txt --show' /dev/null`).stdout;
  expect(onTerminal("")).toContain("\u001b[34m●");
  expect(onTerminal("1")).toContain("● ● ·");
  expect(onTerminal("1")).not.toContain("\u001b");
});
