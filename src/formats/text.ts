import { InputError } from "../input-error.ts";

/** Anything but printable ASCII, tabs and line feeds. */
const UNUSUAL = /[^\t\n -~]/;
const LINE_END = /\r\r?\n|[\r\u0085\u2028\u2029]/g;
const BLANK = /[\v\f\u00a0\u2000-\u200a\u202f\u205f\u3000]/g;
const INVISIBLE = /[\u200b\u200e\u200f\u2060\ufeff]/g;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const FULL_WIDTH_SHIFT = 0xfee0;
const DOS_END_MARK = "\u001a";

/**
 * Text as it was meant, from text as it was saved or pasted: lines end in a line feed, odd blanks are spaces,
 * full-width forms are ASCII, and byte order marks and a closing DOS end mark are gone. Lines keep their numbers.
 */
export function cleanText(text: string): string {
  if (!UNUSUAL.test(text)) return text;
  if (text.includes("\0")) {
    throw new InputError("this is UTF-16 text or a binary file (it holds zero bytes); save it as UTF-8 text");
  }
  const trimmed = text.trimEnd();
  const body = (trimmed.endsWith(DOS_END_MARK) ? trimmed.slice(0, -1) : text).replace(LINE_END, "\n");
  if (!UNUSUAL.test(body)) return body;
  return body
    .replace(INVISIBLE, "")
    .replace(BLANK, " ")
    .replace(FULL_WIDTH, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_SHIFT))
    .replaceAll("\u2212", "-");
}

/** Whether a line has a word in any script. Unicode classes are slow to compile, so plain rows never reach one. */
export const hasLetter = (line: string) => /[^\t -@]/.test(line) && /\p{L}/u.test(line);

const decoder = /* @__PURE__ */ new TextDecoder();

/** A file's content as text. */
export const textOf = (content: string | Uint8Array) =>
  typeof content === "string" ? content : decoder.decode(content);

/** The longest line of a scenario, or of a plan in plain lines or CSV. */
export const MAX_SHORT_LINE = 100_000;

const ZERO = 48;
/** An empty row as a spreadsheet saves it, a comment, or the fence around a block that was pasted from Markdown. */
const HOLDS_NOTHING = /^(?:[ \t,;|"]*$|[ \t]*(?:#(?:[ \t]|$)|```))/;

/** Walks clean text a line at a time, past those that hold nothing. */
export class Lines {
  /** The number, from 1, of the line that `next` last returned. */
  number = 0;
  /** How many lines are behind, blank ones too. */
  passed: number;
  readonly #text: string;
  #at = 0;

  /** `linesBefore` is for text that is part of a longer file. */
  constructor(text: string, linesBefore = 0) {
    this.#text = text;
    this.passed = linesBefore;
  }

  /** The next line that holds something, with its indent, or undefined at the end. */
  next(): string | undefined {
    const text = this.#text;
    while (this.#at < text.length) {
      const lineFeed = text.indexOf("\n", this.#at);
      const end = lineFeed < 0 ? text.length : lineFeed;
      const line = text.slice(this.#at, end);
      this.#at = end + 1;
      this.passed++;
      const startsWithDigit = line !== "" && (line.charCodeAt(0) - ZERO) >>> 0 < 10;
      if (!startsWithDigit && HOLDS_NOTHING.test(line)) continue;
      this.number = this.passed;
      return line;
    }
    return undefined;
  }

  /** Like `next`, for formats whose lines are short, and are split into words whole. */
  nextShort(): string | undefined {
    const line = this.next();
    if (line === undefined || line.length <= MAX_SHORT_LINE) return line;
    throw this.error(`the line has ${line.length} characters, but may have at most ${MAX_SHORT_LINE}`);
  }

  /** An error on the current line. */
  error(reason: string): InputError {
    return new InputError(reason, { line: this.number || undefined });
  }

  /** Runs `read`, and places any input error that it throws on the line where it stopped. */
  placing<T>(read: () => T): T {
    try {
      return read();
    } catch (error) {
      throw error instanceof InputError && error.line === undefined ? this.error(error.reason) : error;
    }
  }
}
