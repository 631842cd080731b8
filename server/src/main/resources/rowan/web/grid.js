/** @import { Point } from "./directions.js" */

/** @type {(one: Point, other: Point) => Point} */
export const plus = (one, other) => ({ x: one.x + other.x, y: one.y + other.y });

/** A grid of rooms. A cell is taken by a room, or by a straight exit that passes through it. */
export class Grid {
  /** @type {Map<number, Point>} */
  cells = new Map();
  /** @type {[Point, Point][]} whose ends are the rooms' own points, and so move with them */
  #ways = [];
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
    this.#take(point, point);
  }

  /**
   * @param {Point} from
   * @param {Point} to
   */
  join(from, to) {
    this.#ways.push([from, to]);
    this.#take(from, to);
  }

  /**
   * Frees the cell one step from a point, by moving all that lies that way one row or column further.
   *
   * @param {Point} from
   * @param {Point} step
   */
  makeRoom(from, step) {
    const axis = step.x === 0 ? "y" : "x";
    for (const point of this.cells.values()) {
      if (Math.sign(point[axis] - from[axis]) === step[axis]) {
        point[axis] += step[axis];
      }
    }
    this.#taken.clear();
    this.cells.forEach((point) => this.#take(point, point));
    this.#ways.forEach((ends) => this.#take(...ends));
  }

  /**
   * Copies another grid into the free space nearest to a point. The search ends, as only so many cells are taken.
   *
   * @param {Grid} other
   * @param {Point} near
   */
  paste(other, near) {
    const points = [...other.cells.values()];
    for (const origin of ringsAround(near)) {
      if (points.every((point) => this.isFree(plus(origin, point)))) {
        other.cells.forEach((point, num) => this.put(num, plus(origin, point)));
        other.#ways.forEach(([from, to]) => this.#take(plus(origin, from), plus(origin, to)));
        return;
      }
    }
  }

  /**
   * @param {Point} from
   * @param {Point} to
   */
  #take(from, to) {
    if (from.x === to.x || from.y === to.y) {
      for (let x = Math.min(from.x, to.x); x <= Math.max(from.x, to.x); x++) {
        for (let y = Math.min(from.y, to.y); y <= Math.max(from.y, to.y); y++) {
          this.#taken.add(`${x},${y}`);
        }
      }
    }
  }
}

/** @param {Point} centre */
function* ringsAround(centre) {
  for (let distance = 0; ; distance++) {
    for (let x = -distance; x <= distance; x++) {
      const y = distance - Math.abs(x);
      yield plus(centre, { x, y: -y });
      yield plus(centre, { x, y });
    }
  }
}
