import { LAYOUT, type Level } from "./level.ts";
import * as tagging from "./tags.ts";

const { WORDS, SPARE, MASKS, HOPS, EXCESS, IN_USE } = LAYOUT;
const { directionsWith, firstDirection, tagOf, tagsAfter, tagsBefore } = tagging;

/** The queue holds a cell plus one bit for each side that was reached. */
const BOTH_SIDES = 3;

export function beginSearch(level: Level): void {
  const { state } = level;
  if (level.rootHops < state.length - 2 ** 30) {
    for (let cell = 0; cell < state.length; cell += WORDS) state[cell | HOPS] = state[cell | HOPS | 1] = 0;
    level.rootHops = 0;
  }
  level.rootHops -= state.length >> 2;
  level.reached = 0;
  level.holderCount = 0;
  level.found = 0;
}

export function plantRoot(level: Level, node: number): void {
  if (isUnreached(level, node)) reach(level, node, level.rootHops);
}

export function plantRootLater(level: Level, node: number, distance: number): void {
  level.buckets.add(distance, node | 2);
}

const isUnreached = ({ tags }: Level, node: number) => ((tags[node >> 3] >> ((node & 1) << 2)) & 15) !== 0;

/** Queues a node, and the other side of its cell if that can step to it at no loss. */
function reach(level: Level, node: number, hops: number): void {
  const { state, tags } = level;
  const cell = node & -WORDS;
  const tag = tags[cell >> 3];
  const isJoined = (node & 1) === level.entry ? state[node] + state[node ^ 1] === 0 : state[cell | SPARE] > 0;
  let sides = 0;
  for (let side = 0; side < 2; side++) {
    if ((cell + side !== node && !isJoined) || ((tag >> (side << 2)) & 15) === 0) continue;
    sides |= 1 << side;
    tags[cell >> 3] &= 0xf0 >> (side << 2);
    state[cell | HOPS | side] = hops;
    if (state[cell | EXCESS | side] > 0) hold(level, cell | side);
  }
  level.queue[level.reached++] = cell | sides;
}

function hold(level: Level, node: number): void {
  level.found += level.state[node | EXCESS];
  level.holders[level.holderCount++] = node;
}

/** Reaches all that can step at no loss to the queued nodes from `begin` on, or enough of it. */
function spread(level: Level, begin: number, wanted: number): void {
  const { state, steps, tags, tagRows, queue, holders, width } = level;
  const entry = level.entry & 1;
  const exit = entry ^ 1;
  let { reached, found, holderCount } = level;
  let at = begin | 0;
  for (; at < reached && found < wanted; at = (at + 1) | 0) {
    const item = queue[at];
    const cell = item & -WORDS;
    const masks = state[cell | MASKS];
    const entryHeight = state[cell | entry];
    const exitHeight = state[cell | exit];
    const hops = (state[cell | HOPS | ((item >> 1) & 1)] + 1) | 0;
    const before = tagsBefore(tagRows, cell >> 3, width);
    const after = tagsAfter(tagRows, cell >> 3, width);
    const senders = masks & directionsWith(before, after, (exit << 2) | (~entryHeight & 3)) & -((item >> entry) & 1);
    const receivers =
      (masks >> (IN_USE + (exit << 3))) &
      directionsWith(before, after, (entry << 2) | (~exitHeight & 3)) &
      -((item >> exit) & 1);
    for (let mask = senders | receivers; mask !== 0; mask &= (mask - 1) | 0) {
      const direction = firstDirection(mask);
      const next = (cell + steps[direction]) | 0;
      let sides = BOTH_SIDES;
      if (state[next | SPARE] > 0 && ((entryHeight + exitHeight) | 0) === 0) {
        tags[next >> 3] = 0;
        state[next | HOPS] = hops;
        state[next | HOPS | 1] = hops;
      } else {
        if ((receivers >> direction) & 1) {
          const isTollFree = ((state[next] + state[next | 1]) | 0) === 0;
          if (!isTollFree || ((tags[next >> 3] >> (exit << 2)) & 15) === 0) sides = 1 << entry;
        } else if (state[next | exit] !== ~entryHeight) continue;
        else if (state[next | SPARE] === 0) sides = 1 << exit;
        if ((sides >> exit) & 1) {
          tags[next >> 3] &= 15 << (entry << 2);
          state[next | HOPS | exit] = hops;
          if (state[next | EXCESS | exit] > 0) {
            found = (found + state[next | EXCESS | exit]) | 0;
            holders[holderCount++] = next | exit;
          }
        }
        if ((sides >> entry) & 1) {
          tags[next >> 3] &= 15 << (exit << 2);
          state[next | HOPS | entry] = hops;
        }
      }
      queue[reached] = next | sides;
      reached = (reached + 1) | 0;
      if (state[next | EXCESS | entry] > 0 && (sides >> entry) & 1) {
        found = (found + state[next | EXCESS | entry]) | 0;
        holders[holderCount++] = next | entry;
      }
    }
  }
  level.reached = reached;
  level.found = found;
  level.holderCount = holderCount;
}

