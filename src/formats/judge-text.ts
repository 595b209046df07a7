import type { Grid } from "../board/board.ts";
import { readRow } from "../board/row-text.ts";
import { checkSize, counted, emptyLayer, type Layer, type LayerCells, rowName } from "../board/values.ts";
import { InputError, quote } from "../input-error.ts";
import { cleanText, Lines } from "./text.ts";

const HEADER = /^(\d+)[ \t]*[ \t,;x×][ \t]*(\d+)$/i;

/** A line with blanks for the commas or semicolons that a spreadsheet put between its cells. */
function withBlanks(line: string): string {
  if (!line.includes(",") && !line.includes(";")) return line.trim();
  const fields = line.split(/[,;]/).map((field) => field.trim());
  while (fields.at(-1) === "") fields.pop();
  if (fields.includes("")) throw new InputError(`column ${fields.indexOf("") + 1} is empty`);
  return fields.join(" ");
}

/** Reads the size, past any title. A title has a letter in it, so no row can pass for one. */
function readHeader(lines: Lines): [rows: number, columns: number] {
  let line = lines.next();
  if (line === undefined) throw new InputError("the input is empty, but a board was expected");
  const notHeader = (text: string) =>
    lines.error(`expected the numbers of rows and columns, such as "3 3", but found ${quote(text.trim())}`);
  const firstFault = notHeader(line);
  for (; line !== undefined; line = lines.next()) {
    const isTitle = /\p{L}/u.test(line);
    const size = HEADER.exec((isTitle ? line.trim() : withBlanks(line)).replace(/[ \t]+/g, " "));
    if (size) return [Number(size[1]), Number(size[2])];
    if (!isTitle) break;
  }
  throw firstFault;
}

function readLayer(lines: Lines, layer: Layer, rows: number, columns: number): LayerCells {
  const target = { layer, columns, cells: emptyLayer(layer, rows * columns) };
  for (let row = 0; row < rows; row++) {
    const line = lines.next();
    if (line === undefined) {
      throw lines.error(`the board ends before ${rowName(layer, row)}; the header says ${counted(rows, "row")}`);
    }
    const length = readRow(target, row, withBlanks(line));
    if (length !== columns) {
      throw lines.error(`${rowName(layer, row)} has ${counted(length, "cell")}, but the header says ${columns}`);
    }
  }
  return target.cells;
}

/** Reads the judge's text: the size, then the rows of the start, the goal and the limits. */
export function parseJudgeText(text: string): Grid {
  const lines = new Lines(cleanText(text));
  return lines.placing(() => {
    const [rows, columns] = readHeader(lines);
    checkSize(rows, columns);
    const start = readLayer(lines, "start", rows, columns) as Uint8Array;
    const goal = readLayer(lines, "goal", rows, columns) as Uint8Array;
    const limits = readLayer(lines, "limits", rows, columns) as Int32Array;
    const extra = lines.next();
    if (extra !== undefined) {
      throw lines.error(`found ${quote(extra.trim())} after the last row of the limits; a file holds one board`);
    }
    return { kind: "grid", rows, columns, neighbors: 8, cutCorners: true, start, goal, limits };
  });
}
