import type { RoundOptions } from "../plan/rounds.ts";
import type { OptimalResult, Result } from "../result.ts";
import { applyRound } from "./apply-round.ts";
import { drawGround, drawMarks, drawPieces, hasShapes, type Moment, type Scene } from "./draw.ts";
import { GifWriter } from "./gif-writer.ts";
import { layoutOf } from "./layout.ts";
import { NO_OVERLAY } from "./overlays.ts";
import { LIGHT } from "./palette.ts";
import { RasterPen } from "./raster-pen.ts";
import { checkRange, checkSize, fittingScale, type PictureOptions } from "./size.ts";
import { answerOverlay, toSubject } from "./subject.ts";

export interface GifOptions extends PictureOptions, RoundOptions {
  /** The most frames. A plan with more rounds than that is sampled evenly. */
  readonly frames?: number;
}

export const MAX_GIF_FRAMES = 1000;

/** In pixels. The margin below the board holds the progress bar. */
const MARGIN = 8;
const BAR = 4;
const MOST_FRAMES_A_ROUND = 8;
/** In milliseconds. */
const FRAME_TIME = 40;
const ROUND_TIME = 320;
const LONGEST_PLAY = 10_000;
const REST = 1200;

export function checkGifOptions({ size, frames }: GifOptions): void {
  if (size !== undefined) checkSize(size);
  if (frames !== undefined) checkRange("the number of frames", frames, 2, MAX_GIF_FRAMES);
}

/** An animation of a plan. A board with no plan gives one frame, of its bottleneck. */
export function renderGif(result: Result, options: GifOptions = {}): Uint8Array<ArrayBuffer> {
  checkGifOptions(options);
  const { size = 480, palette = LIGHT, frames = 150, follow } = options;
  const subject = toSubject(result);
  const layout = layoutOf(subject.board);
  const isSolved = subject.status === "optimal";
  const scene: Scene = { layout, palette, overlay: isSolved ? NO_OVERLAY : answerOverlay(subject, palette) };
  const scale = fittingScale(layout, size);
  const margin = MARGIN / scale;
  const view = { x: -margin, y: -margin, width: layout.width + 2 * margin, height: layout.height + 3 * margin };
  const pen = new RasterPen(scale, view, palette.paper);
  const writer = new GifWriter(pen.width, pen.height);
  const drawBar = (share: number, color: number) => {
    const y = layout.height + margin;
    if (isSolved && share > 0) pen.line(0, y, share * layout.width, y, BAR / scale, color);
  };
  drawGround(pen, scene);
  drawBar(1, palette.floor);
  const ground = pen.colors.slice();

  const rounds = isSolved ? subject.countRounds({ follow }) : 0;
  const framesARound = hasShapes(layout, scale) ? Math.min(MOST_FRAMES_A_ROUND, Math.floor((frames - 1) / rounds)) : 1;
  const steps = Math.min(frames - 1, rounds * Math.max(1, framesARound));
  const frameTime = Math.max(FRAME_TIME, Math.min(rounds * ROUND_TIME, LONGEST_PLAY) / steps);
  let step = 0;
  for (const moment of steps > 0 && isSolved
    ? sample(subject, { follow }, rounds, steps)
    : [{ occupied: subject.board.start }]) {
    pen.colors.set(ground);
    drawPieces(pen, scene, moment);
    if (!isSolved) drawMarks(pen, scene);
    drawBar(step / steps, palette.piece);
    writer.add(pen.colors, step === 0 || step === steps ? REST : frameTime);
    step++;
  }
  return writer.finish();
}

/** `steps + 1` evenly spaced moments, from the start to the goal. The plan is never held in memory. */
function* sample(plan: OptimalResult, options: RoundOptions, rounds: number, steps: number): Generator<Moment> {
  const occupied = plan.board.start.slice();
  let round = 0;
  let step = 0;
  for (const swaps of plan.flatRounds(options)) {
    for (; step * rounds < (round + 1) * steps; step++) {
      yield { occupied, swaps, progress: steps > rounds ? (step * rounds) / steps - round : 0 };
    }
    applyRound(occupied, swaps);
    round++;
  }
  yield { occupied };
}
