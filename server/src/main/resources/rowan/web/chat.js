/** @import { Remark } from "./protocol.js" */
import { element, html } from "./dom.js";
import { Scrollback } from "./scrollback.js";

const MAX_REMARKS = 500;
const MAX_TALKERS = 50;
const CLOCK = new Intl.DateTimeFormat(undefined, { hour: "2-digit", minute: "2-digit", hourCycle: "h23" });

/** The chat panel. It is separate from the log so that a fight does not scroll it away. */
export class Chat {
  #remarks = new Scrollback(element("chat", HTMLElement), MAX_REMARKS);
  /** @type {string[]} */
  talkers = [];

  /** @param {Remark} remark */
  add({ channel, talker, text }) {
    this.talkers = [...new Set([talker, ...this.talkers])].slice(0, MAX_TALKERS);
    const time = html("time", {}, CLOCK.format(new Date()));
    this.#remarks.add(html("p", { "data-channel": channel }, time, " ", html("span", {}, text)));
  }

  clear() {
    this.talkers = [];
    this.#remarks.clear();
  }
}
