/** @import { App, Player } from "./shapes.js" */
import { element, html } from "../dom.js";
import { counted, redraw } from "./forms.js";
import { link, onMap } from "./route.js";

/**
 * @param {string[]} headings
 * @param {(Node | string)[][]} rows
 */
export function table(headings, rows) {
  return html(
    "table",
    {},
    html("thead", {}, html("tr", {}, ...headings.map((heading) => html("th", { scope: "col" }, heading)))),
    html("tbody", {}, ...rows.map((cells) => html("tr", {}, ...cells.map((cell) => html("td", {}, cell))))),
  );
}

/** @param {App} app */
export async function showOnline(app) {
  /** @type {{total: number, players: Player[]}} */
  const { total, players } = await app.ask("online");
  const headings = ["Name", "Role", "Room", "Link", ...(players.some(({ address }) => address) ? ["Address"] : [])];
  const rows = players.map(({ name, role, room, title, has_lost_link, address }) => [
    name,
    role,
    room ? link(onMap(room), title ?? room) : (title ?? "nowhere"),
    has_lost_link ? "lost" : "connected",
    html("code", {}, address ?? ""),
  ]);
  redraw(element("view-online", HTMLElement), "online", [
    html("h2", {}, total > 0 ? `${counted(total, "player")} online` : "Nobody is online"),
    players.length < total ? html("p", { class: "note" }, `These are the first ${players.length}.`) : "",
    total > 0 ? table(headings, rows.map((cells) => cells.slice(0, headings.length))) : "",
  ]);
}
