/** @import { Point } from "../directions.js" */
/** @import { Exit, Place, Zone } from "./shapes.js" */
import { COMPASS, wordFor } from "../directions.js";
import { element, svg } from "../dom.js";
import { labelOf } from "../map.js";
import { layOutZone } from "./islands.js";

const CELL = { x: 116, y: 76 };
const BOX = { x: 78, y: 36 };
const ZOOM = { least: 0.1, legible: 0.9, fitted: 1.4, most: 2.5, step: 1.3 };
const DRAG_PIXELS = 4;
const ARROWS = new Map([["ArrowUp", "n"], ["ArrowRight", "e"], ["ArrowDown", "s"], ["ArrowLeft", "w"]]);

/** A zone as a graph that can be dragged and zoomed. */
export class Chart {
  #paper = element("paper", HTMLElement);
  #sheet = svg("g", {});
  /** @type {Map<number, Point>} */
  #cells = new Map();
  /** @type {Place[]} */
  #rooms = [];
  /** @type {Place | undefined} */
  #chosen;
  #name = "";
  #centre = { x: 0, y: 0 };
  #scale = 1;
  #choose;

  /**
   * @param {(room: Place) => void} choose
   * @param {(direction: string, neighbour: Place | undefined) => void} dig
   */
  constructor(choose, dig) {
    this.#choose = choose;
    this.#paper.append(svg("svg", { "aria-hidden": "true" }, svg("svg", { x: "50%", y: "50%" }, this.#sheet)));
    let dragged = 0;
    this.#paper.addEventListener("pointerdown", () => (dragged = 0));
    this.#paper.addEventListener("pointermove", ({ buttons, movementX, movementY }) => {
      if (buttons === 1) {
        dragged += Math.hypot(movementX, movementY);
        this.#pan({ x: this.#centre.x - movementX / this.#scale, y: this.#centre.y - movementY / this.#scale });
      }
    });
    this.#paper.addEventListener("click", ({ target }) => {
      const hit = dragged < DRAG_PIXELS && target instanceof Element ? target.closest("[data-room]") : null;
      const room = this.#rooms.find(({ num }) => String(num) === hit?.getAttribute("data-room"));
      const direction = hit?.getAttribute("data-dig");
      if (direction) {
        dig(direction, room);
      } else if (room) {
        choose(room);
      }
    });
    this.#paper.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.#pan(this.#centre, this.#scale * ZOOM.step ** (-event.deltaY / 200));
    }, { passive: false });
    this.#paper.addEventListener("keydown", (event) => this.#step(event));
    element("zoom-in", HTMLElement).addEventListener("click", () => this.#pan(this.#centre, this.#scale * ZOOM.step));
    element("zoom-out", HTMLElement).addEventListener("click", () => this.#pan(this.#centre, this.#scale / ZOOM.step));
    element("zoom-fit", HTMLElement).addEventListener("click", () => this.#fit(ZOOM.least));
  }

  /**
   * @param {string} name
   * @param {Zone} zone
   * @param {Place | undefined} chosen
   */
  draw(name, zone, chosen) {
    const anchor = this.#chosen;
    const before = this.#at(anchor?.num);
    this.#cells = layOutZone(zone);
    this.#rooms = zone.rooms;
    this.#chosen = chosen;
    const pairs = Map.groupBy(zone.exits, ({ room, destination }) => [room, destination].sort().join());
    this.#sheet.replaceChildren(
      ...[...pairs.values()].map((exits) => this.#way(exits)),
      ...zone.rooms.map((room) => this.#box(room)),
      ...(chosen && zone.is_mine ? this.#handles(chosen, zone.exits) : []),
    );
    if (name !== this.#name) {
      this.#name = name;
      this.#fit(ZOOM.legible);
    } else if (anchor && this.#cells.has(anchor.num)) {
      // A new room can shift every cell, so keep the selected one in the same place on screen.
      const after = this.#at(anchor.num);
      this.#pan({ x: this.#centre.x + after.x - before.x, y: this.#centre.y + after.y - before.y });
    }
    const { x, y } = this.#at(chosen?.num);
    const isBeyond = (/** @type {number} */ offset, /** @type {number} */ pixels) =>
      (Math.abs(offset) + BOX.x / 2) * this.#scale > pixels / 2;
    const { clientWidth, clientHeight } = this.#paper;
    if (isBeyond(x - this.#centre.x, clientWidth) || isBeyond(y - this.#centre.y, clientHeight)) {
      this.#pan({ x, y });
    }
  }

  /** @param {number | undefined} num */
  #at(num) {
    const { x, y } = this.#cells.get(num ?? NaN) ?? { x: 0, y: 0 };
    return { x: x * CELL.x, y: y * CELL.y };
  }

  /** @param {number} least */
  #fit(least) {
    const points = [...this.#cells.keys()].map((num) => this.#at(num));
    const [x, y] = [Math.max(0, ...points.map((at) => at.x)), Math.max(0, ...points.map((at) => at.y))];
    const scale = Math.min(this.#paper.clientWidth / (x + 1.4 * CELL.x), this.#paper.clientHeight / (y + 1.4 * CELL.y));
    this.#pan({ x: x / 2, y: y / 2 }, Math.max(least, Math.min(ZOOM.fitted, scale)));
  }

  /** @param {Point} centre */
  #pan(centre, scale = this.#scale) {
    this.#centre = centre;
    this.#scale = Math.max(ZOOM.least, Math.min(ZOOM.most, scale));
    this.#sheet.setAttribute("transform", `scale(${this.#scale}) translate(${-centre.x} ${-centre.y})`);
  }

  /** @param {KeyboardEvent} event */
  #step(event) {
    const step = COMPASS.get(ARROWS.get(event.key) ?? "");
    if (!step || event.altKey) {
      return;
    }
    event.preventDefault();
    const here = this.#at(this.#chosen?.num);
    const [nearest] = this.#rooms
      .filter((room) => !room.is_beyond)
      .map((room) => ({ room, x: this.#at(room.num).x - here.x, y: this.#at(room.num).y - here.y }))
      .map(({ room, x, y }) => ({ room, ahead: x * step.x + y * step.y, aside: Math.abs(x * step.y + y * step.x) }))
      .filter(({ ahead }) => ahead > 0)
      .sort((one, other) => one.ahead + 3 * one.aside - other.ahead - 3 * other.aside);
    if (nearest) {
      this.#choose(nearest.room);
    }
  }

  /** @param {Exit[]} exits all that join one pair of rooms */
  #way(exits) {
    const exit = exits.find(({ room }) => room === this.#chosen?.num) ?? /** @type {Exit} */ (exits[0]);
    const [from, to] = [this.#at(exit.room), this.#at(exit.destination)];
    const isChosen = [exit.room, exit.destination].includes(this.#chosen?.num ?? NaN);
    const isLevel = COMPASS.has(exit.short);
    const kinds = ["way", isLevel ? "" : "stair", exits.some(({ is_enabled }) => is_enabled) ? "" : "shut"];
    const line = svg("path", { d: `M${from.x} ${from.y}L${to.x} ${to.y}`, class: kinds.join(" ") });
    const way = svg("g", { class: isChosen ? "near" : "" }, line);
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    // The exits of a room outside the zone are not loaded, so an exit to it cannot be marked as one-way.
    const isKnown = this.#rooms.some(({ num, is_beyond }) => num === exit.destination && !is_beyond);
    if (isKnown && exits.every(({ room }) => room === exit.room)) {
      const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
      const transform = `translate(${middle.x} ${middle.y}) rotate(${angle})`;
      way.append(svg("path", { d: "M-5-4L5 0L-5 4z", class: "arrow", transform }));
      middle.y -= 10;
    }
    if (!isLevel && exit.room === this.#chosen?.num) {
      way.append(svg("text", { ...middle, class: "way-name" }, exit.direction));
    }
    return way;
  }

  /** @param {Place} room */
  #box(room) {
    const { x, y } = this.#at(room.num);
    const kinds = ["room", room.is_beyond ? "beyond" : "", room === this.#chosen ? "here" : ""];
    const lines = labelOf(room.title);
    const badge = { class: "badge", transform: `translate(${BOX.x / 2 - 12} ${-BOX.y / 2 - 1})` };
    return svg(
      "g",
      { class: kinds.join(" "), "data-room": room.num, transform: `translate(${x} ${y})` },
      svg("title", {}, `${room.title} (${room.key ?? "no key"})`),
      svg("rect", { x: -BOX.x / 2, y: -BOX.y / 2, width: BOX.x, height: BOX.y }),
      ...lines.map((line, index) => svg("text", { y: (index - (lines.length - 1) / 2) * 12 }, line)),
      room.players > 0 ? svg("g", badge, svg("circle", { r: 6.5 }), svg("text", {}, String(room.players))) : "",
    );
  }

  /**
   * A button at each point of the compass that has no exit. It digs, or links to the room that is drawn there.
   *
   * @param {Place} room
   * @param {Exit[]} exits
   */
  #handles(room, exits) {
    const from = this.#at(room.num);
    return [...COMPASS]
      .filter(([short]) => !exits.some((exit) => exit.room === room.num && exit.short === short))
      .map(([short, step]) => {
        const there = { x: from.x + step.x * CELL.x, y: from.y + step.y * CELL.y };
        const other = this.#rooms.find(({ num }) => this.#at(num).x === there.x && this.#at(num).y === there.y);
        const transform = `translate(${from.x + step.x * (BOX.x / 2 + 10)} ${from.y + step.y * (BOX.y / 2 + 10)})`;
        return svg(
          "g",
          { class: "handle", "data-dig": wordFor(short), "data-room": other?.num ?? "", transform },
          svg("title", {}, other ? `Link ${wordFor(short)} to ${other.title}` : `Dig ${wordFor(short)}`),
          svg("circle", { r: 7 }),
          svg("path", { d: "M-3 0h6M0-3v6" }),
        );
      });
  }
}
