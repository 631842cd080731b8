import { element } from "./dom.js";
import { remembered } from "./storage.js";

/** The theme follows the system's until the player chooses the other. */
export function offerThemes() {
  const button = element("theme", HTMLButtonElement);
  const chosen = remembered("localStorage", "theme");
  const system = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = () => (system.matches ? "dark" : "light");
  const theme = () => chosen.get() || systemTheme();
  const apply = () => {
    document.documentElement.style.colorScheme = chosen.get();
    button.ariaPressed = String(theme() === "dark");
  };
  button.addEventListener("click", () => {
    const other = theme() === "dark" ? "light" : "dark";
    chosen.set(other === systemTheme() ? "" : other);
    apply();
  });
  system.addEventListener("change", apply);
  apply();
}
