import { element } from "./dom.js";
import { History } from "./history.js";
import { MASK, accountIn, leadsToPassword, maskedBeforeLogin, maskedInPlay } from "./masking.js";

/** A command prompt is not displayed, since the gauges show the same. */
const COMMAND_PROMPT = />\s*$/;
const ASKS_FOR_NEW_PASSWORD = /new|repeat|again/i;
const ASKS_FOR_CODE = /\bcode\b/i;

/** Where the player types: a field for commands, and a form of its own for passwords. */
export class Entry {
  #form = element("entry", HTMLFormElement);
  #prompt = element("prompt", HTMLLabelElement);
  #command = element("command", HTMLInputElement);
  #secretForm = element("secret-entry", HTMLFormElement);
  #secretPrompt = element("secret-prompt", HTMLLabelElement);
  #secret = element("secret", HTMLInputElement);
  #username = element("username", HTMLInputElement);
  #history = new History();
  /** @type {string[]} */
  #offers = [];
  /** The first prompt outside the world is the one that asks for a name. */
  #namePrompt = "";
  #isPlaying = false;
  /** The last line may lead to a password prompt, which a paste or a quick typist would answer before it shows. */
  #mayBeSecret = false;
  #send;
  #complete;

  /**
   * @param {(line: string, shown: string) => boolean} send false if the line could not be sent
   * @param {(typed: string) => string[]} complete
   */
  constructor(send, complete) {
    this.#send = send;
    this.#complete = complete;
    for (const form of [this.#form, this.#secretForm]) {
      form.addEventListener("submit", (event) => {
        event.preventDefault();
        if (this.#submit(this.#field.value)) {
          this.#field.value = "";
        }
        this.focus();
      });
    }
    this.#command.addEventListener("keydown", (event) => this.#pressed(event));
    this.#command.addEventListener("paste", (event) => this.#pasted(event));
  }

  get isSecret() {
    return !this.#secretForm.hidden;
  }

  /** @param {string} name for a password manager to file a password under */
  set account(name) {
    this.#username.value = name;
  }

  clear() {
    this.#history = new History();
    this.#offers = [];
    this.#namePrompt = "";
    this.#command.value = this.#secret.value = this.#username.value = "";
  }

  focus() {
    this.#field.focus();
  }

  /** @param {string} text the start of a command, for the player to finish */
  suggest(text) {
    this.#command.value = text;
    this.focus();
  }

  /**
   * @param {string} text
   * @param {boolean} isSecret
   * @param {boolean} isPlaying
   */
  ask(text, isSecret, isPlaying) {
    this.#isPlaying = isPlaying;
    this.#mayBeSecret = false;
    this.#namePrompt = isPlaying ? "" : this.#namePrompt || text;
    if (isSecret) {
      this.#secretPrompt.textContent = text;
      const kindOfPassword = ASKS_FOR_NEW_PASSWORD.test(text) ? "new-password" : "current-password";
      this.#secret.autocomplete = ASKS_FOR_CODE.test(text) ? "one-time-code" : kindOfPassword;
    } else {
      this.#prompt.textContent = COMMAND_PROMPT.test(text) ? "" : text;
    }
    if (isSecret !== this.isSecret) {
      // A quick typist may have begun the password before its prompt came.
      this.#secret.value = isSecret ? this.#command.value : "";
      this.#command.value = "";
      this.#secretForm.hidden = !isSecret;
      this.#form.hidden = isSecret;
      this.focus();
    }
  }

  get #field() {
    return this.isSecret ? this.#secret : this.#command;
  }

  get #asksName() {
    return this.#namePrompt !== "" && this.#prompt.textContent === this.#namePrompt;
  }

  /** @param {string} line */
  #submit(line) {
    if (this.isSecret) {
      return this.#send(line, this.#secretPrompt.textContent + MASK);
    }
    const shown = this.#masked(line);
    if (!this.#send(line, this.#prompt.textContent + shown)) {
      return false;
    }
    if (this.#asksName && !this.#mayBeSecret) {
      this.account = accountIn(line) ?? "";
    }
    if (this.#isPlaying && shown === line) {
      this.#history.add(line);
    } else {
      this.#history.rewind();
    }
    this.#mayBeSecret ||= !this.#isPlaying || leadsToPassword(line);
    return true;
  }

  /** @param {string} line */
  #masked(line) {
    if (this.#mayBeSecret) {
      return MASK;
    }
    return this.#isPlaying ? maskedInPlay(line) : maskedBeforeLogin(line, this.#asksName);
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    if (event.isComposing) {
      return;
    }
    if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      event.preventDefault();
      this.#command.value = this.#history.move(event.key === "ArrowUp" ? -1 : 1, this.#command.value);
    } else if (event.key === "Tab" && !event.shiftKey) {
      // Each press offers the next word. When they run out, Tab moves on as it does elsewhere.
      const shown = this.#offers.indexOf(this.#command.value);
      if (shown < 0) {
        this.#offers = this.#complete(this.#command.value);
      }
      const next = this.#offers[shown + 1];
      if (next) {
        event.preventDefault();
        this.#command.value = next;
      }
    }
  }

  /**
   * A field would join pasted lines into one. As in a terminal, each whole line is sent and the rest stays.
   *
   * @param {ClipboardEvent} event
   */
  #pasted(event) {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (!/[\r\n]/.test(pasted)) {
      return;
    }
    const { value, selectionStart, selectionEnd } = this.#command;
    const lines = (value.slice(0, selectionStart ?? 0) + pasted + value.slice(selectionEnd ?? 0)).split(/\r\n|\r|\n/);
    const rest = lines.pop() ?? "";
    if (lines.every((line) => this.#submit(line))) {
      event.preventDefault();
      this.#command.value = rest;
    }
  }
}
