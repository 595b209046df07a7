import { useMemo } from "preact/hooks";
import { UNLIMITED, withRules } from "swapflow";
import type { LegendEntry, Palette } from "swapflow/picture";
import type { Brush } from "../board/edit.ts";
import type { Editor } from "../board/use-editor.ts";
import { Choice, Icon, NumberField } from "../controls.tsx";
import { Swatch } from "./legend.tsx";

export type Tool = Brush | "pan";

interface Props {
  readonly editor: Editor;
  readonly palette: Palette;
  readonly tool: Tool;
  readonly onTool: (tool: Tool) => void;
  readonly limit: number;
  readonly onLimit: (limit: number) => void;
  /** In a lesson, the pointer picks cells and does not paint. */
  readonly disabled: boolean;
}

export function Toolbar({ editor, palette, tool, onTool, limit, onLimit, disabled }: Props) {
  const options = useMemo(() => {
    const swatch = (entry: LegendEntry) => [<Swatch key="mark" entry={entry} palette={palette} />, entry.text];
    return [
      ["piece", swatch({ mark: "piece", text: "Piece" })],
      ["goal", swatch({ mark: "goal", text: "Goal" })],
      ["free", swatch({ mark: "free", text: "Free" })],
      ["wall", swatch({ mark: "tile", color: palette.wall, text: "Wall" })],
      ["limit", [<Icon key="mark" name="limit" />, "Limit"]],
      ["pan", [<Icon key="mark" name="pan" />, "Pan"]],
    ] as const;
  }, [palette]);
  return (
    <div class="bar">
      <Choice<Tool> label="Tool" class="tools" value={tool} options={options} disabled={disabled} onChange={onTool} />
      {tool === "limit" && !disabled && (
        <div class="group">
          <span aria-hidden="true">Paint</span>
          <NumberField
            label="Limit to paint"
            value={limit}
            min={0}
            max={UNLIMITED}
            placeholder="none"
            onChange={onLimit}
          />
          <button type="button" onClick={() => editor.edit(withRules(editor.board, { limit }))}>
            Everywhere
          </button>
        </div>
      )}
    </div>
  );
}
