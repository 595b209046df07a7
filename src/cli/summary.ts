import { counted } from "../board/values.ts";
import type { InfeasibleResult, OptimalResult } from "../result.ts";
import { STDERR, STDOUT } from "./system.ts";
import { isTerminal, progressBar, remark } from "./terminal.ts";

/** Counting the rounds of a plan that nobody asked for must not hold up the answer. */
const MOST_SWAPS_TO_COUNT = 10 ** 6;

interface WatchOptions {
  readonly follow?: boolean;
  readonly output?: string;
  readonly secondsToSolve: number;
}

/** Tells a person at a terminal how the writing of a plan is going, and then sums the result up. */
export class PlanWatcher {
  /** Undefined when nobody is watching. */
  readonly onRound: ((swaps: number) => void) | undefined;
  readonly #result: OptimalResult | InfeasibleResult;
  readonly #options: WatchOptions;
  #rounds = 0;

  constructor(result: OptimalResult | InfeasibleResult, options: WatchOptions) {
    this.#result = result;
    this.#options = options;
    if (!isTerminal(STDERR) || result.status !== "optimal") return;
    const sharesScreen = (options.output ?? "-") === "-" && isTerminal(STDOUT);
    const showProgress = sharesScreen ? undefined : progressBar("Writing");
    const began = process.uptime();
    let written = 0;
    this.onRound = (swaps) => {
      this.#rounds++;
      written += swaps;
      showProgress?.({ fraction: written / result.swaps, seconds: process.uptime() - began });
    };
  }

  summarize(): void {
    if (!isTerminal(STDERR)) return;
    const result = this.#result;
    remark(result.status === "optimal" ? this.#describe(result) : result.reason);
  }

  #describe(result: OptimalResult): string {
    const { swaps, cost } = result;
    const { follow, secondsToSolve } = this.#options;
    const rounds = this.#rounds || (swaps <= MOST_SWAPS_TO_COUNT ? result.countRounds({ follow }) : 0);
    const inRounds =
      rounds > 0 ? ` in ${counted(rounds, "round")} (lower bound ${result.roundsLowerBound({ follow })})` : "";
    const atCost = cost === swaps ? "" : `, at a cost of ${cost}`;
    const time = secondsToSolve < 1 ? `${Math.ceil(1000 * secondsToSolve)} ms` : `${secondsToSolve.toFixed(1)} s`;
    return `${counted(swaps, "swap")}${inRounds}${atCost}. Solved in ${time}.`;
  }
}
