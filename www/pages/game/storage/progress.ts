// The player's games, wins and settings.

import { addDays } from "../../shared/calendar.js";
import type { Preference } from "../../shared/preferences.js";
import { DATED, isDated, kindOf } from "../../shared/puzzle-id.js";
import { movesMade, streaks } from "../scores.js";
import { freshGame, madeIn, withHelp } from "./games.js";
import { gameIdIn, gameName, idOf, isFingerprint, settingName } from "./keys.js";
import {
  type Backup,
  isGameOfAPlace,
  isSavedGame,
  isText,
  type SavedGame,
  VERSION,
} from "./records.js";
import { Results } from "./results.js";
import type { Shelf } from "./safe-storage.js";

/** The place last opened: of any kind, among the levels, and in free play. */
type Bookmark = "place" | "level" | "free";
export type Setting = Preference | "kind" | "difficulty" | "dials";

export class Progress {
  readonly results: Results;
  /** The `at` of the free game that was played last, once that has been looked up. */
  #lastFreeAt: number | undefined;

  constructor(readonly shelf: Shelf) {
    this.results = new Results(shelf, () => this.#spareGames());
    this.#shortenLongPlaces();
  }

  setting(name: Setting | Bookmark): string | undefined {
    return this.shelf.read(settingName(name), isText);
  }

  readonly keepSetting = (name: Setting | Bookmark, value: string): void => {
    if (value === this.setting(name)) return;
    this.shelf.write(settingName(name), value, isText, () => this.#spareGames());
  };

  bookmark(name: Bookmark): string | undefined {
    const id = this.setting(name);
    return id && isFingerprint(id) ? this.game(id)?.place : id;
  }

  keepBookmarks(place: string): void {
    const [kind, id] = [kindOf(place), idOf(place)];
    if (kind === "level" || kind === "free") this.keepSetting(kind, id);
    this.keepSetting("place", id);
    if (isFingerprint(id) && !this.game(id)) this.keepGame(freshGame(place));
  }

  /** The free puzzle last opened or, in a browser that has only imported some, last played. */
  lastFreePlace(): string | undefined {
    return this.bookmark("free") ?? this.#freeGames().at(-1)?.place;
  }

  game(place: string): SavedGame | undefined {
    return this.shelf.read(gameName(place), isSavedGame);
  }

  /** The game to play on with. A day's count and help are never less than its result shows. */
  gameToPlay(place: string): SavedGame {
    const game = { ...(this.game(place) ?? freshGame(place)), place };
    const best = isDated(place) && this.results.best(place);
    if (!best) return game;
    const made = Math.max(madeIn(game), movesMade(best));
    return withHelp({ ...game, made }, Math.max(game.history.hintsUsed, Number(best.helped)));
  }

  /** Stores a game just played. If room is short, older free games make way. */
  keepGame(game: SavedGame): void {
    const isFree = kindOf(game.place) === "free";
    const at = isFree ? this.#nextFreeAt() : Date.now();
    const spare = () => this.#spareGames(isFree ? at : undefined);
    this.shelf.write(gameName(game.place), { ...game, at }, isSavedGame, spare);
  }

  /** Stores a game from elsewhere. A free one never takes the room of another. */
  addGame(game: SavedGame): void {
    const spare = () => (kindOf(game.place) === "free" ? [] : this.#spareGames());
    this.shelf.write(gameName(game.place), game, isSavedGame, spare);
    this.#lastFreeAt = undefined;
  }

  setGameAside(place: string): void {
    this.shelf.setAside(gameName(place));
  }

  /** Whether a day's lock was begun on its date, so that a win would still count for the streak. */
  canStillCount(place: string): boolean {
    return !!this.game(place)?.onTime && !this.results.isWon(place);
  }

  streaks(today: string): { current: number; longest: number } {
    const isOpen = DATED.some((kind) => this.canStillCount(`${kind}=${addDays(today, -1)}`));
    return streaks(this.results.daysOnTime(), today, isOpen);
  }

  backup(): Backup {
    const [results, games] = [this.results.all(), this.#games(() => true)];
    const setAside = this.shelf.unreadable();
    return { format: "open-the-lock", version: VERSION, results, games, setAside };
  }

  #games(isWanted: (id: string) => boolean): SavedGame[] {
    return this.shelf.names().flatMap((name) => {
      const id = gameIdIn(name);
      return (id !== undefined && isWanted(id) && this.shelf.read(name, isGameOfAPlace)) || [];
    });
  }

  /** The oldest first. */
  #freeGames(): SavedGame[] {
    return this.#games((id) => kindOf(id) === "free").sort((a, b) => a.at - b.at);
  }

  /** The free games that may go when room is short: all from before `at` but the one in hand. */
  #spareGames(at = Number.POSITIVE_INFINITY): string[] {
    const inHand = gameName(this.setting("free") ?? "");
    const older = this.#freeGames().filter((game) => game.at < at);
    return older.map(({ place }) => gameName(place)).filter((name) => name !== inHand);
  }

  /** Free games go in order of `at`, so theirs moves on even when the clock is set back. */
  #nextFreeAt(): number {
    const last = this.#lastFreeAt ?? this.#freeGames().at(-1)?.at ?? 0;
    this.#lastFreeAt = Math.min(Math.max(Date.now(), last + 1), Number.MAX_SAFE_INTEGER);
    return this.#lastFreeAt;
  }

  /** Version 1 spelt a long place four times. Each step needs less room than it frees. */
  #shortenLongPlaces(): void {
    for (const name of this.shelf.names()) {
      const id = gameIdIn(name);
      const game = id !== undefined && id !== idOf(id) && this.shelf.read(name, isSavedGame);
      if (!game) continue;
      const isLater = game.at >= (this.game(game.place)?.at ?? 0);
      if (isLater) this.shelf.write(gameName(game.place), game, isSavedGame, () => [name]);
      if (this.shelf.isSaved) this.shelf.remove(name);
    }
    for (const bookmark of ["free", "place"] as const) {
      const place = this.setting(bookmark) ?? "";
      if (place === idOf(place)) continue;
      this.keepSetting(bookmark, idOf(place));
      if (!this.game(place)) this.addGame(freshGame(place));
    }
  }
}
