// An exercise's draft: its editor, its place in storage, and the buttons that replace it.

import { set, write } from "../../../elements/shared/dom.js";
import type { Exercise } from "../judge.js";
import { follow, keep, recall } from "../storage.js";
import { words } from "../text.js";
import { within } from "../within.js";
import { Editor, MOST_CHARACTERS } from "./editor.js";
import { FUNCTIONS, listing } from "./program.js";

export function openDraft(root: HTMLElement, exercise: Exercise, onSubmit: () => void): Editor {
  const key = `draft/${exercise}` as const;
  const starter = listing(`${exercise}.starter.js`);
  const [reset, warning] = [within(root, ".reset"), within(root, ".warning")];
  /** What Start over or the answer has just replaced. */
  let replaced: string | undefined;
  /** Another tab's text is not written back, or it could overtake what that tab has typed since. */
  let isFollowing = false;

  const drawReset = () => {
    write(reset, replaced === undefined ? words.reset : words.restore);
    reset.hidden = replaced === undefined && editor.text === starter;
  };
  const editor = new Editor(within(root, ".editor"), {
    text: recall(key) ?? starter,
    label: words.editor(FUNCTIONS[exercise]),
    onEdit() {
      // An untouched starter is not stored, so that it follows the page's language.
      const isKept = isFollowing || keep(key, editor.text === starter ? null : editor.text);
      write(warning, isKept ? "" : words.unsaved);
      replaced = undefined;
      drawReset();
    },
    onTooLong: () => write(warning, words.tooLong(MOST_CHARACTERS)),
    onSubmit,
  });
  const replaceWith = (text: string) => {
    const own = replaced ?? editor.text;
    editor.text = text;
    replaced = own === text || own === starter ? undefined : own;
    drawReset();
  };

  reset.addEventListener("click", () => replaceWith(replaced ?? starter));
  within(root, ".use").addEventListener("click", () => {
    replaceWith(listing(`${exercise}.js`));
    showAnswer(root, false);
    within(root, ".check").focus();
  });
  within(root, ".reveal").addEventListener("click", () => {
    showAnswer(root, !!within(root, ".answer").hidden);
  });
  for (const button of root.querySelectorAll<HTMLElement>(".symbols button")) {
    // Focus stays in the editor, so that a phone's keyboard stays up.
    button.addEventListener("mousedown", (event) => event.preventDefault());
    button.addEventListener("click", () => editor.type(button.textContent ?? ""));
  }
  follow(key, () => {
    isFollowing = true;
    editor.text = recall(key) ?? starter;
    isFollowing = false;
  });
  drawReset();
  return editor;
}

/** The answer takes the report's place, beside the reader's own code. */
export function showAnswer(root: HTMLElement, isShown: boolean): void {
  const answer = within(root, ".answer");
  answer.hidden = !isShown;
  within(root, ".report").hidden = isShown;
  set(within(root, ".reveal"), { "aria-expanded": `${isShown}` });
  if (isShown) answer.scrollIntoView({ block: "nearest" });
}
