import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { ROOT, workspace } from "../support/command.ts";

const CLEAN = {
  "board.txt": "3 4\n1100\n0000\n0010\n0?00\n1001\n1000\n12 inf 2 2\n2 1500 2 2\n3 2 2 0\n",
  "board.json": '{\n"start": ["1100", "0000", "0010"],\n"goal": ["0?00", "1001", "1000"],\n"limits": 12\n}\n',
  "start.csv": "1,1,0,0\n0,0,0,0\n0,0,1,0\n",
  "goal.csv": "0,?,0,0\n1,0,0,1\n1,0,0,0\n",
  "limits.csv": "12,inf,2,2\n2,1500,2,2\n3,2,2,0\n",
  "hall.map": "type octile\nheight 2\nwidth 4\nmap\n.GS@\n..OT\n",
  "hall.scen": "version 1\n0\thall.map\t4\t2\t0\t1\t2\t0\t3\n0\thall.map\t4\t2\t0\t0\t1\t1\t2\n",
  "plan.txt": "2\n0 1 0 2\n0 0 0 1\n",
  "plan.json": '{\n"swaps": 2,\n"rounds": [\n[[[0, 1], [0, 2]]],\n[[[0, 0], [0, 1]]]\n]\n}\n',
  "flow.min": "p min 2 1\nn 1 3\nn 2 -3\na 1 2 0 inf 2\n",
  "row.txt": "1 3\n110\n011\n222\n",
};

// A board's network shows every cell of it, where an answer might hide a misread one.
const MATRICES = "network --start start.csv --goal goal.csv --limits limits.csv";
const MAP = "network --map hall.map --scen hall.scen";
const READERS = [
  "network board.txt",
  "network board.json",
  MATRICES,
  MAP,
  "verify row.txt plan.txt",
  "verify row.txt plan.json",
  "flow flow.min",
];

const changed = (change, files = CLEAN) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, change(text, name)]));
const cleanOutputs = new Map();

function expectSame(line, files) {
  if (!cleanOutputs.has(line)) cleanOutputs.set(line, workspace(CLEAN).output(line));
  expect(workspace({ ...CLEAN, ...files }).output(line), line).toBe(cleanOutputs.get(line));
}

const fullWidth = (text) => text.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)));

describe("every reader", () => {
  it.each([
    ["Windows", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}\u001a`],
    ["an old Mac, with no last line end", (text) => text.trim().replaceAll("\n", "\r")],
    ["blank lines, indents and tabs", (text) => `\n  ${text.replaceAll(" ", "\t").replaceAll("\n", " \n\n  ")}`],
    [
      "a web page",
      (text) => text.replaceAll(" ", "\u00a0").replace(/"[^"]*"|\d/g, (found) => (found[1] ? found : fullWidth(found))),
    ],
    ["a title and capitals", (text, name) => (name.endsWith("json") ? text : `Sample 1 of 2\n${text.toUpperCase()}`)],
  ])("reads a file from %s", (_, change) => {
    for (const line of READERS) expectSame(line, changed(change));
  });

  it("names UTF-16 as the cause", () => {
    const files = changed((text, name) => (name === "row.txt" ? text : Buffer.from(`\ufeff${text}`, "utf16le")));
    for (const line of READERS) expect(workspace(files).refusal(line)).toContain("UTF-16");
  });
});

describe("matrices", () => {
  it.each([
    ["semicolons", (text) => text.replaceAll(",", ";")],
    ["tabs", (text) => text.replaceAll(",", "\t")],
    ["blanks after commas", (text) => text.replaceAll(",", ", ")],
    ["quotes", (text) => text.replace(/[^,\n]+/g, '"$&"')],
    ["empty rows and columns all round", (text) => `,,,\n${text.replace(/.+/g, ",$&,,")},,,,,\n`],
    ["decimals", (text) => text.replace(/\d+/g, "$&.0")],
    ["decimal commas", (text) => text.replaceAll(",", ";").replace(/\d+/g, "$&,0")],
    [
      "NumPy's notation",
      (text) => `# saved\n${text.replace(/\d+/g, (n) => Number(n).toExponential(18)).replaceAll(",", " ")}`,
    ],
    [
      "TRUE and FALSE",
      (text, name) => (name === "limits.csv" ? text : text.replaceAll("1", "TRUE").replaceAll("0", "FALSE")),
    ],
    ["packed rows", (text, name) => (name === "limits.csv" ? text : text.replaceAll(",", ""))],
    ["a title and column names", (text) => `sep=,\nRun 7,,,\nA,B,C,D\n${text}`],
  ])("reads %s", (_, change) => {
    const { "start.csv": start, "goal.csv": goal, "limits.csv": limits } = changed(change);
    expectSame(MATRICES, { "start.csv": start, "goal.csv": goal, "limits.csv": limits });
  });

  it("tells packed limits from one column of them by the start's width", () => {
    const line = "solve --start start --goal goal --limits limits";
    expect(workspace({ start: "1\n0\n0\n", goal: "0\n0\n1\n", limits: "1\n10\n1\n" }).output(line)).toBe("2\n");
    expect(workspace({ start: "10\n", goal: "01\n", limits: "10\n" }).output(line)).toBe("-1\n");
  });
});

