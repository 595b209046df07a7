import { type Board, boardToJson, parseBoard } from "swapflow";

/*
 * The board is kept in the tab's own storage, for a reload, and in the site's, for the next visit. With it goes the
 * board that the server offered, so that work on one file never hides another file.
 */

const KEY = "swapflow:1";
const STORES = ["sessionStorage", "localStorage"] as const;

/** A short stand-in for a text, to tell whether it has changed. */
function fingerprint(text: string): number {
  let hash = text.length;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

export class Keeper {
  readonly #served: number;

  constructor(servedText: string) {
    this.#served = fingerprint(servedText);
  }

  /** Returns false if the browser has no room for the board, or allows no storage. */
  keep(board: Board): boolean {
    const entry = JSON.stringify({ served: this.#served, board: boardToJson(board, { oneLine: true }) });
    const results = STORES.map((store) => {
      try {
        // An older board must not come back in place of one that does not fit.
        window[store].removeItem(KEY);
        window[store].setItem(KEY, entry);
        return true;
      } catch {
        return false;
      }
    });
    return results.includes(true);
  }

  restore(): Board | undefined {
    try {
      const entry = JSON.parse(sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? "null");
      return entry?.served === this.#served ? parseBoard(entry.board) : undefined;
    } catch {
      return undefined;
    }
  }
}
