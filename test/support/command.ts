import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";

export const ROOT = join(import.meta.dirname, "../..");
export const COMMAND = join(ROOT, "dist/cli/swapflow.cjs");
export const SAMPLE = readFileSync(join(ROOT, "examples/sample.txt"), "utf8");

/** A folder that holds `files` until the test ends, and ways to run the built command in it. */
export function workspace(files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "swapflow-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const path = (name) => join(cwd, name);
  const write = (name, content) => writeFileSync(path(name), content);
  for (const [name, content] of Object.entries(files)) write(name, content);
  const argumentsOf = (line, nodeFlags = []) => [...nodeFlags, COMMAND, ...line.split(" ").filter(Boolean)];
  const settings = { cwd, encoding: "utf8", maxBuffer: 2 ** 28, timeout: 100_000 };

  function run(line, input = "", nodeFlags = []) {
    const { status, stdout, stderr } = spawnSync(process.execPath, argumentsOf(line, nodeFlags), {
      ...settings,
      input,
    });
    return { status, stdout, stderr };
  }

  return {
    path,
    write,
    run,
    read: (name) => readFileSync(path(name), "utf8"),
    list: () => readdirSync(cwd).sort(),

    /** The output of a run that must answer, and say nothing else. */
    output(line, input, nodeFlags) {
      const { status, stdout, stderr } = run(line, input, nodeFlags);
      expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
      return stdout;
    },

    /** The message of a run that must refuse its input, in one line and with no answer. */
    refusal(line, input, nodeFlags) {
      const { status, stdout, stderr } = run(line, input, nodeFlags);
      expect({ status, stdout, stderr }).toEqual({
        status: 2,
        stdout: "",
        stderr: expect.stringMatching(/^swapflow: .*\n$/),
      });
      return stderr;
    },

    /** Runs a shell script, in which `swapflow` is the built command. */
    shell(script) {
      const env = { ...process.env, NODE: process.execPath, COMMAND };
      return spawnSync("sh", ["-c", `swapflow() { "$NODE" "$COMMAND" "$@"; }\n${script}`], { ...settings, env });
    },

    start(line) {
      const child = spawn(process.execPath, argumentsOf(line), { cwd });
      onTestFinished(() => void child.kill("SIGKILL"));
      return child;
    },
  };
}

/** One row, whose first `pieces` cells must move to its far end. The plan has `pieces * (length - pieces)` swaps. */
export function corridor(length, pieces) {
  const [full, empty] = ["1".repeat(pieces), "0".repeat(length - pieces)];
  return JSON.stringify({ start: [full + empty], goal: [empty + full] });
}
