import { type Box, CORNER, type Color, cssColor, FONT, type Pen, type Pixels, type TextStyle } from "swapflow/picture";

/** Draws on a canvas element. Making one clears the canvas and fits it to the view. */
export class CanvasPen implements Pen {
  readonly scale: number;
  readonly view: Box;
  readonly #context: CanvasRenderingContext2D;
  /** The screen's own pixels to a cell. */
  readonly #dots: number;
  #fillColor = -1;
  #font = "";

  constructor(canvas: HTMLCanvasElement, scale: number, view: Box) {
    this.scale = scale;
    this.view = view;
    this.#dots = scale * devicePixelRatio;
    const [width, height] = [Math.round(view.width * this.#dots), Math.round(view.height * this.#dots)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#context = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.#context.resetTransform();
    this.#context.clearRect(0, 0, width, height);
    this.#context.translate(-view.x * this.#dots, -view.y * this.#dots);
    Object.assign(this.#context, {
      lineCap: "round",
      lineJoin: "round",
      textBaseline: "middle",
      imageSmoothingEnabled: false,
    });
  }

  tile(x: number, y: number, side: number, color: Color): void {
    this.#square(x, y, side);
    this.#fill(color);
  }

  frame(x: number, y: number, side: number, thickness: number, color: Color): void {
    this.#square(x, y, side);
    this.#stroke(thickness, color);
  }

  disc(x: number, y: number, radius: number, color: Color): void {
    this.#circle(x, y, radius);
    this.#fill(color);
  }

  ring(x: number, y: number, radius: number, thickness: number, color: Color): void {
    this.#circle(x, y, radius);
    this.#stroke(thickness, color);
  }

  line(x1: number, y1: number, x2: number, y2: number, thickness: number, color: Color): void {
    this.#context.beginPath();
    this.#context.moveTo(x1 * this.#dots, y1 * this.#dots);
    this.#context.lineTo(x2 * this.#dots, y2 * this.#dots);
    this.#stroke(thickness, color);
  }

  text(x: number, y: number, text: string, { size, anchor, color, halo }: TextStyle): void {
    const context = this.#context;
    const font = `600 ${size * this.#dots}px ${FONT}`;
    if (font !== this.#font) context.font = font;
    this.#font = font;
    context.textAlign = anchor === "middle" ? "center" : "left";
    context.strokeStyle = cssColor(halo);
    context.lineWidth = (size * this.#dots) / 4;
    context.strokeText(text, x * this.#dots, y * this.#dots);
    this.#useFill(color);
    context.fillText(text, x * this.#dots, y * this.#dots);
  }

  image({ width, height, data }: Pixels, box: Box): void {
    const source = new OffscreenCanvas(width, height);
    source.getContext("2d")?.putImageData(new ImageData(data, width, height), 0, 0);
    const dots = this.#dots;
    this.#context.drawImage(source, box.x * dots, box.y * dots, box.width * dots, Math.max(1, box.height * dots));
  }

  #square(x: number, y: number, side: number): void {
    const dots = this.#dots;
    this.#context.beginPath();
    this.#context.roundRect(
      (x - side / 2) * dots,
      (y - side / 2) * dots,
      side * dots,
      side * dots,
      CORNER * side * dots,
    );
  }

  #circle(x: number, y: number, radius: number): void {
    this.#context.beginPath();
    this.#context.arc(x * this.#dots, y * this.#dots, radius * this.#dots, 0, 2 * Math.PI);
  }

  #useFill(color: Color): void {
    if (color !== this.#fillColor) this.#context.fillStyle = cssColor(color);
    this.#fillColor = color;
  }

  #fill(color: Color): void {
    this.#useFill(color);
    this.#context.fill();
  }

  #stroke(thickness: number, color: Color): void {
    this.#context.strokeStyle = cssColor(color);
    this.#context.lineWidth = thickness * this.#dots;
    this.#context.stroke();
  }
}
