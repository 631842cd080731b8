/** @import { App, Entity, Route, Zone } from "./shapes.js" */
import { element } from "../dom.js";
import { Chart } from "./chart.js";
import { counted, offer, redraw } from "./forms.js";
import { fillDigForm, newRoom, roomSheet } from "./room.js";
import { addressOf, onMap } from "./route.js";

/** A zone's map, and the panel of the selected room. */
export class ZoneView {
  #zones = element("zone", HTMLSelectElement);
  #rooms = element("room", HTMLSelectElement);
  #chart = new Chart(({ key }) => key && go(onMap(key)), fillDigForm);
  #requestNumber = 0;
  #address = "";
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#zones.addEventListener("change", () => go({ view: "map", zone: this.#zones.value }));
    this.#rooms.addEventListener("change", () => go(onMap(this.#rooms.value)));
  }

  /** @param {Route} route */
  async show(route) {
    const requestNumber = ++this.#requestNumber;
    const app = this.#app;
    const { zones } = app.welcome;
    const name = route.zone ?? zones[0]?.name ?? "";
    /** @type {Zone} */
    const zone = await app.ask("zone", { zone: name, room: route.room });
    const own = zone.rooms.filter((room) => !room.is_beyond);
    const chosen = own.find(({ key }) => key === route.room) ?? own[0];
    /** @type {Entity | null} */
    const entity = chosen ? await app.ask("entity", { key: chosen.key }) : null;
    if (requestNumber !== this.#requestNumber) {
      return;
    }
    const byTitle = own.toSorted((one, other) => one.title.localeCompare(other.title, "en", { numeric: true }));
    offer(this.#zones, zones.map((each) => [each.name, each.name + (each.is_mine ? "" : " (read only)")]), name);
    offer(this.#rooms, byTitle.map(({ key, title }) => [key ?? "", title]), chosen?.key ?? "");
    const part = own.length < zone.total ? `${own.length} of ` : "";
    element("extent", HTMLElement).textContent =
      `${part}${counted(zone.total, "room")}, ${counted(zone.exits.length, "exit")}`;
    this.#chart.draw(name, zone, chosen);
    const mayAdd = zones.some((each) => each.is_mine) || app.welcome.role === "admin";
    const children = [
      ...(chosen && entity ? roomSheet(app, zone, chosen, entity) : []),
      mayAdd ? newRoom(app, name, !chosen) : "",
    ];
    // The same address shows another room only if the last one has gone.
    const address = addressOf(route);
    redraw(element("room-sheet", HTMLElement), chosen?.key ?? name, children, address === this.#address);
    this.#address = address;
  }
}

/** @param {Route} route */
function go(route) {
  location.hash = addressOf(route);
}
