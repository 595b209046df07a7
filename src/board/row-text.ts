import { FREE, UNLIMITED } from "./board.ts";
import { badCell, cellValue, INVALID, LARGEST, type Layer, type LayerCells } from "./values.ts";

const TAB = 9;
const SPACE = 32;
const ZERO = 48;
const QUESTION_MARK = 63;

/** The layer that rows are read into. */
export interface RowTarget {
  readonly layer: Layer;
  readonly cells: LayerCells;
  readonly columns: number;
}

const isSeparated = (text: string) => text.includes(" ") || text.includes("\t");

/** How many cells a trimmed row holds: its words, or if it is one word, its characters. */
export function rowLength(text: string): number {
  if (!isSeparated(text)) return text.length;
  let words = 0;
  for (const word = /[^ \t]+/g; word.test(text); ) words++;
  return words;
}

/**
 * Reads a trimmed row, packed (`110`) or separated by blanks (`1 1 0`). With one column, a word is one cell.
 * Returns how many cells it holds, which the caller must compare with `columns`.
 */
export function readRow(target: RowTarget, row: number, text: string): number {
  if (isSeparated(text)) return readWords(target, row, text);
  const isOneCell = target.columns === 1 && (target.layer === "limits" || !/^[01?]+$/.test(text));
  return isOneCell ? readWords(target, row, text) : readPacked(target, row, text);
}

function readPacked({ layer, cells, columns }: RowTarget, row: number, text: string): number {
  const largest = Math.min(LARGEST[layer], 9);
  const offset = row * columns;
  for (let column = 0; column < text.length; column++) {
    const code = text.charCodeAt(column);
    let value = code - ZERO;
    if (value >>> 0 > largest) {
      if (code !== QUESTION_MARK || layer !== "goal") throw badCell(layer, row, column, text[column]);
      value = FREE;
    }
    if (column < columns) cells[offset + column] = value;
  }
  return text.length;
}

function readWords({ layer, cells, columns }: RowTarget, row: number, text: string): number {
  const largest = LARGEST[layer];
  const offset = row * columns;
  let column = 0;
  let lastWord = "";
  let lastValue = INVALID;
  for (let at = 0; at < text.length; at++) {
    const first = at;
    let value = 0;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === SPACE || code === TAB) break;
      value = (code - ZERO) >>> 0 < 10 && value < UNLIMITED / 10 ? 10 * value + code - ZERO : UNLIMITED + 1;
    }
    if (at === first) continue;
    // Words other than short plain numbers (inf, 1.0e+00) are slow to read, and come in runs.
    if (value > largest || (layer !== "limits" && at - first > 1)) {
      if (at - first !== lastWord.length || !text.startsWith(lastWord, first)) {
        lastWord = text.slice(first, at);
        lastValue = cellValue(layer, lastWord);
        if (lastValue === INVALID) throw badCell(layer, row, column, lastWord);
      }
      value = lastValue;
    }
    if (column < columns) cells[offset + column] = value;
    column++;
  }
  return column;
}
