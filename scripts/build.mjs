// Builds dist/. Usage: node scripts/build.mjs [PART...]    (no part = all, afresh)
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";

process.chdir(join(import.meta.dirname, ".."));

const optimization = { inlineConst: { mode: "all", pass: 2 } };

/** Runs a script from node_modules. Standard output is left to the command that may run after the build. */
async function runTool(script, ...args) {
  const child = spawn(process.execPath, [join("node_modules", script), ...args], { stdio: ["ignore", 2, 2] });
  const [code] = await once(child, "exit");
  if (code !== 0) throw new Error(`${script} failed`);
}

/** The licenses of the packages whose code is in a bundle. */
function licenseNotices(chunks) {
  const folders = chunks
    .flatMap((chunk) => chunk.moduleIds ?? [])
    .flatMap((id) => /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(id) ?? []);
  const notices = [...new Set(folders)].sort().map((folder) => {
    const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const license = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    return `## ${name} ${version}\n\n${readFileSync(join(folder, license), "utf8").trim()}\n`;
  });
  return ["# Licenses of the packages bundled in the command\n", ...notices].join("\n");
}

/**
 * Commander loads a slow module at once, for a feature that we do not use, so load that at its first use. Its other
 * default imports would copy whole modules, and so wake their lazy parts.
 */
const lightenCommander = {
  name: "lighten-commander",
  transform: {
    filter: { id: /commander/ },
    handler: (code) =>
      code
        .replace(
          "import childProcess from 'node:child_process'",
          "const childProcess = { get spawn() { return require('node:child_process').spawn; } }",
        )
        .replace(/import (\w+) from ('node:\w+')/g, "const $1 = require($2)"),
  },
};

/** The command is bundled as CommonJS, which Node starts much sooner than a tree of modules. */
async function buildCommand() {
  rmSync("dist/cli", { recursive: true, force: true });
  const { output } = await build({
    input: { swapflow: "src/cli/launch.ts", main: "src/cli/main.ts" },
    platform: "node",
    plugins: [lightenCommander],
    optimization,
    output: {
      dir: "dist/cli",
      format: "cjs",
      entryFileNames: "[name].cjs",
      chunkFileNames: "[name]-[hash].cjs",
      dynamicImportInCjs: false,
      comments: false,
      charset: "ascii",
      banner: (chunk) => (chunk.name === "swapflow" ? "#!/usr/bin/env node" : ""),
    },
  });
  chmodSync("dist/cli/swapflow.cjs", 0o755);
  writeFileSync("dist/cli/LICENSES.md", licenseNotices(output));
  saveBytecode();
}

/** Runs the command once, and saves all that V8 compiled for it. */
function saveBytecode() {
  const file = "dist/cli/main.bytecode";
  const program = `const { script } = require("./dist/cli/swapflow.cjs");
    process.on("exit", () => fs.writeFileSync("${file}", script.createCachedData()));`;
  writeFileSync(file, "");
  execFileSync(process.execPath, ["-e", program, "swapflow", "solve", "examples/sample.txt"]);
}

/** V8 takes no name that crosses between chunks for a constant, so these parts get their own copies of the hot helpers. */
const copyHotHelpers = {
  name: "copy-hot-helpers",
  resolveId: {
    filter: { id: /\/tuning\/|\/neighbors\.ts$/ },
    handler(source, importer) {
      const part = /src[\\/](flow|picture)[\\/][^\\/]+$/.exec(importer)?.[1];
      return part && `${join(importer, "..", source)}?${part}`;
    },
  },
  load: {
    filter: { id: /\?(flow|picture)$/ },
    handler: (id) => ({ code: readFileSync(id.replace(/\?\w+$/, ""), "utf8"), moduleType: "ts" }),
  },
};

/** The library is bundled too: it loads sooner, and its constants and small functions cost nothing across files. */
async function buildLibrary() {
  await build({
    input: { index: "src/index.ts", "flow/index": "src/flow/index.ts", "picture/index": "src/picture/index.ts" },
    platform: "neutral",
    plugins: [copyHotHelpers],
    external: Object.keys(JSON.parse(readFileSync("package.json", "utf8")).dependencies),
    optimization,
    output: { dir: "dist", chunkFileNames: "parts/[name].js" },
  });
}

const parts = {
  types: () => runTool("typescript/bin/tsc", "--project", "tsconfig.build.json"),
  library: buildLibrary,
  command: buildCommand,
  playground: () => runTool("vite/bin/vite.js", "build", "playground", "--logLevel", "warn"),
};

const chosen = process.argv.slice(2);
if (chosen.length === 0) rmSync("dist", { recursive: true, force: true });
await Promise.all((chosen.length > 0 ? chosen : Object.keys(parts)).map((part) => parts[part]()));
