/** @import { Entity } from "./shapes.js" */
import { html } from "../dom.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control */

/** @type {WeakMap<HTMLFormElement, Entity>} The version of an entity that each form's edit is based on. */
export const bases = new WeakMap();
/** @type {WeakSet<HTMLInputElement>} The drafts that cover a newer value which the builder has not seen. */
const hiding = new WeakSet();

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * @param {number} count
 * @param {string} one
 * @param {string} many
 */
export function counted(count, one, many = `${one}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/**
 * @param {"input" | "textarea"} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} value
 */
export function box(tag, attributes, value = "") {
  const made = /** @type {HTMLInputElement} */ (html(tag, { autocomplete: "off", ...attributes }));
  made.defaultValue = value;
  return made;
}

/**
 * @param {string} text
 * @param {Control} control
 */
export function labelled(text, control) {
  return html("label", {}, text, control);
}

/**
 * @param {HTMLSelectElement} select
 * @param {[value: string, label: string][]} choices
 * @param {string} chosen
 */
export function offer(select, choices, chosen = select.value) {
  select.replaceChildren(...choices.map(([value, label]) => new Option(label, value, false, value === chosen)));
  return select;
}

/**
 * @param {string} label
 * @param {string} spoken
 * @param {() => void} act
 */
export function quietButton(label, spoken, act) {
  const button = html("button", { type: "button", class: "quiet", "aria-label": spoken }, label);
  button.addEventListener("click", act);
  return button;
}

/**
 * Ignores the second half of a double click, and a held Enter, on a button. By then the button may refer to another
 * undo step or exit, or would overwrite a conflict that has only just been shown.
 */
export function ignoreRepeatedPresses() {
  /** @param {Event} event */
  const ignore = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  /** @param {Event} event */
  const presses = ({ target }) => target instanceof Element && target.matches(".deed, .quiet");
  addEventListener("click", (event) => event.detail > 1 && presses(event) && ignore(event), { capture: true });
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && (presses(event) || event.target instanceof HTMLInputElement)) {
      ignore(event);
    }
  });
}

/**
 * A form that submits one request at a time. If that fails it shows why, and keeps what was typed.
 *
 * @param {string} id
 * @param {(Node | string)[]} children
 * @param {() => Promise<void>} submit
 */
export function form(id, children, submit) {
  const fault = html("p", { class: "fault", role: "alert" });
  const made = /** @type {HTMLFormElement} */ (html("form", { id }, ...children, fault));
  made.addEventListener("submit", (event) => {
    event.preventDefault();
    if (made.ariaBusy !== "true") {
      made.ariaBusy = "true";
      fault.textContent = "";
      submit()
        .catch((error) => {
          fault.textContent = messageOf(error);
          made.lastElementChild?.scrollIntoView({ block: "nearest" });
          fault.scrollIntoView({ block: "nearest" });
        })
        .finally(() => (made.ariaBusy = "false"));
    }
  });
  return made;
}

/**
 * Redraws a panel. If its subject is the same, it keeps the focus and any unsent input. Input whose field has gone is
 * shown at the top, to be copied.
 *
 * @param {HTMLElement} sheet
 * @param {string} subject
 * @param {(Node | string)[]} children
 * @param {boolean} wasDestroyed whether the subject changes because the last one has gone
 */
export function redraw(sheet, subject, children, wasDestroyed = false) {
  const isSame = sheet.dataset.subject === subject;
  const focused = sheet.contains(document.activeElement) ? document.activeElement : null;
  const drafts = [...sheet.querySelectorAll("input, textarea")]
    .map((control) => /** @type {HTMLInputElement} */ (control))
    .filter((control) => control.form?.ariaBusy !== "true")
    .filter((control) => control.value !== control.defaultValue || control.checked !== control.defaultChecked);
  const top = isSame ? sheet.scrollTop : 0;
  sheet.dataset.subject = subject;
  sheet.replaceChildren(...children);
  sheet.scrollTop = top;
  for (const draft of isSame || wasDestroyed ? drafts : []) {
    const control = /** @type {HTMLInputElement | null} */ (isSame ? document.getElementById(draft.id) : null);
    if (control) {
      restore(draft, control);
    } else if (draft.type !== "checkbox" && draft.value !== "") {
      sheet.prepend(unsaved(draft.value));
    }
  }
  if (focused) {
    (document.getElementById(focused.id) ?? sheet).focus({ preventScroll: true });
  }
}

/**
 * Puts unsent input back. If the field has changed meanwhile, the form keeps its old version, so that sending it
 * reports the conflict.
 *
 * @param {HTMLInputElement} draft
 * @param {HTMLInputElement} control
 */
function restore(draft, control) {
  const base = draft.form && bases.get(draft.form);
  const hasChanged = control.defaultValue !== draft.defaultValue || control.defaultChecked !== draft.defaultChecked;
  if (base && control.form && (hasChanged || hiding.has(draft))) {
    bases.set(control.form, base);
    hiding.add(control);
  }
  Object.assign(control, { value: draft.value, checked: draft.checked });
}

/** @param {string} text */
function unsaved(text) {
  const copy = Object.assign(box("textarea", { readonly: "" }), { value: text });
  return html("label", { class: "unsaved" }, "Not saved. Its form has gone, so copy what you need.", copy);
}
