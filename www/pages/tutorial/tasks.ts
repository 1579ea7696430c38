// What finishes each step whose task is done in a widget, or is a question.

import { set } from "../../elements/shared/dom.js";
import { byId } from "../shared/helpers.js";
import { finishStep } from "./progress.js";
import { within } from "./within.js";

/** Reaching this step of its search finishes a task. */
const STEPS_TO_TAKE = {
  bfs: 6,
  stack: Infinity,
  shortest: Infinity,
  "both-ends": Infinity,
  estimates: Infinity,
  "too-high": Infinity,
};

/** Of the quiz's five questions. No habit, such as always the first button, gets so many. */
const PASS_MARK = 4;

function wireQuestion(choices: HTMLElement): void {
  const reply = within(choices.parentElement ?? choices, ".reply");
  const buttons = choices.querySelectorAll("button");
  for (const button of buttons) {
    button.addEventListener("click", () => {
      const isRight = "right" in button.dataset;
      for (const other of buttons) set(other, { class: other === button && "chosen" });
      if (isRight) finishStep(button);
      reply.textContent = `${button.dataset.reply} ${isRight ? reply.dataset.done : ""}`;
    });
  }
}

function whenOpened(step: HTMLElement, needsFewest = false): void {
  const closed = new Set<EventTarget | null>(step.querySelectorAll("open-the-lock"));
  step.addEventListener("lock-solved", ({ target, detail }) => {
    if (!needsFewest || detail.moves.length === detail.optimal) closed.delete(target);
    if (closed.size === 0) finishStep(step);
  });
}

export function wireTasks(): void {
  whenOpened(byId("play"), true);
  whenOpened(byId("graph"));
  whenOpened(byId("pins-and-gears"));
  for (const [id, wanted] of Object.entries(STEPS_TO_TAKE)) {
    byId(id).addEventListener("lock-step", ({ detail: { step, steps } }) => {
      if (step >= Math.min(wanted, steps)) finishStep(byId(id));
    });
  }
  byId("quiz").addEventListener("lock-answer", ({ detail: { quiz } }) => {
    if (quiz && quiz.right >= PASS_MARK) finishStep(byId("quiz"));
  });
  document.addEventListener("lock-checked", ({ target, detail }) => {
    if (detail.passed) finishStep(target as Element);
  });
  for (const choices of document.querySelectorAll<HTMLElement>(".choices")) wireQuestion(choices);
  for (const link of byId("programs").querySelectorAll("a[download]")) {
    link.addEventListener("click", () => finishStep(link));
  }
}
