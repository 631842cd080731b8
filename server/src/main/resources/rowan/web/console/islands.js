/** @import { Point } from "../directions.js" */
/** @import { Room } from "../protocol.js" */
/** @import { Zone } from "./shapes.js" */
import { layOut } from "../layout.js";

const LEAST_WIDTH = 5;

/**
 * Gives each room of a zone a cell. Unconnected groups of rooms are laid out separately, in rows.
 *
 * @param {Zone} zone
 * @returns {Map<number, Point>}
 */
export function layOutZone(zone) {
  /** @type {Map<number, Room>} */
  const left = new Map(zone.rooms.map(({ num, title }) => [num, { num, name: title, exits: {}, details: [] }]));
  for (const { room, short, destination } of zone.exits) {
    const from = left.get(room);
    if (from) {
      from.exits = { ...from.exits, [short]: destination };
    }
  }
  /** @type {Map<number, Point>} */
  const cells = new Map();
  const next = { x: 0, y: 0 };
  let width = Math.max(LEAST_WIDTH, Math.sqrt(left.size) * 2);
  let bottom = 0;
  for (const first of left.keys()) {
    const island = layOut(left, first, Infinity);
    const [xs, ys] = [[...island.values()].map(({ x }) => x), [...island.values()].map(({ y }) => y)];
    const [west, north] = [Math.min(...xs), Math.min(...ys)];
    const across = Math.max(...xs) - west + 1;
    width = Math.max(width, across);
    if (next.x + across > width) {
      Object.assign(next, { x: 0, y: bottom + 2 });
    }
    for (const [num, { x, y }] of island) {
      cells.set(num, { x: next.x + x - west, y: next.y + y - north });
      bottom = Math.max(bottom, next.y + y - north);
      left.delete(num);
    }
    next.x += across + 1;
  }
  return cells;
}
