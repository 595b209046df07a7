import { isPositive } from "../tuning/branch-free.ts";

/*
 * A cell's tag is a byte, half for each side. A half has one bit set, at the side's height modulo 4, or none once the
 * search has reached the side. Four loads then test all eight neighbors for "unreached, and about this high".
 */
const LOW_BITS = 0x01010101;
const LOW_HALVES = 0x0f0f0f0f;

export const tagOf = (firstHeight: number, secondHeight: number) =>
  (1 << (firstHeight & 3)) | (16 << (secondHeight & 3));

/** The tags of a cell's north-west, north, north-east and west neighbors, in one word. */
export const tagsBefore = (tagRows: DataView, at: number, width: number) =>
  (tagRows.getInt32((at - width - 1) | 0, true) & 0xffffff) | (tagRows.getInt8((at - 1) | 0) << 24);

/** The same for the opposite neighbors: south-east, south, south-west and east. */
export const tagsAfter = (tagRows: DataView, at: number, width: number) =>
  (tagRows.getInt32((at + width - 2) | 0) & 0xffffff) | (tagRows.getInt8((at + 1) | 0) << 24);

/** The directions whose tags have this bit. */
export function directionsWith(before: number, after: number, bit: number): number {
  // Each byte holds two opposite directions, which then move to their places.
  const pairs = ((after >> bit) & LOW_BITS) | (((before >> bit) & LOW_BITS) << 1);
  return ((pairs >> 24) | (pairs >> 6) | (pairs << 4) | (pairs >> 10)) & 255;
}

/** The directions in which this side is unreached. Adding 15 to a half carries out of it unless it is 0. */
export const directionsUnreached = (before: number, after: number, side: number) =>
  directionsWith(
    ((before >> (side << 2)) & LOW_HALVES) + LOW_HALVES,
    ((after >> (side << 2)) & LOW_HALVES) + LOW_HALVES,
    4,
  );

/** 1 if this side is unreached in the cell or any of the eight around it. */
export const isUnreachedNear = (tagRows: DataView, at: number, width: number, side: number) =>
  isPositive(
    (tagRows.getInt32((at - width - 1) | 0, true) |
      tagRows.getInt32((at - 1) | 0, true) |
      tagRows.getInt32((at + width - 1) | 0, true)) &
      (0x0f0f0f << (side << 2)),
  );
