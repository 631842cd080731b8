/** @typedef {{style: string, text: string}} Span */

const MAX_ENTRIES = 2000;

/** The scrolling record of play. Text enters it as text nodes only, never as markup. */
export class Log {
  #element;
  #following = true;
  #lastTop = 0;
  #scrollDue = false;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    element.addEventListener("scroll", () => {
      const atEnd = element.scrollHeight - element.scrollTop - element.clientHeight < 24;
      this.#following = atEnd || (this.#following && element.scrollTop >= this.#lastTop);
      this.#lastTop = element.scrollTop;
    });
    // A phone's keyboard shrinks the log.
    new ResizeObserver(() => this.#follow()).observe(element);
  }

  /** @param {Span[]} spans */
  show(spans) {
    const entry = document.createElement("p");
    for (const { style, text } of spans) {
      const span = document.createElement("span");
      span.className = style;
      span.textContent = text;
      entry.append(span);
    }
    this.#add(entry);
  }

  /** @param {string} text */
  notice(text) {
    this.show([{ style: "notice", text }]);
  }

  /** @param {string} text */
  echo(text) {
    const entry = document.createElement("p");
    entry.className = "typed";
    entry.textContent = text;
    this.#following = true;
    this.#add(entry);
  }

  /** @param {HTMLElement} entry */
  #add(entry) {
    this.#element.append(entry);
    if (this.#element.childElementCount > MAX_ENTRIES) {
      this.#element.firstElementChild?.remove();
    }
    this.#follow();
  }

  /** Scrolls once a frame, since each scroll lays the whole log out. */
  #follow() {
    if (this.#scrollDue) {
      return;
    }
    this.#scrollDue = true;
    requestAnimationFrame(() => {
      this.#scrollDue = false;
      if (this.#following) {
        this.#element.scrollTop = this.#element.scrollHeight;
      }
    });
  }
}
