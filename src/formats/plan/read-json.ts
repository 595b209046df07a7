import type { Board, Grid } from "../../board/board.ts";
import { InputError, quote } from "../../input-error.ts";
import type { RoundOptions } from "../../plan/rounds.ts";
import { Replay } from "../../proof/replay.ts";
import { checkSwap, readSolution } from "../../proof/solution.ts";
import { stringifyJson } from "../json.ts";
import {
  CLOSE_LIST,
  CLOSE_OBJECT,
  COLON,
  COMMA,
  END,
  JsonScanner,
  LINE_FEED,
  OPEN_LIST,
  OPEN_OBJECT,
  QUOTE,
  SPACE,
  ZERO,
} from "./json-scanner.ts";
import { knownPairPlayer } from "./known-pair.ts";
import type { PlayedSolution } from "./read-solution.ts";

/** A swap on a grid, with 0 for each number. */
const SWAP_SHAPE = Uint8Array.from("[[0,0],[0,0]]", (mark) => mark.charCodeAt(0));
const numbers = new Int32Array(4);

/**
 * Plays the usual swap, of four short numbers that are on the board, without making arrays. For anything else, and
 * for a swap that the end of a chunk cuts in two, it reads nothing and returns false.
 */
function playPlainSwap(scanner: JsonScanner, replay: Replay, { rows, columns }: Grid): boolean {
  const { text } = scanner;
  const last = text.length - 1;
  let { at, line } = scanner;
  let count = 0;
  for (let part = 0; part < SWAP_SHAPE.length; part++) {
    if (at >= last) return false;
    let code = text.charCodeAt(at);
    for (; (code === SPACE || code === LINE_FEED) && at < last; code = text.charCodeAt(++at)) {
      if (code === LINE_FEED) line++;
    }
    if (SWAP_SHAPE[part] !== ZERO) {
      if (code !== SWAP_SHAPE[part]) return false;
      at++;
      continue;
    }
    const first = at;
    let value = 0;
    for (; (code - ZERO) >>> 0 < 10 && at < last; code = text.charCodeAt(++at)) value = (10 * value + code - ZERO) | 0;
    if (at === first || at - first > 8 || value >= (count & 1 ? columns : rows)) return false;
    numbers[count++] = value;
  }
  scanner.at = at;
  scanner.line = line;
  replay.swap(numbers[0] * columns + numbers[1], numbers[2] * columns + numbers[3]);
  return true;
}

/** Plays the next swap if it has the usual form, and says whether it did. */
type QuickPlayer = () => boolean;

function quickPlayer(scanner: JsonScanner, replay: Replay): QuickPlayer {
  const { board } = replay;
  if (board.kind === "grid") return () => playPlainSwap(scanner, replay, board);
  const playPair = knownPairPlayer(replay, board.ids.map(stringifyJson), ",", "]");
  return () => {
    const end = scanner.peek() === OPEN_LIST ? playPair(scanner.text, scanner.at + 1) : -1;
    if (end >= 0) scanner.at = end + 1;
    return end >= 0;
  };
}

/** Plays a list of swaps. Returns false at a fault, and leaves the rest unread. */
function playSwaps(scanner: JsonScanner, replay: Replay, playQuickly = quickPlayer(scanner, replay)): boolean {
  const { board } = replay;
  scanner.expect(OPEN_LIST, "a list of swaps");
  if (scanner.accept(CLOSE_LIST)) return true;
  do {
    if (!playQuickly()) {
      const swap = scanner.value();
      checkSwap(swap, board.kind, replay.swaps + 1);
      replay.swapCells(swap[0], swap[1]);
    }
    if (replay.fault) return false;
  } while (scanner.accept(COMMA));
  scanner.expect(CLOSE_LIST, 'a comma or "]"');
  return true;
}

function playRounds(scanner: JsonScanner, replay: Replay): boolean {
  const playQuickly = quickPlayer(scanner, replay);
  scanner.expect(OPEN_LIST);
  if (scanner.accept(CLOSE_LIST)) return true;
  do {
    if (!playSwaps(scanner, replay, playQuickly) || !replay.endRound()) return false;
  } while (scanner.accept(COMMA));
  scanner.expect(CLOSE_LIST, 'a comma or "]"');
  return true;
}

/** Reads the solution's object. Its plan is played as it passes, and an empty list stands in for it. */
function playObject(scanner: JsonScanner, board: Board, { follow }: RoundOptions): PlayedSolution {
  const fields = new Map<unknown, unknown>();
  let replay: Replay | undefined;
  scanner.expect(OPEN_OBJECT);
  while (!scanner.accept(CLOSE_OBJECT)) {
    if (fields.size > 0) scanner.expect(COMMA, 'a comma or "}"');
    if (scanner.peek() !== QUOTE) throw scanner.unexpected("a key in double quotes");
    const key = scanner.value() as string;
    if (fields.has(key)) throw new InputError(`the solution has the key ${quote(key)} twice`);
    scanner.expect(COLON);
    const isPlan = (key === "rounds" || key === "swaps") && scanner.peek() === OPEN_LIST;
    fields.set(key, isPlan ? [] : scanner.value());
    if (!isPlan) continue;
    if (replay) throw new InputError('the solution has a plan under both "rounds" and "swaps"');
    replay = new Replay(board, { follow, inRounds: key === "rounds" });
    if (!(key === "rounds" ? playRounds : playSwaps)(scanner, replay)) return { replay, claims: {} };
  }
  const { claims } = readSolution(Object.fromEntries(fields));
  return { replay: replay ?? new Replay(board, { inRounds: false }), claims };
}

/** Plays a solution in JSON as it arrives, and stops at its first fault. */
export function playJson(board: Board, chunks: Iterable<string>, options: RoundOptions): PlayedSolution {
  const scanner = new JsonScanner(chunks);
  try {
    const isList = scanner.peek() === OPEN_LIST;
    const played = isList
      ? { replay: new Replay(board, { inRounds: false }), claims: {} }
      : playObject(scanner, board, options);
    if (isList) playSwaps(scanner, played.replay);
    if (!played.replay.fault && scanner.peek() !== END) throw scanner.unexpected("the end of the input");
    return played;
  } catch (error) {
    if (!(error instanceof InputError) || error.line !== undefined || error.file !== undefined) throw error;
    throw new InputError(error.reason, { line: scanner.line });
  }
}
