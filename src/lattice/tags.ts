const LOW_BITS = 0x01010101;

/** A cell's tag. */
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

/** The direction of the lowest bit of a mask. */
export const firstDirection = (mask: number) => 31 - Math.clz32(mask & -mask);
