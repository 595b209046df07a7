import { readFileSync, truncateSync } from "node:fs";
import { crc32, deflateSync, gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { MAX_LINK_BYTES, MAX_LINK_LENGTH } from "../../playground/share/link.ts";
import { MAX_EDGE_COST, MAX_GRAPH_EDGES, MAX_GRAPH_NODES } from "../../src/board/graph-input.ts";
import { MAX_ARCS, MAX_NODES } from "../../src/flow/index.ts";
import { MAX_ROUTE_SWAPS } from "../../src/formats/plan/write-plan.ts";
import { MAX_SHORT_LINE } from "../../src/formats/text.ts";
import { MAX_CELLS, MAX_FILE_BYTES, toBoard } from "../../src/index.ts";
import { MAX_GIF_FRAMES } from "../../src/picture/gif.ts";
import { MAX_DRAWN_NODES } from "../../src/picture/layout.ts";
import { corridor, ROOT, SAMPLE, workspace } from "../support/command.ts";

function grayPng(width, height, pixels) {
  const word = (value) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  function chunk(type, ...parts) {
    const body = Buffer.concat([Buffer.from(type), ...parts]);
    return Buffer.concat([word(body.length - 4), body, word(crc32(body))]);
  }
  const header = chunk("IHDR", word(width), word(height), Buffer.of(8, 0, 0, 0, 0));
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    header,
    chunk("IDAT", deflateSync(pixels)),
    chunk("IEND"),
  ]);
}

/** Arrays of bytes lie outside the heap, so the peak of the whole process is checked too. */
const REPORT_PEAK = `process.on("exit", () => require("fs").writeFileSync("peak", String(process.resourceUsage().maxRSS)))`;
const SMALL_HEAP = ["--max-old-space-size=32", "--require", "./peak.cjs"];

/** Many gzip members in a row, so that the size at the file's end is only the last one's. */
const gzipBomb = () => Buffer.concat(Array(60).fill(gzipSync(Buffer.alloc(10 * 2 ** 20))));

describe("past a limit, the refusal takes little memory", () => {
  const matrices = "solve --start file --goal file";
  it.each([
    ["the judge's header", "solve file", () => "4097 4096\n", "at most 16777216 cells"],
    ["an absurd header", "solve file", () => `${"9".repeat(400)} 2\n`, "at most 16777216 cells"],
    [
      "a size in JSON",
      "solve file",
      () => '{"rows":5000,"columns":5000,"start":[0],"goal":[0]}',
      "at most 16777216 cells",
    ],
    ["a wide matrix", matrices, () => `${"0,".repeat(MAX_CELLS / 2)}0\n0\n`, "at most 16777216 cells"],
    [
      "a map's header",
      "solve --map file --scen file",
      () => "height 9999\nwidth 9999\nmap\n",
      "at most 16777216 cells",
    ],
    ["a picture's header", matrices, () => grayPng(60_000, 60_000, Buffer.alloc(9)), "at most 16777216 cells"],
    [
      "a picture that inflates without end",
      matrices,
      () => grayPng(2, 2, Buffer.alloc(2 ** 28)),
      "more pixels than its size",
    ],
    ["gzip that inflates without end", "flow file", gzipBomb, "unpacked, it is over the limit"],
    ["a network's nodes", "flow file", () => "p min 2000000000 1\n", `to ${MAX_NODES}`],
    ["a network's arcs", "flow file", () => "p min 1 2000000000\n", `to ${MAX_ARCS}`],
    ["a board to generate", "generate --size 5000", () => "", "at most 16777216 cells"],
    ["routes", "solve file --routes", () => corridor(7000, 3500), `at most ${MAX_ROUTE_SWAPS}`],
    ["frames", "render file -o a.gif --frames 1000000", () => SAMPLE, `to ${MAX_GIF_FRAMES}`],
  ])("%s", (_, line, content, message) => {
    const { refusal, read } = workspace({ file: content(), "peak.cjs": REPORT_PEAK });
    expect(refusal(line, "", SMALL_HEAP)).toContain(message);
    expect(Number(read("peak")) / 1024).toBeLessThan(150);
  });

  it("a file's size", () => {
    const { refusal, read, path } = workspace({ file: "", "peak.cjs": REPORT_PEAK });
    truncateSync(path("file"), MAX_FILE_BYTES + 1);
    expect(refusal("solve file", "", SMALL_HEAP)).toContain("file: the input is over the limit of 500 MiB");
    expect(Number(read("peak")) / 1024).toBeLessThan(150);
  });

  it("a graph's size", () => {
    expect(() => toBoard({ nodes: new Array(MAX_GRAPH_NODES + 1), edges: [] })).toThrow("at most");
    expect(() => toBoard({ nodes: [], edges: new Array(MAX_GRAPH_EDGES + 1) })).toThrow("at most");
  });
});

it("states each limit in the manual", () => {
  const page = readFileSync(`${ROOT}/docs/limits.md`, "utf8");
  const counts = [MAX_CELLS, MAX_GRAPH_NODES, MAX_GRAPH_EDGES, MAX_EDGE_COST, MAX_NODES, MAX_ARCS, MAX_ROUTE_SWAPS];
  for (const count of [...counts, MAX_GIF_FRAMES, MAX_DRAWN_NODES, MAX_LINK_LENGTH, MAX_SHORT_LINE]) {
    expect(page).toContain(`| ${count.toLocaleString("en-US")} `);
  }
  for (const bytes of [MAX_FILE_BYTES, MAX_LINK_BYTES]) expect(page).toContain(`| ${bytes / 2 ** 20} MiB`);
});
