// The player's wins. Each has a key of its own that is never written twice, so tabs cannot
// overwrite each other's. They are read once and then kept in memory, since there may be thousands.

import { categoryOf, isDated, nameOf } from "../../shared/puzzle-id.js";
import { improvingWins } from "../scores.js";
import { isResultName, resultName } from "./keys.js";
import { Result } from "./records.js";
import type { Evictable, SafeStorage } from "./safe-storage.js";

export class Results {
  /** Each puzzle's wins. They are ranked only when asked for, since that needs the engine. */
  readonly #wins = new Map<string, Result[]>();
  readonly #known = new Set<string>();

  constructor(
    private readonly storage: SafeStorage,
    private readonly evictable: Evictable,
  ) {
    this.reload();
  }

  readonly isWon = (puzzleId: string): boolean => this.#wins.has(puzzleId);

  /** A puzzle's wins, in the order in which they were made, up to the best. */
  upToBest(puzzleId: string): Result[] {
    return improvingWins(this.#wins.get(puzzleId)?.sort((a, b) => a.at - b.at) ?? []);
  }

  best(puzzleId: string): Result | undefined {
    return this.upToBest(puzzleId).at(-1);
  }

  /** How many puzzles have a win. */
  get count(): number {
    return this.#wins.size;
  }

  /** The best win of each puzzle. */
  bests(): Result[] {
    return [...this.#wins.keys()].flatMap((puzzleId) => this.best(puzzleId) ?? []);
  }

  all(): Result[] {
    return [...this.#wins.values()].flat();
  }

  /** The dates that count for a streak. Any win on time counts, whether or not it is the best. */
  daysOnTime(): Set<string> {
    const onTime = this.all().filter(({ place: puzzleId, onTime }) => onTime && isDated(puzzleId));
    return new Set(onTime.map(({ place: puzzleId }) => nameOf(puzzleId)));
  }

  /** Stores a new win if it is the best, or the first on time. A custom lock keeps none. */
  keep(win: Result): void {
    const earlier = this.#wins.get(win.place) ?? [];
    const isBest = improvingWins([...earlier, win]).includes(win);
    const isFirstOnTime = win.onTime && !earlier.some(({ onTime }) => onTime);
    const counts = categoryOf(win.place) !== "free" || win.deal;
    if (counts && (isBest || isFirstOnTime)) this.add(win);
  }

  /** Returns whether the result is new. */
  add(result: Result): boolean {
    const name = resultName(result);
    if (this.#known.has(name)) return false;
    this.#remember(name, result);
    this.storage.write(name, result, Result, this.evictable);
    return true;
  }

  /** Reads one stored entry into memory, if it is a new result. */
  load(name: string): void {
    const result = isResultName(name) && !this.#known.has(name) && this.storage.read(name, Result);
    if (result) this.#remember(name, result);
  }

  reload(): void {
    this.#wins.clear();
    this.#known.clear();
    for (const name of this.storage.names()) this.load(name);
  }

  #remember(name: string, result: Result): void {
    const wins = this.#wins.get(result.place) ?? [];
    wins.push(result);
    this.#wins.set(result.place, wins);
    this.#known.add(name);
  }
}
