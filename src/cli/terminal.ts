import { fstatSync } from "node:fs";
import type { Progress } from "../clock.ts";
import { escapeControls } from "../input-error.ts";
import { STDERR, writeAll } from "./system.ts";

/** The terminal module is slow to load, so a file or a pipe is ruled out first. */
export function isTerminal(descriptor: number): boolean {
  return (
    fstatSync(descriptor).isCharacterDevice() && (require("node:tty") as typeof import("node:tty")).isatty(descriptor)
  );
}

const CLEAR_LINE = "\r\u001b[K";
const BAR_WIDTH = 24;
const SECONDS_BEFORE_BAR = 1;
const SECONDS_BETWEEN_BARS = 0.1;
let isBarShown = false;

/** Takes the progress bar away, if there is one. */
export function clearProgress(): void {
  if (isBarShown) writeAll(STDERR, CLEAR_LINE);
  isBarShown = false;
}

/** Writes a line to standard error. File names and node ids in it cannot steer the terminal. */
export function complain(message: string): void {
  clearProgress();
  writeAll(STDERR, `${/[^ -~]/.test(message) ? escapeControls(message) : message}\n`);
}

/** Says something to a person. A program that reads standard error hears nothing. */
export function remark(message: string): void {
  if (isTerminal(STDERR)) complain(message);
}

/** On a terminal, an `onProgress` that draws a bar once the work has taken a second. End it with `clearProgress`. */
export function progressBar(label: string): ((progress: Progress) => void) | undefined {
  if (!isTerminal(STDERR) || process.env.TERM === "dumb") return undefined;
  let next = SECONDS_BEFORE_BAR;
  return ({ fraction, seconds }) => {
    if (seconds < next) return;
    next = seconds + SECONDS_BETWEEN_BARS;
    const bar = "#".repeat(Math.floor(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, "-");
    writeAll(STDERR, `${CLEAR_LINE}${label} [${bar}] ${Math.floor(100 * fraction)}%, ${seconds.toFixed(0)} s`);
    isBarShown = true;
  };
}
