import { InputError, quote } from "../../input-error.ts";
import { parseJson } from "../json.ts";
import { checkFileSize } from "../source-file.ts";
import { cleanText } from "../text.ts";

export const END = -1;
export const [LINE_FEED, SPACE, QUOTE, COMMA, ZERO, COLON] = [10, 32, 34, 44, 48, 58];
export const [OPEN_LIST, BACKSLASH, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [91, 92, 93, 123, 125];

const UNUSUAL_RUN = /[^\t\n\r -~]+/y;

/** Steps through JSON that is too long to hold, and hands each small value to the ordinary parser. */
export class JsonScanner {
  /** The text in hand, and the place in it. A caller may read ahead in it by itself. */
  text = "";
  at = 0;
  line = 1;
  readonly #chunks: Iterator<string>;

  constructor(chunks: Iterable<string>) {
    this.#chunks = chunks[Symbol.iterator]();
  }

  #refill(): boolean {
    const { done, value } = this.#chunks.next();
    this.text = done ? "" : value;
    this.at = 0;
    return !done;
  }

  /** Moves past blanks. Returns the code of the next character, or `END`. */
  peek(): number {
    for (;;) {
      while (this.at >= this.text.length) if (!this.#refill()) return END;
      const code = this.text.charCodeAt(this.at);
      if (code > SPACE && code < 127) return code;
      if (code === LINE_FEED) this.line++;
      if (code === SPACE || code === LINE_FEED || code === 9 || code === 13) this.at++;
      else if (!this.#cleanRun()) return code;
    }
  }

  /** Cleans the unusual characters that begin here. Returns false if they stay as they are. */
  #cleanRun(): boolean {
    UNUSUAL_RUN.lastIndex = this.at;
    const run = UNUSUAL_RUN.exec(this.text)?.[0] ?? "";
    const clean = cleanText(run);
    if (clean.trim() === "") this.at += run.length;
    else if (clean === run) return false;
    else [this.text, this.at] = [clean + this.text.slice(this.at + run.length), 0];
    return true;
  }

  /** Moves past this character if it comes next. */
  accept(code: number): boolean {
    if (this.peek() !== code) return false;
    this.at++;
    return true;
  }

  expect(code: number, expected = quote(String.fromCharCode(code))): void {
    if (!this.accept(code)) throw this.unexpected(expected);
  }

  unexpected(expected: string): InputError {
    const found = this.peek() === END ? "the input ends" : `found ${quote(this.text.slice(this.at, this.at + 12))}`;
    return new InputError(`expected ${expected}, but ${found}`, { line: this.line });
  }

  /** Reads one whole value. */
  value(): unknown {
    const firstCode = this.peek();
    if (firstCode === END || firstCode === COMMA || firstCode === CLOSE_LIST || firstCode === CLOSE_OBJECT) {
      throw this.unexpected("a value");
    }
    const firstLine = this.line;
    try {
      return parseJson(this.#valueText());
    } catch (error) {
      if (!(error instanceof InputError) || error.file !== undefined) throw error;
      throw new InputError(error.reason, { line: firstLine + (error.line ?? 1) - 1 });
    }
  }

  /** The text up to the first comma, colon or closing bracket that is not the value's own. */
  #valueText(): string {
    let taken = "";
    let depth = 0;
    let inString = false;
    let isEscaped = false;
    do {
      const { text, at: first } = this;
      for (let at = first; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (code === LINE_FEED) this.line++;
        if (inString) {
          inString = isEscaped || code !== QUOTE;
          isEscaped = !isEscaped && code === BACKSLASH;
        } else if (code === QUOTE) inString = true;
        else if (code === OPEN_LIST || code === OPEN_OBJECT) depth++;
        else if (
          code === CLOSE_LIST || code === CLOSE_OBJECT
            ? depth-- === 0
            : depth === 0 && (code === COMMA || code === COLON)
        ) {
          this.at = at;
          return taken + text.slice(first, at);
        }
      }
      checkFileSize(taken.length + text.length - first);
      taken += text.slice(first);
    } while (this.#refill());
    return taken;
  }
}
