import { defineConfig } from "vitest/config";

export default defineConfig({
  // The playground's sources import the library by its public names.
  resolve: { tsconfigPaths: true },
  test: { include: ["test/**/*.test.ts"], testTimeout: 120_000 },
});
