import type { Board } from "../../board/board.ts";
import { InputError, quote } from "../../input-error.ts";
import type { RoundOptions } from "../../plan/rounds.ts";
import { Replay } from "../../proof/replay.ts";
import type { Claims } from "../../proof/solution.ts";
import { cleanBetweenStrings } from "../json.ts";
import { lineBlocks } from "../stream.ts";
import { cleanText, Lines } from "../text.ts";
import type { PlayedSolution } from "./read-solution.ts";
import { csvHeader, csvReader, isTitle, lineReader, namesNoNode, type SwapReader } from "./swap-lines.ts";

const ANSWER = /^[\s"]*(-1|\d+)(?:\.0*)?[\s",;]*$/;

/** Takes a plan's lines one by one: a title, the answer or a CSV header, and then the swaps. */
class LinePlayer implements PlayedSolution {
  replay: Replay;
  claims: Claims = {};
  title: string | undefined;
  readonly #follow: boolean | undefined;
  #readSwap: SwapReader | undefined;

  constructor(board: Board, follow: boolean | undefined) {
    this.replay = new Replay(board, { inRounds: false });
    this.#follow = follow;
  }

  take(line: string): void {
    if (this.claims.status === "infeasible") {
      throw new InputError(`found ${quote(line.trim())} after the answer -1, which has no swaps`);
    }
    if (this.#readSwap === undefined && this.#takeHeading(line)) return;
    this.#readSwap ??= lineReader(this.replay);
    this.#readSwap(line);
  }

  #takeHeading(line: string): boolean {
    const { board } = this.replay;
    const header = csvHeader(board, line);
    if (header) {
      this.replay = new Replay(board, { follow: this.#follow });
      this.#readSwap = csvReader(this.replay, header);
      return true;
    }
    if (this.claims.status !== undefined) return false;
    const answer = ANSWER.exec(line)?.[1];
    if (answer === undefined) {
      if (!isTitle(board, line)) return false;
      this.title = line;
      return true;
    }
    this.claims = answer === "-1" ? { status: "infeasible" } : { status: "optimal", cost: Number(answer) };
    return true;
  }

  /** Takes lines until they end or the plan has a fault. */
  takeAll(lines: Lines): void {
    for (let line = lines.nextShort(); line !== undefined; line = lines.nextShort()) {
      this.take(line);
      const { fault } = this.replay;
      if (fault === undefined) continue;
      const message = `${fault.message.slice(0, -1)} (line ${lines.number}).`;
      // Only a plan under a CSV header has rounds.
      const isAboveHeadings = fault.swap === 1 && fault.round === undefined && this.claims.status === undefined;
      if (isAboveHeadings && this.#retakeAsTitle(line, lines)) continue;
      this.replay.fault = { ...fault, message };
      return;
    }
  }

  /** On a graph, a title of two words looks like a swap of unknown nodes. Only a heading under it shows that it is none. */
  #retakeAsTitle(line: string, lines: Lines): boolean {
    const { board } = this.replay;
    if (!namesNoNode(board, line)) return false;
    const next = lines.nextShort() ?? "";
    if (!csvHeader(board, next) && !ANSWER.test(next)) return false;
    this.replay = new Replay(board, { inRounds: false });
    this.#readSwap = undefined;
    this.title = line;
    return this.#takeHeading(next);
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
      player.takeAll(lines);
    } catch (error) {
      throw error instanceof InputError ? lines.error(error.reason) : error;
    }
    if (player.replay.fault) break;
    linesBefore = lines.passed;
  }
  return player;
}
