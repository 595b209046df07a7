import { execFileSync } from "node:child_process";
import { cpSync, mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { COMMAND, ROOT } from "../support/command.ts";

/** Whether V8 refused the saved bytecode, and then what a command that loads on demand printed. */
function launch(command) {
  const program = `fs.writeSync(1, require(process.argv[1]).script.cachedDataRejected + " ")`;
  const args = ["-e", program, command, "tradeoff", join(ROOT, "examples/sample.txt")];
  return execFileSync(process.execPath, args, { encoding: "utf8" });
}

it("starts from its saved bytecode, and answers the same where V8 refuses that", () => {
  using copy = mkdtempDisposableSync(join(tmpdir(), "swapflow-"));
  cpSync(dirname(COMMAND), copy.path, { recursive: true });
  writeFileSync(join(copy.path, "main.bytecode"), "from some other version of V8");
  const usual = launch(COMMAND);
  expect(usual).toMatch(/^false .*\d/s);
  expect(launch(join(copy.path, "swapflow.cjs"))).toBe(usual.replace("false", "true"));
});
