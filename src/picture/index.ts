export { applyRound } from "./apply-round.ts";
export { drawArrow, drawFrame, drawGround, drawMarks, drawPieces, type Moment, type Scene } from "./draw.ts";
export { type GifOptions, renderGif } from "./gif.ts";
export { cellNear, type Layout, layoutOf } from "./layout.ts";
export { drawSwatch, legendOf, swatchWidth } from "./legend.ts";
export {
  bottleneckOverlay,
  type LegendEntry,
  NO_OVERLAY,
  type Overlay,
  priceOverlay,
  trafficOverlay,
  wearOverlay,
} from "./overlays.ts";
export { type Color, cssColor, DARK, LIGHT, type Palette } from "./palette.ts";
export { type Box, CORNER, FONT, type Pen, type Pixels, type TextStyle } from "./pen.ts";
export type { PictureOptions } from "./size.ts";
export { renderSvg } from "./svg.ts";
export { renderText, type TextOptions } from "./terminal.ts";
