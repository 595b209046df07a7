import { gzipSync } from "node:zlib";
import { encode } from "fast-png";
import { expect, onTestFinished, test } from "vitest";
import { parseBoard, verify } from "../../src/index.ts";
import { SAMPLE, workspace } from "../support/command.ts";
import { cellFinder, giveFiles, startServer } from "./driver.ts";
import { describeInBrowser, eventually } from "./session.ts";

const SCRIPT = '<script>alert(1)</script><img src="x">';
const GRAPH = {
  nodes: [
    { id: "<script>", start: 1, goal: 0 },
    { id: SCRIPT, start: 0, goal: 0, limit: 1 },
    { id: "\u001b\ud800\uffff&", start: 0, goal: 1 },
  ],
  edges: [
    ["<script>", SCRIPT],
    [SCRIPT, "\u001b\ud800\uffff&"],
  ],
};

const picture = (row) =>
  encode({ width: row.length, height: 1, channels: 1, data: Uint8Array.from(row, (cell) => (cell === "1" ? 0 : 255)) });

describeInBrowser("files and links", (open) => {
  test("a dropped file opens, and a broken one is explained and changes nothing", async () => {
    const user = await open();
    expect(await user.open({ "sample.txt": SAMPLE })).toBe("4 swaps");
    await user.choose("Share");
    await giveFiles(user.page, { "<b>broken.txt": SAMPLE.replace("110\n100", "1100\n100") });
    expect(await user.problem()).toBe("<b>broken.txt, line 6: the goal's row 2 has 4 cells, but the header says 3");
    expect(await user.answer()).toBe("4 swaps");
    expect(String(await user.download("Board as contest text"))).toBe(SAMPLE);
  });

  test("gzip is unpacked, and a broken board whose name suggests a matrix still shows its fault", async () => {
    const user = await open();
    await giveFiles(user.page, { "walls.txt": SAMPLE.slice(0, -4) });
    await user.page.getByText(/Not a whole board: walls.txt, line 9: the board ends/).waitFor();
    await giveFiles(user.page, { "cut.txt.gz": gzipSync(SAMPLE).subarray(0, -3) });
    expect(await user.problem()).toBe("cut.txt.gz: it is cut short or damaged");
    expect(await user.open({ "sample.txt": gzipSync(SAMPLE) })).toBe("4 swaps");
  });

  test("text can be pasted anywhere", async () => {
    const user = await open({ permissions: ["clipboard-read", "clipboard-write"] });
    await user.page.evaluate((text) => navigator.clipboard.writeText(text), SAMPLE);
    await user.page.getByRole("application").press("Control+v");
    await eventually(() => user.answer()).toBe("4 swaps");
  });

  test("two pictures open together or one after the other, and names give the roles", async () => {
    const user = await open();
    expect(await user.open({ "goal.png": picture("0001"), "start.png": picture("1000") })).toBe("3 swaps");
    await giveFiles(user.page, { "image.png": picture("100") }, "paste");
    await user.page.getByText("Now drop or paste the goal").waitFor();
    await user.open({ "image.png": picture("001") }, "paste");
    expect(await user.board()).toMatchObject({ start: ["100"], goal: ["001"] });
  });

  test("a map and a scenario open, with a choice of agents", async () => {
    const user = await open();
    const map = "type octile\nheight 2\nwidth 4\nmap\n....\n....\n";
    const scenario = "version 1\n0\ta.map\t4\t2\t0\t0\t3\t0\t3\n0\ta.map\t4\t2\t0\t1\t2\t1\t2\n";
    expect(await user.open({ "a.map": map, "a.scen": scenario })).toBe("5 swaps");
    await user.page.getByLabel("Agents").fill("1");
    await user.page.keyboard.press("Enter");
    await eventually(() => user.answer()).toBe("3 swaps");
  });

  test("a link brings the same board to another browser, until it is edited", async () => {
    const sender = await open({
      board: { start: ["110", "000"], goal: ["0?0", "0?1"], limits: ["303", "479"], neighbors: 4 },
    });
    const board = await sender.board();
    const link = sender.page.getByRole("textbox", { name: "Link" });
    await eventually(() => link.inputValue()).toContain("#v1.");
    const receiver = await open({ url: await link.inputValue() });
    expect(await receiver.board()).toEqual(board);
    await receiver.page.mouse.click(...(await cellFinder(receiver.page))(1, 0));
    await receiver.page.reload();
    expect((await receiver.board()).start).toEqual(["110", "100"]);
    await receiver.page.goto(await link.inputValue());
    await eventually(() => receiver.board()).toEqual(board);
    await receiver.page.reload();
    expect(await receiver.board()).toEqual(board);
  });

  test("a broken link is explained, and the example opens", async () => {
    const user = await open({ fragment: "#v1.eJyrVi" });
    expect(await user.problem()).toMatch(/^the link: it is cut short/);
    expect(await user.answer()).toMatch(/^\d+ swaps$/);
  });

  test("the solution downloads with a proof, and the animation runs from the start to the goal", async () => {
    const user = await open();
    await user.open({ "sample.txt": SAMPLE });
    expect(verify(parseBoard(SAMPLE), JSON.parse(await user.download("Solution as JSON"))).status).toBe("optimal");
    const frames = await user.page.evaluate(
      async (bytes) => {
        const decoder = new ImageDecoder({ data: Uint8Array.from(bytes), type: "image/gif" });
        await decoder.tracks.ready;
        const piecesOf = async (frameIndex) => {
          const { image } = await decoder.decode({ frameIndex });
          const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
          context.drawImage(image, 0, 0);
          const center = (index) => 8 + ((index + 0.5) * (image.displayWidth - 16)) / 3;
          const isBlue = (row, column) => context.getImageData(center(column), center(row), 1, 1).data[0] < 100;
          return [0, 1, 2].map((row) => [0, 1, 2].map((column) => Number(isBlue(row, column))).join(""));
        };
        return [await piecesOf(0), await piecesOf(decoder.tracks.selectedTrack.frameCount - 1)];
      },
      [...(await user.download("Animation as GIF"))],
    );
    expect(frames).toEqual([
      ["110", "000", "001"],
      ["000", "110", "100"],
    ]);
  });

  test("a graph's names stay text, in the page and in its picture", async () => {
    const user = await open({ board: GRAPH });
    expect(await user.page.getByLabel("Answer").textContent()).toContain("<script>alert(1)</script>");
    await user.page.getByRole("application").press("ArrowRight");
    expect(await user.page.getByLabel("Cell", { exact: true }).textContent()).toContain('"<script>": piece');
    expect(await user.page.locator("body script, body img[src=x]").count()).toBe(0);
    const svg = await user.page.evaluate(
      (text) => {
        const file = new DOMParser().parseFromString(text, "image/svg+xml");
        return {
          strays: file.querySelectorAll("parsererror, script, img").length,
          text: file.documentElement.textContent,
        };
      },
      String(await user.download("Picture as SVG")),
    );
    expect(svg).toEqual({ strays: 0, text: expect.stringContaining("<script>alert(1)") });
  });

  test("a graph too large to draw is still answered", async () => {
    const nodes = Array.from({ length: 500 }, (_, id) => ({ id, start: Number(id === 0), goal: Number(id === 499) }));
    const user = await open({ board: { nodes, edges: nodes.slice(1).map(({ id }) => [id - 1, id]) } });
    expect(await user.answer()).toBe("499 swaps");
    expect(await user.page.getByRole("main").textContent()).toContain("only graphs of up to 400 have a picture");
  });

  test("the command's file opens, and work kept from one file does not hide the next", async () => {
    const { path } = workspace({ "other.txt": "1 3\n100\n001\n999\n" });
    const first = await startServer("examples/sample.txt");
    onTestFinished(first.stop);
    const user = await open({ url: first.url });
    expect(await user.answer()).toBe("4 swaps");
    await user.example("Jam");
    await user.page.reload();
    expect(await user.answer()).toBe("No plan");
    await first.stop();
    const second = await startServer(path("other.txt"), "--port", new URL(first.url).port);
    onTestFinished(second.stop);
    await user.page.reload();
    expect(await user.answer()).toBe("2 swaps");
  });
});
