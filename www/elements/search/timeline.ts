// The controls that the searches share. It runs only while it is playing and on screen.

import { button, ICONS, label } from "../shared/controls.js";
import { h, set, write } from "../shared/dom.js";
import { repeatable } from "../shared/second-press.js";
import type { Actions, Scene } from "./scene.js";

/** For each speed, the seconds that a long search takes, and the fewest codes a second. */
const SPEEDS = {
  slow: [Number.POSITIVE_INFINITY, 1],
  normal: [15, 3],
  fast: [3, 12],
} as const;
type Speed = keyof typeof SPEEDS;

export class Timeline {
  #step = 0;
  #stops = [0];
  #isPlaying = false;
  #frame = 0;

  readonly #buttons = {
    back: button(
      "",
      () => this.#seek(this.#stops.findLast((stop) => stop < this.#step)),
      ICONS.first,
    ),
    previous: button("", () => this.#seek(this.#step - 1), ICONS.previous),
    next: button("", () => this.#seek(this.#step + 1), ICONS.next),
    on: button("", () => this.#seek(this.#stops.find((stop) => stop > this.#step)), ICONS.last),
  };
  readonly #play = button("primary", () => this.#playOrPause());
  readonly #speed = h(
    "select",
    {},
    ...Object.keys(SPEEDS).map((value) => h("option", { value, selected: value === "normal" })),
  );
  readonly #scrubber = h("input", { type: "range", min: 0, part: "scrubber" });
  readonly element = h("div", { class: "timeline", part: "timeline" });
  readonly #onScreen = new IntersectionObserver((entries) => {
    cancelAnimationFrame(this.#frame);
    if (this.#isPlaying && entries.at(-1)?.isIntersecting) this.#animate();
  });

  constructor(private readonly actions: Actions) {
    const { back, previous, next, on } = this.#buttons;
    for (const stepper of [back, previous, next, on]) repeatable(stepper);
    this.element.append(
      h("div", "steppers", back, previous, this.#play, next, on),
      h("div", "scrub", this.#scrubber, this.#speed),
    );
    this.#scrubber.addEventListener("input", () => this.#seek(this.#scrubber.valueAsNumber));
    // A thumb seeks as it lands, before the browser knows that it only means to scroll the page.
    let before = 0;
    this.#scrubber.addEventListener("pointerdown", () => {
      before = this.#step;
    });
    this.#scrubber.addEventListener("pointercancel", () => this.#seek(before));
  }

  get #last(): number {
    return this.#stops.at(-1) ?? 0;
  }

  pause(): void {
    this.#isPlaying = false;
    this.#onScreen.disconnect();
    cancelAnimationFrame(this.#frame);
  }

  #seek(step = this.#step): void {
    this.pause();
    this.actions.seek(step, true);
  }

  #playOrPause(): void {
    if (this.#isPlaying) {
      this.#seek();
      return;
    }
    this.#isPlaying = true;
    // It is the whole view that must be on screen, not these buttons.
    this.#onScreen.observe(this.element.parentElement ?? this.element);
    this.actions.seek(this.#step < this.#last ? this.#step : 0, false);
  }

  #animate(): void {
    let position = this.#step;
    let previous = 0;
    const tick = (now: number) => {
      const [seconds, fewest] = SPEEDS[this.#speed.value as Speed];
      // Capped, so that a spell in a background tab is not made up in one jump.
      position +=
        (previous && Math.min(now - previous, 100) / 1000) * Math.max(fewest, this.#last / seconds);
      previous = now;
      this.#frame = requestAnimationFrame(tick);
      if (position >= this.#last) this.#seek(this.#last);
      else if (position >= this.#step + 1) this.actions.seek(Math.floor(position), false);
    };
    this.#frame = requestAnimationFrame(tick);
  }

  draw({ text, searches, step, stops }: Scene): void {
    this.#step = step;
    this.#stops = stops;
    const hasLayers = searches.some(({ outline }) => outline.layerEnds.length);
    const names = { ...text.steppers, ...(hasLayers ? {} : text.steppersWithoutLayers) };
    for (const [name, stepper] of Object.entries(this.#buttons)) {
      const caption = names[name as keyof typeof names];
      label(stepper, "", name === "back" || name === "previous" ? step > 0 : step < this.#last);
      set(stepper, { "aria-label": caption, title: caption });
    }
    label(this.#play, this.#isPlaying ? text.pause : text.play, this.#last > 0);
    for (const option of this.#speed.options) write(option, text.speeds[option.value as Speed]);
    set(this.#speed, { "aria-label": text.speed });
    set(this.#scrubber, { max: this.#last, "aria-label": text.timeline });
    this.#scrubber.valueAsNumber = step;
  }
}
