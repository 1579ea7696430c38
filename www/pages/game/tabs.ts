// The way to the levels, the day's two locks and free play.

import { h, set, write } from "../../elements/shared/dom.js";
import { byId } from "../shared/helpers.js";
import type { Kind } from "../shared/puzzle-id.js";
import { emblem } from "./emblems.js";
import type { Scene } from "./scene.js";
import { words } from "./text.js";

/** Each tab's address, and the card that goes with it. */
export const TABS: Record<Kind, { href: string; panel: string }> = {
  level: { href: "?level", panel: "levels" },
  daily: { href: "?daily", panel: "daily" },
  vault: { href: "?vault", panel: "daily" },
  free: { href: "?new", panel: "deal" },
};

export function buildTabs(): void {
  for (const [kind, { href }] of Object.entries(TABS)) {
    const name = h("span", { id: `tab-${kind}-name` });
    byId("tabs").append(h("a", { id: `tab-${kind}`, href }, emblem(kind), name));
  }
}

export function drawTabs({ kind: current, today, progress }: Scene): void {
  for (const kind of Object.keys(TABS) as Kind[]) {
    write(byId(`tab-${kind}-name`), words().tabs[kind]);
    set(byId(`tab-${kind}`), {
      "aria-current": kind === current && "page",
      "data-done": progress.results.isWon(`${kind}=${today}`),
    });
    byId(TABS[kind].panel).hidden = TABS[kind].panel !== TABS[current].panel;
  }
}
