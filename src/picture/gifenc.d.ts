/** The part of gifenc that we use. It ships no types. */
declare module "gifenc" {
  interface FrameOptions {
    palette: number[][];
    /** Milliseconds. */
    delay: number;
    transparent: boolean;
    /** 1 keeps the frame under the next. */
    dispose: number;
    colorDepth: number;
  }
  interface Encoder {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  }
  /** Node gets the package's exports as the default, and bundlers the encoder's factory. */
  const gifenc: (() => Encoder) & { GIFEncoder?: () => Encoder };
  export default gifenc;
}
