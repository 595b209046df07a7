import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { boardToText, generate, parseBoard, solve, tradeoff } from "../../src/index.ts";
import { COMMAND, corridor, ROOT, SAMPLE, workspace } from "../support/command.ts";

const JAMMED = "1 2\n10\n01\n00\n";

describe("solve", () => {
  it("prints exactly the answer, from a file, standard input or gzip", () => {
    const { output } = workspace({ "board.txt": SAMPLE, "BOARD.TXT.GZ": gzipSync(SAMPLE) });
    expect(output("solve board.txt")).toBe("4\n");
    expect(output("solve BOARD.TXT.GZ")).toBe("4\n");
    expect(output("solve", SAMPLE)).toBe("4\n");
    expect(output("solve - --method network", SAMPLE)).toBe("4\n");
    expect(output("solve", JAMMED)).toBe("-1\n");
  });

  it.each([
    ["", "1"],
    ["--neighbors 4", "2"],
    ["--no-cut-corners", "2"],
    ["--no-cut-corners --cut-corners", "1"],
    ["--neighbors 4 --limit 1", "-1"],
    ["--neighbors 4 --limit INF", "2"],
  ])("applies the rules %j", (rules, answer) => {
    expect(workspace().output(`solve ${rules}`, "2 2\n10\n00\n00\n01\n20\n22\n")).toBe(`${answer}\n`);
  });

  it("frees the empty goal cells with --surplus, and keeps walls under --limit", () => {
    const { output } = workspace();
    expect(output("solve --surplus", "1 4\n1100\n0001\n9999\n")).toBe("2\n");
    expect(output("solve --limit 9", "1 3\n100\n001\n101\n")).toBe("-1\n");
  });

  it("prints -1 for the plan of a board that has none", () => {
    const { output } = workspace();
    for (const flag of ["--plan", "--csv", "--mapf", "--routes"]) expect(output(`solve ${flag}`, JAMMED)).toBe("-1\n");
  });

  it("takes the format from the output's extension, unless a flag gives one", () => {
    const { output, read } = workspace();
    for (const rest of ["A.CSV", "b.json", "c.json --plan"]) expect(output(`solve -o ${rest}`, SAMPLE)).toBe("");
    expect([read("A.CSV"), read("b.json"), read("c.json")].map((text) => text.slice(0, 3))).toEqual([
      "rou",
      '{"v',
      "4\n\n",
    ]);
  });

  it("stops at a time limit with exit code 4, and leaves the output as it was", () => {
    const { run, read } = workspace({ "plan.json": "old" });
    const board = boardToText(generate({ kind: "tight", rows: 60 }));
    expect(run("solve --time-limit 0", board)).toMatchObject({ status: 4, stdout: "" });
    expect(run("solve --time-limit 0 --json", board)).toMatchObject({ status: 4, stdout: '{"status":"stopped"}\n' });
    expect([run("solve --time-limit 0 -o plan.json", board).status, read("plan.json")]).toEqual([4, "old"]);
  });

  it("ends quietly when the pipe closes", () => {
    const { shell } = workspace({ "board.json": corridor(2000, 1000) });
    const { stdout, stderr } = shell("{ swapflow solve board.json --plan; echo $? >&2; } | head -1");
    expect([stdout, stderr]).toEqual(["1000000\n", "0\n"]);
  });

  const hasScript = spawnSync("script", ["--version"]).status === 0;
  it.skipIf(!hasScript)("sums up, or gives the reason, on a terminal", () => {
    const { shell } = workspace({ "board.txt": SAMPLE, "jammed.txt": JAMMED });
    const onTerminal = (file) => shell(`script -qec 'node "${COMMAND}" solve ${file} > out' /dev/null; cat out`).stdout;
    expect(onTerminal("board.txt")).toMatch(/^4 swaps in 2 rounds \(lower bound 2\)\. Solved in .*\r\n4\n$/);
    expect(onTerminal("jammed.txt")).toBe(`${solve(parseBoard(JAMMED)).reason}\r\n-1\n`);
  });
});

describe("solve --batch", () => {
  it("answers each line before the next is sent", async () => {
    const child = workspace().start("solve --batch --follow");
    const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    for (const board of [corridor(5, 2), '{"start":["10"],"goal":["11"]}', corridor(300, 150)]) {
      child.stdin.write(`${board}\n`);
      expect(JSON.parse((await answers.next()).value)).toEqual(solve(parseBoard(board)).toJSON({ follow: true }));
    }
    child.stdin.end();
    expect(await once(child, "exit")).toEqual([0, null]);
  });

  it("gives a bad line an error line, and goes on", () => {
    const lines = [`\ufeff${corridor(3, 1)}`, "{", "", "[1]", '{"start":["1"],"goal":["1"],"limit":1}', corridor(4, 1)];
    const { status, stdout } = workspace().run("solve --batch --brief", lines.join("\r\n"));
    expect(
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { status: "optimal", swaps: 2 },
      { status: "error", line: 2 },
      { status: "error", line: 4 },
      { status: "error", line: 5, message: expect.stringContaining('unknown key "limit"') },
      { status: "optimal", swaps: 3 },
    ]);
    expect(status).toBe(2);
  });
});

