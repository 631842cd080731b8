/** @import { Status, Vitals } from "./protocol.js" */
import { element, html } from "./dom.js";

const LOW = 0.25;

let currency = ["coin", "coins"];
/** @type {number | null} */
let purse = null;

function showPurse() {
  element("coins", HTMLElement).textContent =
    purse === null ? "" : `${purse.toLocaleString("en")} ${currency[purse === 1 ? 0 : 1]}`;
}

class Gauge {
  #name = html("span", { class: "gauge-name" });
  #figure = html("span", { class: "gauge-figure" });
  #element;

  /** @param {string} kind */
  constructor(kind) {
    const attributes = { id: kind, class: "gauge", role: "meter", "aria-valuemin": 0, hidden: "" };
    this.#element = html("div", attributes, this.#name, this.#figure, html("span", { class: "gauge-bar" }));
    element("gauges", HTMLElement).append(this.#element);
  }

  /**
   * @param {string} name
   * @param {number} value
   * @param {number} most 0 hides the gauge
   * @param {string} figure
   */
  show(name, value, most, figure = `${value} / ${most}`) {
    const bounded = Math.max(0, Math.min(value, most));
    this.#element.hidden = !(most > 0);
    this.#element.ariaLabel = name;
    this.#element.ariaValueNow = String(bounded);
    this.#element.ariaValueMax = String(most);
    this.#element.ariaValueText = figure;
    this.#element.classList.toggle("low", bounded <= most * LOW);
    this.#element.style.setProperty("--full", String(bounded / most || 0));
    this.#name.textContent = name;
    this.#figure.textContent = figure;
  }
}

/** The character's name, level and gauges, and the enemy's gauge. */
export class Character {
  #health = new Gauge("health");
  #shield = new Gauge("shield");
  #mana = new Gauge("mana");
  #experience = new Gauge("experience");
  #foe = new Gauge("foe");

  /** Blanks whatever an earlier character has left in the panel. */
  static fresh() {
    for (const id of ["gauges", "standing", "coins"]) {
      element(id, HTMLElement).replaceChildren();
    }
    element("name", HTMLElement).textContent = "You";
    purse = null;
    return new Character();
  }

  /** @param {string[]} names the singular and the plural */
  static nameMoney(names = ["coin", "coins"]) {
    currency = names;
    showPurse();
  }

  /** @param {Vitals} vitals */
  showVitals(vitals) {
    this.#health.show("Health", vitals.hp, vitals.maxhp);
    this.#shield.show("Shield", vitals.shield, vitals.maxshield);
    this.#mana.show("Mana", vitals.mp, vitals.maxmp);
    this.#experience.show("Experience", vitals.xp, vitals.maxxp);
  }

  /** @param {Status} status */
  showStatus({ name, level, calling, coins, enemy, enemypct }) {
    element("name", HTMLElement).textContent = name;
    element("standing", HTMLElement).textContent = `${level === null ? "" : `Level ${level} `}${calling ?? ""}`;
    purse = coins;
    showPurse();
    this.#foe.show(enemy, enemypct, enemy ? 100 : 0, `${enemypct}%`);
  }
}
