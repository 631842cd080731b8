/** @import { App, Ticks } from "./shapes.js" */
import { element, html } from "../dom.js";
import { counted, redraw } from "./forms.js";
import { table } from "./online.js";
import { plot } from "./plots.js";

const INKS = ["berry", "woad", "leaf", "gilt", "plum"];

/** @type {(string | undefined)[]} The system that has each colour, kept while it stays among the slowest. */
let inked = [];

const sum = (/** @type {number[]} */ values) => values.reduce((total, value) => total + value, 0);
const millis = (/** @type {number[]} */ micros) => micros.map((value) => value / 1000);

/** @param {App} app */
export async function showTicks(app) {
  /** @type {Ticks} */
  const { commands, tick_micros, longest_micros, system_micros, stopped } = await app.ask("ticks");
  const sheet = element("view-ticks", HTMLElement);
  const seconds = millis(tick_micros);
  const systems = Object.entries(system_micros)
    .map(([name, micros]) => ({ name, values: millis(micros) }))
    .sort((one, other) => sum(other.values) - sum(one.values));
  const slowest = systems.slice(0, INKS.length).map(({ name }) => name);
  const newcomers = slowest.filter((name) => !inked.includes(name));
  inked = INKS.map((_, index) => (slowest.includes(inked[index] ?? "") ? inked[index] : newcomers.shift()));
  const named = systems.map((system) => ({ ...system, ink: `ink-${INKS[inked.indexOf(system.name)] ?? "other"}` }));
  const overhead = {
    name: "commits, nouns and the rest",
    ink: "ink-rest",
    values: seconds.map((whole, index) => Math.max(0, whole - sum(systems.map(({ values }) => values[index] ?? 0)))),
  };
  const others = seconds.map((_, index) => sum(named.slice(INKS.length).map(({ values }) => values[index] ?? 0)));
  const bands = [...named.slice(0, INKS.length), { name: "other systems", ink: "ink-other", values: others }, overhead];
  const total = sum(seconds);
  const rows = [overhead, ...named].map(({ name, ink, values }) => [
    html("span", { class: `swatch ${ink}` }, name),
    (sum(values) / Math.max(1, seconds.length)).toFixed(2),
    Math.max(0, ...values).toFixed(1),
    `${total > 0 ? ((100 * sum(values)) / total).toFixed(1) : 0}%`,
  ]);
  const width = Math.max(300, sheet.clientWidth - 48);
  const half = width > 700 ? width / 2 - 12 : width;
  const longest = millis(longest_micros);
  const busy = (total / 10 / Math.max(1, seconds.length)).toFixed(1);
  redraw(sheet, "ticks", [
    html("h2", {}, `The tick is busy ${busy}% of the time`),
    html("p", { class: "note" }, `${counted(sum(commands), "command")} in the last ${seconds.length} s.`),
    ...(stopped.length > 0
      ? [
          html("h3", { class: "fault" }, "Switched off"),
          table(["System", "Since (UTC)", "Why"], stopped.map(({ name, since, why }) => [name, since, why])),
        ]
      : []),
    figure("Milliseconds in each second, by system", bands, width, 220),
    html("ul", { class: "legend" }, ...bands.map(({ name, ink }) => html("li", { class: `swatch ${ink}` }, name))),
    html(
      "div",
      { class: "pair" },
      figure("Longest tick, in milliseconds", [{ ink: "ink-other", values: longest }], half, 110),
      figure("Commands a second", [{ ink: "ink-other", values: commands }], half, 110),
    ),
    html("div", { class: "figures" }, table(["System", "Mean ms a second", "Worst second", "Share"], rows)),
  ]);
}

/**
 * @param {string} title
 * @param {{ink: string, values: number[]}[]} series
 * @param {number} width
 * @param {number} height
 */
function figure(title, series, width, height) {
  return html("div", {}, html("h3", {}, title), plot(title, series, width, height));
}
