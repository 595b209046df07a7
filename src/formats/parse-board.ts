import type { Board } from "../board/board.ts";
import { describe } from "../board/values.ts";
import { InputError } from "../input-error.ts";
import { parseBoardJson } from "./board-json.ts";
import { looksLikeJson } from "./json.ts";
import { parseJudgeText } from "./judge-text.ts";

/** Reads a board from the judge's text or from JSON. */
export function parseBoard(text: string): Board {
  if (typeof text !== "string") throw new InputError(`the board's text is ${describe(text)}, but must be a string`);
  return looksLikeJson(text) ? parseBoardJson(text) : parseJudgeText(text);
}