describe("pictures", () => {
  // ImageMagick saved this pattern in each kind of PNG. Only those named "clear" keep the transparent pixels.
  const PATTERN =
    "10110011101 0100?101001 111??000110 00101110100 1?010001011 01101?10010 10010110111 0?111000101 11000101?00";
  const folder = `${ROOT}/test/fixtures/png`;

  it.each(readdirSync(folder))("reads %s", (name) => {
    const rows = PATTERN.replaceAll(" ", "\n");
    const start = rows.replaceAll("?", "0");
    const { output } = workspace({
      "A.PNG": readFileSync(`${folder}/${name}`),
      start,
      goal: name.startsWith("clear") ? rows : start,
    });
    expect(output("network --start A.PNG --goal A.PNG")).toBe(output("network --start start --goal goal"));
  });

  it("takes black for a wall in limits, and refuses other colors and damage", () => {
    const [gray, color] = ["gray-1.png", "color-8.png"].map((name) => readFileSync(`${folder}/${name}`));
    const limits = PATTERN.replaceAll(" ", "\n").replace(/./g, (cell) => (cell === "1" ? "0 " : "inf "));
    const flipped = gray.map((byte, at) => (at === 50 ? byte ^ 1 : byte));
    const { output, refusal } = workspace({ gray, color, limits, flipped, cut: gray.subarray(0, 60) });
    const line = "network --start gray --goal gray --limits";
    expect(output(`${line} gray`)).toBe(output(`${line} limits`));
    expect(refusal(`${line} color`)).toContain("color: the pixel at row 1, column 1 must be black");
    expect(refusal(`${line} flipped`)).toContain("a checksum is wrong");
    expect(refusal(`${line} cut`)).toContain("ends early");
    expect(refusal("solve gray")).toContain("this is a picture");
  });
});

