import { type Board, type TradeoffRow, withRules } from "swapflow";
import { Problem } from "../controls.tsx";
import { count } from "../words.ts";
import { Background } from "../work/background.ts";
import { useTask } from "../work/use-task.ts";

const plotter = new Background();

export function TradeoffPanel({ board, onEdit }: { board: Board; onEdit: (board: Board) => void }) {
  const { value: found, failure } = useTask(plotter, board, (tasks) => tasks.tradeoff(board));
  if (failure) return <Problem>{failure}</Problem>;
  if (!found) return <p class="hint">Solving under many limits…</p>;
  if (found.status === "infeasible") return <p>No limit is high enough. {found.reason}</p>;
  const { smallestLimit, ampleLimit, table } = found;
  const measure = table.every(({ swaps, cost }) => swaps === cost) ? "Swaps" : "Cost";
  return (
    <>
      <p>
        With one limit on every open cell, the smallest that works is <b>{count(smallestLimit)}</b>
        {ampleLimit > smallestLimit
          ? `. From ${count(ampleLimit)} up, limits cost nothing.`
          : ", and a higher one saves nothing."}
      </p>
      {table.length > 1 && <Plot table={table} measure={measure} />}
      <table>
        <thead>
          <tr>
            <th scope="col">Limit</th>
            <th scope="col">{measure}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {table.map(({ limit, cost }) => (
            <tr key={limit}>
              <td>{count(limit)}</td>
              <td>{count(cost)}</td>
              <td>
                <button
                  type="button"
                  aria-label={`Use the limit ${limit}`}
                  onClick={() => onEdit(withRules(board, { limit }))}
                >
                  Use
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

const [RIGHT, TOP, BOTTOM] = [306, 26, 136];
const DIGIT_WIDTH = 7;

function Plot({ table, measure }: { table: readonly TradeoffRow[]; measure: string }) {
  const [first, last] = [table[0], table[table.length - 1]];
  const left = 16 + DIGIT_WIDTH * count(first.cost).length;
  const x = ({ limit }: TradeoffRow) => left + ((RIGHT - left) * (limit - first.limit)) / (last.limit - first.limit);
  const y = ({ cost }: TradeoffRow) => BOTTOM - ((BOTTOM - TOP) * (cost - last.cost)) / (first.cost - last.cost);
  return (
    <svg class="figure" viewBox="0 0 320 164" role="img" aria-label={`${measure} against the limit, as in the table`}>
      {[first, last].map((row) => (
        <g key={row.limit}>
          <path class="rule" d={`M${left} ${y(row)}H${RIGHT}M${x(row)} ${TOP}V${BOTTOM}`} />
          <text class="end" x={left - 9} y={y(row) + 4}>
            {count(row.cost)}
          </text>
          <text x={x(row)} y={BOTTOM + 20}>
            {count(row.limit)}
          </text>
        </g>
      ))}
      <text class="faint start" x={0} y={11}>
        {measure}
      </text>
      <text class="faint" x={(left + RIGHT) / 2} y={BOTTOM + 20}>
        Limit
      </text>
      <path class="lit" d={`M${table.map((row) => `${x(row)} ${y(row)}`).join("L")}`} />
      {table.map((row) => (
        <circle key={row.limit} class="dot" cx={x(row)} cy={y(row)} r={3.5} />
      ))}
    </svg>
  );
}
