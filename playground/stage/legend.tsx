import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { drawSwatch, type LegendEntry, legendOf, type Palette, type Scene, swatchWidth } from "swapflow/picture";
import { CanvasPen } from "./canvas-pen.ts";

const SWATCH_SIDE = 20;

/** A sample of a mark, drawn by the rules that draw the board. */
export function Swatch({ entry, palette }: { entry: LegendEntry; palette: Palette }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const width = swatchWidth(entry);
  useLayoutEffect(() => {
    const pen = new CanvasPen(canvas.current as HTMLCanvasElement, SWATCH_SIDE, { x: 0, y: 0, width, height: 1 });
    drawSwatch(pen, entry, palette);
  }, [entry, palette]);
  return (
    <canvas ref={canvas} class="swatch" style={{ width: `${width * SWATCH_SIDE}px`, height: `${SWATCH_SIDE}px` }} />
  );
}

export function Legend({ scene, scale }: { scene: Scene; scale: number }) {
  const entries = useMemo(() => legendOf(scene, scale), [scene, scale]);
  return (
    <ul class="legend" aria-label="Legend">
      {entries.map((entry) => (
        <li key={entry.text}>
          <Swatch entry={entry} palette={scene.palette} />
          {entry.text}
        </li>
      ))}
    </ul>
  );
}
