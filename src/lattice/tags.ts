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
  (tagRows.getInt32((at - width - 1) | 0, true) & 0xffffff) | (tagRows.getUint8((at - 1) | 0) << 24);

/** The tags of a cell's east, south-west, south and south-east neighbors, in one word. */
export const tagsAfter = (tagRows: DataView, at: number, width: number) =>
  (tagRows.getInt32((at + width - 2) | 0, true) & -256) | tagRows.getUint8((at + 1) | 0);

/** The directions whose tags have this bit. Each product moves four bytes' low bits to their places in its top byte. */
export const directionsWith = (before: number, after: number, bit: number) =>
  (Math.imul((before >> bit) & LOW_BITS, 0x20088002) | Math.imul((after >> bit) & LOW_BITS, 0x01400410)) >>> 24;

/** The directions in which this side is unreached. Adding 15 to a half carries out of it unless it is 0. */
export const directionsUnreached = (before: number, after: number, side: number) =>
  directionsWith(
    ((before >> (side << 2)) & LOW_HALVES) + LOW_HALVES,
    ((after >> (side << 2)) & LOW_HALVES) + LOW_HALVES,
    4,
  );

/** 1 if this side is unreached in the cell or any of the eight around it. */
export const isUnreachedNear = (tagRows: DataView, at: number, width: number, side: number) =>
  +(
    ((tagRows.getInt32((at - width - 1) | 0, true) |
      tagRows.getInt32((at - 1) | 0, true) |
      tagRows.getInt32((at + width - 1) | 0, true)) &
      (0x0f0f0f << (side << 2))) !==
    0
  );
