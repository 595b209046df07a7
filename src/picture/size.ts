import { InputError } from "../input-error.ts";
import type { Layout } from "./layout.ts";
import type { Palette } from "./palette.ts";

export interface PictureOptions {
  /** The most pixels that the board's longer side may take. */
  readonly size?: number;
  /** `LIGHT` (the default) or `DARK`. */
  readonly palette?: Palette;
}

const MAX_PICTURE_SIZE = 2048;
const LEAST_PICTURE_SIZE = 16;
/** A small board is not blown up to fill the size. */
const FEWEST_CELLS_ACROSS = 10;

export function checkRange(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new InputError(`${name} is ${String(value)}, but must be a whole number from ${least} to ${most}`);
}

export const checkSize = (size: number) => checkRange("the picture's size", size, LEAST_PICTURE_SIZE, MAX_PICTURE_SIZE);

/** Pixels to a cell: a whole number where there is room, so that all cells come out alike. */
export function fittingScale({ width, height }: Layout, size: number): number {
  checkSize(size);
  const scale = size / Math.max(width, height, FEWEST_CELLS_ACROSS);
  return scale >= 1 ? Math.floor(scale) : scale;
}
