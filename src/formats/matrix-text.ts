import { readRow, rowLength } from "../board/row-text.ts";
import {
  cellValue,
  checkSize,
  counted,
  emptyLayer,
  INVALID,
  type Layer,
  type LayerCells,
  rowName,
} from "../board/values.ts";
import { InputError } from "../input-error.ts";
import { type SheetRow, sheetRow } from "./sheet-row.ts";
import { cleanText, hasLetter, Lines } from "./text.ts";

/** One layer of a grid, from a file of its own. */
export interface Matrix {
  readonly rows: number;
  readonly columns: number;
  readonly cells: LayerCells;
  /** What might explain a size that does not fit the other layers. */
  readonly doubt?: string;
}

const SEPARATORS = [";", "\t", "|", ","];
const HEADER_ROW = "the first row looks like a header row of column numbers; save the matrix without it";
const INDEX_COLUMN = "the first column looks like an index column of row names; save the matrix without it";

/** The first few words of a line, which is enough to tell what it is. */
const wordsOf = (line: string): string[] => line.slice(0, 1000).match(/[^\s,;|"]+/g) ?? [];

const isCellWord = (word: string) =>
  cellValue("goal", word) !== INVALID || cellValue("limits", word) !== INVALID || /^(?:nan?|#?n\/a|null)$/i.test(word);

/** A title or a row of column names. A row of cells with a typo in it is neither. */
function isHeading(line: string): boolean {
  if (!hasLetter(line)) return false;
  const fields = line.slice(0, 1000).match(/[^\s,;|"][^\t,;|"]*/g) ?? [];
  const words = fields.length > 1 ? fields.map((field) => field.trim()) : wordsOf(line);
  const prose = words.filter((word) => !isCellWord(word));
  if (prose.length === words.length && words.length > 1) return true;
  return 2 * prose.length >= words.length && prose.some((word) => /\p{L}{3}|\p{Lo}{2}/u.test(word));
}

/** Whether these are 0, 1, 2, ... or 1, 2, 3, ... */
const isCount = (words: readonly string[]) =>
  (words[0] === "0" || words[0] === "1") && words.every((word, index) => word === `${Number(words[0]) + index}`);

/** The lines that hold cells, with the first already read, and the heading just above it. */
function findBody(text: string) {
  const lines = new Lines(text);
  let heading: string | undefined;
  let line = lines.next();
  for (; line !== undefined && isHeading(line); line = lines.next()) heading = line;
  if (line === undefined) throw new InputError("found no rows of cells");
  return { lines, heading, line };
}

/** Counts the rows, and looks for row or column labels that could be taken for cells. */
function survey(text: string, layer: Layer) {
  const { lines, heading, line } = findBody(text);
  const firstLine = lines.number;
  const first = lines.placing(() => sheetRow(line, SEPARATORS));
  const firstColumn = [wordsOf(line)[0]];
  let rows = 1;
  for (let next = lines.next(); next !== undefined; next = lines.next()) {
    if (rows++ < 8) firstColumn.push(wordsOf(next)[0]);
  }
  const firstRow = wordsOf(line).slice(0, 8);
  const isLabeled = firstRow.length > 1 && heading !== undefined && wordsOf(heading).length >= firstRow.length - 1;
  const hasCorner = isLabeled && sheetRow(heading, SEPARATORS).margin > first.margin;
  const hasIndex = firstRow.length > 1 && isCount(firstColumn) && rows > 2;
  const hasHeader = isCount(firstRow) && firstRow.length > (first.margin > 0 ? 1 : 2) && rows > 1;
  const doubt = hasHeader ? HEADER_ROW : hasIndex || hasCorner ? INDEX_COLUMN : undefined;
  // Limits may well count upward, so for them only the size can tell.
  const isSure = hasCorner || (layer !== "limits" && (hasIndex || (hasHeader && firstRow.length > 2)));
  if (doubt && isSure) throw new InputError(doubt, { line: firstLine });
  return { rows, first, doubt };
}

const lengthOf = ({ text, separator }: SheetRow, expectedColumns?: number) =>
  expectedColumns === 1 && !/[^\w.+-]/.test(text) ? 1 : rowLength(text, separator);

/**
 * Reads a matrix as a spreadsheet or NumPy saves it, or as packed rows. Limits need `expectedColumns`, as `12` is
 * two packed limits on a wider board.
 */
export function parseMatrix(source: string, layer: Layer, expectedColumns?: number): Matrix {
  const text = cleanText(source);
  const { rows, first, doubt } = survey(text, layer);
  const columns = lengthOf(first, layer === "limits" ? expectedColumns : undefined);
  checkSize(rows, columns);
  const target = { layer, columns, cells: emptyLayer(layer, rows * columns) };
  const { lines } = findBody(text);
  lines.placing(() => {
    for (let row = 0; row < rows; row++) {
      const { text, separator, margin } = row === 0 ? first : sheetRow(lines.next() as string, SEPARATORS);
      if (margin !== first.margin) {
        throw new InputError(doubt ?? `${rowName(layer, margin > first.margin ? row : 0)} begins with an empty cell`);
      }
      const length = readRow(target, row, text, separator);
      if (length !== columns) {
        throw new InputError(`${rowName(layer, row)} has ${counted(length, "cell")}, but its first row has ${columns}`);
      }
    }
  });
  return { rows, columns, cells: target.cells, doubt };
}
