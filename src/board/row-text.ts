import { FREE, UNLIMITED } from "./board.ts";
import { badCell, cellValue, INVALID, LARGEST, type Layer, type LayerCells } from "./values.ts";

const TAB = 9;
const SPACE = 32;
const POINT = 46;
const ZERO = 48;
const QUESTION_MARK = 63;

/** The layer that rows are read into. */
export interface RowTarget {
  readonly layer: Layer;
  readonly cells: LayerCells;
  readonly columns: number;
}

const hasBlanks = (text: string) => text.includes(" ") || text.includes("\t");

/** Whether a word is a single cell on any board, as `1.0` and `TRUE` are, rather than a packed row. */
const isOneCell = (word: string) => /\D/.test(word) && cellValue("goal", word) !== INVALID;

/** How many cells a trimmed row holds, as `readRow` would count them. */
export function rowLength(text: string, separator?: string): number {
  let count = 0;
  if (separator !== undefined) {
    for (let at = text.indexOf(separator); at >= 0; at = text.indexOf(separator, at + 1)) count++;
    return count + 1;
  }
  if (!hasBlanks(text)) return isOneCell(text) ? 1 : text.length;
  for (const word = /[^ \t]+/g; word.test(text);) count++;
  return count;
}

/**
 * Reads a trimmed row: packed (`110`), or parted by blanks (`1 1 0`) or by a separator (`1,1,0`). With one column, a
 * word is one cell. Returns how many cells the row holds, which the caller must compare with `columns`.
 */
export function readRow(target: RowTarget, row: number, text: string, separator?: string): number {
  if (separator !== undefined) return readWords(target, row, text, separator.charCodeAt(0));
  const isWords = hasBlanks(text) || (target.columns === 1 && (target.layer === "limits" || isOneCell(text)));
  return isWords ? readWords(target, row, text, SPACE) : readPacked(target, row, text);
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

const NOT_PLAIN = UNLIMITED + 1;
const MOST_KNOWN_WORDS = 64;
const MOST_BEFORE_A_DIGIT = 10 ** 8 - 1;

function pastZeros(text: string, from: number): number {
  let at = from;
  while (at < text.length && text.charCodeAt(at) === ZERO) at++;
  return at;
}

function readWords({ layer, cells, columns }: RowTarget, row: number, text: string, separator: number): number {
  const largest = LARGEST[layer];
  const longest = layer === "limits" ? Infinity : 1;
  const otherSeparator = separator === SPACE ? TAB : separator;
  const offset = row * columns;
  let column = 0;
  let lastWord = "0";
  let lastValue = 0;
  let known: Map<string, number> | undefined;
  for (let at = 0; at < text.length; at++) {
    let first = at;
    let value = 0;
    let fraction = 0;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      const digit = code - ZERO;
      if (digit >>> 0 < 10) value = value > MOST_BEFORE_A_DIGIT ? NOT_PLAIN : 10 * value + digit;
      else if (code === separator || code === otherSeparator) break;
      else if (code === SPACE && at === first) first++;
      else if (code === POINT) {
        // A whole number that was saved as a decimal, such as 12.0, is still plain.
        const end = pastZeros(text, at + 1);
        const next = end < text.length ? text.charCodeAt(end) : separator;
        if (next === separator || next === otherSeparator) fraction = end - at;
        else value = NOT_PLAIN;
        at = end - 1;
      } else value = NOT_PLAIN;
    }
    if (at === first && separator === SPACE) continue;
    const length = at - first - fraction;
    // Words other than plain numbers (inf, 1.0e+00) are slow to read, but repeat.
    if (value > largest || length > longest || length === 0) {
      const word = text.slice(first, at);
      if (word !== lastWord) {
        lastWord = word;
        known ??= new Map();
        lastValue = known.get(word) ?? cellValue(layer, word.trim());
        if (known.size < MOST_KNOWN_WORDS) known.set(word, lastValue);
        if (lastValue === INVALID) throw badCell(layer, row, column, word.trim());
      }
      value = lastValue;
    }
    if (column < columns) cells[offset + column] = value;
    column++;
  }
  return column;
}
