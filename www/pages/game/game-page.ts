// The whole game page: it follows the address, and updates the cards when the lock changes.

import type { OpenTheLockElement } from "../../element.js";
import { isShortcut, prefersStillness, set } from "../../elements/shared/dom.js";
import { ignoreSecondPresses } from "../../elements/shared/second-press.js";
import { isLockError } from "../../engine/errors.js";
import { addressOf, settingsIn } from "../shared/address.js";
import { today } from "../shared/calendar.js";
import { finishedBy, levelAt } from "../shared/campaign.js";
import { type Destination, locate } from "../shared/destination.js";
import { byId, explain, pageLanguage } from "../shared/helpers.js";
import { readAddress, setAddress } from "../shared/preferences.js";
import { DATED, isDated, isToday, nameOf } from "../shared/puzzle-id.js";
import { wireBackup } from "./backup-panel.js";
import { drawBrief } from "./brief.js";
import { confetti, showEnding } from "./celebrations.js";
import { CustomLockForm } from "./custom-lock-form.js";
import { drawDayRecord, wirePastDay } from "./day-record.js";
import { deal } from "./dealing.js";
import { FreePanel } from "./free-panel.js";
import { GameSession } from "./game-session.js";
import { keepFocusOnEscape, onEnterAfterWin, sendLooseKeysTo } from "./keyboard.js";
import { LevelsPanel } from "./levels-panel.js";
import { drawMainButton, pressMainButton } from "./main-button.js";
import { drawMenu, wireMenu } from "./menu.js";
import { resumeFrom } from "./resume.js";
import type { Scene } from "./scene.js";
import { closeSearch, wireSearch } from "./search-panel.js";
import { share, wireSharing } from "./share.js";
import type { Progress } from "./storage/progress.js";
import { askToPersist, watchClock, watchStorage } from "./tab-sync.js";
import { buildTabs, drawTabs, isDayDone, TABS, tabOf } from "./tabs.js";
import { pageText } from "./text.js";
import { drawDay, drawTomorrow } from "./today-panel.js";

/** Long enough to see the lock open and the stars land. */
const OPENING_MS = 2000;
const NO_PUZZLE: Destination = { category: "free", puzzleId: "", attributes: {} };

export class GamePage {
  readonly #session;
  readonly #levels = new LevelsPanel();
  readonly #free;
  readonly #customForm = new CustomLockForm((puzzleId) => this.#go(puzzleId, true));
  #here = NO_PUZZLE;
  #endsChapter = false;
  #beat: number | undefined;

