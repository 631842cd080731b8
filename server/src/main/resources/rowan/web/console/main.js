/** @import { App, Route, Values, Welcome } from "./shapes.js" */
import { element } from "../dom.js";
import { offerThemes } from "../theme.js";
import { Conflict } from "./conflicts.js";
import { Explorer } from "./explorer.js";
import { ignoreRepeatedPresses, messageOf } from "./forms.js";
import { ConsoleClient } from "./client.js";
import { showOnline } from "./online.js";
import { addressOf, currentRoute } from "./route.js";
import { showTicks } from "./ticks.js";
import { ZoneView } from "./zone.js";

const POLL_MS = 2000;

const news = element("news", HTMLElement);
const undo = element("undo", HTMLButtonElement);
const skip = element("skip", HTMLButtonElement);
const denial = element("denial", HTMLElement);
const account = element("account", HTMLInputElement);
const password = element("password", HTMLInputElement);
const tabs = [...document.querySelectorAll("a")];
let isPolling = false;
let isPressed = false;

const client = new ConsoleClient({
  named(game) {
    element("game", HTMLElement).textContent = game;
    document.title = `${game} console`;
  },
  admitted(welcome) {
    if (welcome.name !== app.welcome.name) {
      forgetLastUser();
    }
    denial.textContent = "";
    document.body.classList.add("admitted");
    tell("");
    app.watch(refresh(welcome).then(() => tabs.find((tab) => tab.ariaCurrent)?.focus()));
  },
  denied(why) {
    document.body.classList.remove("admitted");
    denial.textContent = why;
    password.focus();
  },
});

/** @type {App} */
const app = {
  welcome: { name: "", role: "", undo: null, zones: [] },
  registry: [],
  ask: (request, values) => client.ask(request, values),
  watch: (work) => void work.catch((error) => tell(messageOf(error), true)),
  async build(edit, done, next) {
    const result = await client.ask("build", edit);
    const isStale = ["conflict", "nothing_to_undo"].includes(result.refused);
    skip.hidden = !(edit.operation === "undo" && result.refused && !isStale);
    if (result.refused) {
      throw isStale ? new Conflict(result.why) : new Error(result.why);
    }
    if (next) {
      history.pushState(null, "", addressOf(next(result.key)));
    }
    await refresh(await client.ask("welcome"));
    tell(result.summary ? `${done}: ${result.summary}.` : done);
  },
  press(edit, done) {
    if (isPressed) {
      return;
    }
    isPressed = true;
    const work = app.build(edit, done).catch(async (error) => {
      if (error instanceof Conflict) {
        await refresh(await client.ask("welcome"));
      }
      throw error;
    });
    app.watch(work.finally(() => (isPressed = false)));
  },
};

const zoneView = new ZoneView(app);
const explorer = new Explorer(app);
/** @type {Map<string, (route: Route) => Promise<void>>} */
const views = new Map([
  ["map", (route) => zoneView.show(route)],
  ["entities", (route) => explorer.show(route)],
  ["online", () => showOnline(app)],
  ["ticks", () => showTicks(app)],
]);

/**
 * @param {string} text
 * @param {boolean} isFault
 */
function tell(text, isFault = false) {
  news.textContent = text;
  news.classList.toggle("fault", isFault);
}

/** @param {Welcome} welcome */
async function refresh(welcome) {
  app.welcome = welcome;
  element("who", HTMLElement).textContent = `${welcome.name}, ${welcome.role}`;
  undo.textContent = welcome.undo ? `Undo: ${welcome.undo.summary}` : "Nothing to undo";
  undo.disabled = !welcome.undo;
  app.registry = await client.ask("registry");
  await show();
}

async function show() {
  const route = currentRoute();
  const chosen = route.view && views.has(route.view) ? route.view : "map";
  [...views.keys()].forEach((name, index) => {
    element(`view-${name}`, HTMLElement).hidden = name !== chosen;
    const tab = /** @type {HTMLAnchorElement} */ (tabs[index]);
    tab.ariaCurrent = name === chosen ? "page" : null;
    if (name === chosen) {
      tab.hash = addressOf({ ...route, view: name });
    }
  });
  await views.get(chosen)?.(route);
}

/** Drafts survive a lost connection, but only for the builder who typed them. */
function forgetLastUser() {
  for (const sheet of document.querySelectorAll("#room-sheet, #entity, #found, #view-online, #view-ticks")) {
    sheet.replaceChildren();
  }
  ["search", "create"].forEach((id) => element(id, HTMLFormElement).reset());
  skip.hidden = true;
}

/**
 * @param {Values} values
 * @param {string} done
 */
function undoNamedStep(values, done) {
  app.press({ operation: "undo", arguments: values, version: app.welcome.undo?.number ?? null }, done);
}

const isAdmitted = () => document.body.classList.contains("admitted");

element("login", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  denial.textContent = "";
  client.logIn(account.value, password.value);
  password.value = "";
});
element("leave", HTMLButtonElement).addEventListener("click", () => location.reload());
undo.addEventListener("click", () => undoNamedStep({}, "Undone"));
skip.addEventListener("click", () => undoNamedStep({ skip: true }, "Left as it is"));
addEventListener("hashchange", () => isAdmitted() && app.watch(show()));
setInterval(() => {
  const isLive = ["online", "ticks"].includes(currentRoute().view ?? "");
  // Redrawing would lose the focused link or the selected text.
  const isInUse = document.querySelector("main a:focus") || getSelection()?.isCollapsed === false;
  if (isAdmitted() && isLive && !isInUse && !isPolling && !document.hidden) {
    isPolling = true;
    app.watch(show().finally(() => (isPolling = false)));
  }
}, POLL_MS);
ignoreRepeatedPresses();
offerThemes();
