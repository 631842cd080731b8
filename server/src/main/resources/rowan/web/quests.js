/** @import { Quest } from "./protocol.js" */
import { element, html } from "./dom.js";

/** @param {Quest[]} quests */
export function showQuests(quests) {
  const unfinishedFirst = [...quests].sort((one, other) => Number(one.done) - Number(other.done));
  element("quests", HTMLElement).replaceChildren(...unfinishedFirst.map(row));
}

/** @param {Quest} quest */
function row({ title, step, progress, done }) {
  const heading = html("h3", {}, title, " ", html("span", { class: "note" }, done ? "done" : progress));
  return done ? html("li", { class: "done" }, heading) : html("li", {}, heading, html("p", {}, step));
}
