// Times the playground in Chromium. Usage: node bench/page.ts [edit] [play] [size]    (after npm run build)
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { type Board, boardToJson, generate, solve } from "../src/index.ts";
import { CHROMIUM, cellFinder, giveFiles, launchBrowser, NO_CHROMIUM, startServer } from "../test/playground/driver.ts";

const EDITS = 40;
const PLAY_SECONDS = 1.5;

function report(what: string, figure: string, target = ""): void {
  console.log(`${what.padEnd(52)}${figure.padEnd(36)}${target}`);
}

const proved = (page: Page) => page.locator('.answer[aria-busy="false"] .proof').waitFor({ timeout: 120_000 });

async function load(page: Page, name: string, board: Board): Promise<void> {
  await giveFiles(page, { [name]: boardToJson(board) });
  await page.getByText(`Opened ${name}`).waitFor();
  await proved(page);
}

async function checkAnswer(page: Page, board: Board): Promise<void> {
  const result = solve(board);
  const shown = await page.locator(".answer h2").textContent();
  assert.equal(shown?.replaceAll(",", ""), result.status === "optimal" ? `${result.swaps} swaps` : "No plan");
}

/** From the press of the mouse to the end of the frame that shows the new answer. */
const NEXT_EDIT = `window.edit = new Promise((resolve) => addEventListener("pointerdown", ({ timeStamp }) => {
  const card = document.querySelector(".answer");
  const watcher = new MutationObserver(() => {
    if (card.ariaBusy === "true") return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
  });
  watcher.observe(card, { attributeFilter: ["aria-busy"] });
}, { once: true, capture: true })); 0`;

async function timeEdits(page: Page): Promise<void> {
  const board = generate({ kind: "random", rows: 20 });
  const limits = board.limits.fill(8);
  await load(page, "edit.json", board);
  await page.getByRole("radio", { name: "Wall" }).check();
  const at = await cellFinder(page);
  const idle = [...limits.keys()].filter((cell) => board.start[cell] === board.goal[cell]);
  const times: number[] = [];
  for (const cell of idle.filter((_, index) => index % 4 === 0).slice(0, EDITS)) {
    await page.evaluate(NEXT_EDIT);
    await page.mouse.click(...at(Math.floor(cell / 20), cell % 20));
    times.push(await page.evaluate("window.edit"));
    limits[cell] = 0;
    await proved(page);
    await checkAnswer(page, board);
  }
  times.sort((a, b) => a - b);
  const figure = `median ${times[times.length >> 1].toFixed(0)} ms, worst ${times[times.length - 1].toFixed(0)} ms`;
  report(`20 x 20: press to answer, ${times.length} edits`, figure, "target 50 ms");
}

/** The gaps between frames, in milliseconds, while `work` runs. */
async function frameGaps(page: Page, work: () => Promise<unknown>): Promise<number[]> {
  await page.evaluate(`window.frameTimes = []; (function note(now) {
    if (now) frameTimes.push(now);
    window.nextFrame = requestAnimationFrame(note);
  })()`);
  await work();
  const times: number[] = await page.evaluate("cancelAnimationFrame(nextFrame); frameTimes");
  return times.slice(1).map((time, index) => time - times[index]);
}

async function timePlay(page: Page): Promise<void> {
  // Half of the cells hold a piece, and the pieces gather in the middle: about a million swaps.
  const random = generate({ kind: "random", rows: 256, density: 0.5 });
  const fromMiddle = (cell: number) => Math.hypot((cell >> 8) - 127.5, (cell & 255) - 127.5);
  const goal = new Uint8Array(random.goal.length);
  const pieces = random.start.reduce((sum, piece) => sum + piece, 0);
  for (const cell of [...goal.keys()].sort((a, b) => fromMiddle(a) - fromMiddle(b)).slice(0, pieces)) goal[cell] = 1;
  const board = { ...random, goal, limits: random.limits.fill(200) };

  const gaps = await frameGaps(page, () => load(page, "play.json", board));
  await checkAnswer(page, board);
  const seconds = gaps.reduce((sum, gap) => sum + gap, 0) / 1000;
  report(
    "256 x 256: open, solve and check",
    `${seconds.toFixed(1)} s, longest frame ${Math.max(...gaps).toFixed(0)} ms`,
  );

  let zooms = 0;
  for (const wanted of [0, 3, 4]) {
    for (; zooms < wanted; zooms++) await page.getByRole("button", { name: "Zoom in" }).click();
    await page.getByLabel("Round", { exact: true }).fill("1");
    await page.getByRole("button", { name: "Play", exact: true }).click();
    const frames = await frameGaps(page, () => page.waitForTimeout(1000 * PLAY_SECONDS));
    assert.ok(await page.getByRole("button", { name: "Pause" }).isVisible(), "the plan must still be playing");
    const rate = (1000 * frames.length) / frames.reduce((sum, gap) => sum + gap, 0);
    report(
      `256 x 256: playing, zoomed ${(1.5 ** zooms).toFixed(1)} times`,
      `${rate.toFixed(0)} frames a second`,
      "target 30",
    );
  }
}

function weighScripts(): void {
  const folder = new URL("../dist/playground/", import.meta.url);
  const scripts = readdirSync(folder).filter((name) => name.endsWith(".js"));
  const bytes = scripts.reduce((sum, name) => sum + gzipSync(readFileSync(new URL(name, folder))).length, 0);
  report("All scripts, gzipped", `${(bytes / 1000).toFixed(0)} kB`, "target 150 kB");
}

const isChosen = (part: string) => process.argv.length === 2 || process.argv.includes(part);

if (isChosen("size")) weighScripts();
if (CHROMIUM) {
  const [browser, server] = await Promise.all([launchBrowser(), startServer()]);
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 820 } });
    await page.goto(server.url);
    await proved(page);
    if (isChosen("edit")) await timeEdits(page);
    if (isChosen("play")) await timePlay(page);
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
} else {
  console.log(`Skipping the page's timings. ${NO_CHROMIUM}`);
}
