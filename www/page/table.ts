// The game on the table: it sets the lock to a destination, and saves what is played there.

import { set } from "../dom.js";
import type { OpenTheLockElement } from "../element.js";
import { isLockError } from "../errors.js";
import { type Attributes, PUZZLE_NAMES } from "./address.js";
import { today } from "./calendar.js";
import type { Destination } from "./destination.js";
import type { Progress } from "./progress.js";

export function setPuzzle<E extends Element>(element: E, attributes: Attributes): E {
  return set(element, Object.fromEntries(PUZZLE_NAMES.map((name) => [name, attributes[name]])));
}

export class Table {
  #destination: Destination | undefined;

  constructor(
    private readonly lock: OpenTheLockElement,
    private readonly progress: Progress,
  ) {
    lock.addEventListener("lock-move", () => this.#save());
    lock.addEventListener("lock-hint", () => this.#save());
    lock.addEventListener("lock-solved", ({ detail: { moves, optimal, hintsUsed } }) => {
      if (!this.#destination || this.#destination.kind === "free") return;
      const { place } = this.#destination;
      const [helped, onTime] = [hintsUsed > 0, this.#isOnTime()];
      progress.keepWin({ place, moves, optimal: optimal ?? 0, helped, onTime, at: Date.now() });
    });
  }

  /** Returns whether the destination holds a sound puzzle. The engine must be loaded. */
  open(destination: Destination): boolean {
    this.#destination = undefined;
    this.lock.hidden = !!destination.fault;
    if (destination.fault || !setPuzzle(this.lock, destination.attributes).state) return false;
    this.#destination = destination;
    this.restore();
    this.progress.keepSetting("place", destination.place);
    if (destination.kind !== "daily")
      this.progress.keepSetting(destination.kind, destination.place);
    // Noted now, so that a daily opened at 23:59 is still that day's after midnight.
    if (this.#isOnTime() && !this.progress.game(destination.place)?.onTime) this.#save();
    return true;
  }

  /** Takes up the stored game, which another tab or an import may have changed. */
  restore(): void {
    if (!this.#destination) return;
    const { place } = this.#destination;
    const fresh = { actions: [], undone: 0, hintsUsed: 0 };
    try {
      this.lock.history = this.progress.game(place)?.history ?? fresh;
    } catch (error) {
      if (!isLockError(error)) throw error;
      this.progress.setGameAside(place);
      this.lock.history = fresh;
    }
  }

  #isOnTime(): boolean {
    const { kind, name, place = "" } = this.#destination ?? {};
    return kind === "daily" && (name === today() || !!this.progress.game(place)?.onTime);
  }

  #save(): void {
    const { history } = this.lock;
    if (!this.#destination || !history) return;
    this.progress.keepGame({
      place: this.#destination.place,
      history,
      onTime: this.#isOnTime(),
      at: Date.now(),
    });
  }
}
