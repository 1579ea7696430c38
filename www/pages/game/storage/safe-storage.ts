// Storage, made safe: it never throws, never writes over something that it could not read, and
// tries a failed write again.

import * as v from "valibot";
import { VERSION } from "./records.js";

const ASIDE = "aside/";
/** The tutorial's names begin with this. Its values are plain text, and not JSON. */
export const LESSON = "lesson/";

export type Trouble = "cannotSave" | "damaged" | "newer";
type Store = Pick<Storage, "getItem" | "setItem" | "removeItem">;
/** The names that may be deleted to make room for a write, in order. */
export type Evictable = () => string[];

export class SafeStorage {
  /** What could not be stored yet, so that the game works meanwhile. */
  readonly #unsaved = new Map<string, { text: string; evictable: Evictable }>();
  /** Unreadable entries that there was no room to move. */
  readonly #stuck = new Set<string>();
  /** It is known to be sound, so a long game is not checked again at every move. */
  #lastWritten: string | undefined;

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

  readText(name: string): string | null {
    return this.#unsaved.get(name)?.text ?? (this.#stuck.has(name) ? null : this.#get(name));
  }

  /** An entry that does not fit the schema is set aside. */
  read<T>(name: string, schema: v.GenericSchema<T>): T | undefined {
    const text = this.readText(name);
    if (text === null) return undefined;
    const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
    if (success && v.is(schema, output)) return output;
    this.setAside(name);
    return undefined;
  }

  writeText(name: string, text: string, evictable: Evictable): void {
    this.#unsaved.set(name, { text, evictable });
    // Earlier failed writes are worth retrying only if this one fits.
    if (this.#save(name)) this.retry();
    else this.report("cannotSave");
  }

  write<T>(name: string, value: T, schema: v.GenericSchema<T>, evictable: Evictable): void {
    // Reading first moves any damaged entry out of the way.
    if (this.readText(name) !== this.#lastWritten) this.read(name, schema);
    this.#lastWritten = JSON.stringify(value);
    this.writeText(name, this.#lastWritten, evictable);
  }

  /** Adds an entry that holds no progress. If it does not fit, nobody is told. */
  addIfRoom(name: string, value: unknown, evictable: Evictable): void {
    if (this.#get(name) === null) this.#putWithRoom(name, JSON.stringify(value), evictable);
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
    return Object.fromEntries(names.map((name) => [keyOf(name), this.#get(name) ?? ""]));
  }

  /** Another tab has changed this key. Returns its name, if it is one of the site's. */
  changedElsewhere(key: string): string | undefined {
    const name = nameOfKey(key);
    // What the other tab stored is later than what is waiting here.
    if (name && this.#get(name) !== null) this.#unsaved.delete(name);
    return name;
  }

  #save(name: string): boolean {
    const entry = this.#unsaved.get(name);
    if (!entry || (this.#stuck.has(name) && !this.#moveAside(name))) return false;
    const isSaved = this.#putWithRoom(name, entry.text, entry.evictable);
    if (isSaved) this.#unsaved.delete(name);
    return isSaved;
  }

  /** Deletes entries until the text fits, and then puts back each one that still has room. */
  #putWithRoom(name: string, text: string, evictable: Evictable): boolean {
    if (this.#put(name, text)) return true;
    const removed = new Map<string, string | null>();
    const fits = evictable().some((other) => {
      if (other === name || this.#stuck.has(other)) return false;
      removed.set(other, this.#get(other));
      this.#put(other, null);
      return this.#put(name, text);
    });
    for (const [other, old] of [...removed].reverse()) this.#put(other, old);
    return fits;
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
    return keys.flatMap((key) => nameOfKey(key) ?? []);
  }

  #get(name: string): string | null {
    return this.#try((store) => store.getItem(keyOf(name))) ?? null;
  }

  #put(name: string, text: string | null): boolean {
    return !!this.#try((store) => {
      if (text === null) store.removeItem(keyOf(name));
      else store.setItem(keyOf(name), text);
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

function keyOf(name: string): string {
  return name.startsWith(LESSON) ? `open-the-lock-${name}` : `open-the-lock/${name}`;
}

function nameOfKey(key: string): string | undefined {
  const name = key.slice("open-the-lock/".length);
  return keyOf(name) === key ? name : undefined;
}

function isNewer(name: string): boolean {
  return Number.parseInt(name, 10) > VERSION;
}
