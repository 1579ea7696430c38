// The controls that both searches share. It runs only while it is playing and on screen.

import { h, set, write } from "../../dom.js";
import type { Text } from "../../text/en/search.js";
import { button, ICONS, label } from "../controls.js";

/** For each speed, the seconds that a long search takes, and the fewest codes a second. */
const SPEEDS = [
  [Number.POSITIVE_INFINITY, 1],
  [15, 3],
  [3, 12],
] as const;

export class Timeline {
  /** How many codes each search has taken from its queue. */
  step = 0;
  /** The steps at which either search completes a layer, from 0 to the last. */
  #stops = [0];
  #isPlaying = false;
  #isVisible = false;
  #frame = 0;

  readonly #steppers = [
    button("", () => this.#seek(this.#stops.findLast((stop) => stop < this.step)), ICONS.first),
    button("", () => this.#seek(this.step - 1), ICONS.previous),
    button("", () => this.#seek(this.step + 1), ICONS.next),
    button("", () => this.#seek(this.#stops.find((stop) => stop > this.step)), ICONS.last),
  ];
  readonly #play = button("primary", () => {
    if (!this.#isPlaying && this.step === this.last) this.step = 0;
    this.#setPlaying(!this.#isPlaying);
    this.onChange(!this.#isPlaying);
  });
  readonly #speeds = SPEEDS.map((_, index) => h("option", { selected: index === 1 }));
  readonly #speed = h("select", {}, ...this.#speeds);
  readonly #scrubber = h("input", { type: "range", min: 0, part: "scrubber" });
  readonly element = h(
    "div",
    { class: "timeline", part: "timeline" },
    h("div", "steppers", ...this.#steppers.slice(0, 2), this.#play, ...this.#steppers.slice(2)),
    h("div", "scrub", this.#scrubber, this.#speed),
  );

  /** `isAtRest` is true when the reader has stopped on a step, which is then worth announcing. */
  constructor(private readonly onChange: (isAtRest: boolean) => void) {
    this.#scrubber.addEventListener("input", () => this.#seek(this.#scrubber.valueAsNumber));
  }

  get last(): number {
    return this.#stops.at(-1) ?? 0;
  }

  /** After an edit it holds its place, except at either end: it is at the last step that an edit shows. */
  reset(stops: number[], isEdit: boolean): void {
    const place = this.step > 0 && this.step < this.last ? this.step : Number.POSITIVE_INFINITY;
    this.#setPlaying(false);
    this.#stops = [...new Set([0, ...stops])].sort((a, b) => a - b);
    this.step = isEdit ? Math.min(place, this.last) : 0;
  }

  pause(): void {
    this.#setPlaying(false);
  }

  setVisible(isVisible: boolean): void {
    this.#isVisible = isVisible;
    this.#setPlaying(this.#isPlaying);
  }

  #seek(step = this.step): void {
    this.#setPlaying(false);
    this.step = step;
    this.onChange(true);
  }

  #setPlaying(isPlaying: boolean): void {
    cancelAnimationFrame(this.#frame);
    this.#isPlaying = isPlaying;
    if (!isPlaying || !this.#isVisible) return;
    let [position, then] = [this.step, 0];
    const tick = (now: number) => {
      const [seconds, fewest] = SPEEDS[this.#speed.selectedIndex] ?? SPEEDS[0];
      // Capped, so that a spell in a background tab is not made up in one jump.
      const elapsed = then && Math.min(now - then, 100) / 1000;
      position = Math.min(this.last, position + elapsed * Math.max(fewest, this.last / seconds));
      then = now;
      this.#isPlaying = position < this.last;
      if (this.#isPlaying) this.#frame = requestAnimationFrame(tick);
      if (Math.floor(position) === this.step) return;
      this.step = Math.floor(position);
      this.onChange(!this.#isPlaying);
    };
    this.#frame = requestAnimationFrame(tick);
  }

  draw(text: Text): void {
    for (const [index, stepper] of this.#steppers.entries()) {
      label(stepper, "", index < 2 ? this.step > 0 : this.step < this.last);
      set(stepper, { "aria-label": text.steps[index], title: text.steps[index] });
    }
    label(this.#play, this.#isPlaying ? text.pause : text.play, this.last > 0);
    for (const [index, option] of this.#speeds.entries()) write(option, text.speeds[index] ?? "");
    set(this.#speed, { "aria-label": text.speed });
    set(this.#scrubber, { max: this.last, "aria-label": text.timeline });
    this.#scrubber.valueAsNumber = this.step;
  }
}
