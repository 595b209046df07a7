import { escapeControls, InputError, quote } from "../input-error.ts";
import { cleanText } from "./text.ts";

/** Also true under a comment or a Markdown fence, so that the message is about JSON. */
export const looksLikeJson = (text: string) => /^\s*(?:(?:\/\/|```).*[\r\n]\s*)?(?:\{|\[\s*[[{\]])/.test(text);

/** JSON with nothing in it that a terminal would obey. */
export function stringifyJson(value: unknown): string {
  const json = JSON.stringify(value);
  return /[^ -~]/.test(json) ? escapeControls(json) : json;
}

/** Also matches a string that is never closed, so that no text is scanned twice. */
const STRING = /"[^"\\\n\0]*(?:\\.[^"\\\n\0]*){0,9999}"?/;

function replaceBetweenStrings(text: string, pattern: RegExp, replace: (found: string) => string): string {
  if (!pattern.test(text)) return text;
  const either = new RegExp(`${STRING.source}|${pattern.source}`, "g");
  return text.replace(either, (found) => (found[0] === '"' ? found : replace(found)));
}

/** Cleans what lies between strings. The strings themselves are names, and stay as they are. */
export function cleanBetweenStrings(text: string): string {
  return replaceBetweenStrings(text, /[^\t\n -~]+\n?/, cleanText);
}

const TOKEN = /[ \t\n]*(?:([[\]{}:,])|("[^"\\\n]*(?:\\.[^"\\\n]*){0,9999}")|([^ \t\n[\]{}:,]+)|$)/y;

function isValue(token: string): boolean {
  try {
    JSON.parse(token);
    return true;
  } catch {
    return false;
  }
}

type Expected = "a value" | "a key in double quotes" | "a colon" | "a comma" | "the end of the input";

/** Finds the first fault in broken JSON, as engines do not all say where it is. */
function syntaxError(text: string): InputError {
  const closers: string[] = [];
  let expected = "a value" as Expected;
  let mayClose = false;
  for (TOKEN.lastIndex = 0; ;) {
    const at = TOKEN.lastIndex;
    const [, mark, string, word] = TOKEN.exec(text) ?? [];
    const token = mark ?? string ?? word;
    const wasExpected: Expected = expected;
    let endsValue = false;
    if (mayClose && mark !== undefined && mark === closers.at(-1)) endsValue = closers.pop() !== undefined;
    else if (expected === "a value" && (mark === "[" || mark === "{")) closers.push(mark === "[" ? "]" : "}");
    else if (expected === "a value" && token !== undefined && isValue(token)) endsValue = true;
    else if (expected === "a key in double quotes" && string !== undefined && isValue(string)) expected = "a colon";
    else if (mark === undefined || mark !== { "a colon": ":", "a comma": "," }[expected as string]) {
      const line = lineAt(text, token === undefined ? at : TOKEN.lastIndex);
      const closer = mayClose && closers.length > 0 ? ` or ${closers.at(-1)}` : "";
      const found = token === undefined ? "the input ends" : `found ${quote(token)}`;
      return new InputError(`this is not valid JSON: expected ${wasExpected}${closer}, but ${found}`, { line });
    }
    if (endsValue) expected = closers.length > 0 ? "a comma" : "the end of the input";
    else if (mark === ":") expected = "a value";
    else if (mark !== undefined) expected = closers.at(-1) === "}" ? "a key in double quotes" : "a value";
    mayClose = endsValue || mark === "[" || mark === "{";
  }
}

export function lineAt(text: string, position: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < position; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

/** Reads JSON as people save or paste it. A fault is an input error with its line. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // Python writes an unlimited cell as Infinity.
    const clean = replaceBetweenStrings(cleanBetweenStrings(text), /\bInfinity\b/, () => "1e999");
    if (isValue(clean)) return JSON.parse(clean);
    throw syntaxError(clean);
  }
}
