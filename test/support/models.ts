import { networkText } from "../../bench/inputs/networks.mjs";
import { parseDimacs } from "../../src/flow/index.ts";

/** One of the benchmark's networks, with about so many arcs. */
export const model = (name, arcs) => parseDimacs(networkText(name, arcs, 1));
