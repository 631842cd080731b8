/** @import { Item } from "./protocol.js" */
import { actionsFor } from "./actions.js";
import { commandButton, element, html, refill } from "./dom.js";

const LISTS = new Map([
  ["room", "here"],
  ["inv", "pack"],
]);

/** The lists of what is in the room and what is carried. */
export class Things {
  /** @type {Map<string, Item[]>} */
  #items = new Map();
  #self = "";
  /** @type {string[]} */
  #verbs = [];

  /** @param {string[]} verbs only these get buttons */
  offer(verbs) {
    this.#verbs = verbs;
    this.#items.forEach((items, location) => this.show({ location, items }));
  }

  /** @param {string} name the player's own, which the room's list includes */
  leaveOut(name) {
    if (name !== this.#self) {
      this.#self = name;
      this.show({ location: "room", items: this.#items.get("room") ?? [] });
    }
  }

  clear() {
    this.#self = "";
    this.#items.clear();
    LISTS.forEach((id) => element(id, HTMLElement).replaceChildren());
  }

  get names() {
    return [...this.#items.values()].flat().map((item) => item.name);
  }

  /** @param {{location: string, item: Item}} change an item that is new, or has changed */
  put({ location, item }) {
    this.show({ location, items: withItem(this.#items.get(location) ?? [], item) });
  }

  /** @param {{location: string, item: Item}} change */
  remove({ location, item }) {
    this.show({ location, items: withoutItem(this.#items.get(location) ?? [], item) });
  }

  /** @param {{location: string, items: Item[]}} list */
  show({ location, items }) {
    const id = LISTS.get(location);
    if (!id) {
      return;
    }
    this.#items.set(location, items);
    /** @type {Map<string, {item: Item, count: number}>} */
    const kinds = new Map();
    for (const item of items.filter(({ name, attrib }) => name !== this.#self || !attrib?.includes("p"))) {
      const key = `${item.attrib} ${item.name}`;
      const kind = kinds.get(key) ?? { item, count: 0 };
      kind.count++;
      kinds.set(key, kind);
    }
    const rows = [...kinds.values()].map(({ item, count }) => row(location, item, count, this.#verbs));
    refill(element(id, HTMLElement), rows);
  }
}

/**
 * @param {Item[]} items in order of their ids, as is the result
 * @param {Item} item takes the place of any with its id
 */
export function withItem(items, item) {
  return [...withoutItem(items, item), item].sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
}

/**
 * @param {Item[]} items
 * @param {Item} item
 */
export function withoutItem(items, item) {
  return items.filter(({ id }) => id !== item.id);
}

/**
 * @param {string} location
 * @param {Item} item
 * @param {number} count
 * @param {string[]} verbs
 */
function row(location, item, count, verbs) {
  const button = (/** @type {string} */ label, /** @type {string} */ verb, spoken = label) =>
    commandButton(label, `${verb} #${item.id}`, `${spoken} ${item.name}`);
  const has = (/** @type {string} */ letter) => item.attrib?.includes(letter);
  const note = [count > 1 && `×${count}`, has("w") && "worn", has("l") && "in hand"].filter(Boolean).join(" ");
  const actions = actionsFor(location, item, verbs).map(({ verb, label = verb }) => button(label, verb));
  return html(
    "li",
    { class: has("p") ? "person" : has("m") ? "creature" : "" },
    button(item.name, "examine", "examine"),
    html("span", { class: "note" }, note),
    html("span", { class: "actions" }, ...actions),
  );
}
