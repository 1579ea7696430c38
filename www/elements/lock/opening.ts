// The moment in which the lock opens. opening.css holds the movements, and this starts and ends them.

import { isShortcut, prefersStillness } from "../shared/dom.js";

/** When the last movement of opening.css ends. */
const OPENING_MS = 1150;

/** The keys that press a button or use a tool, which could leave the win before it has been seen. */
function isCommand(event: KeyboardEvent): boolean {
  return (event.key === "Enter" || event.key.length === 1) && !isShortcut(event);
}

export class Opening {
  #clock: Animation | undefined;

  /** `stage` holds all that moves. */
  constructor(private readonly stage: HTMLElement) {}

  /** Settles when the opening is over or skipped, and at once if none is playing. */
  get finished(): Promise<unknown> {
    return this.#clock?.finished ?? Promise.resolve();
  }

  play(): void {
    if (prefersStillness()) return;
    const listening = new AbortController();
    this.#listenForSkip(listening.signal);
    this.stage.classList.add("opening");
    const clock = this.stage.animate(null, OPENING_MS);
    this.#clock = clock;
    clock.finished.then(() => {
      listening.abort();
      if (this.#clock !== clock) return;
      this.stage.classList.replace("opening", "opened");
    });
  }

  /** Shows the lock as it stands, with nothing left to move. */
  skip(): void {
    this.#clock?.finish();
    this.#clock = undefined;
    this.stage.classList.remove("opening", "opened");
  }

  #listenForSkip(signal: AbortSignal): void {
    const page = this.stage.ownerDocument;
    const options = { capture: true, signal };
    const { host } = this.stage.getRootNode() as ShadowRoot;

    // The buttons take no taps during the opening, so it must last until this tap has its target.
    // The click that ends a winning drag has no press of its own, and skips nothing.
    const onPress = () => page.addEventListener("click", () => this.skip(), options);
    page.addEventListener("pointerdown", onPress, options);

    const onKey = (event: KeyboardEvent) => {
      // A repeat is the winning key, still held.
      if (!event.repeat) this.skip();
      if (!isCommand(event) || !event.composedPath().includes(host)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    page.addEventListener("keydown", onKey, options);
  }
}
