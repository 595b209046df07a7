import type { Board, Graph, Grid, NodeId } from "../../board/board.ts";
import { decimalValue } from "../../board/values.ts";
import { InputError, quote } from "../../input-error.ts";
import type { Replay } from "../../proof/replay.ts";
import { parseJson } from "../json.ts";
import { hasLetter } from "../text.ts";
import { knownPairPlayer } from "./known-pair.ts";
import { CSV_COLUMNS, csvField, sheetNames, wordOfId } from "./labels.ts";

/** Makes the swap that a line holds. */
export type SwapReader = (line: string) => void;

const [SPACE, COMMA, ZERO] = [32, 44, 48];

const badSwap = (line: string, form: string) =>
  new InputError(`expected a swap, as "${form}", but found ${quote(line.trim())}`);

/** Reads the usual line, of `numbers.length` runs of digits with one separator between them. False for any other. */
function scanDigits(line: string, separator: number, numbers: number[]): boolean {
  let count = 0;
  let value = -1;
  for (let at = 0; at < line.length; at++) {
    const code = line.charCodeAt(at);
    if ((code - ZERO) >>> 0 < 10) value = (value < 0 ? 0 : 10 * value) + code - ZERO;
    else if (code === separator && value >= 0 && count + 1 < numbers.length) {
      numbers[count++] = value;
      value = -1;
    } else return false;
  }
  numbers[count] = value;
  return value >= 0 && count + 1 === numbers.length;
}

function swapOnGrid(replay: Replay, fromRow: number, fromColumn: number, toRow: number, toColumn: number): void {
  const { rows, columns } = replay.board as Grid;
  const isInside =
    Math.min(fromRow, fromColumn, toRow, toColumn) >= 0 &&
    Math.max(fromRow, toRow) < rows &&
    Math.max(fromColumn, toColumn) < columns;
  if (isInside) replay.swap(fromRow * columns + fromColumn, toRow * columns + toColumn);
  else replay.swapCells([fromRow, fromColumn], [toRow, toColumn]);
}

