/* `Math.min` and `Math.max` branch. These do not, for integers whose difference fits in 32 bits. */

export const least = (first: number, second: number) => (first + ((second - first) & ((second - first) >> 31))) | 0;

export const greatest = (first: number, second: number) => (first + second - least(first, second)) | 0;
