/** @import { ServerMessage } from "../protocol.js" */
/** @import { Values, Welcome } from "./shapes.js" */
import { Connection } from "../connection.js";

const MAX_REQUEST_LENGTH = 8192;
const WELCOME_ID = 0;

/** The console's side of the WebSocket: a login, then requests that are each answered once. */
export class ConsoleClient {
  /** @type {Map<number, {resolve: (answer: any) => void, reject: (error: Error) => void}>} */
  #pending = new Map();
  #lastId = WELCOME_ID;
  /** @type {{account: string, password: string} | undefined} held only until the first screen comes */
  #credentials;
  #isLoggedIn = false;
  #connection;
  #listener;

  /** @param {{named(game: string): void, admitted(welcome: Welcome): void, denied(why: string): void}} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#connection = new Connection(
      (message) => this.#received(message),
      (state) => {
        if ((state === "Reconnecting" || state === "Disconnected") && (this.#isLoggedIn || this.#credentials)) {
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
    // The server times out a connection that has not logged in, so each try opens a new one.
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
      } else if (this.#isLoggedIn && this.#connection.send({ type: "data", name: "Rowan.Console.Request", data })) {
        this.#pending.set(data.id, { resolve, reject });
      } else {
        reject(new Error("There is no connection."));
      }
    });
  }

  /** @param {ServerMessage} message */
  #received(message) {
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
      this.#isLoggedIn = true;
      this.#listener.admitted(data.answer);
    } else if (name === "Rowan.Console.Reply") {
      const pending = this.#pending.get(data.id);
      this.#pending.delete(data.id);
      if (data.why) {
        pending?.reject(new Error(data.why));
      } else {
        pending?.resolve(data.answer);
      }
    }
  }

  /** @param {string} why */
  #end(why) {
    this.#isLoggedIn = false;
    this.#credentials = undefined;
    this.#pending.forEach(({ reject }) => reject(new Error(why)));
    this.#pending.clear();
    this.#listener.denied(why);
  }
}
