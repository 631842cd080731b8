/** @import { Game } from "./protocol.js" */
import { element } from "./dom.js";

/** @type {string | undefined} The page has loaded the first version by itself. */
let shown;

/** @param {Game} game */
export function showBranding({ name, title = name, branding = "" }) {
  document.title = title;
  element("game", HTMLElement).textContent = title;
  element("game-title", HTMLElement).textContent = title;
  if (shown !== undefined && shown !== branding) {
    const query = `?v=${encodeURIComponent(branding)}`;
    element("brand", HTMLLinkElement).href = `brand.css${query}`;
    element("icon", HTMLLinkElement).href = `logo${query}`;
    for (const image of document.querySelectorAll("img.logo")) {
      image.setAttribute("src", `logo${query}`);
    }
  }
  shown = branding;
}
