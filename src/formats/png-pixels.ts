/*
 * Decodes PNG a row at a time. The ready-made decoders inflate without a bound, or garble interlaced pictures of under
 * eight bits a pixel, which is just how editors save black and white.
 */
import { Unzlib } from "fflate";
import { InputError } from "../input-error.ts";

const SIGNATURE_LENGTH = 8;
const PALETTE = 3;
/** By color type: gray, -, color, palette, gray and alpha, -, color and alpha. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];

/** Each pass of an interlaced picture: its first column and row, and its steps. */
const INTERLACED = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];
const PLAIN = [[0, 0, 1, 1]];

/** Deflate grows a thousandfold at most, so a slice this long cannot overshoot the picture by much. */
const SLICE = 4096;

export interface Png {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  readonly colorType: number;
  readonly isInterlaced: boolean;
  readonly palette?: Uint8Array;
  readonly transparency?: Uint8Array;
  readonly data: readonly Uint8Array[];
}

const damaged = (fault: string) => new InputError(`the PNG is damaged: ${fault}`);
const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

function crcOf(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  return ~crc;
}

/** Finds a picture's parts, and inflates nothing. */
export function openPng(file: Uint8Array): Png {
  const view = viewOf(file);
  const parts: Record<string, Uint8Array[]> = { IHDR: [], PLTE: [], tRNS: [], IDAT: [], IEND: [] };
  for (let at = SIGNATURE_LENGTH; parts.IEND.length === 0;) {
    const end = at + 12 > file.length ? Infinity : at + 8 + view.getUint32(at);
    if (end + 4 > file.length) throw damaged("the file ends early");
    if (crcOf(file.subarray(at + 4, end)) !== view.getInt32(end)) throw damaged("a checksum is wrong");
    parts[String.fromCharCode(...file.subarray(at + 4, at + 8))]?.push(file.subarray(at + 8, end));
    at = end + 4;
  }
  const [header] = parts.IHDR;
  if (header?.length !== 13) throw damaged("it has no header");
  const [depth, colorType, , , interlace] = header.subarray(8);
  if (![1, 2, 4, 8, 16].includes(depth) || !CHANNELS[colorType]) throw damaged("its pixel format is unknown");
  return {
    width: viewOf(header).getUint32(0),
    height: viewOf(header).getUint32(4),
    depth,
    colorType,
    isInterlaced: interlace !== 0,
    palette: parts.PLTE[0],
    transparency: parts.tRNS[0],
    data: parts.IDAT,
  };
}

function inflate(data: readonly Uint8Array[], size: number): Uint8Array {
  const inflated = new Uint8Array(size);
  let length = 0;
  const stream = new Unzlib((chunk) => {
    if (length + chunk.length > size) throw damaged("it holds more pixels than its size says");
    inflated.set(chunk, length);
    length += chunk.length;
  });
  try {
    for (const part of data) {
      for (let at = 0; at < part.length && length < size; at += SLICE) stream.push(part.subarray(at, at + SLICE));
    }
  } catch (error) {
    throw error instanceof InputError ? error : damaged("its pixels cannot be inflated");
  }
  if (length < size) throw damaged("it holds fewer pixels than its size says");
  return inflated;
}

function paeth(left: number, above: number, corner: number): number {
  const toLeft = Math.abs(above - corner);
  const toAbove = Math.abs(left - corner);
  const toCorner = Math.abs(left + above - 2 * corner);
  return toLeft <= toAbove && toLeft <= toCorner ? left : toAbove <= toCorner ? above : corner;
}

/** Undoes a row's filter in place. `step` is the bytes in a pixel. */
function unfilter(filter: number, row: Uint8Array, above: Uint8Array, step: number): void {
  if (filter > 4) throw damaged("a row has an unknown filter");
  for (let at = 0; filter > 0 && at < row.length; at++) {
    const left = at < step ? 0 : row[at - step];
    if (filter === 1) row[at] += left;
    else if (filter === 2) row[at] += above[at];
    else if (filter === 3) row[at] += (left + above[at]) >> 1;
    else row[at] += paeth(left, above[at], at < step ? 0 : above[at - step]);
  }
}

function sampleAt(row: Uint8Array, index: number, depth: number): number {
  if (depth >= 8) return depth === 8 ? row[index] : (row[2 * index] << 8) | row[2 * index + 1];
  const bit = index * depth;
  return (row[bit >> 3] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
}

/** The shade of a pixel that is more than half transparent. */
export const CLEAR = -1;

const brightness = (red: number, green: number, blue: number) => (299 * red + 587 * green + 114 * blue) / 1000;

/** Makes the function that gives a row's pixel its shade: 0 for black up to 1 for white, or `CLEAR`. */
function shader({ depth, colorType, palette, transparency }: Png): (row: Uint8Array, pixel: number) => number {
  if (colorType === PALETTE) {
    return (row, pixel) => {
      const entry = sampleAt(row, pixel, depth);
      if (!palette || 3 * entry + 2 >= palette.length) throw damaged("a color is not in its palette");
      if ((transparency?.[entry] ?? 255) < 128) return CLEAR;
      return brightness(palette[3 * entry], palette[3 * entry + 1], palette[3 * entry + 2]) / 255;
    };
  }
  const channels = CHANNELS[colorType];
  const full = 2 ** depth - 1;
  const step = channels < 3 ? 0 : 1;
  const key = [0, step, 2 * step].map((channel) => (transparency ? sampleAt(transparency, channel, 16) : -1));
  return (row, pixel) => {
    const first = pixel * channels;
    if (channels % 2 === 0 && 2 * sampleAt(row, first + channels - 1, depth) < full) return CLEAR;
    const red = sampleAt(row, first, depth);
    const green = sampleAt(row, first + step, depth);
    const blue = sampleAt(row, first + 2 * step, depth);
    return red === key[0] && green === key[1] && blue === key[2] ? CLEAR : brightness(red, green, blue) / full;
  };
}

/** Calls `visit` with each pixel's index, in reading order, and its shade. */
export function forEachPixel(png: Png, visit: (index: number, shade: number) => void): void {
  const bitsAPixel = png.depth * CHANNELS[png.colorType];
  const passes = (png.isInterlaced ? INTERLACED : PLAIN).map(([left, top, across, down]) => {
    const pixels = Math.ceil((png.width - left) / across);
    const rows = pixels > 0 ? Math.ceil((png.height - top) / down) : 0;
    return { left, top, across, down, pixels, rows, rowBytes: Math.ceil((pixels * bitsAPixel) / 8) };
  });
  const bytes = inflate(
    png.data,
    passes.reduce((sum, pass) => sum + pass.rows * (1 + pass.rowBytes), 0),
  );
  const shadeOf = shader(png);
  let at = 0;
  for (const { left, top, across, down, pixels, rows, rowBytes } of passes) {
    let above: Uint8Array = new Uint8Array(rowBytes);
    for (let y = 0; y < rows; y++, at += 1 + rowBytes) {
      const row = bytes.subarray(at + 1, at + 1 + rowBytes);
      unfilter(bytes[at], row, above, Math.ceil(bitsAPixel / 8));
      const first = (top + y * down) * png.width + left;
      for (let pixel = 0; pixel < pixels; pixel++) visit(first + pixel * across, shadeOf(row, pixel));
      above = row;
    }
  }
}
