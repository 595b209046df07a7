// Starts the built command's server and a real browser. The page's benchmark uses this too.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** Set `SWAPFLOW_COMMAND` to try an installed copy. */
export const COMMAND =
  process.env.SWAPFLOW_COMMAND ?? fileURLToPath(new URL("../../dist/cli/swapflow.cjs", import.meta.url));

export const CHROMIUM =
  process.env.CHROMIUM ??
  ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));

export const NO_CHROMIUM = "Chromium was not found: put `chromium` on PATH, or set CHROMIUM to a browser's path.";

export const launchBrowser = () => chromium.launch({ executablePath: CHROMIUM });

/** Runs `swapflow playground` on a free port. */
export function startServer(...args) {
  const child = spawn(process.execPath, [COMMAND, "playground", "--port", "0", ...args], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(child, "exit");
  const stop = async () => {
    child.kill();
    await ended;
  };
  return new Promise((resolve, reject) => {
    child.stdout.once("data", (line) => resolve({ url: String(line).trim(), stop }));
    child.once("exit", (code) => reject(new Error(`the server ended with code ${code}`)));
  });
}

/** Drops or pastes files, given as contents by name. */
export function giveFiles(page, files, how = "drop") {
  const encoded = Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString("base64")]);
  return page.evaluate(
    ([encoded, how]) => {
      const data = new DataTransfer();
      for (const [name, base64] of encoded) {
        data.items.add(new File([Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0))], name));
      }
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(how === "drop" ? new DragEvent(how, init) : new ClipboardEvent(how, init));
    },
    [encoded, how],
  );
}

/** A function from a row and a column to a point on the screen, measured from where the keyboard's cursor appears. */
export async function cellFinder(page) {
  const board = page.getByRole("application");
  await board.hover({ position: { x: 1, y: 1 } });
  await board.press("ArrowUp");
  const { x, y, width } = await page.locator(".cursor").boundingBox();
  return (row, column) => [x + (column + 0.5) * width, y + (row + 0.5) * width];
}
