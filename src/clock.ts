import { InputError } from "./input-error.ts";

export interface Progress {
  /** An estimate of the share of the work that is done, from 0 to 1. It never falls. */
  readonly fraction: number;
  /** Seconds since the call began. */
  readonly seconds: number;
}

export interface ClockOptions {
  /** Seconds after which the call gives up, with the status `"stopped"`. */
  readonly timeLimit?: number;
  /** Called between steps of the solver, at most twenty times a second. */
  readonly onProgress?: (progress: Progress) => void;
}

const SECONDS_BETWEEN_REPORTS = 0.05;

/** Keeps a solver to its time limit and passes its progress on. */
export class Clock {
  /** If not, ticks do nothing, and a solver may save working out its progress. */
  readonly isWatched: boolean;
  readonly #timeLimit: number;
  readonly #onProgress: ClockOptions["onProgress"];
  readonly #began: number;
  #fraction = 0;
  #nextReport = 0;

  constructor({ timeLimit = Infinity, onProgress }: ClockOptions = {}) {
    if (typeof timeLimit !== "number" || !(timeLimit >= 0)) {
      throw new InputError(`timeLimit is ${String(timeLimit)}, but must be a number of seconds, 0 or more`);
    }
    this.#timeLimit = timeLimit;
    this.#onProgress = onProgress;
    this.isWatched = timeLimit < Infinity || onProgress !== undefined;
    this.#began = this.isWatched ? performance.now() : 0;
  }

  /** Reports the share of the work that is done. Returns false once time is up. */
  tick(fraction: number): boolean {
    if (!this.isWatched) return true;
    const seconds = (performance.now() - this.#began) / 1000;
    if (fraction > this.#fraction) this.#fraction = Math.min(fraction, 1);
    if (seconds >= this.#nextReport) {
      this.#nextReport = seconds + SECONDS_BETWEEN_REPORTS;
      this.#onProgress?.({ fraction: this.#fraction, seconds });
    }
    return seconds < this.#timeLimit;
  }
}
