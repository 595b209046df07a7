/** A color as `0xRRGGBB`. */
export type Color = number;

/**
 * The colors of every picture. The hues are blue against amber, which stay apart under each kind of color blindness.
 * The ramp changes in lightness, and each mark has a shape of its own, so that nothing rests on hue alone.
 */
export interface Palette {
  readonly paper: Color;
  readonly ink: Color;
  readonly faintInk: Color;
  readonly floor: Color;
  readonly wall: Color;
  readonly piece: Color;
  /** A goal cell that is too small for its ring. */
  readonly goalTint: Color;
  readonly region: Color;
  /** Cells at their limit, the bottleneck, and steps that are undone. */
  readonly alarm: Color;
  /** From little to much: of wear, traffic or price. */
  readonly ramp: readonly Color[];
}

export const LIGHT: Palette = {
  paper: 0xffffff,
  ink: 0x1c2430,
  faintInk: 0x66707f,
  floor: 0xedf0f4,
  wall: 0x414b5a,
  piece: 0x1170c4,
  goalTint: 0xf3d9a4,
  region: 0xfbe3a6,
  alarm: 0xb93a06,
  ramp: [0xfdf3cf, 0xfbd27a, 0xf29a4a],
};

export const DARK: Palette = {
  paper: 0x12161d,
  ink: 0xe8ecf2,
  faintInk: 0x97a2b3,
  floor: 0x222935,
  wall: 0x8791a0,
  piece: 0x5cb5f5,
  goalTint: 0x5d4c29,
  region: 0x5d4a1c,
  alarm: 0xff9a5c,
  ramp: [0x3a3624, 0x71531c, 0xa85a1a],
};

/** The color that lies `share` of the way from one color to another. */
export function mix(from: Color, to: Color, share: number): Color {
  const weight = Math.round(256 * share);
  const redAndBlue = ((from & 0xff00ff) * (256 - weight) + (to & 0xff00ff) * weight) >>> 8;
  const green = ((from & 0xff00) * (256 - weight) + (to & 0xff00) * weight) >>> 8;
  return (redAndBlue & 0xff00ff) | (green & 0xff00);
}

/** The color at `share`, from 0 to 1, along a ramp. */
export function shade(ramp: readonly Color[], share: number): Color {
  const position = share * (ramp.length - 1);
  const stop = Math.min(Math.floor(position), ramp.length - 2);
  return mix(ramp[stop], ramp[stop + 1], position - stop);
}

export const cssColor = (color: Color) => `#${color.toString(16).padStart(6, "0")}`;

export const channelsOf = (color: Color) => [color >> 16, (color >> 8) & 255, color & 255];
