// The quiz's question, its choices, and what the answer was.

import { indexed } from "../shared/arrays.js";
import { button, label } from "../shared/controls.js";
import { h, keepFirst, set, write } from "../shared/dom.js";
import { rankLabel } from "./frontier.js";
import type { Quiz } from "./quiz.js";
import type { Actions, Scene } from "./scene.js";
import type { Question } from "./search.js";

export class QuestionCard {
  readonly #number = h("b");
  readonly #score = h("span");
  readonly #message = h("p", "asked");
  readonly #choices: HTMLButtonElement[] = [];
  readonly #row = h("div", { class: "choices", translate: "no" });
  readonly #proceed = button("primary", () => this.actions.proceed());
  readonly element = h(
    "div",
    { class: "question", role: "group" },
    h("p", "spread note", this.#number, this.#score),
    this.#message,
    h("div", "answers", this.#row, this.#proceed),
  );
  #asked: Question | undefined;
  /** For the live region. */
  summary = "";

  constructor(private readonly actions: Actions) {}

  draw(scene: Scene, quiz: Quiz): void {
    const text = scene.text.quiz;
    const { question, isAnswered, score, isOver } = quiz;
    const message = question ? messageFor(scene, quiz, question) : text.nothingToAsk;
    const final = isOver && question ? text.final(score.right, score.asked) : "";
    const number = question ? text.number(quiz.number, quiz.total) : "";
    write(this.#number, final || number);
    write(this.#score, score.asked && !isOver ? text.soFar(score.right, score.asked) : "");
    write(this.#message, message);
    set(this.#message, { "data-right": isAnswered && `${!quiz.mistake}` });
    set(this.element, { "aria-label": number, "data-over": isOver });
    this.summary = `${message} ${final}`;

    const wasProceeding = this.#proceed.matches(":focus");
    this.#drawChoices(scene, quiz);
    const canCheck = !isAnswered && question?.kind === "join";
    const onward = isAnswered && isOver ? text.again : text.next;
    label(this.#proceed, canCheck ? text.check : onward, isAnswered || canCheck);
    // A new question is answered by its choices, so the keys go there.
    if (wasProceeding && !isAnswered && !quiz.picked.size && this.#asked !== question) {
      this.#choices[0]?.focus({ preventScroll: true });
    }
    this.#asked = question;
  }

  #drawChoices({ searches: [search] }: Scene, { question, picked, isAnswered }: Quiz): void {
    const choices = question?.choices ?? [];
    for (const [index, { code, isRight }] of indexed(choices)) {
      const choice = this.#choices[index] ?? this.#addChoice();
      const isMarked = isAnswered && (isRight || picked.has(code));
      // A priority queue may have folded the code away, so its priority is written here too.
      const found = question?.kind === "next" ? search?.lookUp(code, question.step) : undefined;
      const priority = search && found?.estimate != null && rankLabel(found, search.algorithm);
      label(choice, priority ? `${code}\n${priority}` : code, !isAnswered);
      set(choice, {
        // Not `data-code`: pointing at that tells whether the code is known, which is the answer.
        value: code,
        "aria-pressed": question?.kind === "join" && `${picked.has(code)}`,
        "data-right": isMarked && `${isRight}`,
      });
    }
    keepFirst(this.#row, this.#choices, choices.length);
  }

  #addChoice(): HTMLButtonElement {
    const choice: HTMLButtonElement = button("", () => this.actions.pick(choice.value));
    this.#choices.push(choice);
    return choice;
  }
}

/** The question; and once it is answered, the verdict with its reason. */
function messageFor({ text, searches }: Scene, quiz: Quiz, { kind, taken }: Question): string {
  const { isAnswered, mistake } = quiz;
  if (!isAnswered) {
    const [first, second] = searches;
    const name = first && second ? `${text[first.algorithm]}: ` : "";
    return name + text.quiz.ask[kind](taken);
  }
  if (!mistake) return text.quiz.right[kind](taken);
  const reason = text.quiz.reasons[mistake.reason](mistake.code, mistake.priority ?? 0);
  return kind === "next" ? `${reason} ${text.quiz.reasons.takenNext(taken)}` : reason;
}
