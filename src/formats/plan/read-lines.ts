import type { Board, Graph, Grid, NodeId } from "../../board/board.ts";
import { InputError, quote } from "../../input-error.ts";
import type { RoundOptions } from "../../plan/rounds.ts";
import { Replay } from "../../proof/replay.ts";
import type { Claims } from "../../proof/solution.ts";
import { cleanBetweenStrings, parseJson } from "../json.ts";
import { lineBlocks } from "../stream.ts";
import { cleanText, hasLetter, Lines } from "../text.ts";
import { sheetNames } from "./labels.ts";
import type { PlayedSolution } from "./read-solution.ts";

const CSV_HEADER = /^[\s,;]*"?round"? *[,;\t]/i;
const ANSWER = /^[\s"]*(-1|\d+)(?:\.0*)?[\s",;]*$/;
const WHOLE = /^[+-]?\d+(?:\.0*)?$/;
const [SPACE, COMMA, ZERO] = [32, 44, 48];

/** Makes the swap that a line holds. In CSV it first passes the line's round to `enterRound`. */
type SwapReader = (line: string) => void;

interface Table {
  readonly replay: Replay;
  /** Absent for plain lines, which have no rounds. */
  readonly enterRound?: (round: number) => void;
}

const badLine = (line: string, form: string, isCsv: boolean) =>
  new InputError(
    `expected a swap, as "${isCsv ? `round,${form.replaceAll(" ", ",")}` : form}", but found ${quote(line.trim())}`,
  );

/** Reads a line of digits and single separators into `numbers`. Returns their count, or -1 for any other line. */
function scanPlain(line: string, numbers: number[]): number {
  let count = 0;
  let value = -1;
  for (let at = 0; at < line.length; at++) {
    const code = line.charCodeAt(at);
    if ((code - ZERO) >>> 0 < 10) value = (value < 0 ? 0 : 10 * value) + code - ZERO;
    else if ((code === SPACE || code === COMMA) && value >= 0 && count < 5) {
      numbers[count++] = value;
      value = -1;
    } else return -1;
  }
  numbers[count] = value;
  return value < 0 ? -1 : count + 1;
}

