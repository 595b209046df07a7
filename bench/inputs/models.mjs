// Networks as planning problems give them. Like the families, each fills a draft and returns its number of nodes.
import { streets } from "./streets.mjs";

/** More than any arc carries. LEMON adds capacities in 32 bits, so it cannot be much larger. */
const PLENTY = 10 ** 6;

/** Every street of a square grid with about `size` of them, and `count` shipments a node between random corners. */
function shipOnGrid({ arc, ship, between }, size, street, count, amount) {
  const side = Math.round(Math.sqrt(size / 4));
  const corner = () => between(0, side * side - 1);
  streets(side, (v, w) => arc(v, w, ...street()));
  for (let k = 0; k < count * side * side; k++) ship(corner(), corner(), amount());
  return side * side;
}

export const models = {
  /** Lot sizing: each period's demand is made then, kept from before, or served late. */
  lots({ arc, ship, between }, size) {
    const nodes = Math.round(size / 3);
    for (let period = 1; period < nodes; period++) {
      ship(0, period, between(0, 1000));
      arc(0, period, between(600, 1500) + (period < 3 ? 10_000 : 0), between(100, 1000));
      if (period + 1 === nodes) break;
      arc(period, period + 1, 5000, between(1, 30));
      arc(period + 1, period, PLENTY, between(50, 100));
    }
    return nodes;
  },
  /** Twenty sites over many periods. Four can produce, and all can store and pass goods on. */
  sites({ arc, ship, between }, size) {
    const nodes = Math.round(size / 5);
    for (let v = 1; v < nodes; v++) {
      const first = v - (v % 20);
      ship(0, v, between(0, 100));
      if (v < 20 || v % 20 < 4) arc(0, v, v < 20 ? 10_000 : between(200, 600), between(100, 1000));
      if (v + 20 < nodes) arc(v, v + 20, 500, between(1, 30));
      for (const from of [v % 4, between(0, 19), between(0, 19), between(0, 19)]) {
        if (first + from > 0 && first + from < nodes) arc(first + from, v, PLENTY, between(10, 200));
      }
    }
    return nodes;
  },
  /** Shifts of up to twelve hours must cover each hour's need for staff. */
  shifts({ arc, ship, between }, size) {
    const nodes = Math.round(size / 8);
    for (let hour = 0; hour + 1 < nodes; hour++) {
      ship(hour, hour + 1, between(0, 1000));
      arc(hour, hour + 1, PLENTY, 10_000);
      arc(hour + 1, hour, PLENTY, 0);
      for (let k = 0; k < 6; k++) {
        const hours = Math.min(between(1, 12), nodes - 1 - hour);
        arc(hour, hour + hours, PLENTY, hours * between(500, 1500));
      }
    }
    return nodes;
  },
  /** Twenty machines take the jobs that pay best. */
  jobs({ arc, ship, between }, size) {
    const nodes = Math.round(size / 5);
    ship(0, nodes - 1, 20);
    for (let time = 0; time + 1 < nodes; time++) {
      arc(time, time + 1, 20, 0);
      for (let k = 0; k < 4; k++) arc(time, Math.min(nodes - 1, time + between(1, 20)), 1, -between(1, 1000));
    }
    return nodes;
  },
  /** 400 vehicles among ten towns: they wait, carry paying loads or drive empty. */
  fleet({ arc, ship, between }, size) {
    const nodes = 10 * Math.round(size / 50);
    for (let town = 0; town < 10; town++) ship(town, nodes - 10 + town, 40);
    for (let v = 0; v + 10 < nodes; v++) {
      const later = () => Math.min(v - (v % 10) + 10 * between(1, 3), nodes - 10) + between(0, 9);
      arc(v, v + 10, PLENTY, 1);
      for (let k = 0; k < 2; k++) arc(v, later(), between(1, 20), -between(100, 1000));
      for (let k = 0; k < 2; k++) arc(v, later(), PLENTY, between(50, 500));
    }
    return nodes;
  },
  /** Short hauls between the ports along a river. */
  river({ arc, ship, between }, size) {
    const nodes = Math.round(size / 6);
    for (let v = 0; v + 1 < nodes; v++) {
      const near = (reach) => Math.max(0, Math.min(nodes - 1, v + between(-reach, reach)));
      ship(v, near(50), between(1, 1000));
      arc(v, v + 1, PLENTY, between(500, 1000));
      arc(v + 1, v, PLENTY, between(500, 1000));
      for (let k = 0; k < 4; k++) arc(v, near(5), between(1, 3000), between(1, 1000));
    }
    return nodes;
  },
  /** A long pipe whose cheap arcs are thin, so most of the flow takes one dear spiral. It is modelled on DIMACS's GOTO. */
  pipe({ arc, ship, between }, size) {
    const girth = Math.round(Math.cbrt(size / 8));
    const last = Math.round(size / 8);
    const amount = 2000 * girth;
    ship(0, last, amount);
    for (let v = 0; v < last; v++) {
      arc(v, v + 1, amount, 500);
      for (const turn of [1, 2]) arc(v, Math.min(last, v - (v % girth) + ((v + turn) % girth)), 1000, between(0, 8));
      for (let rings = 1; rings <= 5; rings++) {
        arc(v, Math.min(last, v + rings * girth), between(1, 4 ** (6 - rings)), between(0, 10_000));
      }
    }
    return last + 1;
  },
  /** One plant serves its customers through depots of limited size. */
  depots({ arc, ship, between }, size) {
    const nodes = Math.round(size / 6);
    const depots = Math.ceil(nodes / 50);
    for (let depot = 1; depot <= depots; depot++) arc(0, depot, between(2600, 5000), between(1, 100));
    for (let v = depots + 1; v < nodes; v++) {
      ship(0, v, between(1, 100));
      for (let k = 0; k < 6; k++) arc(between(1, depots), v, 100, between(1, 1000));
    }
    return nodes;
  },
  /** Twelve walks go right and down across a board, and the first to pass a cell picks up its prize. */
  picks({ arc, ship, between }, size) {
    const side = Math.round(Math.sqrt(size / 4));
    const cells = side * side;
    for (let v = 0; v < cells; v++) {
      arc(v, cells + v, 1, -between(1, 1000));
      arc(v, cells + v, PLENTY, 0);
      if ((v + 1) % side > 0) arc(cells + v, v + 1, PLENTY, 0);
      if (v + side < cells) arc(cells + v, v + side, PLENTY, 0);
    }
    ship(0, 2 * cells - 1, 12);
    return 2 * cells;
  },
  /** Each day has one offer to make an item and one to finish it, on that day or later. A third of the offers must be taken. */
  market({ arc, ship, between }, size) {
    const days = Math.round(size / 3);
    for (let day = 0; day < days; day++) {
      arc(days, day, 1, between(1, 10_000));
      arc(day, days + 1, 1, between(1, 10_000));
      if (day > 0) arc(day - 1, day, PLENTY, between(0, 20));
    }
    ship(days, days + 1, Math.round(days / 3));
    return days + 2;
  },
  /** Optimal transport from one cloud of points to another that lies beside it, at squared distance. */
  clouds({ arc, ship, between }, size) {
    const half = Math.round(Math.sqrt(size));
    const near = (middle) => middle + between(-200, 200) + between(-200, 200);
    const at = Array.from({ length: 2 * half }, (_, point) => [near(point < half ? 0 : 600), near(0)]);
    for (let a = 0; a < half; a++) {
      for (let b = half; b < 2 * half; b++) arc(a, b, PLENTY, (at[a][0] - at[b][0]) ** 2 + (at[a][1] - at[b][1]) ** 2);
      for (let k = 0; k < 4; k++) ship(a, half + between(0, half - 1), between(1, 100));
    }
    return 2 * half;
  },
  /** The earth mover's distance between two noisy gray pictures. */
  earth(draft, size) {
    const street = () => [PLENTY, 1];
    return shipOnGrid(draft, size, street, 1, () => draft.between(1, 255));
  },
  /** Every corner of a town sends and receives. */
  town(draft, size) {
    const street = () => [draft.between(200, 2000), draft.between(1, 1000)];
    return shipOnGrid(draft, size, street, 1, () => draft.between(1, 100));
  },
  /** Phase unwrapping: single charges pair up across a weighted picture. */
  phases(draft, size) {
    const street = () => [PLENTY, draft.between(1, 1000)];
    return shipOnGrid(draft, size, street, 0.1, () => 1);
  },
};
