// localStorage, made safe: it never throws, and never writes over something it could not read.

import { VERSION } from "./records.js";

const ROOT = "open-the-lock/";
const OURS = `${ROOT}${VERSION}/`;
const ASIDE = `${ROOT}aside/`;

export type Trouble = "cannotSave" | "damaged" | "newer";

export class Shelf {
  /** What could not be stored, so that the game still works until the page closes. */
  readonly #unsaved = new Map<string, string>();
  /** Unreadable entries that there was no room to move. They stay as they are. */
  readonly #stuck = new Set<string>();

  constructor(private readonly report: (trouble: Trouble) => void) {
    if (storedKeys().some(isNewer)) report("newer");
  }

  /** Whether everything written so far is in storage. */
  get isSaved(): boolean {
    return this.#unsaved.size === 0;
  }

  names(prefix: string): string[] {
    const keys = new Set([...storedKeys(), ...this.#unsaved.keys()]);
    return [...keys]
      .filter((key) => key.startsWith(OURS + prefix))
      .map((key) => key.slice(OURS.length));
  }

  read<T>(name: string, isValid: (value: unknown) => value is T): T | undefined {
    const key = OURS + name;
    const text = this.#unsaved.get(key) ?? (this.#stuck.has(key) ? null : stored(key));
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

  write<T>(name: string, value: T, isValid: (value: unknown) => value is T): void {
    // Reading first moves any damaged entry out of the way.
    this.read(name, isValid);
    const [key, text] = [OURS + name, JSON.stringify(value)];
    if (!this.#stuck.has(key) && store(key, text)) {
      this.#unsaved.delete(key);
    } else {
      this.#unsaved.set(key, text);
      this.report("cannotSave");
    }
  }

  remove(name: string): void {
    this.#unsaved.delete(OURS + name);
    if (!this.#stuck.has(OURS + name)) store(OURS + name, null);
  }

  setAside(name: string): void {
    const [key, text] = [OURS + name, stored(OURS + name)];
    this.#unsaved.delete(key);
    let copy = 1;
    while (stored(`${ASIDE}${copy}/${VERSION}/${name}`) !== null) copy += 1;
    if (text === null || store(`${ASIDE}${copy}/${VERSION}/${name}`, text)) store(key, null);
    else this.#stuck.add(key);
    this.report("damaged");
  }

  /** Everything that this version cannot read, by its key, exactly as it is stored. */
  unreadable(): Record<string, string> {
    const keys = storedKeys().filter(
      (key) => key.startsWith(ASIDE) || isNewer(key) || this.#stuck.has(key),
    );
    return Object.fromEntries(keys.map((key) => [key, stored(key) ?? ""]));
  }

  /** Calls `listener` with the name of each entry that another tab changes. */
  watch(listener: (name: string) => void): void {
    addEventListener("storage", ({ key }) => {
      if (key?.startsWith(OURS)) listener(key.slice(OURS.length));
    });
  }
}

function isNewer(key: string): boolean {
  return key.startsWith(ROOT) && Number.parseInt(key.slice(ROOT.length), 10) > VERSION;
}

// Where storage is blocked, even naming `localStorage` throws.

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

function stored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function store(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
