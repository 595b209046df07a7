/*
 * Starts the bundle of `main.ts` from the bytecode that the build saved, because compiling takes longer than solving a
 * small board. V8 ignores bytecode from another version of itself, and compiles as usual.
 */
import { readFileSync } from "node:fs";
import { Script } from "node:vm";

const filename = `${__dirname}/main.cjs`;

export const script = new Script(`(function (exports, require) {${readFileSync(filename, "utf8")}\n})`, {
  filename,
  cachedData: readFileSync(`${__dirname}/main.bytecode`),
});

// The parts that load on demand require the bundle, and must get this one.
const main = { exports: {}, loaded: true } as NodeJS.Module;
require.cache[require.resolve(filename)] = main;
script.runInThisContext()(main.exports, require);