/** Raises the prices of a queued item's nodes. */
function raise(state: Int32Array, item: number, amount: number): void {
  const cell = item & -WORDS;
  state[cell] += amount & -(item & 1);
  state[cell | 1] -= amount & -((item >> 1) & 1);
}

/** The directions in which an entry has unreached exits. */
function unreachedAround({ state, tagRows, width }: Level, cell: number, exit: number): number {
  const before = ((tagsBefore(tagRows, cell >> 3, width) >> (exit << 2)) & 0x0f0f0f0f) + 0x0f0f0f0f;
  const after = ((tagsAfter(tagRows, cell >> 3, width) >> (exit << 2)) & 0x0f0f0f0f) + 0x0f0f0f0f;
  return state[cell | MASKS] & directionsWith(before, after, 4);
}

/** Reaches the exits that can step to a repriced entry at a loss of `distance`, and files it again if more are left. */
function revisit(level: Level, node: number, around: number, distance: number): void {
  const { state, steps } = level;
  const exit = node ^ 1;
  const height = state[node];
  const hops = (state[node | HOPS] + 1) | 0;
  let next = isUnreached(level, exit) ? (height + state[exit]) | 0 : NEVER;
  if (next === distance) {
    reach(level, exit, hops);
    next = NEVER;
  }
  for (let mask = around; mask !== 0; mask &= (mask - 1) | 0) {
    const sender = (exit + steps[firstDirection(mask)]) | 0;
    const due = (height + state[sender] + 1) | 0;
    if (due === distance) reach(level, sender, hops);
    else if (due < next) next = due;
  }
  if (next < NEVER) level.buckets.add(next, node);
}
const NEVER = 2 ** 30 - 1;

function closeLayer(level: Level, begin: number, end: number, distance: number): void {
  const { state, queue } = level;
  const entry = level.entry & 1;
  const amount = Math.imul(distance, 1 - 2 * entry);
  for (let at = begin | 0; at < end; at = (at + 1) | 0) {
    const item = queue[at];
    if (amount !== 0) raise(state, item, amount);
    if (((item >> entry) & 1) === 0) continue;
    const around = unreachedAround(level, item & -WORDS, entry ^ 1);
    if (around !== 0 || (item & BOTH_SIDES) !== BOTH_SIDES)
      revisit(level, (item & -WORDS) | entry, around, distance + 1);
  }
}

function openLayer(level: Level, distance: number): void {
  const { buckets } = level;
  if (distance > buckets.top) return;
  for (let item = buckets.take(distance); item >= 0; item = buckets.take(distance)) {
    if (item & 2) plantRoot(level, item ^ 2);
    else revisit(level, item, unreachedAround(level, item & -WORDS, level.entry ^ 1), distance);
  }
}

function finish(level: Level, repriced: number, distance: number): void {
  const { state, queue, tags, reached } = level;
  const amount = Math.imul(distance, 2 * level.entry - 1);
  for (let at = 0; at < reached; at++) {
    const item = queue[at];
    const cell = item & -WORDS;
    const shift = at < repriced ? amount : 0;
    const first = (state[cell] + (shift & -(item & 1))) | 0;
    const second = (state[cell | 1] - (shift & -((item >> 1) & 1))) | 0;
    state[cell] = first;
    state[cell | 1] = second;
    tags[cell >> 3] = tagOf(first, second);
  }
  level.poolPrice += amount;
  level.buckets.clear();
}

/**
 * Searches backward from the roots, nearest first, until it has found `wanted` excess or all within reach. Raising each
 * price by its distance opens a downhill way from all that excess.
 */
export function search(level: Level, wanted: number): void {
  let distance = 0;
  let begin = 0;
  for (;;) {
    spread(level, begin, wanted);
    const end = level.reached;
    if (level.found >= wanted || (begin === end && level.buckets.size === 0)) break;
    closeLayer(level, begin, end, distance);
    openLayer(level, ++distance);
    begin = end;
  }
  finish(level, begin, distance);
}
