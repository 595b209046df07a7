import { defineConfig } from "vitest/config";

export default defineConfig({
  // The playground and the fuzzer import the library by its public names.
  resolve: { alias: [{ find: /^swapflow(\/\w+)?$/, replacement: `${import.meta.dirname}/src$1/index.ts` }] },
  test: { include: ["test/**/*.test.ts"], testTimeout: 120_000 },
});
