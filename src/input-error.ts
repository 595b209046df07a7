/** Where bad input was found. Lines count from 1. */
export interface Place {
  readonly file?: string;
  readonly line?: number;
}

/** Bad input. The message says where, what was found and what would do. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** The message without its place. */
  readonly reason: string;
  readonly file: string | undefined;
  readonly line: number | undefined;

  constructor(reason: string, { file, line }: Place = {}) {
    const place = [file, line && `line ${line}`].filter(Boolean).join(", ");
    super(place ? `${place}: ${reason}` : reason);
    this.reason = reason;
    this.file = file;
    this.line = line;
  }

  /** The same error, naming its file unless it already names one. */
  inFile(file: string): InputError {
    return new InputError(this.reason, { file: this.file ?? file, line: this.line });
  }
}

const LONGEST_QUOTE = 40;

/** Users' text for a message: quoted, cut short, and with nothing in it that a terminal would obey. */
export function quote(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text;
  return escapeControls(JSON.stringify(short));
}

/** Spells out control and invisible characters as `\uXXXX`. */
export function escapeControls(text: string): string {
  const spell = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (found) => found.split("").map(spell).join(""));
}
