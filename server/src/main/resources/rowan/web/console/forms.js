import { html } from "../dom.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control */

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
 * A form that does one thing at a time. If that is refused it says why, and keeps what was typed.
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
          fault.scrollIntoView({ block: "nearest" });
        })
        .finally(() => (made.ariaBusy = "false"));
    }
  });
  return made;
}

/**
 * Redraws a sheet. While it is about the same thing, it keeps the focus and whatever has been typed but not sent.
 *
 * @param {HTMLElement} sheet
 * @param {string} subject
 * @param {(Node | string)[]} children
 */
export function redraw(sheet, subject, children) {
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
  for (const draft of isSame ? drafts : []) {
    const control = /** @type {HTMLInputElement | null} */ (document.getElementById(draft.id));
    if (control) {
      Object.assign(control, { value: draft.value, checked: draft.checked });
    }
  }
  if (focused) {
    (document.getElementById(focused.id) ?? sheet).focus({ preventScroll: true });
  }
}
