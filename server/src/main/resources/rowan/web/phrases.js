/** @import { Span } from "./protocol.js" */
import { commandFor } from "./directions.js";

/** @typedef {{text: string, command?: string, hint?: string}} Phrase A command is sent; a hint is only typed. */

const SEPARATOR = /(, and |, | and )/;
const COUNT = /^(?:\d[\d,]*|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve) /;
/** A list of single words names commands or topics, and is no command itself. */
const TOPICS = /^[\w-]+(?:, [\w-]+)+$/;
const ASIDE = /\s*\(.*?\)/g;
/** Where a usage stops being literal: `take <thing>`, `tell NAME`, `look [at]`. */
const PLACEHOLDER = /[<[{…|]|\.\.\.|\b[A-Z]{2,}\b/;

/**
 * Cuts a message into lines, and joins neighbouring spans that look alike.
 *
 * @param {Span[]} spans
 * @returns {Span[][]}
 */
export function linesOf(spans) {
  /** @type {Span[]} */
  let line = [];
  const lines = [line];
  for (const span of spans) {
    span.text.split("\n").forEach((text, index) => {
      if (index > 0) {
        lines.push((line = []));
      }
      const last = line.at(-1);
      if (last && last.style === span.style && last.colour === span.colour) {
        last.text += text;
      } else if (text !== "") {
        line.push({ ...span, text });
      }
    });
  }
  return lines;
}

/**
 * Cuts a span into the parts that can be clicked and those between them.
 *
 * @param {Span} span
 * @returns {Phrase[]}
 */
export function phrasesOf({ style, text }) {
  switch (style) {
    case "exit":
      return listed(text, (exit) => (exit === "none" ? undefined : commandFor(exit)));
    case "thing":
      return listed(text, (thing) => (/^\d+ more/.test(thing) ? undefined : `examine ${thing.replace(COUNT, "")}`));
    case "command":
      return TOPICS.test(text)
        ? text.split(SEPARATOR).map((part, index) => ({ text: part, hint: index % 2 ? undefined : `help ${part}` }))
        : [{ text, hint: text.split(PLACEHOLDER)[0] }];
    default:
      return [{ text }];
  }
}

/**
 * @param {string} list
 * @param {(name: string) => string | undefined} command
 */
function listed(list, command) {
  return list
    .split(SEPARATOR)
    .map((text, index) => (index % 2 ? { text } : { text, command: command(text.replace(ASIDE, "").trim()) }));
}
