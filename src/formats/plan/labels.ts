import type { NodeId } from "../../board/board.ts";
import { escapeControls } from "../../input-error.ts";
import { stringifyJson } from "../json.ts";

export const CSV_COLUMNS = {
  grid: ["round", "from_row", "from_column", "to_row", "to_column"],
  graph: ["round", "from", "to"],
} as const;

/** A node's id in a plain line: bare if it is a number or a simple word, and otherwise as in JSON. */
export const wordOfId = (id: NodeId) => (/^[A-Za-z_][\w.:/-]*$/.test(`${id}`) ? `${id}` : stringifyJson(id));

/**
 * What each node is called in a spreadsheet. An apostrophe goes before a string that would be run as a formula, or
 * that could be taken for another node's number.
 */
export function sheetNames(ids: readonly NodeId[]): string[] {
  const numbers = new Set(ids.filter((id) => typeof id === "number").map(String));
  return ids.map((id) => {
    if (typeof id === "number") return `${id}`;
    const text = escapeControls(id);
    return /^(?:[\s=+\-@'＝＋－＠]|$)/.test(text) || numbers.has(text) ? `'${text}` : text;
  });
}

export const csvField = (text: string) => (/^[\w.:/'=+@-]*$/.test(text) ? text : `"${text.replaceAll('"', '""')}"`);
