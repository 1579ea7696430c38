// What the reader has written and done. docs/exercise.md gives the format.

/** Each value is plain text, so none can be damaged. */
export type Key = `${Kind}/${string}`;
type Kind = "draft" | "replaced" | "given" | "passed" | "revealed" | "done" | "setting";

export class Store {
  static readonly #byName = new Map<string, Store>();

  /** The store in `localStorage` that everything with this name shares. */
  static named(name: string): Store {
    const known = Store.#byName.get(name);
    if (known) return known;
    const store = new Store(`open-the-lock-${name}/1/`);
    Store.#byName.set(name, store);
    addEventListener("pagehide", () => store.#save());
    return store;
  }

  /** Writes that storage has not taken; `null` removes. */
  readonly #unsaved = new Map<Key, string | null>();
  /** Fires each key that this page writes, since `storage` fires only in other tabs. */
  readonly #writes = new EventTarget();
  readonly #prefix: string | undefined;

  /** Without a prefix it is held in memory alone. */
  constructor(prefix?: string) {
    this.#prefix = prefix;
  }

  recall(key: Key): string | null {
    if (this.#unsaved.has(key) || !this.#prefix) return this.#unsaved.get(key) ?? null;
    try {
      return localStorage.getItem(this.#prefix + key);
    } catch {
      return null;
    }
  }

  /** Whether storage has refused a write. That is held in memory, and tried again with the next. */
  get isBehind(): boolean {
    return !!this.#prefix && this.#unsaved.size > 0;
  }

  keep(key: Key, value: string | null): void {
    this.#unsaved.set(key, value);
    if (this.#prefix) this.#save();
    this.#writes.dispatchEvent(new Event(key));
  }

  #save(): void {
    for (const [key, value] of this.#unsaved) {
      try {
        if (value === null) localStorage.removeItem(this.#prefix + key);
        else localStorage.setItem(this.#prefix + key, value);
        this.#unsaved.delete(key);
      } catch {
        // Storage is blocked or full.
      }
    }
  }

  /** Calls `onChange` when `key` may have changed, in this tab or another. */
  follow(key: Key, onChange: () => void, options?: AddEventListenerOptions): void {
    this.#writes.addEventListener(key, onChange, options);
    if (!this.#prefix) return;
    addEventListener("storage", (event) => event.key === this.#prefix + key && onChange(), options);
    // A page that comes back from the browser's history has missed those events.
    addEventListener("pageshow", (event) => event.persisted && onChange(), options);
  }
}
