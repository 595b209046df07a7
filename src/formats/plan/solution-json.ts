import type { Board, Graph } from "../../board/board.ts";
import type { Prices } from "../../board/outcome.ts";
import type { InfeasibleResult, OptimalResult } from "../../result.ts";
import { stringifyJson } from "../json.ts";
import { ByteBuffer, type ByteChunks, pack, putInteger, putPacked } from "./byte-buffer.ts";
import { type CellStyle, type CellWriter, cellWriter, writeCells } from "./cell-writer.ts";

const labels = (graph: Graph) => graph.ids.map(stringifyJson);

/** Every item ends in a comma, and `closeList` takes the last one back. */
function stylesFor({ kind }: Board): Record<"swaps" | "cells", CellStyle> {
  const [open, close] = kind === "grid" ? ["[", "]"] : ["", ""];
  const cell = [open, `${close},`] as const;
  return {
    swaps: { even: [`[${open}`, `${close},`], odd: [open, `${close}],`], inner: ",", labels },
    cells: { even: cell, odd: cell, inner: ",", labels },
  };
}

const COMMA = pack(",");
const ROW_BREAK = pack("],[");

function closeList(out: ByteBuffer, isEmpty: boolean, closer: string): void {
  if (!isEmpty) out.length--;
  out.write(closer);
}

/** Writes prices from `first` until they end or the buffer is full, and returns the next cell. */
function putPrices(out: ByteBuffer, prices: Prices, first: number, columns: number): number {
  const { view, limit } = out;
  let at = out.length;
  let cell = first;
  for (; cell < prices.length && at < limit; cell++) {
    if (cell > 0) at = putPacked(view, at, cell % columns === 0 ? ROW_BREAK : COMMA);
    at = putInteger(view, at, prices[cell]);
  }
  out.length = at;
  return cell;
}

function* finishWithPrices(out: ByteBuffer, board: Board, prices: Prices): ByteChunks {
  const isGrid = board.kind === "grid";
  out.write(`"prices":${isGrid ? "[[" : "["}`);
  for (
    let cell = 0;
    cell < prices.length;
    cell = putPrices(out, prices, cell, isGrid ? board.columns : prices.length)
  ) {
    if (out.isFull) yield out.take();
  }
  out.write(isGrid ? "]]}\n" : "]}\n");
  yield out.take();
}

/** The fields of an object that goes on. */
const openObject = (fields: object) => `${stringifyJson({ version: 1, ...fields }).slice(0, -1)},`;

/** The JSON of `toJSON`, without holding the plan. */
export function* optimalJson(result: OptimalResult, rounds: Iterable<Int32Array>, follow?: boolean): ByteChunks {
  const { status, swaps, cost, board } = result;
  const out = new ByteBuffer();
  const writer = cellWriter(board, stylesFor(board).swaps);
  out.write(`${openObject({ status, swaps, cost })}"rounds":[`);
  for (const round of rounds) {
    out.write("[");
    yield* writeCells(out, writer, round);
    closeList(out, false, "],");
  }
  closeList(out, swaps === 0, `],"roundsLowerBound":${result.roundsLowerBound({ follow })},`);
  yield* finishWithPrices(out, board, result.prices);
}

function* cellList(out: ByteBuffer, key: string, writer: CellWriter, cells: Int32Array): ByteChunks {
  out.write(`"${key}":[`);
  yield* writeCells(out, writer, cells);
  closeList(out, cells.length === 0, "],");
}

/** The JSON of `toJSON`, without an array for each cell of the region. */
export function* infeasibleJson(result: InfeasibleResult): ByteChunks {
  const { status, reason, cause, mustPass, canPass, board } = result;
  const out = new ByteBuffer();
  const writer = cellWriter(board, stylesFor(board).cells);
  out.write(openObject({ status, reason, cause, mustPass, canPass }));
  yield* cellList(out, "region", writer, result.region);
  yield* cellList(out, "bottleneck", writer, result.bottleneck);
  yield* finishWithPrices(out, board, result.prices);
}
