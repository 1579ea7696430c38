// The reader's own search on the map of two dials, step by step, beside breadth-first search.

import type { Text } from "../../text/en/exercise.js";
import { h, set, svg, write } from "../shared/dom.js";
import { repeatable } from "../shared/second-press.js";
import type { ComparedReplay, Step } from "./grader.js";
import { action } from "./sentences.js";

const DIGITS = [..."123456789"];
const CELL = 20;

/** Dial 1 runs down and dial 2 across, as on the search view's map. */
function map(caption: string, { start, target }: ComparedReplay, steps: Step[]) {
  const cells = DIGITS.flatMap((first, row) =>
    DIGITS.map((second, column) => {
      const code = first + second;
      const size = { x: 1, y: 1, width: CELL - 2, height: CELL - 2 };
      const node = svg(
        "g",
        { transform: `translate(${column * CELL} ${row * CELL})`, "data-code": code },
        svg("rect", { ...size, rx: code === start || code === target ? CELL : 3 }),
        svg("text", { x: CELL / 2, y: CELL / 2 }, code),
      );
      return { code, node };
    }),
  );
  const picture = svg("svg", { viewBox: `0 0 ${9 * CELL} ${9 * CELL}`, "aria-hidden": true });
  picture.append(...cells.map(({ node }) => node));

  function draw(count: number, isWrong: boolean): void {
    const done = steps.slice(0, count);
    const states = new Map([[start, "waiting"]]);
    for (const { found } of done) for (const code of found) states.set(code, "waiting");
    for (const { code } of done) states.set(code, "taken");
    const current = steps[count - 1];
    if (current) states.set(current.code, isWrong ? "wrong" : "current");
    for (const { code, node } of cells) {
      set(node, { class: `${states.get(code) ?? ""} ${code === target ? "target" : ""}` });
    }
  }
  return { draw, figure: h("figure", {}, h("figcaption", {}, caption), picture) };
}

function commentary(
  words: Text["replay"],
  { own, model, departure }: ComparedReplay,
  step: number,
) {
  const [yours, theirs] = [own[step - 1]?.code, model[step - 1]?.code];
  if (step === departure?.step) return words[departure.reason](yours ?? "", theirs ?? "");
  if (!yours) return words.over;
  return departure && step > departure.step
    ? words.takes(yours)
    : words.takesAndFinds(yours, own[step - 1]?.found ?? []);
}

export function replayView(words: Text["replay"], replay: ComparedReplay): HTMLElement {
  const { start, target, own, model, departure } = replay;
  const last = Math.max(own.length, model.length);
  const maps = [map(words.yours, replay, own), map(words.model, replay, model)] as const;
  const comment = h("p", { class: "comment", "aria-live": "polite" });
  const slider = h("input", { type: "range", min: 1, max: last, "aria-label": words.slider });

  function show(wanted: number): void {
    const step = Math.max(1, Math.min(wanted, last));
    slider.value = `${step}`;
    maps[0].draw(step, step === departure?.step);
    maps[1].draw(step, false);
    write(comment, `${words.step(step)} ${commentary(words, replay, step)}`);
    comment.classList.toggle("departs", step === departure?.step);
  }
  const stepper = (sign: string, by: number, label: string) =>
    set(repeatable(action(sign, () => show(slider.valueAsNumber + by))), { "aria-label": label });
  slider.addEventListener("input", () => show(slider.valueAsNumber));
  show(departure?.step ?? last);

  const key = (["waiting", "taken", "current"] as const).map((state) =>
    h("li", state, words[state]),
  );
  return h(
    "div",
    { class: "replay", role: "group", "aria-label": words.title(start, target) },
    h("p", "note", words.title(start, target)),
    comment,
    h("div", "maps", ...maps.map(({ figure }) => figure)),
    h("ul", { class: "key", "aria-hidden": true }, ...key),
    h("p", "stepper", stepper("‹", -1, words.back), slider, stepper("›", 1, words.forward)),
  );
}
