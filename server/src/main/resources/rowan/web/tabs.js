import { element, html } from "./dom.js";
import { remembered } from "./storage.js";

const NONE = "none";
/** The server's panel that fills each part of the page. */
const SOURCES = {
  "map-panel": "room",
  exits: "room",
  "here-panel": "contents",
  "pack-panel": "inventory",
  "quests-panel": "quests",
  "chat-panel": "chat",
  vitals: "status",
};

/** Chooses the one panel that a narrow window has room for. A wide one shows them all. */
export class Tabs {
  #builtIn = [...element("tabs", HTMLElement).querySelectorAll("button")];
  /** @type {HTMLElement[]} */
  #buttons = this.#builtIn;
  #extra = "[]";
  #chosen = remembered("localStorage", "panel");

  constructor() {
    this.#buttons.forEach((button) => this.#listenTo(button));
    this.#open(this.#chosen.get() || "map-panel");
  }

  /** @param {{id: string, title: string}[]} panels those of the game's own that are on show */
  setExtra(panels) {
    if (this.#extra !== JSON.stringify(panels)) {
      this.#extra = JSON.stringify(panels);
      this.#buttons.slice(this.#builtIn.length).forEach((button) => button.remove());
      const added = panels.map(({ id, title }) => html("button", { type: "button", "aria-controls": id }, title));
      added.forEach((button) => this.#listenTo(button));
      element("tabs", HTMLElement).append(...added);
      this.#buttons = [...this.#builtIn, ...added];
      this.#open(this.#chosen.get() || "map-panel");
    }
  }

  /** @param {string[]} panels those that the game has. What the others would fill is hidden. */
  offer(panels) {
    for (const [id, source] of Object.entries(SOURCES)) {
      element(id, HTMLElement).hidden = !panels.includes(source);
    }
    // It keeps its space, which lays out the header.
    element("place", HTMLElement).style.visibility = panels.includes("room") ? "" : "hidden";
    this.#buttons.forEach((button) => (button.hidden = panelOf(button).hidden));
  }

  /** @param {string} id a panel with something new in it */
  flag(id) {
    const button = this.#buttons.find((each) => panelOf(each).id === id);
    button?.classList.toggle("unread", button.ariaExpanded !== "true");
  }

  unflag() {
    this.#buttons.forEach((button) => button.classList.remove("unread"));
  }

  /** @param {HTMLElement} button */
  #listenTo(button) {
    button.addEventListener("click", () => this.#open(button.ariaExpanded === "true" ? NONE : panelOf(button).id));
  }

  /** @param {string} id */
  #open(id) {
    this.#chosen.set(id);
    for (const button of this.#buttons) {
      const panel = panelOf(button);
      button.ariaExpanded = String(panel.classList.toggle("open", panel.id === id));
      if (panel.id === id) {
        button.classList.remove("unread");
      }
    }
  }
}

/** @param {HTMLElement} button */
function panelOf(button) {
  return element(button.getAttribute("aria-controls") ?? "", HTMLElement);
}
