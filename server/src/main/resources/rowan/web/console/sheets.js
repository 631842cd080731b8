/** @import { Component, App, Entity, Field, Values } from "./shapes.js" */
import { html } from "../dom.js";
import { editForm } from "./conflicts.js";
import { defaultOf, fromText, toText } from "./fields.js";
import { box, offer, quietButton } from "./forms.js";
import { inExplorer, link } from "./route.js";

const PROSE = /^(text|description)$/;
const LONG_TEXT = 40;
/** Components that cannot be attached or detached: they belong to a room or an exit. */
export const STRUCTURAL = ["room", "portal"];

/**
 * The form of one component, made from its columns. Only the fields that were changed are sent.
 *
 * @param {App} app
 * @param {Entity} entity
 * @param {Component} component
 * @param {boolean} isNew whether the entity has yet to be given it
 */
export function componentForm(app, entity, component, isNew) {
  const { key } = entity;
  const { name } = component;
  const isOpen = entity.is_mine && component.is_mine;
  const rows = component.fields.map((field) => row(entity, name, field, isOpen, isNew));
  const buttons = [];
  if (isOpen && (isNew || rows.length > 0)) {
    buttons.push(html("button", { id: `save-${name}`, class: "deed" }, isNew ? "Attach" : "Save"));
  }
  if (isOpen && !isNew && !STRUCTURAL.includes(name)) {
    const edit = { operation: "detach", arguments: { key, component: name }, version: entity.version };
    const detach = () => app.press(edit, `Detached ${name} from ${key}.`);
    buttons.push(quietButton("Detach", `Detach ${name}`, detach));
  }
  if (entity.is_mine && !isOpen) {
    const restriction = component.least_role ? `Kept for ${component.least_role}s.` : "Only files can change this.";
    buttons.push(html("p", { class: "note" }, restriction));
  }
  const children = [
    html("div", {}, html("h3", {}, name), html("p", { class: "note" }, ...marked(component.description))),
    html("div", { class: "fields" }, ...rows.map(({ shown }) => shown), html("div", { class: "deeds" }, ...buttons)),
  ];
  const subject = isNew ? { app, entity } : { app, entity, component: name };
  const made = editForm(`component-${name}`, children, subject, async (version) => {
    /** @type {Values} */
    const fields = Object.assign({}, ...rows.map(({ change }) => change()));
    if (!isNew && Object.keys(fields).length === 0) {
      throw new Error("No field has been changed.");
    }
    const news = isNew ? `Attached ${name} to ${key}.` : `Saved the ${name} of ${key}.`;
    await app.build({ operation: "attach", arguments: { key, component: name, fields }, version }, news);
  });
  made.classList.add("component");
  return made;
}

/** @param {string} comment in which backticks set off code */
function marked(comment) {
  return comment.split("`").map((part, index) => (index % 2 === 1 ? html("code", {}, part) : part));
}

/**
 * @param {Entity} entity
 * @param {string} component
 * @param {Field} field
 * @param {boolean} isOpen
 * @param {boolean} isNew
 */
function row(entity, component, field, isOpen, isNew) {
  const id = `field-${component}-${field.name}`;
  const live = entity.live[component]?.[field.name];
  const defined = entity.defined[component]?.[field.name];
  // An edit changes the definition, so show the defined value of a field that play changes.
  const value = (field.is_played || live === undefined) && defined !== undefined ? defined : live;
  const text = isNew && field.kind === "boolean" ? defaultOf(field) : toText(field, value);
  const { control, read } = controlFor(field, id, text, isOpen);
  const before = read();
  if (isNew) {
    control.setAttribute("placeholder", defaultOf(field));
  }
  const now = toText(field, live);
  const facts = [
    field.kind === "key" ? "key" : field.type,
    field.kind === "list" && "one to a line",
    defaultOf(field) && `default ${defaultOf(field)}`,
    field.is_played && "play changes it",
  ];
  const note = html("p", { id: `${id}-note`, class: "note" }, ...marked(field.comment ?? ""));
  if (live !== undefined && now !== text) {
    note.append(" ", html("strong", {}, `Now ${now || "empty"}.`));
  }
  if (field.kind === "key" && text.includes("/")) {
    note.append(" ", link(inExplorer(text), `Open ${text}`));
  }
  note.append(html("small", {}, facts.filter(Boolean).join(" · ")));
  control.setAttribute("aria-describedby", note.id);
  const isWide = control instanceof HTMLTextAreaElement && field.kind !== "list";
  return {
    shown: html("div", { class: isWide ? "wide" : "" }, html("label", { for: id }, field.name), control, note),
    change: () => (read() === before ? {} : { [field.name]: fromText(field, read()) }),
  };
}

/**
 * @param {Field} field
 * @param {string} id
 * @param {string} text
 * @param {boolean} isOpen
 */
function controlFor(field, id, text, isOpen) {
  if (field.kind === "boolean" && field.is_required && field.default !== null) {
    const control = box("input", { id, type: "checkbox" }, "true");
    Object.assign(control, { defaultChecked: text === "true", disabled: !isOpen });
    return { control, read: () => String(control.checked) };
  }
  if (field.kind === "boolean") {
    const control = Object.assign(document.createElement("select"), { id, disabled: !isOpen });
    offer(control, [["", "not set"], ["true", "true"], ["false", "false"]], text);
    return { control, read: () => control.value };
  }
  const isProse = field.kind === "text" && (PROSE.test(field.name) || text.length > LONG_TEXT || text.includes("\n"));
  const tag = isProse || field.kind === "json" || field.kind === "list" ? "textarea" : "input";
  const control = box(tag, { id, class: field.kind }, text);
  Object.assign(control, { readOnly: !isOpen, spellcheck: field.kind === "text" });
  return { control, read: () => control.value };
}
