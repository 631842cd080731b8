/** @import { PanelRow, TextPanel } from "./protocol.js" */
/** @import { Tabs } from "./tabs.js" */
import { element, html, refill } from "./dom.js";

/** The panels that a game has declared for itself: a title, and rows of text. */
export class TextPanels {
  #tabs;
  /** @type {Map<string, {section: HTMLElement, panel: TextPanel}>} Kept while off, as the server repeats nothing. */
  #known = new Map();
  /** @type {string[]} */
  #offered = [];

  /** @param {Tabs} tabs */
  constructor(tabs) {
    this.#tabs = tabs;
  }

  /** @param {string[]} names the panels that the game has */
  offer(names) {
    this.#offered = names;
    this.#arrange();
  }

  /**
   * @param {string} name
   * @param {TextPanel} panel
   */
  show(name, panel) {
    const id = `panel-${name}`;
    const section = this.#known.get(name)?.section ?? newSection(id);
    this.#known.set(name, { section, panel });
    element(`${id}-title`, HTMLElement).textContent = panel.title;
    refill(element(`${id}-rows`, HTMLElement), panel.rows.map(row));
    this.#arrange();
  }

  clear() {
    this.#known.forEach(({ section }) => section.remove());
    this.#known.clear();
    this.#arrange();
  }

  #arrange() {
    const parent = element("text-panels", HTMLElement);
    const sorted = [...this.#known].sort(
      ([a, one], [b, other]) => one.panel.order - other.panel.order || (a < b ? -1 : 1),
    );
    sorted.forEach(([name, { section, panel }], index) => {
      section.hidden = panel.rows.length === 0 || !this.#offered.includes(name);
      // Moving an element takes the focus from it.
      if (parent.children[index] !== section) {
        parent.insertBefore(section, parent.children[index] ?? null);
      }
    });
    const shown = sorted.map(([, known]) => known).filter(({ section }) => !section.hidden);
    this.#tabs.setExtra(shown.map(({ section, panel }) => ({ id: section.id, title: panel.title })));
  }
}

/** @param {string} id */
function newSection(id) {
  const title = `${id}-title`;
  const rows = html("ul", { id: `${id}-rows`, class: "rows", tabindex: 0, "aria-labelledby": title });
  const section = html("section", { id, class: "panel", "aria-labelledby": title }, html("h2", { id: title }), rows);
  element("text-panels", HTMLElement).append(section);
  return section;
}

/** @param {PanelRow} row */
function row({ label, value, command }) {
  const name = command
    ? html("button", { type: "button", "data-command": command, title: command }, label || command)
    : html("span", {}, label);
  return html("li", {}, name, " ", html("span", { class: "value" }, value));
}
