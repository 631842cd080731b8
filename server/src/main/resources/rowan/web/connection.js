/** @import { ClientMessage, ServerMessage } from "./protocol.js" */
import { SUBPROTOCOL } from "./protocol.js";

/** @typedef {"Connecting" | "Connected" | "Reconnecting" | "Disconnected"} State */

const IDLE_MS = 20_000;
const REPLY_MS = 2_000;
const TIMEOUT_MS = 10_000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 30_000;
const MAX_RETRIES = 40;
/** A connection that lasts this long was not refused, so the back-off is reset. */
const SETTLED_MS = 10_000;

/** The WebSocket. It detects a dropped connection, even a silent one, and reconnects. */
export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {State} */
  #state = "Connecting";
  #listening = new AbortController();
  #timer = 0;
  #retries = 0;
  #openedAt = Infinity;
  #awaitsReply = false;
  #gotGoodbye = false;
  #receive;
  #changed;

  /**
   * @param {(message: ServerMessage) => void} receive
   * @param {(state: State, before: State) => void} changed
   */
  constructor(receive, changed) {
    this.#receive = receive;
    this.#changed = changed;
    addEventListener("online", () => this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
  }

  open() {
    this.#discard();
    if (this.#state === "Disconnected") {
      this.#retries = 0;
      this.#become("Connecting");
    }
    const url = new URL("ws", location.href);
    url.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    const { signal } = this.#listening;
    this.#socket = new WebSocket(url, SUBPROTOCOL);
    this.#socket.addEventListener("open", () => this.#opened(), { signal });
    this.#socket.addEventListener("message", (event) => this.#received(JSON.parse(event.data)), { signal });
    this.#socket.addEventListener("close", () => this.#lost(), { signal });
    this.#after(TIMEOUT_MS, () => this.#lost());
  }

  /**
   * @param {ClientMessage} message
   * @returns {boolean} whether there was a connection to send it on
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) {
      return false;
    }
    this.#socket.send(JSON.stringify(message));
    if (!this.#awaitsReply) {
      this.#awaitsReply = true;
      this.#after(REPLY_MS, () => this.#ping());
    }
    return true;
  }

  #opened() {
    this.#openedAt = Date.now();
    this.#received([]);
    this.#become("Connected");
  }

  /** @param {ServerMessage[]} messages */
  #received(messages) {
    this.#awaitsReply = false;
    this.#after(IDLE_MS, () => this.#ping());
    for (const message of messages) {
      this.#gotGoodbye ||= message.type === "data" && message.name === "Core.Goodbye";
      try {
        this.#receive(message);
      } catch (error) {
        // An error in one panel must not lose the messages that follow.
        reportError(error);
      }
    }
  }

  #ping() {
    this.#awaitsReply = true;
    this.send({ type: "data", name: "Core.Ping" });
    this.#after(TIMEOUT_MS, () => this.#lost());
  }

  #lost() {
    if (Date.now() - this.#openedAt > SETTLED_MS) {
      this.#retries = 0;
    }
    const givesUp = this.#gotGoodbye || this.#retries >= MAX_RETRIES;
    this.#discard();
    if (!givesUp) {
      // Jitter, so that all players do not reconnect to a restarted server at once.
      const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#retries++) * (1 - Math.random() / 2);
      this.#after(wait, () => this.open());
    }
    this.#become(givesUp ? "Disconnected" : "Reconnecting");
  }

  /** A device that has slept or changed networks may hold a dead connection. */
  #wake() {
    if (this.#state === "Connected") {
      this.#ping();
    } else if (this.#state === "Reconnecting" && !this.#socket) {
      this.open();
    }
  }

  #discard() {
    clearTimeout(this.#timer);
    this.#listening.abort();
    this.#listening = new AbortController();
    this.#socket?.close();
    this.#socket = undefined;
    this.#openedAt = Infinity;
    this.#gotGoodbye = false;
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} task takes the place of whatever was due
   */
  #after(milliseconds, task) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(task, milliseconds);
  }

  /** @param {State} state */
  #become(state) {
    const before = this.#state;
    this.#state = state;
    if (state !== before) {
      this.#changed(state, before);
    }
  }
}
