import { once } from "node:events";
import { chmodSync, existsSync, linkSync, lstatSync, statSync, symlinkSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, vi } from "vitest";
import { boardToText, generate } from "../../src/index.ts";
import { corridor, SAMPLE, workspace } from "../support/command.ts";

it("replaces an old output through its link, and keeps its permissions", () => {
  const { output, read, path, list } = workspace({ "answer.txt": "old" });
  chmodSync(path("answer.txt"), 0o600);
  symlinkSync("answer.txt", path("link"));
  output("solve -o link", SAMPLE);
  expect([read("answer.txt"), statSync(path("answer.txt")).mode & 0o777]).toEqual(["4\n", 0o600]);
  expect([lstatSync(path("link")).isSymbolicLink(), list()]).toEqual([true, ["answer.txt", "link"]]);
});

it("never overwrites an input, under any of its names", () => {
  const { refusal, shell, read, path } = workspace({ board: SAMPLE, start: "10", goal: "01" });
  symlinkSync("board", path("soft"));
  linkSync(path("board"), path("hard"));
  const lines = [
    "solve board -o ./board",
    "network board -o soft",
    "tradeoff board -o hard",
    "solve --start start --goal goal -o goal",
  ];
  for (const line of lines) expect(refusal(line)).toContain("this file is an input");
  expect(shell("swapflow solve -o board < board").stderr).toContain("this file is an input");
  expect(shell("swapflow solve board >> board").stderr).toContain("this file is an input");
  expect([read("board"), read("goal")]).toEqual([SAMPLE, "01"]);
});

it("refuses an output that is a folder, or in none", () => {
  const { refusal } = workspace();
  expect(refusal("solve -o .", SAMPLE)).toContain("it is a folder");
  expect(refusal("solve -o missing/plan.txt", SAMPLE)).toContain("missing/plan.txt: cannot write: there is no such");
});

it("keeps the old file, and leaves no draft, when a write fails halfway", () => {
  const { shell, read, list } = workspace({ board: corridor(1000, 500), plan: "old" });
  const { status, stderr } = shell("ulimit -f 200; swapflow solve board --plan -o plan");
  expect([status, stderr]).toEqual([2, "swapflow: plan: cannot write: the file is larger than the system allows\n"]);
  expect([read("plan"), list()]).toEqual(["old", ["board", "plan"]]);
});

it.skipIf(!existsSync("/dev/full"))("says that the disk is full", () => {
  const { shell } = workspace({ board: SAMPLE });
  const message = "swapflow: standard output: cannot write: the disk is full\n";
  expect(shell("swapflow solve board > /dev/full")).toMatchObject({ status: 2, stderr: message });
});

it("writes into a named pipe, rather than replacing it", () => {
  const { shell } = workspace({ board: SAMPLE });
  expect(shell("mkfifo pipe; swapflow solve board -o pipe & cat pipe; wait; test -p pipe")).toMatchObject({
    status: 0,
    stdout: "4\n",
  });
});

it.each(["SIGINT", "SIGTERM"])("keeps the old file, and leaves no draft, after %s during a write", async (signal) => {
  const { start, read, list } = workspace({ board: corridor(20_000, 10_000), plan: "old" });
  const child = start("solve board --plan -o plan");
  await vi.waitFor(() => expect(list()).toHaveLength(3), { timeout: 60_000, interval: 5 });
  child.kill(signal);
  expect(await once(child, "exit")).toEqual([null, signal]);
  expect([read("plan"), list()]).toEqual(["old", ["board", "plan"]]);
});

it("ends a long solve at Ctrl-C, without an answer", async () => {
  const { start, list } = workspace();
  const child = start("solve --method network -o answer");
  child.stdin.end(boardToText(generate({ kind: "tight", rows: 700 })));
  await once(child.stdin, "finish");
  await sleep(300);
  child.kill("SIGINT");
  expect([await once(child, "exit"), list()]).toEqual([[null, "SIGINT"], []]);
});

it("keeps node ids as text, in every form of a plan", () => {
  const ids = ["__proto__", "=1+1", "<script>", 'a "b", c', "\u001b[31m\u009b", "line\nbreak", 7, "7", "", "# x", "１"];
  const nodes = ids.map((id, index) => ({ id, start: Number(index === 0), goal: Number(index === ids.length - 1) }));
  const { output } = workspace({
    board: JSON.stringify({ nodes, edges: ids.slice(1).map((id, index) => [ids[index], id]) }),
  });
  for (const format of ["--json", "--plan", "--csv"]) {
    const plan = output(`solve board ${format}`);
    expect(plan.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
    expect(output("verify board -", plan)).toContain("proved optimal: 10 swaps");
  }
  expect(JSON.parse(output("solve board --routes")).cells).toEqual(ids);
  expect(output("solve board --csv")).toContain("1,__proto__,'=1+1\n");
});

it("lets no file name or content steer the terminal", () => {
  const { refusal } = workspace({ "\u001b[2J": "1 1\n\u001b\n" });
  expect(refusal("solve \u001b[2J")).toContain(`\\u001b[2J, line 2: the start's row 1, column 1 is "\\u001b"`);
});
