// Installs and builds whatever is missing or out of date, and does nothing otherwise.
// It imports no package, as none may be installed yet, and leaves standard output to what runs next.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const at = (path) => join(root, path);
const readJson = (path) => JSON.parse(readFileSync(at(path), "utf8"));

const BUILD_INPUTS = ["src", "playground", "scripts/build.mjs", "package.json", "package-lock.json"];
const BUILD_SETTINGS = ["tsconfig.json", "tsconfig.build.json"];
const STAMP = at("dist/.built-from");

function run(command, args, options) {
  const { status } = spawnSync(command, args, { cwd: root, stdio: ["ignore", 2, 2], ...options });
  if (status !== 0) process.exit(status ?? 1);
}

function isInstalled() {
  return Object.entries(readJson("package-lock.json").packages).every(([folder, { version, optional }]) => {
    const manifest = join(folder, "package.json");
    return folder === "" || optional || (existsSync(at(manifest)) && readJson(manifest).version === version);
  });
}

function* filesUnder(path) {
  if (!existsSync(at(path))) return;
  if (!statSync(at(path)).isDirectory()) yield path;
  else for (const name of readdirSync(at(path)).sort()) yield* filesUnder(`${path}/${name}`);
}

/** The command's bytecode is for one version of Node, so that counts too. */
function fingerprint() {
  const hash = createHash("sha256").update(process.version);
  for (const file of [...BUILD_INPUTS, ...BUILD_SETTINGS].flatMap((path) => [...filesUnder(path)])) {
    hash.update(`${file}\0`).update(readFileSync(at(file)));
  }
  return hash.digest("hex");
}

if (!isInstalled()) {
  console.error("Installing dependencies...");
  // The last three undo settings that an outer npm command passes down.
  const flags = "--no-save --ignore-scripts --no-audit --no-fund --include=dev --no-dry-run --no-global";
  run(`npm install ${flags}`, [], { shell: true });
}

const sources = fingerprint();
if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== sources) {
  console.error("Building...");
  run(process.execPath, [at("scripts/build.mjs")]);
  writeFileSync(STAMP, sources);
}