function gridReader({ rows, columns }: Grid, { replay, enterRound }: Table): SwapReader {
  const first = enterRound ? 1 : 0;
  let numbers = [0, 0, 0, 0, 0, 0];
  const isInside = (row: number, column: number) => row >= 0 && row < rows && column >= 0 && column < columns;
  return (line) => {
    if (scanPlain(line, numbers) !== first + 4) {
      const words = line.replaceAll("->", " ").match(/[^\s,;"()[\]]+/g) ?? [];
      if (words.length !== first + 4 || !words.every((word) => WHOLE.test(word))) {
        throw badLine(line, "row column row column", first === 1);
      }
      numbers = words.map(Number);
    }
    enterRound?.(numbers[0]);
    const fromRow = numbers[first];
    const fromColumn = numbers[first + 1];
    const toRow = numbers[first + 2];
    const toColumn = numbers[first + 3];
    if (isInside(fromRow, fromColumn) && isInside(toRow, toColumn)) {
      replay.swap(fromRow * columns + fromColumn, toRow * columns + toColumn);
    } else replay.swapCells([fromRow, fromColumn], [toRow, toColumn]);
  };
}

function graphLineReader({ ids }: Graph, { replay }: Table): SwapReader {
  const numbers = new Set(ids.filter((id) => typeof id === "number"));
  function idOf(word: string): NodeId {
    if (word.startsWith('"')) return parseJson(word) as string;
    return WHOLE.test(word) && numbers.has(Number(word)) ? Number(word) : word;
  }
  return (line) => {
    const words = line.match(/"[^"\\]*(?:\\.[^"\\]*){0,9999}"|[^\s,;]+/g)?.filter((word) => word !== "->") ?? [];
    if (words.length !== 2 || words.some((word) => word.startsWith('"') && !/."$/.test(word))) {
      throw badLine(line, "id id", false);
    }
    replay.swapCells(idOf(words[0]), idOf(words[1]));
  };
}

function graphCsvReader({ ids }: Graph, { replay, enterRound }: Table): SwapReader {
  const idOfName = new Map(sheetNames(ids).map((name, cell) => [name, ids[cell]]));
  const unquote = (field: string) => (field.startsWith('"') ? field.slice(1, -1).replaceAll('""', '"') : field.trim());
  return (line) => {
    const fields = (line.match(/(?:"[^"]*"){1,9999}|[^\s,;][^,;\t]*/g) ?? []).map(unquote);
    if (fields.length !== 3 || !WHOLE.test(fields[0])) throw badLine(line, "id id", true);
    enterRound?.(Number(fields[0]));
    replay.swapCells(idOfName.get(fields[1]) ?? fields[1], idOfName.get(fields[2]) ?? fields[2]);
  };
}

/** Takes a plan's lines one by one: a title, the answer or a CSV header, and then the swaps. */
class LinePlayer implements PlayedSolution {
  replay: Replay;
  claims: Claims = {};
  readonly #follow: boolean | undefined;
  #readSwap: SwapReader | undefined;

  constructor(board: Board, follow: boolean | undefined) {
    this.replay = new Replay(board, { inRounds: false });
    this.#follow = follow;
  }

  take(line: string): void {
    if (this.#readSwap === undefined && this.#takeHeading(line)) return;
    if (this.claims.status === "infeasible") {
      throw new InputError(`found ${quote(line.trim())} after the answer -1, which has no swaps`);
    }
    const { replay } = this;
    const { board } = replay;
    this.#readSwap ??= board.kind === "grid" ? gridReader(board, { replay }) : graphLineReader(board, { replay });
    this.#readSwap(line);
  }

  #takeHeading(line: string): boolean {
    const { board } = this.replay;
    if (CSV_HEADER.test(line)) {
      this.#beginTable(board);
      return true;
    }
    if (this.claims.status !== undefined) return false;
    const answer = ANSWER.exec(line)?.[1];
    if (answer === undefined) return board.kind === "grid" && hasLetter(line) && (line.match(/\d+/g)?.length ?? 0) < 3;
    this.claims = answer === "-1" ? { status: "infeasible" } : { status: "optimal", cost: Number(answer) };
    return true;
  }

  #beginTable(board: Board): void {
    const replay = new Replay(board, { follow: this.#follow });
    let current: number | undefined;
    const enterRound = (round: number) => {
      if (current !== undefined && round < current) throw new InputError(`round ${round} comes after round ${current}`);
      if (current !== undefined && round > current) replay.endRound();
      current = round;
    };
    this.replay = replay;
    const table = { replay, enterRound };
    this.#readSwap = board.kind === "grid" ? gridReader(board, table) : graphCsvReader(board, table);
  }
}

/** Plays a plan in plain lines or CSV as it arrives, and stops at its first fault. */
export function playLines(board: Board, chunks: Iterable<string>, { follow }: RoundOptions): PlayedSolution {
  const player = new LinePlayer(board, follow);
  const clean = board.kind === "grid" ? cleanText : cleanBetweenStrings;
  let linesBefore = 0;
  for (const block of lineBlocks(chunks)) {
    const lines = new Lines(clean(block), linesBefore);
    try {
      for (let line = lines.next(); line !== undefined; line = lines.next()) {
        player.take(line);
        const { fault } = player.replay;
        if (fault === undefined) continue;
        player.replay.fault = { ...fault, message: `${fault.message.slice(0, -1)} (line ${lines.number}).` };
        return player;
      }
    } catch (error) {
      throw error instanceof InputError ? lines.error(error.reason) : error;
    }
    linesBefore = lines.passed;
  }
  return player;
}
