import { expect, test } from "vitest";
import { tradeoff } from "../../src/index.ts";
import { cellFinder } from "./driver.ts";
import { describeInBrowser, eventually } from "./session.ts";

const position = (user) => user.page.locator(".position").textContent();

/** The color that the ground is drawn in, near the corner of a cell. */
async function groundAt(user, row, column) {
  const point = (await cellFinder(user.page))(row + 0.35, column + 0.35);
  return user.page.locator(".surface canvas:first-child").evaluate((canvas, [x, y]) => {
    const { left, top } = canvas.getBoundingClientRect();
    return canvas
      .getContext("2d")
      .getImageData(x - left, y - top, 1, 1)
      .data.join();
  }, point);
}

describeInBrowser("watching", (open) => {
  test("it opens on an example that is proved and plays to the goal", async () => {
    const user = await open({ reducedMotion: "no-preference" });
    expect(await user.page.locator(".proof").textContent()).toBe("Proved optimal");
    await user.page.getByLabel("Speed").selectOption("4");
    await eventually(() => position(user)).toMatch(/^([1-9]\d*) \/ \1$/);
    const { goal } = await user.board();
    expect(await user.pieces(goal.length, goal[0].length)).toEqual(goal);
  });

  test("with reduced motion it waits, and can be stepped and scrubbed both ways", async () => {
    const user = await open({ board: { start: ["1100"], goal: ["0011"] } });
    expect(await position(user)).toBe("0 / 3");
    expect(await user.button("Play").isVisible()).toBe(true);
    await user.button("Next round").click();
    expect(await user.pieces(1, 4)).toEqual(["1010"]);
    await user.page.getByLabel("Round", { exact: true }).fill("3");
    expect(await user.pieces(1, 4)).toEqual(["0011"]);
    await user.button("Previous round").click();
    expect(await user.pieces(1, 4)).toEqual(["0101"]);
    await user.button("Previous round").click();
    await user.page.getByLabel("A queue moves as one").check();
    await eventually(() => position(user)).toBe("0 / 2");
    await user.button("Next round").click();
    expect(await user.pieces(1, 4)).toEqual(["0110"]);
    expect(await position(user)).toBe("1 / 2");
  });

  test("each overlay has its legend", async () => {
    const user = await open({ board: { start: ["100"], goal: ["001"], limits: 2 } });
    const grounds = new Set();
    for (const [view, words] of Object.entries({
      Plain: /goal$/,
      Wear: /no more can pass/,
      Traffic: /thicker/,
      Prices: /price, from/,
    })) {
      await user.choose(view);
      expect(await user.legend()).toMatch(words);
      grounds.add(`${await groundAt(user, 0, 0)} ${await groundAt(user, 0, 1)}`);
    }
    expect(grounds.size).toBe(4);
  });

  test("an unsolvable board lights up its region, and raising the named limits solves it", async () => {
    const user = await open();
    await user.example("Jam");
    expect(await user.answer()).toBe("No plan");
    expect(await user.page.getByLabel("Answer").textContent()).toMatch(
      /12 pieces must .* only 5 can.*\[2, 6\].*\[4, 6\].*Proved/,
    );
    expect(await user.legend()).toContain("raise these limits");
    expect(await groundAt(user, 0, 0)).not.toBe(await groundAt(user, 0, 12));
    await user.choose("Limit");
    await user.page.getByLabel("Limit to paint").fill("12");
    const at = await cellFinder(user.page);
    await user.page.mouse.click(...at(2, 6));
    await user.page.mouse.click(...at(4, 6));
    expect(await user.answer()).toBe("96 swaps");
  });

  test("the plot has the library's table, and a row can be tried", async () => {
    const user = await open();
    const { table } = tradeoff(await user.board());
    await user.choose("Trade-off");
    await eventually(() => user.page.locator(".figure .dot").count()).toBe(table.length);
    expect(table.length).toBeGreaterThan(2);
    await user.button(`Use the limit ${table[0].limit}`).click();
    expect(await user.answer()).toBe(`${table[0].swaps} swaps`);
  });

  test("the wheel zooms on the pointer, and Pan drags", async () => {
    const user = await open();
    const { mouse } = user.page;
    const pointed = async () => (await user.page.getByLabel("Cell", { exact: true }).textContent()).split(":")[0];
    const at = await cellFinder(user.page);
    await mouse.move(...at(4, 4));
    await mouse.wheel(0, -400);
    await eventually(() => user.button("Zoom out").isEnabled()).toBe(true);
    await mouse.move(...at(4, 8));
    expect(await pointed()).toBe("[4, 6]");
    await user.choose("Pan");
    await mouse.move(...at(4, 8));
    await mouse.down();
    await mouse.move(...at(4, 4));
    await mouse.up();
    await mouse.move(...at(4, 6));
    expect(await pointed()).toBe("[4, 7]");
    expect(await user.button("Undo").isEnabled()).toBe(false);
  });

  test("the lesson shows a cell's nodes, a path that undoes a step, and the swaps", async () => {
    const user = await open();
    const { page } = user;
    await user.example("Second thoughts");
    await user.choose("Learn");
    await page.getByText("Three nodes a cell").waitFor();
    await page.mouse.click(...(await cellFinder(page))(1, 3));
    const figure = () => page.locator(".figure").getAttribute("aria-label");
    expect(await figure()).toBe("Cell [1, 3]: in to mid carries 0 of 1, mid to out 0 of 1");
    await user.button("Next step").click();
    expect(await figure()).toContain("mid to out 1 of 1");
    await user.button("Next step").click();
    expect(await page.locator(".lesson").textContent()).toContain("backward from [1, 2] to [1, 3]");
    await user.button("Next step").click();
    expect(await page.locator(".lesson h3").textContent()).toBe("From flow to 6 swaps");
    await page.getByLabel("Round", { exact: true }).fill("3");
    expect(await user.pieces(3, 6)).toEqual(["000000", "001000", "000001"]);
  });
});
