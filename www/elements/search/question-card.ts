// A scored quiz's question, its choices, and what the answer was.

import { indexed } from "../shared/arrays.js";
import { button, label } from "../shared/controls.js";
import { h, keepFirst, set, write } from "../shared/dom.js";
import { standing } from "./frontier.js";
import { whyNot } from "./quiz.js";
import type { Question } from "./run.js";
import type { Actions, Scene } from "./scene.js";
import type { ScoredQuiz } from "./scored-quiz.js";

export class QuestionCard {
  readonly #number = h("b");
  readonly #score = h("span");
  readonly #words = h("p", "asked");
  readonly #choices: HTMLButtonElement[] = [];
  readonly #row = h("div", { class: "choices", translate: "no" });
  readonly #proceed = button("primary", () => this.actions.proceed());
  readonly element = h(
    "div",
    { class: "question", role: "group" },
    h("p", "spread note", this.#number, this.#score),
    this.#words,
    h("div", "answers", this.#row, this.#proceed),
  );
  #asked: Question | undefined;
  /** For the live region. */
  summary = "";

  constructor(private readonly actions: Actions) {}

  draw(scene: Scene, quiz: ScoredQuiz): void {
    const text = scene.text.quiz;
    const { question, result, score, isOver } = quiz;
    const isOpen = result === undefined;
    const verdict = question ? wordsFor(scene, quiz, question) : text.nothingToAsk;
    const final = isOver && question ? text.final(score.right, score.asked) : "";
    const number = question ? text.number(quiz.number, quiz.questions.length) : "";
    write(this.#number, final || number);
    write(this.#score, score.asked && !isOver ? text.soFar(score.right, score.asked) : "");
    write(this.#words, verdict);
    set(this.#words, { "data-right": !isOpen && `${result}` });
    set(this.element, { "aria-label": number, "data-over": isOver });
    this.summary = `${verdict} ${final}`;

    const wasProceeding = this.#proceed.matches(":focus");
    this.#drawChoices(scene, quiz);
    const canProceed = !isOpen || question?.kind === "join";
    const action = !isOpen
      ? isOver
        ? text.again
        : text.next
      : canProceed
        ? text.check
        : text.next;
    label(this.#proceed, action, canProceed);
    // A new question is answered by its choices, so the keys go there.
    if (wasProceeding && isOpen && !quiz.picked.size && this.#asked !== question) {
      this.#choices[0]?.focus({ preventScroll: true });
    }
    this.#asked = question;
  }

  #drawChoices({ runs: [run] }: Scene, { question, picked, result }: ScoredQuiz): void {
    const choices = question?.choices ?? [];
    for (const [index, { code, isRight }] of indexed(choices)) {
      const choice = this.#choices[index] ?? this.#addChoice();
      const isMarked = result !== undefined && (isRight || picked.has(code));
      // A priority queue may have folded the code away, so its priority is written here too.
      const spot = question?.kind === "next" ? run?.spot(code, question.step) : undefined;
      const priority = run && spot?.estimate != null && standing(spot, run.algorithm);
      label(choice, priority ? `${code}\n${priority}` : code, result === undefined);
      set(choice, {
        "data-code": code,
        "aria-pressed": question?.kind === "join" && `${picked.has(code)}`,
        "data-right": isMarked && `${isRight}`,
      });
    }
    keepFirst(this.#row, this.#choices, choices.length);
  }

  #addChoice(): HTMLButtonElement {
    const choice = button("", () => this.actions.pick(choice.dataset.code ?? ""));
    this.#choices.push(choice);
    return choice;
  }
}

/** The question; and once it is answered, the verdict with its reason. */
function wordsFor(scene: Scene, { result, picked }: ScoredQuiz, question: Question): string {
  const { text, runs, deadEnds } = scene;
  const [run] = runs;
  if (!run) return "";
  const taken = run.current(question.step + 1) ?? "";
  const search = runs.length > 1 ? `${text[run.algorithm]}: ` : "";
  if (question.kind === "next") {
    if (result === undefined) return search + text.question;
    const [pick = ""] = picked;
    return result
      ? text.quiz.rightNext(taken)
      : `${whyNot(pick, run, scene)} ${text.quiz.itIs(taken)}`;
  }
  if (result === undefined) return search + text.quiz.whichJoin(taken);
  const mistake = question.choices.find(({ code, isRight }) => picked.has(code) !== isRight);
  if (!mistake) return text.quiz.rightJoin;
  const reason = mistake.isRight ? "joins" : deadEnds.includes(mistake.code) ? "isDead" : "isSeen";
  return text.quiz[reason](mistake.code);
}
