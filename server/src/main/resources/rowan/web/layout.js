/** @import { Room } from "./protocol.js" */
/** @import { Point } from "./directions.js" */
import { COMPASS } from "./directions.js";

/** @typedef {{to: number, step: Point, isLevel: boolean}} Link Only a compass exit stays on a level. */

export const MAX_DRAWN = 150;
const MAX_STRETCH = 3;
/** Where a room lies, by preference, when its exit is not a point of the compass. */
const ASIDE = new Map([
  ["u", { x: 1, y: -1 }],
  ["d", { x: -1, y: 1 }],
  ["in", { x: -1, y: -1 }],
]);
const OTHERWISE = { x: 1, y: 1 };

/**
 * Gives the rooms nearest to one a cell each. Rooms joined by compass exits form a level, which keeps its shape. Each
 * further level goes whole into the free space nearest to the way into it.
 *
 * @param {Map<number, Room>} rooms
 * @param {number} here
 * @returns {Map<number, Point>} with the unseen rooms to which exits lead
 */
export function layOut(rooms, here) {
  const links = linksNear(rooms, here);
  // Starting from the same room wherever the player stands keeps the map still.
  const root = Math.min(...links.keys());
  const sheet = new Sheet();
  sheet.paste(level(links, root), { x: 0, y: 0 });
  for (const [num, at] of sheet.cells) {
    for (const { to, step } of links.get(num) ?? []) {
      if (!sheet.cells.has(to)) {
        const other = level(links, to);
        const fits = (/** @type {Point} */ origin) => [...other.values()].every((p) => sheet.isFree(plus(origin, p)));
        sheet.paste(other, nearest(plus(at, step), fits));
      }
    }
  }
  return sheet.cells;
}

/**
 * @param {Map<number, Room>} rooms
 * @param {number} here
 * @returns {Map<number, Link[]>} the links among the nearest rooms, in both directions
 */
function linksNear(rooms, here) {
  /** @type {Map<number, Link[]>} */
  const links = new Map();
  const add = (/** @type {number} */ from, /** @type {Link} */ link) =>
    links.set(from, [...(links.get(from) ?? []), link]);
  for (const room of [...rooms.values()].sort((one, other) => one.num - other.num)) {
    for (const [exit, to] of Object.entries(room.exits)) {
      const step = COMPASS.get(exit) ?? ASIDE.get(exit) ?? OTHERWISE;
      add(room.num, { to, step, isLevel: COMPASS.has(exit) });
      add(to, { to: room.num, step: times(step, -1), isLevel: COMPASS.has(exit) });
    }
  }
  const near = new Set([here]);
  for (const num of near) {
    links.get(num)?.forEach(({ to }) => near.size < MAX_DRAWN && near.add(to));
  }
  return new Map([...near].map((num) => [num, (links.get(num) ?? []).filter(({ to }) => near.has(to))]));
}

/**
 * @param {Map<number, Link[]>} links
 * @param {number} first
 */
function level(links, first) {
  const sheet = new Sheet();
  sheet.put(first, { x: 0, y: 0 });
  for (const [num, at] of sheet.cells) {
    for (const { to, step, isLevel } of links.get(num) ?? []) {
      if (isLevel && !sheet.cells.has(to)) {
        const isFree = (/** @type {Point} */ point) => sheet.isFree(point);
        const onward = Array.from({ length: MAX_STRETCH }, (_, index) => plus(at, times(step, index + 1)));
        sheet.put(to, onward.find(isFree) ?? nearest(plus(at, step), isFree));
      }
    }
  }
  return sheet.cells;
}

/**
 * Searches outwards in rings. It ends, since only so many cells are taken.
 *
 * @param {Point} centre
 * @param {(point: Point) => boolean} suits
 * @returns {Point}
 */
function nearest(centre, suits) {
  for (let distance = 0; ; distance++) {
    for (let x = -distance; x <= distance; x++) {
      const y = distance - Math.abs(x);
      const found = [plus(centre, { x, y: -y }), plus(centre, { x, y })].find(suits);
      if (found) {
        return found;
      }
    }
  }
}

class Sheet {
  /** @type {Map<number, Point>} */
  cells = new Map();
  #taken = new Set();

  /** @param {Point} point */
  isFree({ x, y }) {
    return !this.#taken.has(`${x},${y}`);
  }

  /**
   * @param {number} num
   * @param {Point} point
   */
  put(num, point) {
    this.cells.set(num, point);
    this.#taken.add(`${point.x},${point.y}`);
  }

  /**
   * @param {Map<number, Point>} cells
   * @param {Point} origin
   */
  paste(cells, origin) {
    cells.forEach((point, num) => this.put(num, plus(origin, point)));
  }
}

/** @type {(one: Point, other: Point) => Point} */
const plus = (one, other) => ({ x: one.x + other.x, y: one.y + other.y });

/** @type {(point: Point, factor: number) => Point} */
const times = ({ x, y }, factor) => ({ x: x * factor, y: y * factor });
