// The way to the levels, today's two locks and free play.

import { h, set, write } from "../../elements/shared/dom.js";
import { byId } from "../shared/helpers.js";
import { DATED, type DatedKind, type Kind } from "../shared/puzzle-id.js";
import { emblem } from "./emblems.js";
import type { Scene } from "./scene.js";
import { hasMoves } from "./storage/games.js";
import type { Progress } from "./storage/progress.js";
import { words } from "./text.js";

/** Each tab's address, and the card that goes with it. */
export const TABS = {
  level: { href: "?level", panel: "levels" },
  today: { href: "?daily", panel: "today" },
  free: { href: "?new", panel: "deal" },
};
type Tab = keyof typeof TABS;

export function tabOf(kind: Kind): Tab {
  return kind === "level" || kind === "free" ? kind : "today";
}

/** Which of a day's two locks to open: the warm-up first, unless the vault is in play. */
export function lockOfDay(date: string, progress: Progress): DatedKind {
  const unwon = DATED.filter((kind) => !progress.results.isWon(`${kind}=${date}`));
  return unwon.find((kind) => hasMoves(progress.game(`${kind}=${date}`))) ?? unwon[0] ?? "vault";
}

export function buildTabs(): void {
  for (const [tab, { href }] of Object.entries(TABS)) {
    const name = h("span", { id: `tab-${tab}-name` });
    const picture = emblem(tab === "today" ? "daily" : tab);
    byId("tabs").append(h("a", { id: `tab-${tab}`, href }, picture, name));
  }
}

export function drawTabs({ kind, today, progress }: Scene): void {
  for (const tab of Object.keys(TABS) as Tab[]) {
    write(byId(`tab-${tab}-name`), words().tabs[tab]);
    set(byId(`tab-${tab}`), { "aria-current": tab === tabOf(kind) && "page" });
    byId(TABS[tab].panel).hidden = tab !== tabOf(kind);
  }
  set(byId("tab-today"), {
    href: `?${lockOfDay(today, progress)}`,
    "data-done": DATED.every((each) => progress.results.isWon(`${each}=${today}`)),
  });
}
