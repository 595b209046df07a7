import { type Board, FREE, innerCapacities } from "swapflow";
import { cellName } from "../words.ts";

interface ArcProps {
  readonly from: readonly [number, number];
  readonly to: readonly [number, number];
  readonly flow: number;
}

/** A level or upright arrow, lit if it carries flow. */
function Arc({ from: [x1, y1], to: [x2, y2], flow }: ArcProps) {
  const head = y1 === y2 ? "m-6-4 6 4-6 4" : "m-4-6 4 6 4-6";
  return <path class={flow > 0 ? "lit" : ""} d={`M${x1} ${y1}L${x2} ${y2}${head}`} />;
}

const LEVEL = 72;
const RADIUS = 19;
const NODES = { in: 56, mid: 160, out: 264 };

/** A cell's three nodes, with "flow of capacity" on each arc. */
export function CellFigure({ board, cell, flows }: { board: Board; cell: number; flows: Int32Array | undefined }) {
  const [entered, left, fed, drained] = flows?.subarray(4 * cell, 4 * cell + 4) ?? [0, 0, 0, 0];
  const [entering, leaving] = innerCapacities(board, cell).map((most) => (most === Infinity ? "∞" : most));
  const name = `Cell ${cellName(board, cell)}: in to mid carries ${entered} of ${entering}, mid to out ${left} of ${leaving}`;
  return (
    <svg class="figure" viewBox="0 0 320 144" role="img" aria-label={name}>
      <Arc from={[4, LEVEL]} to={[NODES.in - RADIUS - 2, LEVEL]} flow={entered} />
      <Arc from={[NODES.in + RADIUS, LEVEL]} to={[NODES.mid - RADIUS - 2, LEVEL]} flow={entered} />
      <Arc from={[NODES.mid + RADIUS, LEVEL]} to={[NODES.out - RADIUS - 2, LEVEL]} flow={left} />
      <Arc from={[NODES.out + RADIUS, LEVEL]} to={[316, LEVEL]} flow={left} />
      <text x={108} y={LEVEL - 9}>{`${entered} of ${entering}`}</text>
      <text x={212} y={LEVEL - 9}>{`${left} of ${leaving}`}</text>
      <text x={0} y={LEVEL + 36} class="faint start">
        from neighbors
      </text>
      <text x={320} y={LEVEL + 36} class="faint end">
        to neighbors
      </text>
      {board.start[cell] === 1 && (
        <>
          <text x={NODES.mid} y={12}>
            source
          </text>
          <Arc from={[NODES.mid, 18]} to={[NODES.mid, LEVEL - RADIUS - 2]} flow={fed} />
          <text x={NODES.mid + 9} y={36} class="start">{`${fed} of 1`}</text>
        </>
      )}
      {board.goal[cell] > 0 && (
        <>
          <Arc from={[NODES.mid, LEVEL + RADIUS]} to={[NODES.mid, 124]} flow={drained} />
          <text x={NODES.mid + 9} y={112} class="start">{`${drained} of 1`}</text>
          <text x={NODES.mid} y={139}>
            {board.goal[cell] === FREE ? "pool" : "sink"}
          </text>
        </>
      )}
      {Object.entries(NODES).map(([node, x]) => (
        <g key={node}>
          <circle class="node" cx={x} cy={LEVEL} r={RADIUS} />
          <text x={x} y={LEVEL + 4}>
            {node}
          </text>
        </g>
      ))}
    </svg>
  );
}
