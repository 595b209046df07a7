import { type Board, type Grid, UNLIMITED } from "../board/board.ts";
import { type BoardInput, toBoard } from "../board/input.ts";
import { readRow } from "../board/row-text.ts";
import { checkSize, counted, emptyLayer, type Layer, type LayerCells, rowName } from "../board/values.ts";
import { InputError, quote } from "../input-error.ts";
import { packedRows, rowsOf } from "./rows.ts";
import { sheetRow } from "./sheet-row.ts";
import { cleanText, hasLetter, Lines } from "./text.ts";

const SEPARATORS = [";", ","];
const HEADER = /^(\d+)(?:[ \t]*[,;x×][ \t]*|[ \t]+)(\d+)$/i;

/** Reads the size, past any title. A title has a letter in it, so no row can pass for one. */
function readHeader(lines: Lines): [rows: number, columns: number] {
  const first = lines.next();
  if (first === undefined) throw new InputError("the input is empty, but a board was expected");
  const firstLine = lines.number;
  for (let line: string | undefined = first; line !== undefined; line = lines.next()) {
    const size = HEADER.exec(sheetRow(line, []).text);
    if (size) return [Number(size[1]), Number(size[2])];
    if (!hasLetter(line)) break;
  }
  const reason = `expected the numbers of rows and columns, such as "3 3", but found ${quote(first.trim())}`;
  const hint = /^\W*type\b/i.test(first) ? "; a MovingAI map goes with a scenario" : "";
  throw new InputError(reason + hint, { line: firstLine });
}

function readLayer(lines: Lines, layer: Layer, rows: number, columns: number): LayerCells {
  const target = { layer, columns, cells: emptyLayer(layer, rows * columns) };
  for (let row = 0; row < rows; row++) {
    const line = lines.next();
    if (line === undefined) {
      throw lines.error(`the board ends before ${rowName(layer, row)}; the header says ${counted(rows, "row")}`);
    }
    const { text, separator } = sheetRow(line, SEPARATORS);
    const length = readRow(target, row, text, separator);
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

/** Whether the judge's text can hold a board. It has no place for a graph, or for other rules about neighbors. */
export const fitsJudgeText = (board: Board): board is Grid =>
  board.kind === "grid" && board.neighbors === 8 && board.cutCorners;

/** Writes a board as the judge's text, with packed limits if each is one digit. */
export function boardToText(input: Board | BoardInput): string {
  const board = toBoard(input);
  if (!fitsJudgeText(board)) {
    throw new InputError("the judge's text holds only grids with 8 neighbors that may cut corners; write JSON instead");
  }
  const { rows, columns, limits } = board;
  const limitRows = limits.every((limit) => limit <= 9)
    ? packedRows(limits, columns)
    : rowsOf(limits, columns).map((row) => row.join(" ").replaceAll(`${UNLIMITED}`, "inf"));
  const blocks = [packedRows(board.start, columns), packedRows(board.goal, columns, "?"), limitRows];
  return `${rows} ${columns}\n${blocks.map((block) => block.join("\n")).join("\n")}\n`;
}
