// Storage, made safe: it never throws, never writes over something that it could not read, and
// tries a failed write again.

import { VERSION } from "./records.js";

const ROOT = "open-the-lock/";
const ASIDE = "aside/";

export type Trouble = "cannotSave" | "damaged" | "newer";
type Store = Pick<Storage, "getItem" | "setItem" | "removeItem">;
type Check<T> = (value: unknown) => value is T;
/** The names that may be deleted to make room for a write, in order. */
export type Evictable = () => string[];

export class SafeStorage {
  /** What could not be stored yet, so that the game works meanwhile. */
  readonly #unsaved = new Map<string, { text: string; evictable: Evictable }>();
  /** Unreadable entries that there was no room to move. */
  readonly #stuck = new Set<string>();

  /** `store` is a function because, where storage is blocked, even naming `localStorage` throws. */
  constructor(
    private readonly store: () => Store,
    private readonly report: (trouble: Trouble) => void,
  ) {
    if (this.#storedNames().some(isNewer)) report("newer");
  }

  /** Whether everything written so far is in storage. */
  get isSaved(): boolean {
    return this.#unsaved.size === 0;
  }

  names(): string[] {
    return [...new Set([...this.#storedNames(), ...this.#unsaved.keys()])];
  }

  read<T>(name: string, isValid: Check<T>): T | undefined {
    const text = this.#unsaved.get(name)?.text ?? (this.#stuck.has(name) ? null : this.#get(name));
    if (text === null) return undefined;
    try {
      const value: unknown = JSON.parse(text);
      if (isValid(value)) return value;
    } catch {
      // Broken JSON is damage like any other.
    }
    this.setAside(name);
    return undefined;
  }

  write<T>(name: string, value: T, isValid: Check<T>, evictable: Evictable = () => []): void {
    // Reading first moves any damaged entry out of the way.
    this.read(name, isValid);
    this.#unsaved.set(name, { text: JSON.stringify(value), evictable });
    // Earlier failed writes are worth retrying only if this one fits.
    if (this.#save(name)) this.retry();
    else this.report("cannotSave");
  }

  /** Stores what failed before, from the smallest up, for as long as there is room. */
  retry(): void {
    const waiting = [...this.#unsaved].sort(([, a], [, b]) => a.text.length - b.text.length);
    for (const [name] of waiting) {
      if (!this.#save(name) && !this.#stuck.has(name)) return;
    }
  }

  remove(name: string): void {
    this.#unsaved.delete(name);
    if (!this.#stuck.has(name)) this.#put(name, null);
  }

  setAside(name: string): void {
    this.#unsaved.delete(name);
    this.#moveAside(name);
    this.report("damaged");
  }

  /** Everything that this version cannot read, by its key, exactly as it is stored. */
  unreadable(): Record<string, string> {
    const names = this.#storedNames().filter(
      (name) => name.startsWith(ASIDE) || isNewer(name) || this.#stuck.has(name),
    );
    return Object.fromEntries(names.map((name) => [ROOT + name, this.#get(name) ?? ""]));
  }

  /** Another tab has changed this key. Returns its name, if it is one of the game's. */
  changedElsewhere(key: string): string | undefined {
    const name = key.startsWith(ROOT) ? key.slice(ROOT.length) : undefined;
    // What the other tab stored is later than what is waiting here.
    if (name && this.#get(name) !== null) this.#unsaved.delete(name);
    return name;
  }

  #save(name: string): boolean {
    const entry = this.#unsaved.get(name);
    if (!entry || (this.#stuck.has(name) && !this.#moveAside(name))) return false;
    const isSaved =
      this.#put(name, entry.text) || this.#makeRoom(name, entry.text, entry.evictable());
    if (isSaved) this.#unsaved.delete(name);
    return isSaved;
  }

  /** Deletes as few entries as it can, and restores them if the write still fails. */
  #makeRoom(name: string, text: string, evictable: string[]): boolean {
    const removed = new Map<string, string | null>();
    for (const other of evictable.filter((each) => each !== name && !this.#stuck.has(each))) {
      removed.set(other, this.#get(other));
      this.#put(other, null);
      if (this.#put(name, text)) return true;
    }
    for (const [other, old] of removed) this.#put(other, old);
    return false;
  }

  #moveAside(name: string): boolean {
    const text = this.#get(name);
    let copy = 1;
    while (this.#get(`${ASIDE}${copy}/${name}`) !== null) copy += 1;
    const isMoved = this.#put(`${ASIDE}${copy}/${name}`, text) && this.#put(name, null);
    if (isMoved) this.#stuck.delete(name);
    else this.#stuck.add(name);
    return isMoved;
  }

  #storedNames(): string[] {
    const keys = this.#try((store) => Object.keys(store)) ?? [];
    return keys.filter((key) => key.startsWith(ROOT)).map((key) => key.slice(ROOT.length));
  }

  #get(name: string): string | null {
    return this.#try((store) => store.getItem(ROOT + name)) ?? null;
  }

  #put(name: string, text: string | null): boolean {
    return !!this.#try((store) => {
      if (text === null) store.removeItem(ROOT + name);
      else store.setItem(ROOT + name, text);
      return true;
    });
  }

  #try<T>(use: (store: Store) => T): T | undefined {
    try {
      return use(this.store());
    } catch {
      return undefined;
    }
  }
}

function isNewer(name: string): boolean {
  return Number.parseInt(name, 10) > VERSION;
}
