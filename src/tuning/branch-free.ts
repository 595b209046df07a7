/*
 * Arithmetic for integers whose difference fits in 32 bits. `Math.min` and `Math.max` branch, and V8's first optimizing
 * compiler makes a call of `+(a < b)` and of `Math.imul`. A test gives 1 or 0.
 */

export const least = (first: number, second: number) => (first + ((second - first) & ((second - first) >> 31))) | 0;

export const greatest = (first: number, second: number) => (first + second - least(first, second)) | 0;

export const isPositive = (value: number) => (0 - value) >>> 31;

export const isZero = (value: number) => Math.clz32(value) >> 5;

export const isNonzero = (value: number) => (value | (0 - value)) >>> 31;

export const negatedIf = (flag: number, value: number) => ((value ^ (0 - flag)) + flag) | 0;
