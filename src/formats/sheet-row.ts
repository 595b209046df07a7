import { rowLength } from "../board/row-text.ts";
import { InputError, quote } from "../input-error.ts";

/** A line of cells, without what a spreadsheet puts around them. */
export interface SheetRow {
  readonly text: string;
  /** Undefined when the cells are packed, or parted by blanks. */
  readonly separator: string | undefined;
  /** How many empty columns come before the first cell. */
  readonly margin: number;
}

const isPadding = (character: string) => " \t,;|".includes(character);

/** Turns decimal commas into points, where another character parts the cells. */
function withDecimalPoints(text: string): string {
  const unclear = /(?<![\d.,])[1-9]\d{0,2}[.,]000(?![\d.,e])/i.exec(text);
  if (unclear) {
    const whole = unclear[0].slice(0, -4);
    throw new InputError(`${quote(unclear[0])} could mean ${whole} or ${whole}000; save plain whole numbers`);
  }
  return text.replace(/,(?=\d)/g, ".");
}

/** Finds the cells in a line. The first of `separators` that stands between them parts them. */
export function sheetRow(line: string, separators: readonly string[]): SheetRow {
  // Quotes stay around a field with a comma in it, so that it is refused rather than split.
  const unquoted = line.includes('"') ? line.replace(/"([^",]*)"/g, "$1") : line;
  let first = 0;
  let end = unquoted.length;
  while (first < end && isPadding(unquoted[first])) first++;
  while (first < end && isPadding(unquoted[end - 1])) end--;
  const text = unquoted.slice(first, end);
  const separator = separators.find((candidate) => text.includes(candidate));
  if (separator === undefined) return { text, separator, margin: 0 };
  const margin = rowLength(unquoted.slice(0, first), separator) - 1;
  const isEuropean = separator === ";" || (separator !== "," && text.includes(","));
  return { text: isEuropean ? withDecimalPoints(text) : text, separator, margin };
}
