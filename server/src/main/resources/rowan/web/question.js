/** @import { Asked } from "./protocol.js" */
import { element, html } from "./dom.js";

/** The question that the game is asking: buttons for choices, and a text area for a long text. */
export class Question {
  #box = element("question", HTMLElement);
  #choices = element("question-choices", HTMLElement);
  #editor = element("question-editor", HTMLElement);
  #text = element("question-text", HTMLTextAreaElement);
  #cancel = element("question-cancel", HTMLButtonElement);
  #command = element("command", HTMLInputElement);
  /** @type {Asked | null} It is kept while the connection is lost, and so is what has been written. */
  #asked = null;
  #send;

  /** @param {(answer: {id: number, text?: string, cancel?: boolean}, shown: string) => void} send */
  constructor(send) {
    this.#send = send;
    this.#cancel.addEventListener("click", () => this.#answer({ cancel: true }, "cancel"));
    element("question-done", HTMLButtonElement).addEventListener("click", () => this.#submit());
    this.#text.addEventListener("input", () => this.#count());
    this.#text.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
        this.#submit();
      }
    });
  }

  get isOpen() {
    return !this.#box.hidden;
  }

  /** @param {Asked | {id?: undefined}} asked */
  show(asked) {
    const before = this.#asked;
    if (asked.id === undefined) {
      this.clear();
      return;
    }
    const hadFocus = this.#box.contains(document.activeElement);
    const isNew = before?.id !== asked.id;
    this.#asked = asked;
    element("question-prompt", HTMLElement).textContent = asked.prompt;
    this.#choices.className = asked.type;
    this.#choices.replaceChildren(...asked.choices.map((label, index) => this.#button(label, index + 1)));
    this.#editor.hidden = asked.type !== "text";
    this.#cancel.hidden = asked.required;
    this.#box.hidden = false;
    if (isNew || before?.draft !== asked.draft) {
      this.#text.value = asked.draft;
    }
    this.#count();
    // The focus never leaves a command that is half typed.
    if (isNew && asked.type === "text" && this.#command.value === "") {
      this.#text.focus();
    } else if (isNew && hadFocus) {
      (this.#choices.querySelector("button") ?? this.#command).focus();
    }
  }

  hide() {
    if (this.#box.contains(document.activeElement)) {
      this.#command.focus();
    }
    this.#box.hidden = true;
  }

  clear() {
    this.hide();
    this.#asked = null;
    this.#text.value = element("question-prompt", HTMLElement).textContent = "";
    this.#choices.replaceChildren();
  }

  /**
   * @param {string} label
   * @param {number} number
   */
  #button(label, number) {
    const button = html("button", { type: "button" }, html("span", { class: "note" }, `${number} `), label);
    button.addEventListener("click", () => this.#answer({ text: String(number) }, label));
    return button;
  }

  /** The server counts code points. */
  get #length() {
    return [...this.#text.value].length;
  }

  get #isTooLong() {
    return this.#length > (this.#asked?.maximum ?? 0);
  }

  #count() {
    element("question-count", HTMLElement).textContent = `${this.#length} of ${this.#asked?.maximum} characters`;
    this.#text.ariaInvalid = String(this.#isTooLong);
    this.#text.setCustomValidity(this.#isTooLong ? "This is too long." : "");
  }

  #submit() {
    if (this.#text.reportValidity()) {
      this.#answer({ text: this.#text.value }, this.#text.value);
    }
  }

  /**
   * @param {{text?: string, cancel?: boolean}} answer
   * @param {string} shown
   */
  #answer(answer, shown) {
    if (this.#asked) {
      this.#send({ id: this.#asked.id, ...answer }, shown);
    }
  }
}
