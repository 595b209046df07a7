import { type Board, type Grid, UNLIMITED, withRules } from "swapflow";
import { allowsSurplus, cleared, resize, withoutFreeCells } from "../board/edit.ts";
import { Check, Choice, NumberField } from "../controls.tsx";

interface Props {
  readonly board: Board;
  readonly onEdit: (board: Board) => void;
  readonly follow: boolean;
  readonly onFollow: (follow: boolean) => void;
}

/** The longest side that can be typed in. A file may bring a longer one. */
const LONGEST_SIDE = 1024;

export function BoardPanel({ board, onEdit, follow, onFollow }: Props) {
  return (
    <>
      {board.kind === "grid" && <GridRules grid={board} onEdit={onEdit} />}
      <Check
        label="Spare pieces may end anywhere"
        checked={allowsSurplus(board)}
        onChange={(surplus) => onEdit(surplus ? withRules(board, { surplus }) : withoutFreeCells(board))}
      />
      <Check label="A queue moves as one, in one round" checked={follow} onChange={onFollow} />
      <div class="row">
        <button type="button" onClick={() => onEdit(withRules(board, { limit: UNLIMITED }))}>
          Lift all limits
        </button>
        <button type="button" onClick={() => onEdit(cleared(board))}>
          Clear the board
        </button>
      </div>
    </>
  );
}

function GridRules({ grid, onEdit }: { grid: Grid; onEdit: Props["onEdit"] }) {
  const { rows, columns, neighbors, cutCorners } = grid;
  const side = (label: string, value: number, onChange: (side: number) => void) => (
    <NumberField label={label} value={value} min={1} max={Math.max(LONGEST_SIDE, value)} onChange={onChange} />
  );
  return (
    <>
      <div class="row">
        <span>Rows × columns</span>
        {side("Rows", rows, (typed) => onEdit(resize(grid, typed, columns)))}
        {side("Columns", columns, (typed) => onEdit(resize(grid, rows, typed)))}
      </div>
      <div class="row">
        <span>Neighbors</span>
        <Choice<4 | 8>
          label="Neighbors"
          value={neighbors}
          options={[
            [4, "4: edges"],
            [8, "8: corners too"],
          ]}
          onChange={(chosen) => onEdit(withRules(grid, { neighbors: chosen }))}
        />
      </div>
      <Check
        label="Diagonals may cut a wall's corner"
        checked={cutCorners}
        disabled={neighbors === 4}
        onChange={(chosen) => onEdit(withRules(grid, { cutCorners: chosen }))}
      />
    </>
  );
}
