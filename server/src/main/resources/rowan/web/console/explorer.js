/** @import { App, Entity, Mention, Route } from "./shapes.js" */
import { element, html } from "../dom.js";
import { box, counted, form, labelled, offer, quietButton, redraw } from "./forms.js";
import { addressOf, currentRoute, inExplorer, link, onMap } from "./route.js";
import { STRUCTURAL, componentForm } from "./sheets.js";

const TYPING_MS = 200;
const FIRST = ["room", "portal", "name", "description", "position"];

/** Finds entities, and shows one as a form for each of its components. */
export class Explorer {
  #words = element("search-words", HTMLInputElement);
  #zone = element("search-zone", HTMLSelectElement);
  #component = element("search-component", HTMLSelectElement);
  #sheet = element("entity", HTMLElement);
  #timer = 0;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const search = element("search", HTMLFormElement);
    search.addEventListener("submit", (event) => event.preventDefault());
    search.addEventListener("input", () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => app.watch(this.#search()), TYPING_MS);
    });
    element("new-thing", HTMLElement).append(thingForm(app));
  }

  /** @param {Route} route */
  async show({ key }) {
    const { welcome, registry } = this.#app;
    const zones = welcome.zones.filter(({ is_mine }) => is_mine);
    offer(this.#zone, [["", "Any"], ...zones.map(({ name }) => choice(name))]);
    offer(this.#component, [["", "Any"], ...registry.map(({ name }) => choice(name))]);
    const [entity] = await Promise.all([key ? this.#app.ask("entity", { key }) : null, this.#search()]);
    const absent = key ? `Nothing has the key ${key}.` : "Choose an entity to see and change its components.";
    redraw(this.#sheet, key ?? "", entity ? this.#describe(entity) : [html("p", { class: "note blank" }, absent)]);
  }

  async #search() {
    const values = { words: this.#words.value.trim(), zone: this.#zone.value, component: this.#component.value };
    /** @type {{total: number, entities: Mention[]}} */
    const { total, entities } = await this.#app.ask("search", values);
    const shown = entities.length < total ? `The first ${entities.length} of ` : "";
    element("found-count", HTMLElement).textContent = shown + counted(total, "entity", "entities");
    const chosen = currentRoute().key;
    const items = entities.map(({ key, name }) => {
      const item = link(inExplorer(key), name ?? "", html("code", {}, key));
      Object.assign(item, { id: `found-${key}`, ariaCurrent: key === chosen ? "true" : null });
      return html("li", {}, item);
    });
    redraw(element("found", HTMLElement), addressOf(values), items);
  }

  /** @param {Entity} entity */
  #describe(entity) {
    const app = this.#app;
    const { key, version, live, defined } = entity;
    const all = { ...defined, ...live };
    const rank = (/** @type {string} */ name) => (FIRST.includes(name) ? FIRST.indexOf(name) : FIRST.length);
    const held = app.registry.filter(({ name }) => Object.hasOwn(all, name));
    const facts = [
      entity.source ? `Defined in ${entity.source}.` : "Defined outside any file.",
      entity.exists ? "" : "Play has destroyed it.",
      entity.is_mine ? "" : "Its zone is not granted to you, so this is only what players see.",
    ];
    const remove = () => app.press({ operation: "remove", arguments: { key }, version }, `Destroyed ${key}.`);
    const contents = entity.contents.map((held) => html("li", {}, link(inExplorer(held.key), held.name ?? held.key)));
    return [
      html(
        "div",
        { class: "heading" },
        html("h2", {}, String(all.room?.title ?? all.name?.name ?? key)),
        all.room ? link(onMap(key), "Show on the map") : "",
        entity.is_mine ? quietButton("Destroy", `Destroy ${key}`, remove) : "",
      ),
      html("p", { class: "note" }, html("code", {}, key), " · ", facts.join(" ")),
      contents.length > 0 ? html("ul", { class: "chips", "aria-label": "Contents" }, ...contents) : "",
      ...held
        .sort((one, other) => rank(one.name) - rank(other.name))
        .map((component) => componentForm(app, entity, component, false)),
      entity.is_mine ? this.#attacher(entity, [...Object.keys(all), ...STRUCTURAL]) : "",
    ];
  }

  /**
   * @param {Entity} entity
   * @param {string[]} barred
   */
  #attacher(entity, barred) {
    const open = this.#app.registry.filter(({ name, is_mine }) => is_mine && !barred.includes(name));
    const select = Object.assign(document.createElement("select"), { id: "attach" });
    offer(select, [["", "Choose…"], ...open.map(({ name }) => choice(name))]);
    const slot = html("div", {});
    select.addEventListener("change", () => {
      const component = open.find(({ name }) => name === select.value);
      slot.replaceChildren(component ? componentForm(this.#app, entity, component, true) : "");
      slot.scrollIntoView({ block: "nearest" });
    });
    return html("div", { class: "attacher" }, labelled("Attach a component", select), slot);
  }
}

/**
 * @param {string} name
 * @returns {[string, string]}
 */
function choice(name) {
  return [name, name];
}

/** @param {App} app */
function thingForm(app) {
  const name = box("input", { required: "", maxlength: 200, placeholder: "a flour sack" });
  const key = box("input", { required: "", class: "key", placeholder: "mill/sack" });
  const place = box("input", { class: "key", placeholder: "nowhere" });
  const children = [labelled("Name", name), labelled("Key", key), labelled("Place", place)];
  const made = form("create", [...children, html("button", { class: "deed" }, "Create")], async () => {
    const values = { name: name.value, key: key.value.trim(), place: place.value.trim() };
    await app.build({ operation: "thing", arguments: values, version: null }, `Created ${values.key}.`, inExplorer);
    made.reset();
  });
  return made;
}
