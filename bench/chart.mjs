// Draws docs/images/speed.svg from the table of boards in docs/performance.md. Usage: node bench/chart.mjs
import { readFileSync, writeFileSync } from "node:fs";

const [WIDTH, LEFT, RIGHT, TOP, ROW] = [720, 130, 690, 70, 26];
const [LEAST, MOST] = [0.5, 1000];
const COLORS = ["#9ecae1", "#56a0d3", "#1f6cb0", "#d55e00"];

const page = readFileSync(new URL("../docs/performance.md", import.meta.url), "utf8");
const [header, , ...rows] = page
  .match(/^\| Board \| Side.*?\n\n/ms)[0]
  .trim()
  .split("\n")
  .map((line) => line.replaceAll("*", "").slice(2, -2).split(" | "));

const x = (ratio) => (LEFT + ((RIGHT - LEFT) * Math.log(ratio / LEAST)) / Math.log(MOST / LEAST)).toFixed(1);
const text = (at, y, anchor, words) => `<text x="${at}" y="${y + 4}" text-anchor="${anchor}">${words}</text>`;
const dot = (at, y, size) => `<circle cx="${at}" cy="${y}" r="${3.5 + size}" fill="${COLORS[size]}"/>`;
const bottom = TOP + ROW * (rows.length - 0.5);

const marks = [
  text(20, 20, "start", "Times faster than LEMON's best method"),
  ...header.slice(1).map((side, size) => dot(345 + 92 * size, 20, size) + text(356 + 92 * size, 20, "start", side)),
  ...[1, 10, 100, 1000].flatMap((ratio) => [
    `<path d="M${x(ratio)} ${TOP - ROW / 2}V${bottom}" stroke="${ratio === 1 ? "#333" : "#ccc"}"/>`,
    text(x(ratio), TOP - ROW, "middle", `${ratio}x`),
  ]),
  ...rows.flatMap(([name, ...cells], row) => [
    text(LEFT - 10, TOP + ROW * row, "end", name.replace(/ of the.*/, "")),
    `<path d="M${LEFT} ${TOP + ROW * row}H${RIGHT}" stroke="#eee"/>`,
    ...cells.map((cell, size) => dot(x(Number(cell.match(/([\d.]+)x/)[1])), TOP + ROW * row, size)),
  ]),
];
writeFileSync(
  new URL("../docs/images/speed.svg", import.meta.url),
  `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${bottom + 12}" font-family="sans-serif" font-size="13">
<title>Times faster than LEMON, by kind and side of board</title>
<rect width="100%" height="100%" fill="#fff"/>
${marks.join("\n")}
</svg>
`,
);
