import { MAX_AMOUNT, MAX_ARCS, MAX_NODES } from "../flow/limits.ts";
import type { Network } from "../flow/types.ts";
import { InputError, quote } from "../input-error.ts";
import { cleanText } from "./text.ts";

/** A network from a DIMACS file. The file's node 1 is node 0 here. */
export interface DimacsNetwork extends Network {
  readonly tails: Int32Array;
  readonly heads: Int32Array;
  readonly costs: Float64Array;
  readonly capacities: Float64Array;
  readonly lowerBounds: Float64Array;
  readonly supplies: Float64Array;
}

/** Reads a min-cost flow problem in the DIMACS format. */
export function parseDimacs(text: string): DimacsNetwork {
  if (typeof text !== "string") throw new InputError(`parseDimacs takes a string, but got type ${typeof text}`);
  return new DimacsReader(cleanText(text)).read();
}

const [TAB, LINE_FEED, SPACE, HASH, MINUS, ZERO] = [..."\t\n #-0"].map((char) => char.charCodeAt(0));
const [ARC, COMMENT, NODE] = [..."acn"].map((char) => char.charCodeAt(0));
const LOWER_CASE = 0x20;
const SHORTEST_ARC_LINE = "a 1 1 0 0 0".length;
/** Up to this many digits, adding them up one by one is exact. */
const SAFE_DIGITS = 15;
const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const INFINITE = /^\+?inf(?:inity)?$/i;
const PROBLEM_LINE = /^p[ \t]+\S+[ \t]+[-+\d]|^p[ \t]+min\b/i;
const DATA_LINE = /^[an](?:[ \t]+[-+.\d]+){2}/i;
const PROBLEM_FORM = "p min NODES ARCS";
const NODE_FORM = "n NODE SUPPLY";
const ARC_FORM = "a TAIL HEAD LOWER CAPACITY COST";

const isBlank = (char: number) => char === SPACE || char === TAB;

class DimacsReader {
  /** Always ends in a line feed, so that no scan needs to look for the end. */
  readonly text: string;
  at = 0;
  line = 1;
  /** What the current line should look like. */
  form = PROBLEM_FORM;
  nodeCount = 0;

  constructor(text: string) {
    this.text = text.endsWith("\n") ? text : [text, ""].join("\n");
  }

  read(): DimacsNetwork {
    const arcCount = this.readHeader();
    const { text, nodeCount, line: headerLine } = this;
    // A header cannot claim more memory than the text could fill.
    const length = Math.min(arcCount, Math.ceil(text.length / SHORTEST_ARC_LINE));
    const network = {
      nodeCount,
      tails: new Int32Array(length),
      heads: new Int32Array(length),
      costs: new Float64Array(length),
      capacities: new Float64Array(length),
      lowerBounds: new Float64Array(length),
      supplies: new Float64Array(nodeCount),
    };
    const hasSupply = new Uint8Array(nodeCount);
    let arcs = 0;
    for (this.endLine(); this.at < text.length; this.endLine()) {
      const char = this.skipBlanks();
      if (char === LINE_FEED) continue;
      const kind = isBlank(text.charCodeAt(this.at + 1)) ? char | LOWER_CASE : 0;
      if (kind === ARC) {
        if (arcs === arcCount)
          throw this.error(`this is arc ${arcs + 1}, but line ${headerLine} says ${arcCount} arcs`);
        this.readArc(network, arcs++);
      } else if (kind === NODE) this.readSupply(network, hasSupply);
      else if (!this.isAtComment()) throw this.strayLine(headerLine);
    }
    if (arcs < arcCount) {
      const reason = `the problem line says ${arcCount} arcs, but the file ends after ${arcs}`;
      throw new InputError(reason, { line: headerLine });
    }
    return network;
  }

  /** Reads up to the end of the problem line, past comments and titles. Returns the number of arcs. */
  readHeader(): number {
    for (; this.at < this.text.length; this.line++) {
      this.skipBlanks();
      const line = this.restOfLine();
      if (DATA_LINE.test(line)) throw this.error(`${quote(line)} comes before the problem line "${PROBLEM_FORM}"`);
      if (PROBLEM_LINE.test(line)) {
        this.readWord();
        const kind = this.readWord();
        if (kind.toLowerCase() !== "min") throw this.error(`the problem's kind is ${quote(kind)}, but must be "min"`);
        this.nodeCount = this.readWhole("number of nodes", 0, MAX_NODES);
        return this.readWhole("number of arcs", 0, MAX_ARCS);
      }
      this.at += line.length + 1;
    }
    throw new InputError(`there is no problem line; a DIMACS network starts with "${PROBLEM_FORM}"`);
  }

