// Which steps are done, and which one the reader is at.

import { withCode } from "../../elements/exercise/sentences.js";
import { set } from "../../elements/shared/dom.js";
import { store } from "./store.js";
import { text } from "./text.js";
import { within } from "./within.js";

const steps = () => document.querySelectorAll<HTMLElement>(".step");
const stopOf = (id: string) => within(document, `.rail a[href="#${id}"]`);

function draw(step: HTMLElement): void {
  if (step.classList.contains("done") || !store.recall(`done/${step.id}`)) return;
  step.classList.add("done");
  const reply = within(step, ".reply");
  reply.replaceChildren(...withCode(reply.dataset.done ?? ""));
  const stop = stopOf(step.id);
  set(stop, { class: "done", title: text.done(stop.title) });
}

/** Marks the step that holds `element` as done. */
export function finishStep(element: Element): void {
  const step = element.closest<HTMLElement>(".step");
  if (!step || step.classList.contains("done")) return;
  store.keep(`done/${step.id}`, "true");
  draw(step);
}

/** The step in the middle of the window, or else the last that was. */
export function currentStep(): string | undefined {
  return document.querySelector<HTMLAnchorElement>(".rail [aria-current]")?.hash;
}

export function wireProgress(): void {
  const watcher = new IntersectionObserver(
    (entries) => {
      const id = entries.findLast(({ isIntersecting }) => isIntersecting)?.target.id;
      if (!id) return;
      for (const step of steps())
        set(stopOf(step.id), { "aria-current": step.id === id && "step" });
    },
    // A step is current while it crosses the middle of the window.
    { rootMargin: "-45% 0px -54%" },
  );
  for (const step of steps()) {
    draw(step);
    store.follow(`done/${step.id}`, () => draw(step));
    watcher.observe(step);
  }
}
