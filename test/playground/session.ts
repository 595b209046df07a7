import { readFileSync } from "node:fs";
import type { Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";
import { CHROMIUM, cellFinder, giveFiles, launchBrowser, NO_CHROMIUM, startServer } from "./driver.ts";

export const eventually = (read) => expect.poll(read, { timeout: 20_000 });

/**
 * A suite in a real browser. Each of its tests also fails on a console error or a request to another address.
 * Without Chromium it is skipped with a warning, but never where `CI` is set.
 */
export function describeInBrowser(name, define) {
  if (!CHROMIUM && process.env.CI) throw new Error(NO_CHROMIUM);
  if (!CHROMIUM) process.stderr.write(`SKIPPING the browser tests "${name}". ${NO_CHROMIUM}\n`);
  describe.skipIf(!CHROMIUM)(name, () => {
    let browser: Browser;
    let server: { url: string; stop: () => Promise<void> };
    const faults = [];
    beforeAll(async () => {
      [browser, server] = await Promise.all([launchBrowser(), startServer()]);
    }, 60_000);
    afterEach(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      expect(faults.splice(0)).toEqual([]);
    });
    afterAll(async () => {
      await server?.stop();
      await browser?.close();
    }, 60_000);

    /** Opens the page in a profile of its own. Nothing moves by itself unless a test asks for motion. */
    define(async ({ url = server.url, fragment = "", board, ...options } = {}) => {
      const context = await browser.newContext({ reducedMotion: "reduce", ...options });
      const { origin } = new URL(url);
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("weberror", (error) => faults.push(String(error.error())));
      context.on("request", (request) => new URL(request.url()).origin === origin || faults.push(request.url()));
      const page = await context.newPage();
      await page.goto(url + fragment);
      const user = userOf(page);
      await user.answer();
      if (board) await user.open({ "board.json": JSON.stringify(board) });
      return user;
    });
  });
}

/** What a person can do on the page, and see. */
function userOf(page) {
  const button = (name) => page.getByRole("button", { name, exact: true });
  const choose = (name) => page.getByRole("radio", { name, exact: true }).check();
  return {
    page,
    button,
    choose,
    example: (name) => page.getByLabel("Examples").selectOption(name),
    legend: () => page.getByRole("list", { name: "Legend" }).textContent(),
    problem: () => page.getByRole("alert").textContent(),

    /** The answer for the board on show, once the checker has passed it. */
    async answer() {
      await page.locator('.answer[aria-busy="false"] .proof').waitFor({ state: "attached" });
      return page.locator(".answer h2").textContent();
    },

    async open(files, how) {
      await giveFiles(page, files, how);
      await page.getByText(new RegExp(`^Opened .*${Object.keys(files)[0]}`)).waitFor();
      return this.answer();
    },

    async download(label) {
      await choose("Share");
      const [download] = await Promise.all([page.waitForEvent("download"), button(label).click()]);
      return readFileSync(await download.path());
    },

    async board() {
      return JSON.parse(await this.download("Board as JSON"));
    },

    /** The pieces that are drawn on the canvas, as rows of 0 and 1. */
    async pieces(rows, columns) {
      const at = await cellFinder(page);
      const points = Array.from({ length: rows }, (_, row) =>
        Array.from({ length: columns }, (_, column) => at(row, column)),
      );
      return page.locator(".surface canvas:nth-child(2)").evaluate((canvas, points) => {
        const { left, top } = canvas.getBoundingClientRect();
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const opacity = ([x, y]) => data[4 * (Math.round(y - top) * canvas.width + Math.round(x - left)) + 3];
        return points.map((row) => row.map((point) => Number(opacity(point) > 0)).join(""));
      }, points);
    },
  };
}
