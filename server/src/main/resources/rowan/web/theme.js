import { element } from "./dom.js";
import { remembered } from "./storage.js";

/** The theme follows the game's, or else the system's, until the player chooses the other. */
export function offerThemes() {
  const button = element("theme", HTMLButtonElement);
  const chosen = remembered("localStorage", "theme");
  const system = matchMedia("(prefers-color-scheme: dark)");
  const usualTheme = () =>
    getComputedStyle(document.documentElement).getPropertyValue("--theme") || (system.matches ? "dark" : "light");
  const theme = () => chosen.get() || usualTheme();
  const apply = () => {
    document.documentElement.style.colorScheme = chosen.get();
    button.ariaPressed = String(theme() === "dark");
  };
  button.addEventListener("click", () => {
    const other = theme() === "dark" ? "light" : "dark";
    chosen.set(other === usualTheme() ? "" : other);
    apply();
  });
  system.addEventListener("change", apply);
  document.getElementById("brand")?.addEventListener("load", apply);
  apply();
}
