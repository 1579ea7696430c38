// The player's games, wins and settings.

import { addDays, localDate } from "../../shared/calendar.js";
import type { Preference } from "../../shared/preferences.js";
import { DATED, isDated, kindOf } from "../../shared/puzzle-id.js";
import { movesMade, streaks } from "../scores.js";
import { freshGame, helpBehind, helpIn, movesMadeIn, withHelp, withoutOldHelp } from "./games.js";
import { gameName, isFingerprint, settingName, shortIdIn, shortIdOf } from "./keys.js";
import {
  type Backup,
  isGameWithValidId,
  isSavedGame,
  isText,
  type SavedGame,
  VERSION,
} from "./records.js";
import { Results } from "./results.js";
import type { SafeStorage } from "./safe-storage.js";

/** The puzzle last opened: of any kind, among the levels, and in free play. */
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
    return this.storage.read(settingName(name), isText);
  }

  readonly keepSetting = (name: Setting | Bookmark, value: string): void => {
    if (value === this.setting(name)) return;
    this.storage.write(settingName(name), value, isText, () => this.#evictableGames());
  };

  bookmark(name: Bookmark): string | undefined {
    const id = this.setting(name);
    return id && isFingerprint(id) ? this.game(id)?.place : id;
  }

  keepBookmarks(puzzleId: string): void {
    const [kind, id] = [kindOf(puzzleId), shortIdOf(puzzleId)];
    if (kind === "level" || kind === "free") this.keepSetting(kind, id);
    this.keepSetting("place", id);
    if (isFingerprint(id) && !this.game(id)) this.keepGame(freshGame(puzzleId));
  }

  /** The free puzzle last opened or, in a browser that has only imported some, last played. */
  lastFreePuzzleId(): string | undefined {
    return this.bookmark("free") ?? this.#freeGames().at(-1)?.place;
  }

  game(puzzleId: string): SavedGame | undefined {
    return this.storage.read(gameName(puzzleId), isSavedGame);
  }

  /** The game to play on with. Its count, and a day's help, are never less than its result shows. */
  gameToPlay(puzzleId: string, today: string): SavedGame {
    let game: SavedGame = { ...(this.game(puzzleId) ?? freshGame(puzzleId)), place: puzzleId };
    const best = this.results.best(puzzleId);
    if (best) game.made = Math.max(movesMadeIn(game), movesMade(best));
    if (best && isDated(puzzleId)) game = withHelp(game, helpIn(game), helpBehind(best));
    // Older records do not date their help, so it is taken to be as late as it can be.
    if (game.history.hintsUsed > 0) game.helpedOn ??= localDate(Math.min(game.at, Date.now()));
    return withoutOldHelp(game, today);
  }

  /** Stores a game just played. If storage is full, older free games are deleted. */
  keepGame(game: SavedGame): void {
    const isFree = kindOf(game.place) === "free";
    const at = isFree ? this.#nextFreeAt() : Date.now();
    const evictable = () => this.#evictableGames(isFree ? at : undefined);
    this.storage.write(gameName(game.place), { ...game, at }, isSavedGame, evictable);
  }

  /** Stores an imported game. No game is deleted to make room for an imported free game. */
  addGame(game: SavedGame): void {
    const evictable = () => (kindOf(game.place) === "free" ? [] : this.#evictableGames());
    this.storage.write(gameName(game.place), game, isSavedGame, evictable);
    this.#lastFreeAt = undefined;
  }

  setGameAside(puzzleId: string): void {
    this.storage.setAside(gameName(puzzleId));
  }

  /** Whether a day's lock was begun on its date, so that a win would still count for the streak. */
  canStillCount(puzzleId: string): boolean {
    return !!this.game(puzzleId)?.onTime && !this.results.isWon(puzzleId);
  }

  streaks(today: string): { current: number; longest: number } {
    const isOpen = DATED.some((kind) => this.canStillCount(`${kind}=${addDays(today, -1)}`));
    return streaks(this.results.daysOnTime(), today, isOpen);
  }

  backup(): Backup {
    const [results, games] = [this.results.all(), this.#games(() => true)];
    const setAside = this.storage.unreadable();
    return { format: "open-the-lock", version: VERSION, results, games, setAside };
  }

  #games(isWanted: (id: string) => boolean): SavedGame[] {
    return this.storage.names().flatMap((name) => {
      const id = shortIdIn(name);
      return (id !== undefined && isWanted(id) && this.storage.read(name, isGameWithValidId)) || [];
    });
  }

  /** The oldest first. */
  #freeGames(): SavedGame[] {
    return this.#games((id) => kindOf(id) === "free").sort((a, b) => a.at - b.at);
  }

  /** The free games that may be deleted for room: those before `at`, except the current one. */
  #evictableGames(at = Number.POSITIVE_INFINITY): string[] {
    const current = gameName(this.setting("free") ?? "");
    const older = this.#freeGames().filter((game) => game.at < at);
    return older
      .map(({ place: puzzleId }) => gameName(puzzleId))
      .filter((name) => name !== current);
  }

  /** Free games are deleted in order of `at`, so it must grow even if the clock is set back. */
  #nextFreeAt(): number {
    const last = this.#lastFreeAt ?? this.#freeGames().at(-1)?.at ?? 0;
    this.#lastFreeAt = Math.min(Math.max(Date.now(), last + 1), Number.MAX_SAFE_INTEGER);
    return this.#lastFreeAt;
  }

  /** Version 1 stored a long puzzle ID four times. Each step needs less room than it frees. */
  #shortenLongIds(): void {
    for (const name of this.storage.names()) {
      const id = shortIdIn(name);
      const game = id !== undefined && id !== shortIdOf(id) && this.storage.read(name, isSavedGame);
      if (!game) continue;
      const isLater = game.at >= (this.game(game.place)?.at ?? 0);
      if (isLater) this.storage.write(gameName(game.place), game, isSavedGame, () => [name]);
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
