// The player's games, wins and settings.

import * as v from "valibot";
import { addDays } from "../../shared/calendar.js";
import type { Preference } from "../../shared/preferences.js";
import { categoryOf, DATED } from "../../shared/puzzle-id.js";
import { streaks } from "../scores.js";
import { freshGame, isPlayed } from "./games.js";
import { gameName, isFingerprint, settingName, shortIdIn, shortIdOf } from "./keys.js";
import { FORMAT, SavedGame, VERSION } from "./records.js";
import { Results } from "./results.js";
import { LESSON, type SafeStorage } from "./safe-storage.js";

/** The puzzle last opened: in any category, among the levels, and in free play. */
type Bookmark = "place" | "level" | "free";
export type Setting = Preference | "kind" | "difficulty" | "dials";

export class Progress {
  readonly results: Results;
  /** The `at` of the free game that was played last, once that has been looked up. */
  #lastFreeAt: number | undefined;

  constructor(readonly storage: SafeStorage) {
    this.results = new Results(storage, () => this.#evictableGames());
    this.#shortenLongIds();
  }

  setting(name: Setting | Bookmark): string | undefined {
    return this.storage.read(settingName(name), v.string());
  }

  readonly keepSetting = (name: Setting | Bookmark, value: string): void => {
    if (value === this.setting(name)) return;
    this.storage.write(settingName(name), value, v.string(), () => this.#evictableGames());
  };

  bookmark(name: Bookmark): string | undefined {
    const id = this.setting(name);
    return id && isFingerprint(id) ? this.game(id)?.place : id;
  }

  keepBookmarks(puzzleId: string): void {
    const category = categoryOf(puzzleId);
    const id = shortIdOf(puzzleId);
    if (category === "level" || category === "free") this.keepSetting(category, id);
    this.keepSetting("place", id);
    if (!isFingerprint(id) || this.game(id)) return;
    // The bookmark needs a game to hold the whole ID, but that is not worth any played game.
    const game = { ...freshGame(puzzleId), at: this.#nextFreeAt() };
    this.storage.addIfRoom(gameName(id), game, () => this.#evictableGames(() => false));
  }

  /** The free puzzle last opened or, in a browser that has only imported some, last played. */
  lastFreePuzzleId(): string | undefined {
    return this.bookmark("free") ?? this.#freeGames().at(-1)?.place;
  }

  game(puzzleId: string): SavedGame | undefined {
    return this.storage.read(gameName(puzzleId), SavedGame);
  }

  gameToPlay(puzzleId: string): SavedGame {
    return { ...(this.game(puzzleId) ?? freshGame(puzzleId)), place: puzzleId };
  }

  /** Stores a game just played. If storage is full, other free games are deleted. */
  keepGame(game: SavedGame): void {
    const isFree = categoryOf(game.place) === "free";
    const at = isFree ? this.#nextFreeAt() : Date.now();
    const evictable = () => this.#evictableGames((other) => !isFree || other.at < at);
    this.storage.write(gameName(game.place), { ...game, at }, SavedGame, evictable);
  }

  /** Stores an imported game. No game is deleted to make room for an imported free game. */
  addGame(game: SavedGame): void {
    const evictable = () => (categoryOf(game.place) === "free" ? [] : this.#evictableGames());
    this.storage.write(gameName(game.place), game, SavedGame, evictable);
    this.#lastFreeAt = undefined;
  }

  /**
   * Adds one of the tutorial's entries, unless this browser has its own. The exception is
   * `revealed`, which is true if it is true on either side. Returns the text that was here.
   */
  addToLesson(key: string, text: string): string | null {
    const ours = this.storage.readText(LESSON + key);
    if (ours === null || (key.includes("/revealed/") && text === "true")) {
      this.storage.writeText(LESSON + key, text, () => this.#evictableGames(() => false));
    }
    return ours;
  }

  setGameAside(puzzleId: string): void {
    this.storage.setAside(gameName(puzzleId));
  }

  /** Whether a day's lock was begun on its date, so that a win would still count for the streak. */
  canStillCount(puzzleId: string): boolean {
    return !!this.game(puzzleId)?.onTime && !this.results.isWon(puzzleId);
  }

  streaks(today: string): { current: number; longest: number } {
    const isOpen = DATED.some((category) =>
      this.canStillCount(`${category}=${addDays(today, -1)}`),
    );
    return streaks(this.results.daysOnTime(), today, isOpen);
  }

  /** The text of an exported file. */
  backup(): string {
    const lesson = this.storage
      .names()
      .filter((name) => name.startsWith(LESSON))
      .map((name) => [name.slice(LESSON.length), this.storage.readText(name)]);
    return JSON.stringify({
      format: FORMAT,
      version: VERSION,
      results: this.results.all(),
      games: this.#games(() => true),
      lesson: Object.fromEntries(lesson),
      setAside: this.storage.unreadable(),
    });
  }

  #games(isWanted: (id: string) => boolean): SavedGame[] {
    return this.storage.names().flatMap((name) => {
      const id = shortIdIn(name);
      return (id !== undefined && isWanted(id) && this.storage.read(name, SavedGame)) || [];
    });
  }

  /** The oldest first. */
  #freeGames(): SavedGame[] {
    return this.#games((id) => categoryOf(id) === "free").sort((a, b) => a.at - b.at);
  }

  /**
   * The free games that may be deleted for room, in order: the unplayed ones, and then the played
   * ones that `mayGo` allows. The current one is never among them.
   */
  #evictableGames(mayGo: (played: SavedGame) => boolean = () => true): string[] {
    const current = gameName(this.setting("free") ?? "");
    const games = this.#freeGames();
    return [...games.filter((game) => !isPlayed(game)), ...games.filter(isPlayed).filter(mayGo)]
      .map((game) => gameName(game.place))
      .filter((name) => name !== current);
  }

  /** Free games are deleted in order of `at`, so it must grow even if the clock is set back. */
  #nextFreeAt(): number {
    const last = this.#lastFreeAt ?? this.#freeGames().at(-1)?.at ?? 0;
    this.#lastFreeAt = Math.min(Math.max(Date.now(), last + 1), Number.MAX_SAFE_INTEGER);
    return this.#lastFreeAt;
  }

  /** Version 1 stored a long puzzle ID four times. This leaves one copy, even in a full storage. */
  #shortenLongIds(): void {
    for (const name of this.storage.names()) {
      const id = shortIdIn(name);
      const game = id !== undefined && id !== shortIdOf(id) && this.storage.read(name, SavedGame);
      if (!game) continue;
      const isLater = game.at >= (this.game(game.place)?.at ?? 0);
      if (isLater) this.storage.write(gameName(game.place), game, SavedGame, () => [name]);
      if (this.storage.isSaved) this.storage.remove(name);
    }
    for (const bookmark of ["free", "place"] as const) {
      const puzzleId = this.setting(bookmark) ?? "";
      if (puzzleId === shortIdOf(puzzleId)) continue;
      this.keepSetting(bookmark, shortIdOf(puzzleId));
      if (!this.game(puzzleId)) this.addGame(freshGame(puzzleId));
    }
  }
}