describe("the other commands", () => {
  it("generate prints the library's board, as JSON if the judge's text cannot hold it", () => {
    const { output } = workspace();
    const options = { kind: "tight", rows: 4, columns: 7, seed: 5, maxLimit: 30, density: 0.4 };
    const line = "generate --kind tight --size 4x7 --seed 5 --max-limit 30 --density 0.4";
    expect(parseBoard(output(line))).toEqual(generate(options));
    expect(parseBoard(output(`${line} --neighbors 4`))).toEqual(generate({ ...options, neighbors: 4 }));
  });

  it("tradeoff prints the library's table, or -1", () => {
    const { output } = workspace();
    expect(JSON.parse(output("tradeoff --json", SAMPLE))).toEqual(tradeoff(parseBoard(SAMPLE)));
    expect(output("tradeoff", corridor(4, 2))).toBe("limit\tswaps\n3\t4\n");
    expect(output("tradeoff", JAMMED)).toBe("-1\n");
  });

  const network = (supply, arcs) => `p min 2 ${arcs.length}\nn 1 ${supply}\nn 2 ${-supply}\n${arcs.join("\n")}\n`;

  it("flow prints the cost and the flows, or the status", () => {
    const { output } = workspace({ "a.min.gz": gzipSync(network(3, ["a 1 2 0 2 1", "a 1 2 0 2 5"])) });
    expect(output("flow a.min.gz")).toBe("s 7\nf 1 2 2\nf 1 2 1\n");
    expect(output("flow", network(3, ["a 1 2 0 2 1"]))).toBe("s infeasible\n");
    expect(output("flow", network(0, ["a 1 2 0 -1 1", "a 2 1 0 -1 -2"]))).toBe("s unbounded\n");
  });

  it("flow --json counts from 1, and keeps every digit of the cost", () => {
    const { output } = workspace();
    const large = output("flow --json", network(2 ** 40 + 1, [`a 1 2 0 -1 ${2 ** 30 + 1}`]));
    expect(large).toContain(`"cost":${(2n ** 40n + 1n) * (2n ** 30n + 1n)},`);
    expect(JSON.parse(large).flows).toEqual([2 ** 40 + 1]);
    const { cut } = JSON.parse(output("flow --json", network(3, ["a 1 2 0 2 1"])));
    expect(cut.nodes).toEqual([cut.direction === "out" ? 1 : 2]);
    expect(JSON.parse(output("flow --json", network(0, ["a 1 1 0 -1 -1"]))).cycle).toEqual([1]);
  });
});

describe("usage", () => {
  it("gives the version, and examples in every help", () => {
    const { output } = workspace();
    expect(output("--version")).toBe(`${JSON.parse(readFileSync(`${ROOT}/package.json`, "utf8")).version}\n`);
    for (const command of ["", "solve", "verify", "tradeoff", "generate", "network", "flow"]) {
      expect(output(`${command} --help`)).toContain(`Examples:\n  swapflow ${command}`);
    }
  });

  it.each([
    ["slove", "Did you mean solve?"],
    ["solve --jsn", "Did you mean --json?"],
    ["solve --plan --json", "cannot be used with"],
    ["solve --neighbors 6", "must be 4 or 8"],
    ["solve --limit -1", "must be a whole number"],
    ["solve --limits 3", "use --limit 3"],
    ["solve --time-limit soon", "must be a number"],
    ["solve --start board.txt", "both --start and --goal"],
    ["solve --agents 3", "both --map and --scen"],
    ["solve board.txt --start a --goal b", "not two"],
    ["solve --start - --goal -", 'only one input can be "-"'],
    ["solve --brief", "goes with --batch"],
    ["solve graph.json --neighbors 4", "rules for grids"],
    ["solve graph.json --mapf", "only grids"],
    ["solve missing.txt", "missing.txt: cannot read: there is no such file"],
    ["solve .", "cannot read: it is a folder"],
    ["verify board.txt", "a board and a solution"],
    ["generate --size 3x", "must be a side"],
    ["flow board.txt", "board.txt: there is no problem line"],
  ])("refuses %s", (line, cause) => {
    const graph = JSON.stringify({ nodes: [{ id: 1, start: 0, goal: 0 }], edges: [] });
    expect(workspace({ "board.txt": SAMPLE, "graph.json": graph }).refusal(line)).toContain(cause);
  });
});

it("writes the format that an output's name asks for, or refuses", () => {
  const { run, read } = workspace({ board: "1 2\n10\n01\n11\n", network: "p min 1 0\n" });
  for (const command of ["flow network", "tradeoff board"]) {
    run(`${command} --output out.JSON`);
    expect(JSON.parse(read("out.JSON")).status).toBe("optimal");
  }
  run("tradeoff board --output out.csv");
  expect(read("out.csv")).toBe("limit,swaps\n1,1\n");
  expect(run("solve board --output out.svg").stderr).toContain("use render");
});
