// The whole game page: it follows the address, and keeps the panels in step with the lock.

import { h, isShortcut, set } from "../dom.js";
import type { OpenTheLockElement } from "../element.js";
import { byId, pageLanguage } from "../site/helpers.js";
import { readAddress, setAddress } from "../site/preferences.js";
import { writeAddress } from "./address.js";
import { wireBackup } from "./backup-panel.js";
import { drawBrief } from "./brief.js";
import { today } from "./calendar.js";
import { drawDaily, share, wireDaily } from "./daily-panel.js";
import { type Destination, locate } from "./destination.js";
import { drawEmbed, wireEmbed } from "./embed-panel.js";
import { deal, fillOwnLock, wireForms } from "./forms.js";
import { applyLanguage } from "./language.js";
import { drawLevels } from "./levels-panel.js";
import type { Progress } from "./progress.js";
import { setPuzzle, Table } from "./table.js";

const DATE_CHECK_MS = 20_000;

export function runGamePage(lock: OpenTheLockElement, progress: Progress): void {
  const table = new Table(lock, progress);
  let here: Destination;

  function drawTop(): void {
    drawBrief(here, lock.state, here.kind === "daily" && progress.hasResult(here.place));
    byId("watch-note").hidden = !isAtStake();
  }

  /** Whether a win from here would count, and so whether help must be marked. */
  function isAtStake(): boolean {
    return here.kind !== "free" && !here.fault && !lock.state?.solved;
  }

  function draw(): void {
    drawTop();
    drawLevels(here, progress);
    drawDaily(here, progress);
    drawEmbed(here.attributes);
  }

  function showSearch(isShown: boolean): void {
    const search = isShown
      ? [setPuzzle(h("open-the-lock-search", { theme: lock.theme }), here.attributes)]
      : [];
    byId("search").replaceChildren(...search);
    set(byId("watch"), { "aria-expanded": `${isShown}` });
  }

  function visit(params: URLSearchParams, mode: "push" | "replace"): void {
    here = locate(params.has("new") ? new URLSearchParams(deal()) : params, progress);
    const isSound = table.open(here);
    if (isSound || mode === "push") writeAddress(here.place, mode);
    if (!isSound && here.kind === "free") byId<HTMLDetailsElement>("own").open = true;
    byId("embed").hidden = byId("watch").hidden = !isSound;
    fillOwnLock(here.attributes, lock.swaps);
    showSearch(false);
    draw();
  }

  /** The player chose to go there, so bring the lock to their eyes and keys. */
  function go(query: string): void {
    visit(new URLSearchParams(query), "push");
    if (lock.getBoundingClientRect().top < byId("title").offsetHeight) scrollTo(0, 0);
    lock.focus({ preventScroll: true });
  }

  function takeUpStored(): void {
    table.restore();
    draw();
  }

  wireForms(go, progress);
  wireDaily(go);
  wireEmbed();
  wireBackup(progress, takeUpStored);
  visit(readAddress(), "replace");

  addEventListener("popstate", () => visit(readAddress(), "replace"));
  // A page brought back from the browser's cache has missed what other tabs did meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && takeUpStored());
  progress.shelf.watch((name) => (name === `game/${here.place}` ? takeUpStored() : draw()));
  document.addEventListener("click", (event) => {
    const href = (event.target as Element).closest("a")?.getAttribute("href");
    if (!href?.startsWith("?") || isShortcut(event) || event.shiftKey) return;
    event.preventDefault();
    go(href === "?new" ? (progress.lastFreePlace() ?? "new") : href);
  });

  lock.addEventListener("lock-move", drawTop);
  lock.addEventListener("lock-solved", draw);
  // Captured, because the lock keeps Enter from bubbling.
  lock.addEventListener(
    "keydown",
    (event) => {
      const isOnPadlock = (event.composedPath()[0] as Element).closest("[part=body]");
      if (event.key !== "Enter" || event.repeat || !isOnPadlock || !lock.state?.solved) return;
      event.preventDefault();
      byId("onward").click();
    },
    { capture: true },
  );
  byId("onward").addEventListener("click", () => {
    const { value } = byId<HTMLButtonElement>("onward");
    if (value === "share") share();
    else go(value);
  });
  byId("watch").addEventListener("click", () => {
    const isShown = !byId("search").firstChild;
    showSearch(isShown);
    if (!isShown) return;
    if (isAtStake()) lock.hint();
    byId("search").focus({ preventScroll: true });
    byId("search").scrollIntoView();
  });
  byId("language").addEventListener("click", () => {
    const language = pageLanguage() === "zh" ? "en" : "zh";
    const url = new URL(location.href);
    progress.keepSetting("language", language);
    if (url.searchParams.has("lang")) url.searchParams.set("lang", language);
    setAddress(url.href, "replace");
    applyLanguage(language);
    byId("import-status").replaceChildren();
    draw();
  });

  // Polled, since a timer set for midnight goes wrong when the device sleeps or changes zone.
  let date = today();
  setInterval(() => {
    if (date === today()) return;
    date = today();
    draw();
  }, DATE_CHECK_MS);
}
