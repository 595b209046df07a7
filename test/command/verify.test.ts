import { describe, expect, it } from "vitest";
import { corridor, SAMPLE, workspace } from "../support/command.ts";

const ROW = "1 3\n110\n011\n999\n";
const PLAN = "0 1 0 2\n0 0 0 1\n";
const WASTEFUL = `0 0 0 1\n${PLAN}`;

describe("verify", () => {
  it.each([
    [PLAN, 0, "Legal and proved optimal: 2 swaps."],
    [WASTEFUL, 0, "1 above the optimum of 2"],
    ["0 1 0 2\n\n0 0 0 2\n", 1, "Swap 2 is illegal: cell [0, 0] and cell [0, 2] are not neighbors (line 3)."],
    ["0 1 0 3\n", 1, "cell [0, 3] is not on the board"],
    ["0 0 0 1\n0 1 0 2\n", 1, "misses the goal"],
    [`1\n${PLAN}`, 1, "its plan comes to 2"],
    ["-1\n", 1, "there is one of 2 swaps"],
    ['{"prices":[[0,0,0]],"rounds":[[[[0,1],[0,2]]],[[[0,0],[0,1]]]]}', 1, "do not prove it optimal"],
  ])("judges %j", (solution, status, message) => {
    const { run } = workspace({ "board.txt": ROW });
    expect(run("verify board.txt -", solution)).toEqual({
      status,
      stdout: expect.stringContaining(message),
      stderr: "",
    });
  });

  it("names the file and line of a solution that it cannot read", () => {
    const { refusal } = workspace({ "board.txt": ROW, "plan.txt": "0 1 0 2\n0 0 0\n" });
    expect(refusal("verify board.txt plan.txt")).toContain("plan.txt, line 2: expected a swap");
  });

  it.each(["--json", "--csv"])("lets a queue move as one in %s only under --follow", (format) => {
    const { output, run } = workspace({ "board.txt": ROW });
    const plan = output(`solve board.txt --follow ${format}`);
    expect(JSON.parse(output("verify board.txt - --follow --json", plan))).toMatchObject({
      status: "optimal",
      rounds: 1,
    });
    expect(run("verify board.txt -", plan)).toMatchObject({ status: 1, stdout: expect.stringContaining("used twice") });
  });

  it.each(["--json", "--plan", "--csv"])("streams %s that is far larger than the heap at both ends", (format) => {
    const { shell } = workspace({ "board.json": corridor(3000, 1500) });
    const pipeline = `swapflow solve board.json ${format} | swapflow verify board.json -`;
    const { stdout } = shell(`export NODE_OPTIONS=--max-old-space-size=16; ${pipeline}`);
    expect(stdout).toContain("Legal and proved optimal: 2250000 swaps");
  });
});

it("says so when a solution has only the answer", () => {
  expect(workspace({ in: ROW, out: "2\n" }).run("verify in out").stdout).toContain("an answer but no swaps");
});

describe("verify --checker", () => {
  it("blames the jury for a mistyped option", () => {
    expect(workspace({ in: ROW, out: "2\n" }).run("verify --checker in out out --folow").status).toBe(3);
  });

  it.each([
    ["the right number", ROW, "2\r\n", "2\n", 0, "ok"],
    ["a right -1", "1 2\n10\n01\n00\n", "-1", "-1", 0, "ok"],
    ["another optimal plan", ROW, "2\n0 2 0 1\n0 1 0 0\n", `2\n${PLAN}`, 0, "ok"],
    ["a wrong number", ROW, "3\n", "2\n", 1, "wrong answer expected 2, found 3"],
    ["a wrong -1", ROW, "-1\n", "2\n", 1, "wrong answer"],
    ["a longer plan", ROW, `3\n${WASTEFUL}`, "2\n", 1, "wrong answer"],
    ["the right number over a longer plan", ROW, `2\n${WASTEFUL}`, "2\n", 1, "wrong answer"],
    ["the right number over an illegal plan", ROW, "2\n0 0 0 2\n", "2\n", 1, "wrong answer Swap 1"],
    ["an empty output", ROW, "", "2\n", 2, "wrong output format"],
    ["a word", ROW, "two\n", "2\n", 2, "wrong output format"],
    ["two numbers", ROW, "3\n2\n", "2\n", 2, "wrong output format"],
    ["debugging text before the number", ROW, "debug\n2\n", "2\n", 2, "wrong output format"],
    ["no plan, where the jury has one", ROW, "2\n", `2\n${PLAN}`, 2, "wrong output format"],
    ["a wrong jury, and a right output", ROW, "2\n", "3\n", 3, "FAIL"],
    ["a wrong jury, and the same output", ROW, "3\n", "3\n", 3, "FAIL"],
    ["an unreadable jury", ROW, "2\n", "x y\n", 3, "FAIL"],
    ["a broken input", SAMPLE.slice(0, 12), "2\n", "2\n", 3, "FAIL in, line 3"],
  ])("rules on %s", (_, input, out, answer, status, comment) => {
    const ruling = workspace({ in: input, out, answer }).run("verify --checker in out answer");
    expect([ruling.status, ruling.stderr.slice(0, comment.length)]).toEqual([status, comment]);
  });
});
