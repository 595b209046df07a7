import { InputError, quote } from "../input-error.ts";
import { FREE, MAX_CELLS, UNLIMITED } from "./board.ts";

/** One of the three things that a board says about each cell. */
export type Layer = "start" | "goal" | "limits";
export type LayerCells = Uint8Array | Int32Array;

/** What `cellValue` gives for something that a layer cannot hold. */
export const INVALID = -1;

export const LARGEST: Readonly<Record<Layer, number>> = { start: 1, goal: 1, limits: UNLIMITED };

const EXPECTED: Readonly<Record<Layer, string>> = {
  start: "0 or 1",
  goal: "0, 1 or ?",
  limits: "a whole number, 0 or more, or inf",
};

/** The number that a word spells in decimal, such as `12`, `1.0` or `1.2e+01`, or else NaN. */
export const decimalValue = (word: string) => (/^[+-]?\d+(?:\.\d*)?(?:e[+-]?\d+)?$/i.test(word) ? Number(word) : NaN);

function wordValue(layer: Layer, text: string): number {
  const word = text.toLowerCase();
  if (layer === "limits") {
    if (word === "inf" || word === "infinity" || word === "∞") return UNLIMITED;
  } else if (word === "true" || word === "false") return word === "true" ? 1 : 0;
  else if (word === "?") return layer === "goal" ? FREE : INVALID;
  // "01" is two packed cells, not one.
  else if (/^\d\d/.test(word)) return INVALID;
  return cellValue(layer, decimalValue(word));
}

/** The stored form of a cell, from a number, a word, a boolean or null. */
export function cellValue(layer: Layer, value: unknown): number {
  if (typeof value === "number") {
    if (layer !== "limits") return value === 0 || value === 1 ? value : INVALID;
    return value >= 0 && Math.floor(value) === value ? Math.min(value, UNLIMITED) : INVALID;
  }
  if (typeof value === "string") return wordValue(layer, value);
  if (typeof value === "bigint") return cellValue(layer, Number(value));
  if (layer === "limits") return value === null ? UNLIMITED : INVALID;
  return typeof value === "boolean" ? Number(value) : INVALID;
}

/** Any value, as a message shows it. */
export function describe(value: unknown): string {
  if (typeof value === "string") return value === "" ? "empty" : quote(value);
  if (value === undefined) return "missing";
  if (isList(value)) return "a list";
  if (typeof value === "object" && value !== null) return "an object";
  return typeof value === "function" ? "a function" : String(value);
}

/** "1 cell", "2 cells". */
export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** "the goal's row 3", for the row with index 2. */
export const rowName = (layer: Layer, row: number) =>
  `the ${layer === "limits" ? "limits'" : `${layer}'s`} row ${row + 1}`;

export function badValue(layer: Layer, place: string, value: unknown): InputError {
  return new InputError(`${place} is ${describe(value)}, but must be ${EXPECTED[layer]}`);
}

export function badCell(layer: Layer, row: number, column: number, value: unknown): InputError {
  return badValue(layer, `${rowName(layer, row)}, column ${column + 1}`, value);
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !isList(value);
}

/** Refuses unknown keys, so that a typo cannot drop a rule. */
export function checkKeys(record: object, known: readonly string[], owner: string): void {
  for (const key in record) {
    if (!known.includes(key)) {
      throw new InputError(`${owner} has the unknown key ${quote(key)}; its keys are ${known.join(", ")}`);
    }
  }
}

export function checkSize(rows: number, columns: number): void {
  if (rows < 1 || columns < 1) throw new InputError(`the board is ${rows} x ${columns}, but needs at least one cell`);
  if (rows * columns > MAX_CELLS) {
    throw new InputError(`the board is ${rows} x ${columns}, but may have at most ${MAX_CELLS} cells`);
  }
}

export function emptyLayer(layer: Layer, size: number): LayerCells {
  return layer === "limits" ? new Int32Array(size) : new Uint8Array(size);
}
