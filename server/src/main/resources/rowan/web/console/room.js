/** @import { App, Entity, Exit, Place, Zone } from "./shapes.js" */
import { COMPASS, wordFor } from "../directions.js";
import { element, html } from "../dom.js";
import { editForm } from "./conflicts.js";
import { box, form, labelled, quietButton } from "./forms.js";
import { inExplorer, link, onMap } from "./route.js";

const DIRECTIONS = [...COMPASS.keys(), "u", "d", "in", "out"].map(wordFor);

/**
 * @param {App} app
 * @param {Zone} zone
 * @param {Place} room
 * @param {Entity} entity
 */
export function roomSheet(app, zone, room, entity) {
  const { key, is_mine: isMine } = entity;
  const title = String(entity.live.room?.title ?? room.title);
  const description = String(entity.live.room?.description ?? "");
  const exits = zone.exits.filter((exit) => exit.room === room.num);
  const contents = entity.contents.map((thing) => html("li", {}, link(inExplorer(thing.key), thing.name ?? thing.key)));
  return [
    html("div", { class: "heading" }, html("h2", {}, room.title), link(inExplorer(key), "Components")),
    html("p", { class: "note" }, html("code", {}, key), isMine ? "" : " · This zone is not granted to you."),
    isMine ? wordsForm(app, entity, title, description) : html("p", { class: "prose" }, description),
    html("h3", {}, "Exits"),
    exits.length > 0
      ? html("ul", { class: "exits" }, ...exits.map((exit) => exitRow(app, zone, exit)))
      : html("p", { class: "note" }, "There is no way out."),
    ...(isMine ? [html("h3", {}, "Dig or link"), digForm(app, zone, entity, exits)] : []),
    ...(contents.length > 0 ? [html("h3", {}, "Here"), html("ul", { class: "chips" }, ...contents)] : []),
  ];
}

/**
 * Fills in the digging form from a click on the map.
 *
 * @param {string} direction
 * @param {Place | undefined} neighbour
 */
export function fillDigForm(direction, neighbour) {
  const [title, key] = [element("dig-title", HTMLInputElement), element("dig-key", HTMLInputElement)];
  element("dig-direction", HTMLInputElement).value = direction;
  key.value = neighbour?.key ?? "";
  if (neighbour) {
    title.value = "";
  }
  (neighbour ? key : title).focus();
}

/**
 * @param {App} app
 * @param {string} zone
 * @param {boolean} isFirst
 */
export function newRoom(app, zone, isFirst) {
  const key = box("input", { id: "new-key", class: "key", required: "" }, zone ? `${zone}/` : "");
  const title = box("input", { id: "new-title", required: "", maxlength: 200 });
  const children = [labelled("Key", key), labelled("Title", title), html("button", { class: "deed" }, "Add")];
  const add = async () => {
    const values = { key: key.value.trim(), title: title.value, is_new: true };
    await app.build({ operation: "room", arguments: values, version: null }, `Added ${values.key}.`, onMap);
  };
  const summary = html("summary", {}, isFirst ? "Add the first room" : "Add a room with no exits");
  return html("details", isFirst ? { open: "" } : {}, summary, form("new-room", children, add));
}

/**
 * @param {App} app
 * @param {Entity} entity
 * @param {string} title
 * @param {string} description
 */
function wordsForm(app, entity, title, description) {
  const { key } = entity;
  const boxes = {
    title: box("input", { id: "room-title", required: "", maxlength: 200 }, title),
    description: box("textarea", { id: "room-description" }, description),
  };
  const save = html("button", { id: "room-save", class: "deed" }, "Save");
  const children = [labelled("Title", boxes.title), labelled("Description", boxes.description), save];
  return editForm("words", children, { app, entity, component: "room" }, async (version) => {
    const changed = Object.entries(boxes).filter(([, { value, defaultValue }]) => value !== defaultValue);
    if (changed.length === 0) {
      throw new Error("Neither has been changed.");
    }
    const values = Object.fromEntries(changed.map(([name, { value }]) => [name, value]));
    await app.build({ operation: "room", arguments: { key, ...values }, version }, `Saved ${key}.`);
  });
}

/**
 * @param {App} app
 * @param {Zone} zone
 * @param {Exit} exit
 */
function exitRow(app, zone, { key, direction, destination, is_enabled, version }) {
  const there = zone.rooms.find(({ num }) => num === destination);
  const news = `Removed the exit ${direction}. Any way back stays.`;
  const remove = () => app.press({ operation: "remove", arguments: { key }, version }, news);
  const title = (there?.title ?? "") + (is_enabled ? "" : " (disabled)");
  return html(
    "li",
    {},
    key ? link(inExplorer(key), direction) : html("span", {}, direction),
    there?.key ? link(onMap(there.key), title) : html("span", {}, title),
    zone.is_mine && key ? quietButton("Remove", `Remove the exit ${direction}`, remove) : "",
  );
}

/**
 * @param {App} app
 * @param {Zone} zone
 * @param {Entity} entity
 * @param {Exit[]} exits
 */
function digForm(app, zone, entity, exits) {
  const free = DIRECTIONS.filter((word) => !exits.some(({ direction }) => direction === word));
  const direction = box("input", { id: "dig-direction", list: "free-ways", placeholder: free[0] ?? "" });
  const title = box("input", { id: "dig-title", maxlength: 200, placeholder: "none, to link" });
  const key = box("input", { id: "dig-key", class: "key", list: "known-rooms", placeholder: "from the title" });
  const twoWay = box("input", { id: "dig-two-way", type: "checkbox", checked: "" }, "true");
  const children = [
    labelled("Direction", direction),
    labelled("New room's title", title),
    labelled("Key, new or existing", key),
    html("label", { class: "tick" }, twoWay, "And a way back"),
    html("button", { class: "deed" }, "Make the exit"),
    html("datalist", { id: "free-ways" }, ...free.map((word) => new Option(word))),
    html("datalist", { id: "known-rooms" }, ...zone.rooms.map((each) => new Option(each.title, each.key ?? ""))),
  ];
  return editForm("dig", children, { app, entity }, async (version) => {
    const way = direction.value.trim() || direction.placeholder;
    const [named, keyed] = [title.value.trim(), key.value.trim()];
    if (!named && !keyed) {
      throw new Error("Give a title to dig a new room, or a key to link to one that exists.");
    }
    const values = { room: entity.key, direction: way, title: named, key: keyed, two_way: twoWay.checked };
    const edit = { operation: "dig", arguments: values, version };
    await (named ? app.build(edit, `Dug ${way} to ${named}.`, onMap) : app.build(edit, `Linked ${way} to ${keyed}.`));
  });
}
