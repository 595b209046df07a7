import { type Board, cellAt } from "swapflow";

const NUMBERS = new Intl.NumberFormat("en");

/** A number with its thousands marked and, if given, its noun: "1 swap", "1,200 swaps". */
export function count(amount: number | bigint, noun?: string): string {
  const digits = NUMBERS.format(amount);
  return noun ? `${digits} ${noun}${digits === "1" ? "" : "s"}` : digits;
}

/** A cell as the library's messages and files name it. */
export function cellName(board: Board, index: number): string {
  const cell = cellAt(board, index);
  return typeof cell === "object" ? `[${cell.join(", ")}]` : JSON.stringify(cell);
}

export const sentence = (text: string) => `${text[0].toUpperCase()}${text.slice(1).replace(/\.$/, "")}.`;

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
