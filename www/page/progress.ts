// The player's results, games and settings. Each has a key of its own, and a result's key is never
// written twice, so that tabs cannot overwrite each other's.

import {
  type Backup,
  isResult,
  isSavedGame,
  isText,
  type Result,
  type SavedGame,
  VERSION,
} from "./records.js";
import { starsFor } from "./scores.js";
import type { Shelf } from "./shelf.js";

/** Free games are endless, and would in time fill the storage. Levels and dailies are all kept. */
const FREE_GAMES_KEPT = 100;

type Setting = "place" | "level" | "free" | "language" | "difficulty" | "dials";

export class Progress {
  constructor(readonly shelf: Shelf) {}

  setting(name: Setting): string | undefined {
    return this.shelf.read(`setting/${name}`, isText);
  }

  keepSetting(name: Setting, value: string): void {
    this.shelf.write(`setting/${name}`, value, isText);
  }

  /** By place, the result that counts: a daily's first, and a level's best. */
  results(): Map<string, Result> {
    const counting = new Map<string, Result>();
    for (const result of this.#all("result/", isResult).sort((a, b) => a.at - b.at)) {
      if (improves(result, counting.get(result.place))) counting.set(result.place, result);
    }
    return counting;
  }

  /** Reads only that place's records, so it is cheap enough to ask after every move. */
  hasResult(place: string): boolean {
    return this.#all(`result/${place}/`, isResult).length > 0;
  }

  keepWin(result: Result): void {
    if (improves(result, this.results().get(result.place))) this.#keepResult(result);
  }

  game(place: string): SavedGame | undefined {
    return this.shelf.read(`game/${place}`, isSavedGame);
  }

  keepGame(game: SavedGame): void {
    if (!this.game(game.place)) {
      for (const { place } of this.#freeGames().slice(FREE_GAMES_KEPT - 1))
        this.shelf.remove(`game/${place}`);
    }
    this.shelf.write(`game/${game.place}`, game, isSavedGame);
  }

  /** The free puzzle last opened or, in a browser that has only imported some, last played. */
  lastFreePlace(): string | undefined {
    return this.setting("free") ?? this.#freeGames()[0]?.place;
  }

  setGameAside(place: string): void {
    this.shelf.setAside(`game/${place}`);
  }

  backup(): Backup {
    const [results, games] = [this.#all("result/", isResult), this.#all("game/", isSavedGame)];
    return {
      format: "open-the-lock",
      version: VERSION,
      results,
      games,
      setAside: this.shelf.unreadable(),
    };
  }

  /** Adds every result. Of two games of one puzzle, the one played later stays. */
  merge({ results, games }: Backup): { results: number; games: number } {
    const newResults = results.filter((result) => this.#keepResult(result));
    const newGames = games.filter((game) => this.#mergeGame(game));
    return { results: newResults.length, games: newGames.length };
  }

  /** Whichever moves stay, a daily stays on time, and help taken here stays counted. */
  #mergeGame(theirs: SavedGame): boolean {
    const ours = this.game(theirs.place) ?? {
      ...theirs,
      history: { ...theirs.history, actions: [], undone: 0 },
    };
    const isPlayed = ({ history }: SavedGame) => history.actions.length > 0;
    const isTaken = isPlayed(theirs) && (!isPlayed(ours) || theirs.at > ours.at);
    const kept = isTaken ? theirs : ours;
    const history = {
      ...kept.history,
      hintsUsed: Math.max(kept.history.hintsUsed, ours.history.hintsUsed),
    };
    this.shelf.write(
      `game/${theirs.place}`,
      { ...kept, history, onTime: ours.onTime || theirs.onTime },
      isSavedGame,
    );
    return isTaken;
  }

  /** The latest first. */
  #freeGames(): SavedGame[] {
    const free = this.#all("game/", isSavedGame).filter(
      ({ place }) => !/^(level|daily)=/.test(place),
    );
    return free.sort((a, b) => b.at - a.at);
  }

  #keepResult(result: Result): boolean {
    const { place, at, moves, helped } = result;
    const name = `result/${place}/${at}-${moves.length}${helped ? "-helped" : ""}`;
    if (this.shelf.read(name, isResult)) return false;
    this.shelf.write(name, result, isResult);
    return true;
  }

  #all<T>(prefix: string, isValid: (value: unknown) => value is T): T[] {
    return this.shelf.names(prefix).flatMap((name) => this.shelf.read(name, isValid) ?? []);
  }
}

function improves(later: Result, earlier: Result | undefined): boolean {
  return !earlier || (later.place.startsWith("level=") && starsFor(later) > starsFor(earlier));
}
