// Text enters the page through these helpers as text nodes, never as markup.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) {
    throw new Error(`The page lacks #${id}`);
  }
  return found;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * A button that sends a command.
 *
 * @param {string} label
 * @param {string} command
 * @param {string} spoken the command as the log and a screen reader give it
 */
export function commandButton(label, command, spoken = command) {
  return html("button", { type: "button", "data-command": command, "aria-label": spoken }, label);
}

/**
 * Replaces an element's children. The keyboard stays on the same command if that is still offered.
 *
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
export function refill(parent, children) {
  const focused = parent.querySelector("button:focus");
  parent.replaceChildren(...children);
  if (focused instanceof HTMLElement) {
    const buttons = [...parent.querySelectorAll("button")];
    const same = buttons.find((button) => button.dataset.command === focused.dataset.command);
    (same ?? buttons[0] ?? document.getElementById("command"))?.focus();
  }
}

/**
 * @template {Element} T
 * @param {T} made
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function fill(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, String(value));
  }
  made.append(...children);
  return made;
}
