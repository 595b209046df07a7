import { renderText } from "../picture/terminal.ts";
import type { Result } from "../result.ts";
import { STDOUT } from "./system.ts";
import { isTerminal } from "./terminal.ts";

/** The width of text that goes to a file or a pipe. */
const PLAIN_WIDTH = 120;

/** A result as text for standard output, in color only on a terminal that has it and with `NO_COLOR` unset. */
export function showResult(result: Result): string {
  if (!isTerminal(STDOUT)) return renderText(result, { width: PLAIN_WIDTH });
  const color = !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return renderText(result, { width: process.stdout.columns || PLAIN_WIDTH, color });
}
