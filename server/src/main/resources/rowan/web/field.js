/** @import { Point } from "./directions.js" */
/** @import { Field } from "./protocol.js" */
import { element, html, svg } from "./dom.js";

const CELL = 24;
/** Drawings for the symbols that builders customarily use. Any other is shown as it is. */
const TERRAINS = new Map([
  ["~", { kind: "water", path: "M-8-3q2-3 4 0t4 0t4 0M-4 5q2-3 4 0t4 0t4 0" }],
  [".", { kind: "grass", path: "M-3 2l-1-3M0 2v-3" }],
  [",", { kind: "grass", path: "M-3 3l-1-4M0 3v-5M3 3l1-4" }],
  ['"', { kind: "reeds", path: "M-7 6h14M0 6v-12M-3 6l-2-9M3 6l2-9" }],
  ["#", { kind: "thicket", path: "M-7 5a4 4 0 0 1 2-7a5 5 0 0 1 10 0a4 4 0 0 1 2 7zM0 5v4" }],
  ["=", { kind: "road", path: "M-9-4h7M2-4h7M-5 4h10" }],
  ["^", { kind: "road", path: "M-9 6l6-11l6 11M1 2l3-5l5 9" }],
]);

/** The map of open country, which takes the place of the map of rooms. */
export class FieldMap {
  #drawing = element("field", SVGSVGElement);
  /** @type {Field | undefined} */
  field;

  /** @param {(cell: Point) => void} walkTo in the country's own coordinates, where y grows northwards */
  constructor(walkTo) {
    this.#drawing.addEventListener("click", ({ target }) => {
      const cell = target instanceof Element && target.closest("[data-x]");
      if (cell) {
        walkTo({ x: Number(cell.getAttribute("data-x")), y: Number(cell.getAttribute("data-y")) });
      }
    });
  }

  /** @param {Field | undefined} field none among rooms */
  show(field) {
    this.field = field;
    element("country", HTMLElement).hidden = !field;
    element("chart", HTMLElement).hidden = !!field;
    if (field) {
      this.#draw(field);
      const keys = Object.entries(field.legend).map(([symbol, meaning]) => key(symbol, meaning));
      element("legend", HTMLElement).replaceChildren(...keys);
    } else {
      this.#drawing.removeAttribute("viewBox");
      this.#drawing.replaceChildren();
      element("legend", HTMLElement).replaceChildren();
    }
  }

  /** @param {Field} field */
  #draw({ x, y, rows, legend }) {
    const grid = rows.map((row) => [...row]);
    const playerRow = grid.findIndex((row) => row.includes("@"));
    const playerColumn = grid[playerRow]?.indexOf("@") ?? 0;
    const cell = (/** @type {string} */ symbol, /** @type {number} */ column, /** @type {number} */ row) => {
      const place = { "data-x": x + column - playerColumn, "data-y": y - row + playerRow };
      const title = svg("title", {}, symbol === "@" ? "You" : (legend[symbol] ?? ""));
      return svg("g", { ...place, transform: `translate(${column * CELL} ${row * CELL})` }, title, tile(symbol));
    };
    // The player stays in the middle, even at the country's edge.
    const lastColumn = (grid[0]?.length ?? 1) - 1;
    const sight = Math.max(2, playerRow, playerColumn, grid.length - 1 - playerRow, lastColumn - playerColumn) + 0.5;
    const view = [playerColumn - sight, playerRow - sight, 2 * sight, 2 * sight];
    this.#drawing.setAttribute("viewBox", view.map((cells) => cells * CELL).join(" "));
    this.#drawing.replaceChildren(
      ...grid.flatMap((symbols, row) => symbols.flatMap((symbol, at) => (symbol === " " ? [] : cell(symbol, at, row)))),
    );
  }
}

/** @param {string} symbol */
function tile(symbol) {
  const ground = svg("rect", { x: -CELL / 2, y: -CELL / 2, width: CELL, height: CELL });
  const terrain = TERRAINS.get(symbol);
  if (terrain) {
    return svg("g", { class: `tile ${terrain.kind}` }, ground, svg("path", { d: terrain.path }));
  }
  if (!/[\p{L}@>?]/u.test(symbol)) {
    return svg("g", { class: "tile" }, ground, svg("text", {}, symbol));
  }
  const kind = symbol === "@" ? "player" : symbol === ">" ? "gateway" : "mark";
  return svg("g", { class: `tile ${kind}` }, ground, svg("circle", { r: 9 }), svg("text", {}, symbol));
}

/**
 * @param {string} symbol
 * @param {string} meaning
 */
function key(symbol, meaning) {
  const viewBox = `${-CELL / 2} ${-CELL / 2} ${CELL} ${CELL}`;
  return html("li", {}, svg("svg", { viewBox, "aria-hidden": "true" }, tile(symbol)), meaning);
}