  readSupply({ supplies }: DimacsNetwork, hasSupply: Uint8Array): void {
    this.at++;
    this.form = NODE_FORM;
    const node = this.readWhole("node", 1, this.nodeCount) - 1;
    if (hasSupply[node]) throw this.error(`node ${node + 1} already has a supply; give each node one "n" line`);
    hasSupply[node] = 1;
    supplies[node] = this.readWhole("supply", -MAX_AMOUNT, MAX_AMOUNT);
  }

  readArc(network: DimacsNetwork, arc: number): void {
    this.at++;
    this.form = ARC_FORM;
    network.tails[arc] = this.readWhole("tail", 1, this.nodeCount) - 1;
    network.heads[arc] = this.readWhole("head", 1, this.nodeCount) - 1;
    const lower = this.readWhole("lower bound", -MAX_AMOUNT, MAX_AMOUNT);
    const capacity = this.readNumber("capacity");
    if (Math.floor(capacity) !== capacity) throw this.error(`the capacity is ${capacity}, but must be a whole number`);
    if (capacity < lower && capacity >= 0) {
      throw this.error(`the capacity ${capacity} is below the lower bound ${lower}; for no limit, write -1 or inf`);
    }
    const cost = this.readNumber("cost");
    if (!Number.isFinite(cost)) throw this.error(`the cost is ${cost}, but must be finite`);
    network.lowerBounds[arc] = lower;
    network.capacities[arc] = capacity < lower ? Infinity : capacity;
    network.costs[arc] = cost;
  }

  readWhole(field: string, least: number, most: number): number {
    const value = this.readNumber(field);
    if (value >= least && value <= most && Math.floor(value) === value) return value;
    throw this.error(`the ${field} is ${value}, but must be a whole number from ${least} to ${most}`);
  }

  /** Adds up plain digits in place, and leaves any other spelling to `readSpelledNumber`. */
  readNumber(field: string): number {
    const { text } = this;
    const isNegative = this.skipBlanks() === MINUS;
    const start = isNegative ? this.at + 1 : this.at;
    let at = start;
    let value = 0;
    let char = text.charCodeAt(at);
    for (; char >= ZERO && char <= ZERO + 9; char = text.charCodeAt(++at)) value = 10 * value + (char - ZERO);
    if (at === start || at - start > SAFE_DIGITS || char > SPACE) return this.readSpelledNumber(field);
    this.at = at;
    return isNegative ? 0 - value : value;
  }

  readSpelledNumber(field: string): number {
    const word = this.readWord();
    if (DECIMAL.test(word)) return Number(word) + 0;
    if (INFINITE.test(word)) return Infinity;
    if (word === "") throw this.error(`the line ends before the ${field}; it must be "${this.form}"`);
    throw this.error(`the ${field} is ${quote(word)}, but must be a number, in "${this.form}" with blanks between`);
  }

  readWord(): string {
    this.skipBlanks();
    const start = this.at;
    while (!isBlank(this.text.charCodeAt(this.at)) && this.text.charCodeAt(this.at) !== LINE_FEED) this.at++;
    return this.text.slice(start, this.at);
  }

  /** Moves to the next character that is not a blank, and returns it. */
  skipBlanks(): number {
    let char = this.text.charCodeAt(this.at);
    while (isBlank(char)) char = this.text.charCodeAt(++this.at);
    return char;
  }

  isAtComment(): boolean {
    const char = this.text.charCodeAt(this.at);
    return char === HASH || (char | LOWER_CASE) === COMMENT;
  }

  /** Moves to the next line. Only a comment may be left on this one. */
  endLine(): void {
    if (this.skipBlanks() !== LINE_FEED) {
      const rest = this.restOfLine();
      if (!this.isAtComment()) throw this.error(`${quote(rest)} is left over after "${this.form}"`);
      this.at += rest.length;
    }
    this.at++;
    this.line++;
  }

  restOfLine(): string {
    return this.text.slice(this.at, this.text.indexOf("\n", this.at));
  }

  strayLine(headerLine: number): InputError {
    const line = this.restOfLine();
    if (PROBLEM_LINE.test(line)) {
      return this.error(`this is a second problem line, after line ${headerLine}; a file holds one network`);
    }
    return this.error(`${quote(line)} is none of "${ARC_FORM}", "${NODE_FORM}" and a comment that starts with "c"`);
  }

  error(reason: string): InputError {
    return new InputError(reason, { line: this.line });
  }
}
