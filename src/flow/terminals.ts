import { InputError } from "../input-error.ts";
import type { Columns } from "./columns.ts";
import { show } from "./named.ts";
import type { Terminals } from "./types.ts";

export const TERMINAL_KEYS = ["source", "sink", "limit"];

/** Checks a source, a sink and a limit, and gives the nodes by number. */
export function toTerminals({ names, supplies }: Columns, terminals: Terminals): Required<Terminals<number>> {
  const [source, sink] = (["source", "sink"] as const).map((key) => {
    const node = names.numberOf(terminals[key]);
    if (node < 0) throw new InputError(`${key} is ${show(terminals[key])}, but must be a node of the network`);
    return node;
  });
  if (source === sink) throw new InputError(`the source and the sink are both ${names.node(source)}, but must differ`);
  const { limit = Infinity } = terminals;
  if (!(limit === Infinity || (Number.isInteger(limit) && limit >= 0))) {
    throw new InputError(`limit is ${show(limit)}, but must be a whole number, 0 or more`);
  }
  const node = supplies.findIndex((supply) => supply !== 0);
  if (node >= 0) {
    throw new InputError(`${names.node(node)} has a supply, but a flow from a source to a sink takes no supplies`);
  }
  return { source, sink, limit };
}

/** The same network, with `amount` to go from the source to the sink. */
export function withShipment(columns: Columns, { source, sink }: Terminals<number>, amount: number): Columns {
  const supplies = new Float64Array(columns.nodeCount);
  supplies[source] = amount;
  supplies[sink] = 0 - amount;
  return { ...columns, supplies };
}
