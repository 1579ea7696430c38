// Light or dark. The root holds the choice in `data-theme`, and the outcome in `data-dark`.

import { preference } from "./preferences.js";

const root = document.documentElement;
const system = matchMedia("(prefers-color-scheme: dark)");

export function isDark(): boolean {
  return root.hasAttribute("data-dark");
}

/** Anything but `light` and `dark` stands for the system's setting. */
export function applyTheme(theme = root.dataset.theme ?? preference("theme") ?? "auto"): void {
  root.dataset.theme = theme;
  root.toggleAttribute("data-dark", theme === "dark" || (theme !== "light" && system.matches));
}

/** The other look. Where that is the system's own, the page goes back to following the system. */
export function oppositeTheme(): string {
  if (isDark() !== system.matches) return "auto";
  return isDark() ? "light" : "dark";
}

export function followTheme(): void {
  system.addEventListener("change", () => applyTheme());
  applyTheme();
}
