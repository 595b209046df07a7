import { escapeControls, InputError } from "../input-error.ts";

export const looksLikeJson = (text: string) => /^\s*\{/.test(text);

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw new InputError(`this is not valid JSON: ${escapeControls((error as Error).message)}`);
  }
}
