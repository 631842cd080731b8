/** @import { Field } from "./shapes.js" */

// A field's value as the text of its control, and back.

/**
 * @param {Field} field
 * @param {unknown} value
 */
export function toText(field, value) {
  if (value === null || value === undefined) {
    return "";
  }
  if (field.kind === "json") {
    return JSON.stringify(value, null, 2);
  }
  return Array.isArray(value) ? value.join("\n") : String(value);
}

/**
 * @param {Field} field
 * @param {string} text
 * @returns {unknown}
 */
export function fromText(field, text) {
  if (field.kind === "text") {
    return text === "" && !field.is_required ? null : text;
  }
  if (text.trim() === "") {
    return field.kind === "list" && field.is_required ? [] : null;
  }
  switch (field.kind) {
    case "boolean":
      return text === "true";
    case "number":
      return numberIn(field, text);
    case "list":
      return text.split("\n").map((item) => item.trim()).filter(Boolean);
    case "json":
      try {
        return JSON.parse(text);
      } catch (cause) {
        throw new Error(`The field ${field.name} takes JSON: ${/** @type {Error} */ (cause).message}`, { cause });
      }
    default:
      return text.trim();
  }
}

/**
 * @param {Field} field
 * @returns {string} its default without SQL's quotes and casts
 */
export function defaultOf(field) {
  const written = field.default ?? "";
  const bare = written.match(/^'(.*)'::[\w ]+(?:\[\])?$/s)?.[1]?.replaceAll("''", "'") ?? written;
  return field.kind === "list" ? bare.replace(/^\{(.*)\}$/s, "$1") : bare;
}

/**
 * @param {Field} field
 * @param {string} text
 */
function numberIn(field, text) {
  const number = Number(text);
  const isWhole = field.type.includes("int");
  if (!(isWhole ? Number.isSafeInteger(number) : Number.isFinite(number))) {
    throw new Error(`The field ${field.name} takes a ${isWhole ? "whole " : ""}number, not "${text}".`);
  }
  return number;
}
