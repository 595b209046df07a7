import { useEffect, useState } from "preact/hooks";
import { type Board, boardToJson, boardToText } from "swapflow";
import { Problem } from "../controls.tsx";
import { writeLink } from "../share/link.ts";
import { messageOf } from "../words.ts";
import { Background } from "../work/background.ts";
import type { Download } from "../work/worker.ts";

const printer = new Background();

function save(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser reads the blob some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function SharePanel({ board, follow }: { board: Board; follow: boolean }) {
  const [status, setStatus] = useState("");
  const [failure, setFailure] = useState<string>();
  const button = (label: string, name: string, content: Download | ((board: Board) => string)) => {
    const download = async () => {
      setFailure(undefined);
      setStatus(`Making ${name}…`);
      if (typeof content === "function") save(name, new Blob([content(board)]));
      else await printer.run(async (tasks, next) => save(name, await next(tasks.download(board, content, follow))));
    };
    return (
      <button
        type="button"
        disabled={status !== ""}
        onClick={() =>
          download()
            .catch((error) => setFailure(messageOf(error)))
            .finally(() => setStatus(""))
        }
      >
        {label}
      </button>
    );
  };
  return (
    <>
      <Link board={board} />
      <h3>Download</h3>
      <div class="row">
        {button("Board as JSON", "board.json", (shown) => boardToJson(shown))}
        {button("Board as contest text", "board.txt", boardToText)}
        {button("Solution as JSON", "solution.json", "solution")}
        {button("Picture as SVG", "plan.svg", "svg")}
        {button("Animation as GIF", "plan.gif", "gif")}
      </div>
      <p class="hint" role="status">
        {status}
      </p>
      <Problem>{failure}</Problem>
    </>
  );
}

function Link({ board }: { board: Board }) {
  const [link, setLink] = useState<{ board?: Board; address?: string; failure?: string }>({});
  const [status, setStatus] = useState("");
  useEffect(() => {
    let isCurrent = true;
    setStatus("");
    writeLink(board)
      .then((fragment) => ({ address: new URL(fragment, location.href).href }))
      .catch((error) => ({ failure: messageOf(error) }))
      .then((made) => isCurrent && setLink({ board, ...made }));
    return () => {
      isCurrent = false;
    };
  }, [board]);
  const address = (link.board === board && link.address) || "";
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(address);
      setStatus("Copied.");
    } catch {
      setStatus("The browser keeps the page from copying. Select the link and copy it.");
    }
  }
  return (
    <>
      <h3>Link</h3>
      <p class="hint">
        The link holds the whole board, and nothing is sent to a server. It opens wherever this page's address does.
      </p>
      <div class="transport">
        <input
          type="text"
          readOnly
          aria-label="Link"
          value={address}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button type="button" class="primary" disabled={!address} onClick={copy}>
          Copy
        </button>
      </div>
      <p class="hint" role="status">
        {status}
      </p>
      <Problem>{link.failure}</Problem>
    </>
  );
}
