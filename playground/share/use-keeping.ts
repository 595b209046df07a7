import { useEffect, useRef, useState } from "preact/hooks";
import type { Board } from "swapflow";
import { useWindowEvent } from "../hooks.ts";
import type { Keeper } from "./keep.ts";

/** Milliseconds without an edit after which the board is kept. */
const LULL = 400;

/** Keeps each board but the one that the page opened with. Returns false while the latest could not be kept. */
export function useKeeping(keeper: Keeper, board: Board): boolean {
  const kept = useRef(board);
  const [isKept, setKept] = useState(true);
  const keep = () => {
    if (kept.current !== board) setKept(keeper.keep(board));
    kept.current = board;
  };
  useWindowEvent("pagehide", keep);
  useEffect(() => {
    const timer = setTimeout(keep, LULL);
    return () => clearTimeout(timer);
  }, [board]);
  return isKept;
}
