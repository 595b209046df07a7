import type { Grid } from "../../board/board.ts";
import type { Route } from "../../plan/rounds.ts";
import type { OptimalResult } from "../../result.ts";
import { stringifyJson } from "../json.ts";
import { isMapBoard } from "../movingai.ts";
import { ByteBuffer, type ByteChunks } from "./byte-buffer.ts";
import { type CellStyle, cellWriter, writeCells } from "./cell-writer.ts";
import { CSV_COLUMNS, csvField, sheetNames, wordOfId } from "./labels.ts";

const LINES: CellStyle = { even: ["", " "], odd: ["", "\n"], inner: " ", labels: ({ ids }) => ids.map(wordOfId) };
const CSV: CellStyle = {
  even: [",", ","],
  odd: ["", "\n"],
  inner: ",",
  labels: ({ ids }) => sheetNames(ids).map(csvField),
};
const MAPF: CellStyle = { even: ["(", "),"], odd: ["(", "),"], inner: ",", columnFirst: true, labels: () => [] };

/** The answer, then a swap a line, with a blank line before each round. */
export function* planLines({ board, cost }: OptimalResult, rounds: Iterable<Int32Array>): ByteChunks {
  const out = new ByteBuffer();
  const writer = cellWriter(board, LINES);
  out.write(`${cost}\n`);
  for (const round of rounds) {
    out.write("\n");
    yield* writeCells(out, writer, round);
  }
  yield out.take();
}

/** A header, then a swap a row, with its round counted from 1. */
export function* planCsv({ board }: OptimalResult, rounds: Iterable<Int32Array>): ByteChunks {
  const out = new ByteBuffer();
  const writer = cellWriter(board, CSV);
  out.write(`${CSV_COLUMNS[board.kind].join(",")}\n`);
  let number = 0;
  for (const round of rounds) yield* writeCells(out, writer, round, ++number);
  yield out.take();
}

function startingCells(grid: Grid): Int32Array {
  if (isMapBoard(grid)) return grid.agents.slice();
  return Int32Array.from(grid.start.keys()).filter((cell) => grid.start[cell] === 1);
}

/** What mapf-visualizer plays: every piece's `(x,y)` at each time step, in the scenario's order or reading order. */
export function* planMapf(grid: Grid, rounds: Iterable<Int32Array>): ByteChunks {
  const out = new ByteBuffer();
  const writer = cellWriter(grid, MAPF);
  const cellOfPiece = startingCells(grid);
  const pieceOn = new Int32Array(grid.start.length);
  for (let piece = 0; piece < cellOfPiece.length; piece++) pieceOn[cellOfPiece[piece]] = piece;
  let time = 0;
  function* writeStep() {
    out.write(`${time++}:`);
    yield* writeCells(out, writer, cellOfPiece);
    out.write("\n");
  }
  yield* writeStep();
  for (const round of rounds) {
    for (let index = 0; index < round.length; index += 2) {
      const piece = pieceOn[round[index]];
      pieceOn[round[index + 1]] = piece;
      cellOfPiece[piece] = round[index + 1];
    }
    yield* writeStep();
  }
  yield out.take();
}

/** Each piece's route as a line of JSON. */
export function* routeLines(routes: readonly Route[]): ByteChunks {
  const out = new ByteBuffer();
  for (const route of routes) {
    out.write(`${stringifyJson(route)}\n`);
    if (out.isFull) yield out.take();
  }
  yield out.take();
}
