/** @import { Room } from "./protocol.js" */

const MAX_ROOMS = 2000;

/** The rooms that the character has seen, and the exits between them. */
export class Atlas {
  /** @type {Map<number, Room>} the one seen longest ago first */
  rooms = new Map();
  /** @type {Room | undefined} */
  here;

  /** @param {Room} room */
  learn(room) {
    // A dark room reports no details, so keep what was seen of it earlier.
    const known = room.details.includes("dark") ? this.rooms.get(room.num) : undefined;
    this.rooms.delete(room.num);
    this.rooms.set(room.num, known ?? room);
    for (const oldest of this.rooms.keys()) {
      if (this.rooms.size <= MAX_ROOMS) {
        break;
      }
      this.rooms.delete(oldest);
    }
  }

  /** @param {Room} room */
  enter(room) {
    this.learn(room);
    this.here = room;
  }

  /** @param {Room[]} rooms all that the server remembers */
  replace(rooms) {
    this.rooms.clear();
    [...rooms, ...(this.here ? [this.here] : [])].forEach((room) => this.learn(room));
  }

  /**
   * Every room that can be walked to, nearest first, with the last step of a shortest path there. No path leads through
   * open country, whose exits belong to cells.
   *
   * @returns {Map<number, {from: number, exit: string, steps: number}>}
   */
  reach() {
    const reached = new Map(this.here ? [[this.here.num, { from: this.here.num, exit: "", steps: 0 }]] : []);
    for (const [from, { steps }] of reached) {
      const room = this.rooms.get(from);
      for (const [exit, to] of Object.entries(room && !isCountry(room) ? room.exits : {})) {
        if (!reached.has(to)) {
          reached.set(to, { from, exit, steps: steps + 1 });
        }
      }
    }
    return reached;
  }

  /**
   * @param {number} destination
   * @returns {{exit: string, to: number}[]} empty if no way is known
   */
  route(destination) {
    const reached = this.reach();
    const route = [];
    for (let to = destination, step = reached.get(to); step?.steps; to = step.from, step = reached.get(to)) {
      route.unshift({ exit: step.exit, to });
    }
    return route;
  }
}

/** @param {Room} room */
export function isCountry(room) {
  return room.details.includes("country");
}
