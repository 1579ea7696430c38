// The three tabs: the levels, today's two locks, and free play.

import { h, set, write } from "../../elements/shared/dom.js";
import { byId } from "../shared/helpers.js";
import { type Category, DATED, type DatedCategory } from "../shared/puzzle-id.js";
import { emblem } from "./emblems.js";
import type { Scene } from "./scene.js";
import { hasMoves } from "./storage/games.js";
import type { Progress } from "./storage/progress.js";
import { pageText } from "./text.js";

/** Each tab's address, and the card that goes with it. */
export const TABS = {
  level: { href: "?level", panel: "levels" },
  today: { href: "?daily", panel: "today" },
  free: { href: "?new", panel: "deal" },
};
type Tab = keyof typeof TABS;

export function tabOf(category: Category): Tab {
  return category === "level" || category === "free" ? category : "today";
}

/** Which of a day's two locks to open: the warm-up first, unless the vault is in play. */
export function lockOfDay(date: string, progress: Progress): DatedCategory {
  const unwon = DATED.filter((category) => !progress.results.isWon(`${category}=${date}`));
  return (
    unwon.find((category) => hasMoves(progress.game(`${category}=${date}`))) ?? unwon[0] ?? "vault"
  );
}

export function isDayDone(date: string, { results }: Progress): boolean {
  return DATED.every((category) => results.isWon(`${category}=${date}`));
}

export function buildTabs(): void {
  for (const [tab, { href }] of Object.entries(TABS)) {
    const name = h("span", { id: `tab-${tab}-name` });
    const picture = emblem(tab === "today" ? "daily" : tab);
    byId("tabs").append(h("a", { id: `tab-${tab}`, href }, picture, name));
  }
}

export function drawTabs({ category, today, progress }: Scene): void {
  for (const tab of Object.keys(TABS) as Tab[]) {
    write(byId(`tab-${tab}-name`), pageText().tabs[tab]);
    set(byId(`tab-${tab}`), { "aria-current": tab === tabOf(category) && "page" });
    byId(TABS[tab].panel).hidden = tab !== tabOf(category);
  }
  set(byId("tab-today"), {
    href: `?${lockOfDay(today, progress)}`,
    "data-done": isDayDone(today, progress),
  });
}