it.each([
  ["board.txt", (text) => text.slice(0, -9), ", line 9: the board ends before the limits' row 3"],
  ["board.txt", (text) => text.slice(0, -3), ", line 10: the limits' row 3 has 3 cells, but the header says 4"],
  ["board.txt", (text) => text.replace("0000", "00000"), ", line 3: the start's row 2 has 5 cells"],
  ["board.txt", (text) => text.replace("1001", "1O01"), `, line 6: the goal's row 2, column 2 is "O"`],
  ["board.txt", (text) => text.replace("0010", "00?0"), `, line 4: the start's row 3, column 3 is "?"`],
  ["board.txt", (text) => text.replace("12", "-1"), `, line 8: the limits' row 1, column 1 is "-1"`],
  ["board.txt", (text) => text.replace("12", "1.5"), `, line 8: the limits' row 1, column 1 is "1.5"`],
  ["board.txt", (text) => text + text, ', line 11: found "3 4" after the last row'],
  ["board.txt", (text) => text.slice(4), ", line 1: expected the numbers of rows and columns"],
  ["board.txt", () => "0 3\n", ", line 1: the board is 0 x 3"],
  ["board.txt", () => " \n", ": the input is empty"],
  ["board.json", (text) => text.replace("limits", "limit"), ': the board has the unknown key "limit"'],
  ["board.json", (text) => text.replace("12", '12, "limits": 1'), ', line 4: the key "limits" comes twice'],
  ["board.json", (text) => text.replace("12", "12,"), ", line 5: this is not valid JSON: expected a key"],
  ["board.json", (text) => text.slice(0, -3), ", line 4: this is not valid JSON: expected a comma or }"],
  ["board.json", (text) => text + text, ", line 6: this is not valid JSON: expected the end"],
  ["board.json", (text) => text.replace("{", '{"version":2,'), `: the board's "version" is 2`],
  ["start.csv", (text) => `0,1,2,3\n${text}`, ", line 1: the first row looks like a header row"],
  ["start.csv", () => ",0,1\n0,1,0\n1,0,1\n", ", line 2: the first row looks like a header row"],
  ["start.csv", () => ",A,B\n0,1,0\n1,0,1\n", ", line 2: the first column looks like an index column"],
  ["start.csv", () => "0,1,0\n1,0,0\n2,0,1\n", ", line 1: the first column looks like an index column"],
  ["start.csv", () => "1,0\n,1\n0,1\n", ", line 2: the start's row 2 has 1 cell"],
  ["start.csv", () => "1,0,\n,1,0\n", ", line 2: the start's row 2 begins with an empty cell"],
  ["start.csv", () => "1\t\t0\n0\t\t1\n", ", line 1: the start's row 1, column 2 is empty"],
  ["start.csv", () => '"1,0","0,0"\n', ", line 1: the start's row 1, column 1"],
  ["start.csv", (text) => text.replace("1,1", "l,1"), `, line 1: the start's row 1, column 1 is "l"`],
  ["start.csv", (text) => text.replace("1,1,0,0", "NaN,NaN,NaN,NaN"), ", line 1: the start's row 1, column 1"],
  ["goal.csv", (text) => text.slice(8), ": this matrix is 2 x 4, but the start is 3 x 4"],
  [
    "limits.csv",
    (text) => `0,1,2,3\n${text}`,
    ": this matrix is 4 x 4, but the start is 3 x 4: the first row looks like a header",
  ],
  [
    "limits.csv",
    (text) => text.replaceAll(",", ";").replace("1500", "1.000"),
    ', line 2: "1.000" could mean 1 or 1000',
  ],
  ["hall.map", (text) => text.slice(0, -5), ", line 5: the map ends after 1 row"],
  ["hall.map", (text) => text.replace("G", "x"), ', line 5: column 2 is "x"'],
  ["hall.map", (text) => `${text}....\n`, ", line 7: the map goes on past its height"],
  ["hall.scen", (text) => text.replace("2\t0\t3", "3\t0\t3"), ", line 2: the goal at x 3, y 0 is on a wall"],
  ["hall.scen", (text) => text.replace("2\t0\t3", "0\t2\t3"), ", line 2: the goal at x 0, y 2 is outside the map"],
  [
    "hall.scen",
    (text) => text.replace("0\t0\t1", "0\t1\t1"),
    ", line 3: the start at x 0, y 1 is an earlier agent's start",
  ],
  ["hall.scen", (text) => text.replace("4\t2", "2\t4"), ", line 2: this row is for width 2 and height 4"],
  ["hall.scen", (text) => text.slice(0, -3), ", line 3: expected bucket, map"],
  ["plan.json", (text) => text.slice(0, -10), ", line 5: this is not valid JSON"],
  ["plan.json", (text) => text + text, ", line 8: expected the end of the input"],
])("refuses a spoiled %s (%#)", (name, spoil, message) => {
  const line = READERS.find((reader) => reader.includes(name));
  expect(workspace({ ...CLEAN, [name]: spoil(CLEAN[name]) }).refusal(line)).toContain(name + message);
});

it("takes a scenario's first agents, in their order, and cuts no corner of a map", () => {
  const { output, refusal } = workspace(CLEAN);
  const line = "solve --map hall.map --scen hall.scen";
  expect(output(`${line} --agents 1`)).toBe("3\n");
  expect(output(`${line} --agents 1 --neighbors 8`)).toBe("2\n");
  expect(output(`${line} --mapf`)).toMatch(/^0:\(0,1\),\(0,0\),\n/);
  expect(refusal(`${line} --agents 3`)).toContain("hall.scen: the scenario has 2 agents, but 3 were asked for");
  const corner = workspace({ ...CLEAN, "hall.scen": "0 my hall.map 4 2 1 1 2 0 2\n" });
  expect(corner.output(`${line} --neighbors 8`)).toBe("2\n");
});
