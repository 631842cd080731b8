/** @import { Point } from "./directions.js" */
/** @import { Field, Room } from "./protocol.js" */
import { Atlas, isCountry } from "./atlas.js";
import { COMPASS, commandFor, inCompassOrder, towards, wordFor } from "./directions.js";
import { commandButton, element, refill } from "./dom.js";
import { FieldMap } from "./field.js";
import { RoomMap } from "./map.js";
import { Walker } from "./walker.js";

/** Where the player is and can go: joins the two maps and the row of exits to the walker. */
export class Travel {
  #atlas = new Atlas();
  #roomMap = new RoomMap(this.#atlas, (room) => this.#walkToRoom(room));
  #fieldMap = new FieldMap((cell) => this.#walkToCell(cell));
  #walker;
  #notice;

  /**
   * @param {(command: string) => void} send
   * @param {(text: string) => void} notice
   */
  constructor(send, notice) {
    this.#walker = new Walker(send);
    this.#notice = notice;
  }

  get exitWords() {
    return this.#exits.map(wordFor);
  }

  get #exits() {
    const { here } = this.#atlas;
    // The exits of open country belong to single cells, and the log names them there.
    return here && isCountry(here) ? [...COMPASS.keys()] : inCompassOrder(Object.keys(here?.exits ?? {}));
  }

  /** @param {Room[]} rooms */
  remember(rooms) {
    this.#atlas.replace(rooms);
    this.#roomMap.draw();
  }

  /** @param {Room} room */
  enter(room) {
    // A character that is still being made is in no room, so there is nothing to map.
    if (room.num === 0) {
      this.stop();
      this.#leave();
      return;
    }
    this.#atlas.enter(room);
    this.#roomMap.draw();
    element("place", HTMLElement).textContent = room.name;
    const buttons = this.#exits.map((exit) =>
      commandButton(isCountry(room) ? exit.toUpperCase() : wordFor(exit), commandFor(exit)),
    );
    refill(element("exits", HTMLElement), buttons);
    if (!isCountry(room)) {
      this.#fieldMap.show(undefined);
      this.#walker.arrived(String(room.num));
    }
  }

  /** @param {Field} field */
  survey(field) {
    this.#fieldMap.show(field);
    this.#walker.arrived(`${field.x},${field.y}`);
  }

  clear() {
    this.stop();
    this.#atlas.replace([]);
    this.#leave();
  }

  #leave() {
    this.#atlas.here = undefined;
    this.#roomMap.clear();
    this.#fieldMap.show(undefined);
    element("place", HTMLElement).replaceChildren();
    element("exits", HTMLElement).replaceChildren();
  }

  stop() {
    this.#walker.stop();
  }

  /** @param {number} room */
  #walkToRoom(room) {
    const route = this.#atlas.route(room);
    if (route.length === 0 && room !== this.#atlas.here?.num) {
      this.#notice("You know no way there from here.");
    }
    this.#walker.walk(route.map(({ exit, to }) => ({ command: commandFor(exit), to: String(to) })));
  }

  /**
   * Goes straight, since only the server knows what can be crossed.
   *
   * @param {Point} cell
   */
  #walkToCell(cell) {
    let { x, y } = this.#fieldMap.field ?? cell;
    const steps = [];
    for (let exit; (exit = towards({ x: cell.x - x, y: y - cell.y })); ) {
      x += Math.sign(cell.x - x);
      y += Math.sign(cell.y - y);
      steps.push({ command: commandFor(exit), to: `${x},${y}` });
    }
    this.#walker.walk(steps);
  }
}
