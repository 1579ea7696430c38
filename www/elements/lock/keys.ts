// The keyboard: what each key does, and the guide that says so.

import type { Text } from "../../text/en/lock.js";
import { h, write } from "../shared/dom.js";
import type { Actions } from "./actions.js";
import type { Padlock } from "./padlock.js";
import type { Scene, Tool } from "./scene.js";

const TOOL_KEYS: Record<string, Tool> = {
  u: "undo",
  z: "undo",
  y: "redo",
  r: "restart",
  h: "hint",
};

const CAPS: Record<keyof Text["keys"], string> = {
  turn: "↑ ↓",
  choose: "← →",
  swap: "Shift ← →",
  undo: "U",
  redo: "Y",
  restart: "R",
  hint: "H",
  thread: "Space",
};

/** On a layout without Latin letters, a key is known by its position on the keyboard. */
function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[ -~]$/.test(key) ? key : code.replace(/^Key/, "")).toLowerCase();
}

function toolFor(event: KeyboardEvent): Tool | undefined {
  const letter = letterOf(event);
  if (!event.ctrlKey && !event.metaKey) return TOOL_KEYS[letter];
  return letter !== "z" ? undefined : event.shiftKey ? "redo" : "undo";
}

export function listenForKeys(
  area: HTMLElement,
  padlock: Padlock,
  actions: Actions,
  shown: () => Scene | undefined,
): void {
  /** The dial that keys act on, from 0. It is kept while focus is on the buttons below. */
  let current = 0;
  const choose = (event: Event) => {
    const index = padlock.dialAt(event);
    if (index >= 0) current = index;
  };

  /** Returns whether the key is one of the lock's. A held key is one gesture, and so one move. */
  function press(event: KeyboardEvent, scene: Scene): boolean {
    const { key, repeat, shiftKey } = event;
    const tool = toolFor(event);
    if (tool === "restart" && scene.isWon) {
      actions.command("retry");
      return true;
    }
    if (tool) {
      if (tool in scene.tools && !(repeat && tool === "hint")) actions.command(tool);
      return tool in scene.tools;
    }
    if (event.ctrlKey || event.metaKey) return false;

    const last = scene.dials - 1;
    current = Math.min(current, last);
    if (key === " " && (event.target as Element).matches(".drum") && !scene.isExample) {
      if (!repeat) actions[scene.picked ? "join" : "pick"](current + 1);
      return true;
    }
    // The same Escape also leaves the lock, so that dropping a picked digit costs no extra press.
    if (key === "Escape" && scene.picked) actions.pick(scene.picked);
    const sideways = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const turn = { ArrowUp: "U", ArrowDown: "D" }[key];
    const end = { Home: 0, End: last }[key];
    if (sideways) {
      const other = Math.max(0, Math.min(last, current + sideways));
      if (scene.isExample) actions.command(sideways > 0 ? "redo" : "undo");
      else if (!shiftKey) padlock.focus(other);
      // Focus travels with the digit, so that a chain of swaps is one key pressed again.
      else if (!repeat && other !== current && actions.move(`S${Math.min(current, other) + 1}`)) {
        padlock.focus(other);
      }
      return true;
    }
    // A list scrolls by these keys.
    if ((!turn && end === undefined) || (event.target as Element).matches(".rows")) return false;
    const dial = end ?? current;
    padlock.focus(dial);
    if (turn && !repeat) actions.move(`${turn}${dial + 1}`);
    return true;
  }

  area.addEventListener("focusin", choose);
  area.addEventListener("keydown", (event) => {
    // A screen reader may send a key to a dial without focusing it.
    choose(event);
    const scene = shown();
    if (!scene || event.altKey || !press(event, scene)) return;
    event.preventDefault();
    event.stopPropagation();
  });
}

export class KeyGuide {
  readonly #entries = (Object.keys(CAPS) as (keyof typeof CAPS)[]).map((name) => {
    const meaning = h("span");
    const caps = h("kbd", { translate: "no" }, CAPS[name]);
    return { name, meaning, entry: h("span", {}, caps, " ", meaning) };
  });
  readonly element = h(
    "p",
    { class: "keys", part: "keys" },
    ...this.#entries.map(({ entry }) => entry),
  );

  /** The key guide gives way to a hint or a headline. */
  draw({ text, message, rules, tools, isExample, offersSolution, now }: Scene): void {
    this.element.hidden = !!message[0] || isExample || offersSolution;
    this.element.classList.toggle("at-start", now.moves.length === 0);
    const unused = {
      swap: !rules.swaps,
      hint: !("hint" in tools),
      thread: now.plan.length === 0,
    };
    for (const { name, meaning, entry } of this.#entries) {
      write(meaning, text.keys[name]);
      entry.hidden = !!unused[name as keyof typeof unused];
    }
  }
}
