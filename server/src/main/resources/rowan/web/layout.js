/** @import { Room } from "./protocol.js" */
/** @import { Point } from "./directions.js" */
import { COMPASS } from "./directions.js";
import { Grid, plus } from "./grid.js";

/** @typedef {{to: number, step: Point, isLevel: boolean}} Link Only a compass exit stays on a level. */

export const MAX_DRAWN = 150;
/** The preferred offset of a room whose exit is not a compass direction. */
const ASIDE = new Map([
  ["u", { x: 1, y: -1 }],
  ["d", { x: -1, y: 1 }],
  ["in", { x: -1, y: -1 }],
]);
const OTHERWISE = { x: 1, y: 1 };

/**
 * Gives the rooms nearest to one a cell each. Rooms joined by compass exits form a level, which stretches where
 * two would collide. Each further level goes whole into the free space nearest to the way into it.
 *
 * @param {Map<number, Room>} rooms
 * @param {number} here
 * @param {number} most
 * @returns {Map<number, Point>} with the unseen rooms to which exits lead
 */
export function layOut(rooms, here, most = MAX_DRAWN) {
  const links = linksNear(rooms, here, most);
  // Starting from the same room wherever the player is keeps the layout stable.
  const root = Math.min(...links.keys());
  const grid = new Grid();
  grid.paste(level(links, root), { x: 0, y: 0 });
  for (const [num, at] of grid.cells) {
    for (const { to, step } of links.get(num) ?? []) {
      if (!grid.cells.has(to)) {
        grid.paste(level(links, to), plus(at, step));
      }
    }
  }
  return grid.cells;
}

/**
 * @param {Map<number, Room>} rooms
 * @param {number} here
 * @param {number} most
 * @returns {Map<number, Link[]>} the links among the nearest rooms, in both directions
 */
function linksNear(rooms, here, most) {
  /** @type {Map<number, Link[]>} */
  const links = new Map();
  const add = (/** @type {number} */ from, /** @type {Link} */ link) =>
    links.set(from, [...(links.get(from) ?? []), link]);
  for (const room of [...rooms.values()].sort((one, other) => one.num - other.num)) {
    for (const [exit, to] of Object.entries(room.exits)) {
      const step = COMPASS.get(exit) ?? ASIDE.get(exit) ?? OTHERWISE;
      add(room.num, { to, step, isLevel: COMPASS.has(exit) });
      add(to, { to: room.num, step: { x: -step.x, y: -step.y }, isLevel: COMPASS.has(exit) });
    }
  }
  const near = new Set([here]);
  for (const num of near) {
    links.get(num)?.forEach(({ to }) => near.size < most && near.add(to));
  }
  return new Map([...near].map((num) => [num, (links.get(num) ?? []).filter(({ to }) => near.has(to))]));
}

/**
 * @param {Map<number, Link[]>} links
 * @param {number} first
 */
function level(links, first) {
  const grid = new Grid();
  grid.put(first, { x: 0, y: 0 });
  for (const [num, at] of grid.cells) {
    for (const { to, step, isLevel } of links.get(num) ?? []) {
      if (isLevel && !grid.cells.has(to)) {
        if (!grid.isFree(plus(at, step))) {
          grid.makeRoom(at, step);
        }
        const there = plus(at, step);
        grid.put(to, there);
        grid.join(at, there);
      }
    }
  }
  return grid;
}
