import { useRef, useState } from "preact/hooks";
import type { Board, BoardFiles, SourceFile } from "swapflow";
import { isFromTextField, useWindowEvent } from "../hooks.ts";
import { messageOf } from "../words.ts";
import { Background } from "../work/background.ts";
import { describeFiles, isPart, mayBePart, sortParts, toSourceFile } from "./files.ts";

/** The outcome of the last try to open something. */
export interface Notice {
  readonly text: string;
  readonly kind: "opened" | "waiting" | "problem";
}

const reader = new Background();

const read = (files: BoardFiles) =>
  new Promise<Board>((resolve, reject) =>
    reader.run(async (tasks, next) => resolve(await next(tasks.read(files)))).catch(reject),
  );

export type Opener = ReturnType<typeof useOpener>;

/** Opens files and text that are picked, dropped or pasted. Bad input leaves the board as it is. */
export function useOpener(onBoard: (board: Board) => void, firstNotice: Notice | undefined) {
  const [notice, setNotice] = useState(firstNotice);
  /** The scenario that is open, so that the number of agents can be changed. */
  const [scenario, setScenario] = useState<Extract<BoardFiles, { map: SourceFile }>>();
  const waiting = useRef<readonly SourceFile[]>([]);
  const complain = (error: unknown) => setNotice({ text: messageOf(error), kind: "problem" });

  async function open(files: BoardFiles): Promise<void> {
    onBoard(await read(files));
    waiting.current = [];
    setScenario("map" in files ? files : undefined);
    setNotice({ text: `Opened ${describeFiles(files)}.`, kind: "opened" });
  }

  async function openParts(parts: readonly SourceFile[], preface = ""): Promise<void> {
    waiting.current = [];
    const sorted = sortParts(parts);
    if ("files" in sorted) return open(sorted.files);
    waiting.current = parts;
    const names = parts.map(({ name }) => name).join(" and ");
    setNotice({
      text: `${preface}Got ${names} as part of a board. Now drop or paste ${sorted.missing}.`,
      kind: "waiting",
    });
  }

  async function openSources(sources: SourceFile[]): Promise<void> {
    if (sources.length > 1)
      return openParts(sources.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true })));
    const [file] = sources;
    await open({ board: file }).catch((error) => {
      const parts = [...waiting.current, file];
      if (isPart(file) || parts.length > 1) return openParts(parts);
      if (!mayBePart(file)) throw error;
      return openParts(parts, `Not a whole board: ${messageOf(error)}. `);
    });
  }

  const openFiles = (files: FileList) => Promise.all(Array.from(files, toSourceFile)).then(openSources).catch(complain);
  const openText = (content: string) => openSources([{ name: "the text", content }]).catch(complain);

  function receive(event: Event, data: DataTransfer | null): void {
    const text = isFromTextField(event) ? "" : data?.getData("text/plain");
    if (data?.files.length) openFiles(data.files);
    else if (text) openText(text);
    else return;
    event.preventDefault();
  }
  useWindowEvent("dragover", (event) => event.preventDefault());
  useWindowEvent("drop", (event) => receive(event, event.dataTransfer));
  useWindowEvent("paste", (event) => receive(event, event.clipboardData));

  const setAgents = scenario && ((agents: number) => open({ ...scenario, agents }).catch(complain));
  const forget = () => {
    waiting.current = [];
    setScenario(undefined);
    setNotice(undefined);
  };
  return { notice, complain, forget, openFiles, openText, setAgents };
}
