import { useEffect, useRef, useState } from "preact/hooks";
import { DARK, LIGHT, type Palette } from "swapflow/picture";

/** This render's value, for listeners that outlive it. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  const latest = useLatest(listener);
  useEffect(() => {
    const relay = (event: WindowEventMap[Name]) => latest.current(event);
    addEventListener(name, relay);
    return () => removeEventListener(name, relay);
  }, [name]);
}

/** The colors that go with the system's light or dark setting. */
export function usePalette(): Palette {
  const [query] = useState(() => matchMedia("(prefers-color-scheme: dark)"));
  const [isDark, setDark] = useState(query.matches);
  useEffect(() => {
    query.onchange = () => setDark(query.matches);
  }, [query]);
  return isDark ? DARK : LIGHT;
}

/** Whether an event comes from a field with its own undo and paste. */
export const isFromTextField = ({ target }: Event) =>
  target instanceof Element && target.matches("textarea, input[type=text], input[type=number]");
