import { InputError } from "../input-error.ts";
import { type Graph, type NodeId, UNLIMITED } from "./board.ts";
import type { CellInput } from "./grid-input.ts";
import { badValue, cellValue, checkKeys, describe, INVALID, isRecord, type Layer } from "./values.ts";

export const MAX_GRAPH_NODES = 2 ** 22;
export const MAX_GRAPH_EDGES = 2 ** 23;
export const MAX_EDGE_COST = 10 ** 9;

export interface NodeInput {
  readonly id: NodeId;
  readonly start: CellInput;
  readonly goal: CellInput;
  /** Absent, `null` and `Infinity` are no limit. */
  readonly limit?: number | null;
}

export interface GraphInput {
  readonly version?: 1;
  readonly nodes: readonly NodeInput[];
  /** Undirected: `[id, id]`, or `[id, id, cost]` with a whole cost of 1 or more. */
  readonly edges: readonly (readonly NodeId[])[];
}

const KEYS = ["nodes", "edges", "version"];
const NODE_KEYS = ["id", "start", "goal", "limit"];

function listOf(key: string, value: unknown, longest: number): readonly unknown[] {
  if (!Array.isArray(value)) throw new InputError(`"${key}" is ${describe(value)}, but must be a list`);
  if (value.length > longest) {
    throw new InputError(`the graph has ${value.length} ${key}, but may have at most ${longest}`);
  }
  return value;
}

function nodeValue(layer: Layer, value: unknown, node: number): number {
  const stored = cellValue(layer, value);
  if (stored === INVALID) throw badValue(layer, `nodes[${node}].${layer === "limits" ? "limit" : layer}`, value);
  return stored;
}

function readNodes(nodes: readonly unknown[]) {
  const start = new Uint8Array(nodes.length);
  const goal = new Uint8Array(nodes.length);
  const limits = new Int32Array(nodes.length);
  const cellOfId = new Map<unknown, number>();
  for (let cell = 0; cell < nodes.length; cell++) {
    const node = nodes[cell];
    if (!isRecord(node)) throw new InputError(`nodes[${cell}] is ${describe(node)}, but must be an object`);
    checkKeys(node, NODE_KEYS, `nodes[${cell}]`);
    const { id } = node;
    if (typeof id !== "string" && !Number.isSafeInteger(id)) {
      throw new InputError(`nodes[${cell}].id is ${describe(id)}, but must be a string or a whole number below 2^53`);
    }
    if (cellOfId.set(id, cell).size === cell) {
      throw new InputError(`nodes[${cell}] has the id ${describe(id)}, which an earlier node has too`);
    }
    start[cell] = nodeValue("start", node.start, cell);
    goal[cell] = nodeValue("goal", node.goal, cell);
    limits[cell] = node.limit === undefined ? UNLIMITED : nodeValue("limits", node.limit, cell);
  }
  return { start, goal, limits, cellOfId };
}

/** Edge `k` joins `ends[2k]` and `ends[2k + 1]`, so `end ^ 1` is the other end. */
function readEdges(edges: readonly unknown[], cellOfId: ReadonlyMap<unknown, number>) {
  const ends = new Int32Array(2 * edges.length);
  const costs = new Int32Array(edges.length);
  for (let index = 0; index < edges.length; index++) {
    const edge = edges[index];
    if (!Array.isArray(edge) || edge.length < 2 || edge.length > 3) {
      throw new InputError(`edges[${index}] must be [id, id] or [id, id, cost]`);
    }
    for (let side = 0; side < 2; side++) {
      const cell = cellOfId.get(edge[side]);
      if (cell === undefined)
        throw new InputError(`edges[${index}] names ${describe(edge[side])}, which is no node's id`);
      ends[2 * index + side] = cell;
    }
    const cost = edge[2] === undefined ? 1 : edge[2];
    if (!Number.isInteger(cost) || cost < 1 || cost > MAX_EDGE_COST) {
      throw new InputError(
        `the cost of edges[${index}] is ${describe(cost)}, but must be a whole number from 1 to ${MAX_EDGE_COST}`,
      );
    }
    costs[index] = cost;
  }
  return { ends, costs };
}

/** Lists each cell's links in rising order of neighbor, by two counting sorts, and keeps the cheapest of repeats. */
function linksOf(cells: number, ends: Int32Array, costs: Int32Array): Pick<Graph, "firstLink" | "neighbor" | "cost"> {
  const firstEnd = new Int32Array(cells + 1);
  for (let end = 0; end < ends.length; end++) firstEnd[ends[end] + 1]++;
  for (let cell = 0; cell < cells; cell++) firstEnd[cell + 1] += firstEnd[cell];
  const byCell = new Int32Array(ends.length);
  const next = firstEnd.slice();
  for (let end = 0; end < ends.length; end++) byCell[next[ends[end]]++] = end;
  const farEnds = new Int32Array(ends.length);
  next.set(firstEnd);
  for (let at = 0; at < ends.length; at++) farEnds[next[ends[byCell[at] ^ 1]]++] = byCell[at];

  const firstLink = new Int32Array(cells + 1);
  const neighbor = byCell;
  const cost = new Int32Array(ends.length);
  let links = 0;
  for (let cell = 0; cell < cells; cell++) {
    for (let at = firstEnd[cell]; at < firstEnd[cell + 1]; at++) {
      const other = ends[farEnds[at]];
      const edgeCost = costs[farEnds[at] >> 1];
      if (other === cell) continue;
      if (links > firstLink[cell] && neighbor[links - 1] === other) {
        cost[links - 1] = Math.min(cost[links - 1], edgeCost);
      } else {
        neighbor[links] = other;
        cost[links++] = edgeCost;
      }
    }
    firstLink[cell + 1] = links;
  }
  return { firstLink, neighbor: neighbor.subarray(0, links), cost: cost.subarray(0, links) };
}

export function toGraph(input: Record<string, unknown>): Graph {
  checkKeys(input, KEYS, "the graph");
  const nodes = listOf("nodes", input.nodes, MAX_GRAPH_NODES);
  const edges = listOf("edges", input.edges, MAX_GRAPH_EDGES);
  if (nodes.length === 0) throw new InputError("the graph has no nodes");
  const { cellOfId, ...cells } = readNodes(nodes);
  const { ends, costs } = readEdges(edges, cellOfId);
  return { kind: "graph", ids: [...cellOfId.keys()] as NodeId[], ...cells, ...linksOf(nodes.length, ends, costs) };
}
