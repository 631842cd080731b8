/** @import { Atlas } from "./atlas.js" */
/** @import { Point } from "./directions.js" */
/** @import { Room } from "./protocol.js" */
import { COMPASS, wordFor } from "./directions.js";
import { element, html, svg } from "./dom.js";
import { layOut } from "./layout.js";

const CELL = { x: 92, y: 60 };
const BOX = { x: 76, y: 36 };
const MARGIN = 30;
const LETTERS_ON_A_LINE = 12;
const ZOOMS = [0.3, 0.5, 0.75, 1, 1.3];

/** The map of seen rooms, and its list of places to walk to. */
export class RoomMap {
  #frame = element("map", SVGSVGElement);
  #sheet = svg("g", { class: "sheet" });
  #destination = element("destination", HTMLSelectElement);
  #zoom = ZOOMS.indexOf(1);
  /** @type {Map<number, Point>} in pixels */
  #drawn = new Map();
  #atlas;

  /**
   * @param {Atlas} atlas
   * @param {(room: number) => void} walkTo
   */
  constructor(atlas, walkTo) {
    this.#atlas = atlas;
    // The inner element puts the origin in the middle, whatever the panel's size.
    this.#frame.append(svg("svg", { x: "50%", y: "50%" }, this.#sheet));
    new ResizeObserver(() => this.#pan()).observe(element("chart", HTMLElement));
    this.#sheet.addEventListener("click", ({ target }) => {
      const room = target instanceof Element && target.closest("[data-room]");
      if (room) {
        walkTo(Number(room.getAttribute("data-room")));
      }
    });
    element("walk", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#destination.value) {
        walkTo(Number(this.#destination.value));
      }
    });
    element("zoom-in", HTMLButtonElement).addEventListener("click", () => this.#zoomBy(1));
    element("zoom-out", HTMLButtonElement).addEventListener("click", () => this.#zoomBy(-1));
  }

  clear() {
    this.#drawn.clear();
    this.#sheet.replaceChildren();
    this.#destination.replaceChildren();
  }

  draw() {
    const { here, rooms } = this.#atlas;
    if (!here) {
      return;
    }
    this.#place(layOut(rooms, here.num), here.num);
    const boxes = [...this.#drawn].map(([num, at]) => box(num, rooms.get(num), at, num === here.num));
    this.#sheet.replaceChildren(...this.#ways(), ...boxes);
    this.#pan();
    this.#listDestinations();
  }

  /**
   * Leaves the player's room where it was drawn before, so that the map glides to it.
   *
   * @param {Map<number, Point>} cells
   * @param {number} here
   */
  #place(cells, here) {
    const anchor = this.#drawn.get(here) ?? { x: 0, y: 0 };
    const centre = cells.get(here) ?? { x: 0, y: 0 };
    this.#drawn = new Map();
    for (const [num, { x, y }] of cells) {
      this.#drawn.set(num, { x: anchor.x + (x - centre.x) * CELL.x, y: anchor.y + (y - centre.y) * CELL.y });
    }
  }

  #ways() {
    /** @type {Map<string, SVGElement>} one for each pair of rooms */
    const ways = new Map();
    for (const [num, from] of this.#drawn) {
      for (const [exit, other] of Object.entries(this.#atlas.rooms.get(num)?.exits ?? {})) {
        const to = this.#drawn.get(other);
        const pair = [num, other].sort().join();
        const isFromHere = num === this.#atlas.here?.num;
        if (to && other !== num && (isFromHere || !ways.has(pair))) {
          ways.set(pair, way(from, to, exit, isFromHere));
        }
      }
    }
    return ways.values();
  }

  /** @param {number} steps */
  #zoomBy(steps) {
    this.#zoom = Math.max(0, Math.min(ZOOMS.length - 1, this.#zoom + steps));
    this.#pan();
  }

  /** Centres on the player, unless that would leave empty space on one side and hide rooms on the other. */
  #pan() {
    const here = this.#drawn.get(this.#atlas.here?.num ?? NaN);
    if (!here) {
      return;
    }
    const scale = ZOOMS[this.#zoom] ?? 1;
    const centre = (/** @type {"x" | "y"} */ axis, /** @type {number} */ pixels) => {
      const all = [...this.#drawn.values()].map((at) => at[axis]);
      const reach = Math.max(0, (pixels / 2 - MARGIN) / scale - BOX[axis] / 2);
      const [low, high] = [Math.min(...all) + reach, Math.max(...all) - reach];
      return low > high ? (low + high) / 2 : Math.max(low, Math.min(high, here[axis]));
    };
    const [x, y] = [centre("x", this.#frame.clientWidth), centre("y", this.#frame.clientHeight)];
    this.#sheet.style.transform = `scale(${scale}) translate(${-x}px, ${-y}px)`;
  }

  #listDestinations() {
    const chosen = this.#destination.value;
    const options = [...this.#atlas.reach()].flatMap(([num, { steps }]) => {
      const name = this.#atlas.rooms.get(num)?.name;
      const label = `${name}, ${steps} ${steps === 1 ? "step" : "steps"}`;
      return name && steps > 0 ? [new Option(label, String(num), false, String(num) === chosen)] : [];
    });
    this.#destination.replaceChildren(html("option", { value: "" }, "Walk to…"), ...options);
  }
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {string} exit
 * @param {boolean} isFromHere
 */
function way(from, to, exit, isFromHere) {
  const isLevel = COMPASS.has(exit);
  const line = svg("path", { d: `M${from.x} ${from.y}L${to.x} ${to.y}`, class: isLevel ? "way" : "way stair" });
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, class: "way-name" };
  return isFromHere && !isLevel ? svg("g", {}, line, svg("text", middle, wordFor(exit))) : line;
}

/**
 * @param {number} num
 * @param {Room | undefined} room
 * @param {Point} at
 * @param {boolean} isHere
 */
function box(num, room, at, isHere) {
  const place = { "data-room": num, transform: `translate(${at.x} ${at.y})` };
  const title = svg("title", {}, room?.name ?? "Not yet seen");
  if (!room) {
    const target = svg("circle", { r: 22, class: "target" });
    return svg("g", { ...place, class: "room unseen" }, title, target, svg("circle", { r: 9 }), svg("text", {}, "?"));
  }
  const kinds = ["room", ...room.details.filter((detail) => ["dark", "country"].includes(detail))];
  const lines = labelOf(room.name);
  return svg(
    "g",
    { ...place, class: [...kinds, isHere ? "here" : ""].join(" ") },
    title,
    svg("rect", { x: -BOX.x / 2, y: -BOX.y / 2, width: BOX.x, height: BOX.y }),
    ...lines.map((line, index) => svg("text", { y: (index - (lines.length - 1) / 2) * 12 }, line)),
  );
}

/**
 * @param {string} name
 * @returns {string[]} at most two lines that fit a box
 */
export function labelOf(name) {
  const [first = "", ...rest] = name.match(new RegExp(`\\S.{0,${LETTERS_ON_A_LINE - 1}}(?=\\s|$)|\\S+`, "gu")) ?? [];
  return [first, rest.join(" ")]
    .filter(Boolean)
    .map((line) => [...line])
    .map((line) => (line.length > LETTERS_ON_A_LINE + 1 ? [...line.slice(0, LETTERS_ON_A_LINE - 1), "…"] : line))
    .map((line) => line.join(""));
}
