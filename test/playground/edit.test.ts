import { expect, test } from "vitest";
import { cellFinder } from "./driver.ts";
import { describeInBrowser, eventually } from "./session.ts";

const CROSSING = { start: ["00000", "10000", "00000"], goal: ["00000", "00001", "00000"], neighbors: 4 };

describeInBrowser("editing", (open) => {
  test("the answer follows the mouse, and a stroke is one step to undo", async () => {
    const user = await open({ board: CROSSING });
    const { mouse, keyboard } = user.page;
    const at = await cellFinder(user.page);
    expect(await user.answer()).toBe("4 swaps");
    await user.choose("Wall");
    await mouse.click(...at(1, 2));
    expect(await user.answer()).toBe("6 swaps");
    await mouse.move(...at(0, 1));
    await mouse.down();
    await mouse.move(...at(2, 1));
    expect(await user.answer()).toBe("No plan");
    await mouse.up();
    await keyboard.press("Control+z");
    expect(await user.answer()).toBe("6 swaps");
    await user.button("Redo").click();
    expect(await user.answer()).toBe("No plan");
    await mouse.click(...at(1, 1));
    await mouse.click(...at(1, 2));
    expect(await user.answer()).toBe("4 swaps");
  });

  test("every layer can be painted by keyboard", async () => {
    const user = await open({ board: { start: ["0000"], goal: ["0000"], limits: 5 } });
    const type = async (...keys) => {
      for (const key of keys) await user.page.getByRole("application").press(key);
    };
    await type("ArrowRight", "Space", "Shift+ArrowRight");
    await user.choose("Goal");
    await type("ArrowRight", "Enter");
    await user.choose("Free");
    await type("ArrowRight", "Space");
    await user.choose("Limit");
    await user.page.getByLabel("Limit to paint").fill("1");
    await type("Space");
    expect(await user.answer()).toBe("4 swaps");
    expect(await user.page.getByLabel("Cell", { exact: true }).textContent()).toMatch(
      /^\[0, 3\]: empty, free, limit 1, wear 1/,
    );
    expect(await user.board()).toMatchObject({ start: ["1100"], goal: ["001?"] });
  });

  test("a finger paints, and a pinch zooms without painting", async () => {
    const user = await open({ board: CROSSING, hasTouch: true, viewport: { width: 360, height: 740 } });
    const at = await cellFinder(user.page);
    await user.choose("Wall");
    await user.page.touchscreen.tap(...at(1, 2));
    expect(await user.answer()).toBe("6 swaps");
    const screen = await user.page.context().newCDPSession(user.page);
    const touch = (type, ...cells) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints: cells.map(([x, y], id) => ({ x, y, id })) });
    await touch("touchStart", at(1, 0));
    await touch("touchStart", at(1, 0), at(1, 2));
    await touch("touchMove", at(1, 0), at(1, 4));
    await touch("touchEnd");
    await eventually(() => user.button("Zoom out").isEnabled()).toBe(true);
    expect(await user.answer()).toBe("6 swaps");
    expect(await user.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test("rules and sizes change the answer", async () => {
    const user = await open({ board: { start: ["10", "00"], goal: ["00", "01"], limits: ["90", "99"] } });
    const { page } = user;
    expect(await user.answer()).toBe("1 swap");
    await page.getByLabel("cut a wall's corner").uncheck();
    expect(await user.answer()).toBe("2 swaps");
    await page.getByLabel("cut a wall's corner").check();
    await user.choose("4: edges");
    expect(await user.answer()).toBe("2 swaps");
    const enter = async (label, text) => {
      await page.getByLabel(label, { exact: true }).fill(text);
      await page.keyboard.press("Enter");
    };
    await enter("Rows", "0");
    await enter("Rows", "1");
    await enter("Columns", "3");
    expect(await user.answer()).toBe("No plan");
    await page.getByLabel("Spare pieces").check();
    expect(await user.answer()).toBe("0 swaps");
    expect(await user.board()).toMatchObject({ start: ["100"], goal: ["???"], neighbors: 4 });
  });

  test("a reload keeps the board, even at once after an edit", async () => {
    const user = await open({ board: CROSSING });
    await user.choose("Wall");
    await user.page.mouse.click(...(await cellFinder(user.page))(1, 2));
    await user.page.reload();
    expect(await user.answer()).toBe("6 swaps");
  });

  test("an edit cancels a long solve", async () => {
    const user = await open();
    const ended = new Promise((resolve) => user.page.workers()[0].once("close", resolve));
    const rows = (half) => Array.from({ length: 700 }, () => half.repeat(350) + String(1 - half).repeat(350));
    await user.page
      .getByLabel("Board text")
      .evaluate(
        (field, text) => Object.assign(field, { value: text, hidden: true }),
        JSON.stringify({ start: rows("1"), goal: rows("0"), limits: 800 }),
      );
    await user.button("Open the text").click();
    await user.page.getByText("Opened the text").waitFor();
    await user.example("Contest sample");
    await ended;
    expect(await user.answer()).toBe("4 swaps");
  });

  test("every control has a name", async () => {
    const user = await open();
    await user.choose("Limit");
    for (const [tab, content] of Object.entries({
      Board: "Open",
      "Trade-off": "Use",
      Learn: "Next step",
      Share: "Copy",
    })) {
      await user.choose(tab);
      await user.page.getByText(content, { exact: true }).first().waitFor();
      const controls = (await user.page.locator("body").ariaSnapshot()).match(
        /- '?(button|slider|textbox|combobox|spinbutton|checkbox|radio)\b.*/g,
      );
      expect(controls.length).toBeGreaterThan(20);
      expect(controls.filter((line) => !/^- '?\w+ "/.test(line))).toEqual([]);
    }
  });
});
