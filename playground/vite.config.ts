import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the folder work under any path of any host.
  base: "./",
  resolve: { tsconfigPaths: true },
  worker: { format: "es" },
  build: {
    outDir: "../dist/playground",
    emptyOutDir: true,
    assetsDir: "",
    modulePreload: false,
    license: { fileName: "LICENSES.md" },
  },
});
