import { render } from "preact";
import { parseBoard } from "swapflow";
import { App, type Opening } from "./app.tsx";
import { PRESETS } from "./board/presets.ts";
import { Keeper } from "./share/keep.ts";
import { isLink, readLink } from "./share/link.ts";
import { messageOf } from "./words.ts";

/** The board that lies beside the page. The folder ships with `null` there, and the command puts its file in. */
async function fetchServed(): Promise<string> {
  const response = await fetch("board.json").catch(() => undefined);
  const text = response?.ok ? await response.text() : "";
  return text.trim() === "null" ? "" : text;
}

/** Opens on a link's board, or else the one that was kept, the one that is served, or an example. */
async function open(): Promise<Opening> {
  const served = await fetchServed();
  const keeper = new Keeper(served);
  let problem: string | undefined;
  const sources = [
    () => (isLink(location.hash) ? readLink(location.hash) : undefined),
    () => keeper.restore(),
    () => (served ? parseBoard(served) : undefined),
  ];
  for (const source of sources) {
    try {
      const board = await source();
      if (board) return { board, keeper, problem };
    } catch (error) {
      problem ??= messageOf(error);
    }
  }
  return { board: PRESETS["Three doors"](), keeper, problem };
}

render(<App opening={await open()} />, document.body);
