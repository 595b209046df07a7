import { applyRound, type Moment } from "swapflow/picture";
import type { Timeline } from "./timeline.ts";

const NO_ROUNDS: Timeline = { swaps: new Int32Array(), firstSwap: new Int32Array(1) };

/** Short plans play at this many rounds a second. Long ones go faster, to end within `LONGEST_SECONDS`. */
const ROUNDS_A_SECOND = 2.5;
const LONGEST_SECONDS = 25;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Moves through a plan in time. It lives outside the components, so that a frame redraws only the pieces. */
export class Player {
  readonly rounds: number;
  speed = 1;
  /** Rounds played so far, with a fraction during a round. */
  #position = 0;
  /** Where the player is heading. It is at rest when that is its position. */
  #target = 0;
  #isPlaying = false;
  #frame = 0;
  readonly #timeline: Timeline;
  readonly #occupied: Uint8Array;
  /** The number of rounds that `#occupied` reflects. */
  #applied = 0;
  readonly #listeners = new Set<() => void>();

  constructor(start: Uint8Array, timeline = NO_ROUNDS) {
    this.#timeline = timeline;
    this.#occupied = start.slice();
    this.rounds = timeline.firstSwap.length - 1;
  }

  get round(): number {
    return Math.floor(this.#position);
  }

  get isPlaying(): boolean {
    return this.#isPlaying;
  }

  /** Calls `listener` after each change. Returns the function that ends this. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  moment(): Moment {
    while (this.#applied < this.round) applyRound(this.#occupied, this.#swapsOf(this.#applied++));
    while (this.#applied > this.round) applyRound(this.#occupied, this.#swapsOf(--this.#applied), "back");
    const progress = prefersStillness() ? 0 : this.#position - this.round;
    return { occupied: this.#occupied, swaps: progress > 0 ? this.#swapsOf(this.round) : undefined, progress };
  }

  play(): void {
    if (this.#position === this.rounds) this.#position = 0;
    this.#head(this.rounds, true);
  }

  /** Stops at the end of the round, so that no piece is left between cells. */
  pause(): void {
    this.#head(Math.ceil(this.#position), false);
  }

  step(rounds: 1 | -1): void {
    const from = this.#isPlaying ? this.round : this.#target;
    this.#position = from;
    const target = Math.max(0, Math.min(this.rounds, from + rounds));
    if (prefersStillness()) this.seek(target);
    else this.#head(target, false);
  }

  seek(round: number): void {
    this.#position = round;
    this.#head(round, false);
  }

  #head(target: number, isPlaying: boolean): void {
    this.#target = target;
    this.#isPlaying = isPlaying;
    cancelAnimationFrame(this.#frame);
    this.#advance(performance.now(), 0);
  }

  #advance(now: number, seconds: number): void {
    const reach = seconds * this.speed * Math.max(ROUNDS_A_SECOND, this.rounds / LONGEST_SECONDS);
    const left = this.#target - this.#position;
    this.#position = Math.abs(left) <= reach ? this.#target : this.#position + Math.sign(left) * reach;
    if (this.#position === this.#target) this.#isPlaying = false;
    // After a stall, such as a hidden tab, go on from the same place.
    else
      this.#frame = requestAnimationFrame((next) =>
        this.#advance(next, Math.max(0, Math.min(0.1, (next - now) / 1000))),
      );
    for (const listener of this.#listeners) listener();
  }

  #swapsOf(round: number): Int32Array {
    const { swaps, firstSwap } = this.#timeline;
    return swaps.subarray(firstSwap[round], firstSwap[round + 1]);
  }
}