  /** The engine must be loaded. */
  constructor(
    private readonly lock: OpenTheLockElement,
    private readonly progress: Progress,
  ) {
    this.#session = new GameSession(lock, progress, (isFirst) => this.#celebrate(isFirst));
    this.#free = new FreePanel(progress, () => this.#go("new"));
    buildTabs();
    wirePastDay((date) => this.#go(`${this.#here.category}=${date}`));
    wireMenu();
    wireSearch(() => this.#here.attributes);
    wireBackup(progress, () => this.#reloadGame());
    watchStorage(progress, (isChanged) =>
      isChanged(this.#here.puzzleId) ? this.#reloadGame() : this.draw(),
    );
    watchClock((isNewDay) => {
      if (!isNewDay) drawTomorrow(this.#scene());
      else if (this.#here.isEarly) this.#followAddress();
      else this.draw();
    });
    onEnterAfterWin(lock, () => pressMainButton(lock, this.#scene()));
    sendLooseKeysTo(lock);
    keepFocusOnEscape(lock);
    ignoreSecondPresses(document.body);
    wireSharing();

    addEventListener("popstate", () => this.#visit(withCurrentChoices(readAddress()), "replace"));
    document.addEventListener("click", (event) => this.#followLink(event));
    lock.addEventListener("lock-move", () => {
      this.#endsChapter = false;
      this.#drawPlay(this.#scene());
    });
    lock.addEventListener("lock-hint", () => reveal(lock));
    for (const button of ["next", "aside", "share", "share-day"].map(byId<HTMLButtonElement>)) {
      button.addEventListener("click", () =>
        button.value === "share" ? share(this.#scene()) : this.#go(button.value),
      );
    }
    byId("finale").addEventListener("click", () => showEnding(progress.results, false));
    const isAskedForToday = !DATED.some((category) => readAddress().get(category));
    this.#followAddress();
    if (isAskedForToday) this.#revealDayEnd();
  }

  draw(): void {
    const scene = this.#scene();
    const { category } = scene;
    this.#drawPlay(scene);
    drawTabs(scene);
    drawMenu(scene);
    if (category === "level") this.#levels.draw(scene);
    else if (category === "free") this.#free.draw();
    else drawDayRecord(scene);
    // Give the browser's toolbar the colour of the page's header.
    set(byId("bar-colour"), {
      content: getComputedStyle(document.body).getPropertyValue("--deep"),
    });
  }

  /** Redraws only what a move can change. */
  #drawPlay(scene: Scene): void {
    drawBrief(scene);
    drawMainButton(scene);
    // The search shows the answer, so it goes when the review does.
    if (!scene.win) closeSearch();
    if (tabOf(scene.category) === "today") drawDay(scene);
  }

  #scene(): Scene {
    const { game, win } = this.#session;
    const state = (game && this.lock.state) ?? undefined;
    const endsChapter = this.#endsChapter && !!win;
    return {
      ...this.#here,
      progress: this.progress,
      today: today(),
      game,
      state,
      win,
      beat: this.#beat,
      endsChapter,
    };
  }

  #visit(params: URLSearchParams, mode: "push" | "replace", startsOver = false): void {
    const settings = settingsIn(params);
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    this.#here = NO_PUZZLE;
    this.#endsChapter = false;
    this.#showingEngineFailure(() => {
      const dealt = params.has("new") ? deal(this.progress) : undefined;
      const wanted = dealt ? new URLSearchParams([dealt.puzzleId, ...settings].join("&")) : params;
      this.#here = locate(wanted, resumeFrom(this.progress));
      this.#session.open(this.#here);
      if (dealt || startsOver) this.#session.renew(dealt?.name);
    });

    const { category, puzzleId, attributes, fault } = this.#here;
    const isValid = !!this.#session.game;
    this.#beat = isValid ? challengeIn(params, this.lock.state?.optimal) : undefined;
    const address = addressOf(
      puzzleId,
      this.#beat ? [`beat=${this.#beat}`, ...settings] : settings,
    );
    if ((isValid || mode === "push") && address !== location.href) setAddress(address, mode);
    if (category === "free" && !this.#session.game?.deal) this.#customForm.fill(attributes);
    if (category === "free" && !isValid && !fault) byId<HTMLDetailsElement>("own").open = true;
    closeSearch();
    this.draw();
  }

  /** If the engine fails, its error replaces the lock, so that no move overwrites the stored game. */
  #showingEngineFailure(load: () => void): void {
    try {
      load();
    } catch (error) {
      if (!isLockError(error)) throw error;
      const fault = () => explain(error, pageText().faults);
      this.#here = { ...this.#here, fault, isEngineFailure: true };
      this.#session.open(this.#here);
    }
  }

  #followAddress(): void {
    this.#visit(readAddress(), "replace");
  }

  /** Opens a puzzle that the player chose, then scrolls to the lock and focuses it. */
  #go(query: string, startsOver = false): void {
    const params = new URLSearchParams([query, ...settingsIn(readAddress())].join("&"));
    this.#visit(params, "push", startsOver);
    if (byId("brief").getBoundingClientRect().top < 0) scrollTo(0, 0);
    this.lock.focus({ preventScroll: true });
  }

  #followLink(event: MouseEvent): void {
    const link = (event.target as Element).closest("a");
    const href = link?.getAttribute("href");
    if (!href?.startsWith("?") || isShortcut(event) || event.shiftKey) return;
    event.preventDefault();
    const { category, puzzleId } = this.#here;
    const panel = byId(TABS[tabOf(category)].panel);
    // On a phone the card lies below the lock, and a tap on the current tab scrolls to it.
    // From another day's lock, as in a page left open overnight, the tab leads to today's.
    const isCurrent =
      link?.id === `tab-${tabOf(category)}` && (!isDated(puzzleId) || isToday(puzzleId));
    const isBelow = panel.getBoundingClientRect().top > innerHeight / 2;
    if (isCurrent && isBelow) panel.scrollIntoView({ block: "start" });
    else this.#go(href === TABS.free.href ? (this.progress.lastFreePuzzleId() ?? "new") : href);
    if (link?.id === "tab-today") this.#revealDayEnd();
  }

  #reloadGame(): void {
    this.#showingEngineFailure(() => this.#session.restore());
    this.draw();
  }

  #celebrate(isFirstWin: boolean): void {
    const { results } = this.progress;
    const level = levelAt(this.#here.puzzleId);
    const finished = isFirstWin && level && finishedBy(level, results.isWon);
    this.#endsChapter = !!finished;
    this.draw();
    reveal(byId("next"));
    if (finished === "campaign") showEnding(results, true);
    if (finished === "chapter") confetti(document.body);
    const { win } = this.#session;
    if (win && win.moves.length === win.optimal) {
      const { game } = this.#session;
      setTimeout(() => game === this.#session.game && this.#revealDayEnd(), OPENING_MS);
    }
    askToPersist();
  }

  /** On a phone the day's card lies below the lock. */
  #revealDayEnd(): void {
    const { puzzleId } = this.#here;
    if (isDated(puzzleId) && isDayDone(nameOf(puzzleId), this.progress)) reveal(byId("day"));
  }
}

/** A friend's count, from `beat`. One that no win could have is ignored. */
function challengeIn(
  params: URLSearchParams,
  optimal: number | null | undefined,
): number | undefined {
  const beat = params.get("beat") ?? "";
  return optimal && /^\d{1,6}$/.test(beat) && Number(beat) >= optimal ? Number(beat) : undefined;
}

/** An earlier address in the history must not undo a later choice of language or theme. */
function withCurrentChoices(params: URLSearchParams): URLSearchParams {
  const choices = { lang: pageLanguage(), theme: document.documentElement.dataset.theme ?? "auto" };
  for (const [name, value] of Object.entries(choices))
    if (params.has(name)) params.set(name, value);
  return params;
}

/** Scrolls an element into view, since in a short window a hint or Next can lie below the edge. */
function reveal(element: HTMLElement): void {
  element.scrollIntoView({ block: "nearest", behavior: prefersStillness() ? "auto" : "smooth" });
}
