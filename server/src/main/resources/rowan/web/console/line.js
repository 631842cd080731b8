/** @import { ServerMessage } from "../protocol.js" */
/** @import { Values, Welcome } from "./shapes.js" */
import { Connection } from "../connection.js";

const MAX_REQUEST_LENGTH = 8192;
const WELCOME_ID = 0;

/** The console's side of the WebSocket: a login, then requests that are each answered once. */
export class Line {
  /** @type {Map<number, {resolve: (answer: any) => void, reject: (error: Error) => void}>} */
  #asked = new Map();
  #lastId = WELCOME_ID;
  /** @type {{account: string, password: string} | undefined} held only until the first screen comes */
  #credentials;
  #isInside = false;
  #connection;
  #listener;

  /** @param {{named(game: string): void, admitted(welcome: Welcome): void, denied(why: string): void}} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#connection = new Connection(
      (message) => this.#heard(message),
      (state) => {
        if ((state === "Reconnecting" || state === "Disconnected") && (this.#isInside || this.#credentials)) {
          this.#end("The connection was lost. Log in again.");
        }
      },
    );
    this.#connection.open();
  }

  /**
   * @param {string} account
   * @param {string} password
   */
  logIn(account, password) {
    this.#credentials = { account, password };
    // The server ends a first screen that has waited long, so each try has a fresh one.
    this.#connection.open();
  }

  /**
   * @param {string} request
   * @param {Values} values
   * @returns {Promise<any>}
   */
  ask(request, values = {}) {
    const data = { id: ++this.#lastId, ask: request, with: values };
    return new Promise((resolve, reject) => {
      if (JSON.stringify(data).length > MAX_REQUEST_LENGTH) {
        reject(new Error(`One change can hold ${MAX_REQUEST_LENGTH} characters. Shorten it, or put it in a file.`));
      } else if (this.#isInside && this.#connection.send({ type: "data", name: "Rowan.Console.Request", data })) {
        this.#asked.set(data.id, { resolve, reject });
      } else {
        reject(new Error("There is no connection."));
      }
    });
  }

  /** @param {ServerMessage} message */
  #heard(message) {
    if (message.type !== "data") {
      return;
    }
    const { name, data } = message;
    if (name === "Rowan.Game") {
      this.#listener.named(data.name);
      if (this.#credentials) {
        this.#connection.send({ type: "data", name: "Rowan.Console.Login", data: this.#credentials });
        this.#credentials = undefined;
      }
    } else if (name === "Rowan.Console.Denied") {
      this.#end(data.why);
    } else if (name === "Rowan.Console.Reply" && data.id === WELCOME_ID) {
      this.#isInside = true;
      this.#listener.admitted(data.answer);
    } else if (name === "Rowan.Console.Reply") {
      const asked = this.#asked.get(data.id);
      this.#asked.delete(data.id);
      if (data.why) {
        asked?.reject(new Error(data.why));
      } else {
        asked?.resolve(data.answer);
      }
    }
  }

  /** @param {string} why */
  #end(why) {
    this.#isInside = false;
    this.#credentials = undefined;
    this.#asked.forEach(({ reject }) => reject(new Error(why)));
    this.#asked.clear();
    this.#listener.denied(why);
  }
}