function gridLineReader(replay: Replay): SwapReader {
  let numbers = [0, 0, 0, 0];
  return (line) => {
    if (!scanDigits(line, SPACE, numbers)) {
      numbers = (line.replaceAll("->", " ").match(/[^\s,;"()[\]]+/g) ?? []).map(decimalValue);
      if (numbers.length !== 4 || !numbers.every(Number.isInteger)) throw badSwap(line, "row column row column");
    }
    swapOnGrid(replay, numbers[0], numbers[1], numbers[2], numbers[3]);
  };
}

const idWords = (line: string) =>
  (line.match(/"[^"\\]*(?:\\.[^"\\]*){0,9999}"|[^\s,;]+/g) ?? []).filter((word) => word !== "->");

function graphLineReader(replay: Replay, { ids }: Graph): SwapReader {
  const numbers = new Set(ids.filter((id) => typeof id === "number"));
  function idOf(word: string): NodeId {
    if (word.startsWith('"')) return parseJson(word) as string;
    return /^-?\d+$/.test(word) && numbers.has(Number(word)) ? Number(word) : word;
  }
  const playPair = knownPairPlayer(replay, ids.map(wordOfId), " ");
  return (line) => {
    if (playPair(line, 0) >= 0) return;
    const words = idWords(line);
    if (words.length !== 2) throw badSwap(line, "id id");
    replay.swapCells(idOf(words[0]), idOf(words[1]));
  };
}

/** Reads plain lines: two cells each. */
export const lineReader = (replay: Replay): SwapReader =>
  replay.board.kind === "grid" ? gridLineReader(replay) : graphLineReader(replay, replay.board);

/** Whether a line above the swaps is prose, rather than a swap with a fault in it. */
export function isTitle(board: Board, line: string): boolean {
  if (!hasLetter(line)) return false;
  if (board.kind === "grid")
    return (line.match(/\d+/g)?.length ?? 0) < 3 || /\p{L}{3}.*\s\p{L}{3}/u.test(line.slice(0, 200));
  const words = idWords(line);
  return words.length !== 2 && !board.ids.includes(words[0]) && !words[0].startsWith('"');
}

export const namesNoNode = (board: Board, line: string) =>
  board.kind === "graph" && hasLetter(line) && !idWords(line).some((word) => board.ids.includes(word));

function fieldsOf(line: string, separator: string): string[] {
  const fields = [""];
  // Every other piece lies between quotes, and an empty piece between two of those is a doubled quote.
  line.split('"').forEach((piece, index, pieces) => {
    const isQuoted = index % 2 === 1;
    const isDoubled = !isQuoted && piece === "" && index > 0 && index + 1 < pieces.length;
    const parts = isQuoted ? [piece] : isDoubled ? ['"'] : piece.split(separator).map((part) => part.trim());
    fields[fields.length - 1] += parts[0];
    for (let next = 1; next < parts.length; next++) fields.push(parts[next]);
  });
  return fields;
}

export interface CsvHeader {
  readonly separator: string;
  /** Where each of `CSV_COLUMNS` stands, among `width` columns. */
  readonly places: readonly number[];
  readonly width: number;
}

/** The header of a plan in CSV, if this line is one. Its columns may come in any order, among others. */
export function csvHeader({ kind }: Board, line: string): CsvHeader | undefined {
  const separator = /[,;\t]/.exec(line.trim())?.[0];
  if (separator === undefined) return undefined;
  const names = fieldsOf(line, separator).map((name) => name.trim().toLowerCase().replace(/[ -]/g, "_"));
  const places = CSV_COLUMNS[kind].map((name) => names.indexOf(name));
  return places.includes(-1) ? undefined : { separator, places, width: names.length };
}

/** Reads the rows of a plan in CSV, and closes a round each time the round's number rises. */
export function csvReader(replay: Replay, { separator, places, width }: CsvHeader): SwapReader {
  const { board } = replay;
  const form = CSV_COLUMNS[board.kind].join(",");
  let current = NaN;
  function enterRound(round: number): void {
    if (round < current) throw new InputError(`round ${round} comes after round ${current}`);
    if (round > current) replay.endRound();
    current = round;
  }
  if (board.kind === "graph") {
    const names = sheetNames(board.ids);
    const idOfName = new Map(names.map((name, cell) => [name, board.ids[cell]]));
    const playPair = knownPairPlayer(replay, names.map(csvField), separator);
    const isInOrder = places.every((place, column) => place === column);
    /** How the other rows of the current round begin. */
    let lead = "";
    return (line) => {
      if (lead !== "" && line.startsWith(lead) && playPair(line, lead.length) >= 0) return;
      const fields = fieldsOf(line, separator);
      const [round, from, to] = places.map((place) => fields[place] ?? "");
      if (!Number.isInteger(decimalValue(round)) || from === "" || to === "") throw badSwap(line, form);
      enterRound(Number(round));
      if (isInOrder) lead = `${current}${separator}`;
      replay.swapCells(idOfName.get(from) ?? from, idOfName.get(to) ?? to);
    };
  }
  const numbers = new Array<number>(width).fill(0);
  const [round, fromRow, fromColumn, toRow, toColumn] = places;
  return (line) => {
    if (separator !== "," || !scanDigits(line, COMMA, numbers)) {
      const fields = fieldsOf(line, separator);
      for (const place of places) numbers[place] = decimalValue((fields[place] ?? "").replace(/,0{1,2}$/, ""));
      if (!places.every((place) => Number.isInteger(numbers[place]))) throw badSwap(line, form);
    }
    enterRound(numbers[round]);
    swapOnGrid(replay, numbers[fromRow], numbers[fromColumn], numbers[toRow], numbers[toColumn]);
  };
}
