import { History } from "./history.js";
import { Log } from "./log.js";

/**
 * @typedef {{type: "message", spans: import("./log.js").Span[]}
 *   | {type: "prompt", text: string, secret: boolean}
 *   | {type: "error", text: string}} ServerMessage
 */

const MASK = "••••••••";

/** A line that holds a password. The group is the part that may be shown. */
const HOLDS_PASSWORD = /^(\s*(?:(?:connect|create)\s+\S+|password)\s+)\S.*$/is;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) {
    throw new Error(`The page lacks #${id}`);
  }
  return found;
}

const logElement = element("log", HTMLElement);
const status = element("status", HTMLElement);
const prompt = element("prompt", HTMLLabelElement);
const command = element("command", HTMLInputElement);
const secret = element("secret", HTMLInputElement);
const sendButton = element("send", HTMLButtonElement);
const reconnectButton = element("reconnect", HTMLButtonElement);
const log = new Log(logElement);
const history = new History();
let socket = connect();

/** @returns {WebSocket} */
function connect() {
  const url = new URL("ws", location.href);
  url.protocol = location.protocol === "https:" ? "wss:" : "ws:";
  const opening = new WebSocket(url, "rowan.v1");
  showStatus("Connecting");
  opening.addEventListener("open", () => {
    showStatus("Connected");
    field().focus();
  });
  opening.addEventListener("message", (event) => JSON.parse(event.data).forEach(receive));
  opening.addEventListener("close", () => {
    log.notice(status.textContent === "Connected" ? "The connection has closed." : "The server cannot be reached.");
    showPrompt("", false);
    showStatus("Disconnected");
    reconnectButton.focus();
  });
  return opening;
}

/** @param {"Connecting" | "Connected" | "Disconnected"} state */
function showStatus(state) {
  status.textContent = state;
  status.className = state.toLowerCase();
  sendButton.hidden = state === "Disconnected";
  reconnectButton.hidden = state !== "Disconnected";
}

/** @param {ServerMessage} message One of an unknown type is ignored. */
function receive(message) {
  switch (message.type) {
    case "message":
      log.show(message.spans);
      break;
    case "prompt":
      showPrompt(message.text, message.secret);
      break;
    case "error":
      log.notice(message.text);
      break;
  }
}

/**
 * @param {string} text
 * @param {boolean} isSecret
 */
function showPrompt(text, isSecret) {
  prompt.textContent = text;
  if (isSecret === (field() === secret)) {
    return;
  }
  // A quick typist may have begun the password before its prompt came.
  secret.value = isSecret ? command.value : "";
  command.value = "";
  secret.hidden = !isSecret;
  command.hidden = isSecret;
  prompt.htmlFor = field().id;
  field().focus();
}

/** @returns {HTMLInputElement} */
function field() {
  return secret.hidden ? command : secret;
}

/** @param {string} line */
function send(line) {
  socket.send(JSON.stringify({ type: "line", text: line }));
  const isSecret = field() === secret;
  log.echo(prompt.textContent + (isSecret ? MASK : line.replace(HOLDS_PASSWORD, `$1${MASK}`)));
  if (isSecret || HOLDS_PASSWORD.test(line)) {
    history.rewind();
  } else {
    history.add(line);
  }
}

element("entry", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  if (socket.readyState === WebSocket.OPEN) {
    send(field().value);
    field().value = "";
    field().focus();
  }
});

command.addEventListener("keydown", (event) => {
  if ((event.key === "ArrowUp" || event.key === "ArrowDown") && !event.isComposing) {
    event.preventDefault();
    command.value = history.move(event.key === "ArrowUp" ? -1 : 1, command.value);
  }
});

// A field would join pasted lines into one. As in a terminal, each whole line is sent and the rest stays.
command.addEventListener("paste", (event) => {
  const pasted = event.clipboardData?.getData("text") ?? "";
  if (!/[\r\n]/.test(pasted) || socket.readyState !== WebSocket.OPEN) {
    return;
  }
  event.preventDefault();
  const before = command.value.slice(0, command.selectionStart ?? 0);
  const after = command.value.slice(command.selectionEnd ?? 0);
  const lines = (before + pasted + after).split(/\r\n|\r|\n/);
  command.value = lines.pop() ?? "";
  lines.forEach(send);
});

logElement.addEventListener("click", () => {
  if (getSelection()?.isCollapsed) {
    field().focus();
  }
});

reconnectButton.addEventListener("click", () => {
  socket = connect();
});
