// The checker for a program in any language: an input, that program's output, and the verdict.

import { type Marks, mark as marksFor, testFile } from "../../../elements/exercise/grader.js";
import { headline, sentence } from "../../../elements/exercise/sentences.js";
import { h, set, write } from "../../../elements/shared/dom.js";
import { isDataError } from "../../../engine/errors.js";
import { byId, download, explain } from "../../shared/helpers.js";
import { finishStep } from "../progress.js";
import { mistakes, text } from "../text.js";
import { preview, TextBox } from "./text-box.js";

/** The reader's own input is kept while the tab lives, since they leave it to run their program. */
const INPUT_KEY = "open-the-lock-lesson/1/input";

function withSession<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

function verdictFor({ cases, printed, right, wrong }: Marks): HTMLElement[] {
  if (!wrong) {
    const isExact = printed === cases;
    return [
      isExact
        ? headline(text.allRight(cases), "good")
        : headline(text.extra(cases, printed), "bad"),
    ];
  }
  const { number, start, target, optimal, given, mistake } = wrong;
  const [name, advice] = (mistake && mistakes[mistake]) ?? text.unexplained;
  return [
    headline(name, "bad"),
    h("p", {}, text.wrong(number, start, target, optimal, given)),
    sentence(advice),
    sentence(text.score(right, cases), "note"),
  ];
}

/** Shows marks, or a fault in their place: never both. */
function show(outcome: Marks | string): void {
  const marks = typeof outcome === "string" ? undefined : outcome;
  const fault = typeof outcome === "string" ? outcome : "";
  write(byId("checker-fault"), fault);
  byId("verdict").replaceChildren(...(marks ? verdictFor(marks) : []));
  byId("outcome").classList.toggle("card", !!(fault || marks));
  const { start, target, optimal } = marks?.wrong ?? {};
  set(byId("culprit"), { hidden: !optimal, start, target });
}

export function wireChecker(): void {
  const standard = testFile();
  /** The start and target of each case in the box. */
  let codes = "";
  /** Why the cases cannot be read. */
  let fault = "";

  function mark(): void {
    if (fault || !output.text.trim()) {
      show(fault);
      return;
    }
    try {
      const marks = marksFor(codes, output.text.normalize("NFKC"));
      show(marks);
      const isCorrect = marks.right === marks.cases && marks.printed === marks.cases;
      if (isCorrect && input.text === standard) finishStep(byId("verdict"));
    } catch (error) {
      show(explain(error, text.errors));
    }
  }

  function read(): void {
    const given = input.text;
    withSession((storage) => {
      storage.removeItem(INPUT_KEY);
      if (given !== standard) storage.setItem(INPUT_KEY, given);
    });
    let answers = "";
    let size = "";
    let isInvalid = false;
    try {
      const cases = OpenTheLock.judgeCases(given);
      codes = cases.map(({ start, target }) => `${start} ${target}`).join(" ");
      fault = "";
      answers = cases.map(({ optimal }) => `${optimal}\n`).join("");
      size = (given === standard ? text.testFile : text.ownInput)(cases.length);
    } catch (error) {
      fault = explain(error, text.errors);
      isInvalid = isDataError(error);
    }
    byId<HTMLTextAreaElement>("answers").value = preview(answers);
    write(byId("input-size"), size);
    set(byId("input"), { "aria-invalid": isInvalid });
    mark();
  }

  const input = new TextBox("input", read, show);
  const output = new TextBox("output", mark, show);
  input.text = withSession((storage) => storage.getItem(INPUT_KEY)) ?? standard;
  byId("make").addEventListener("click", () => {
    input.text = standard;
    download("tests.txt", standard);
  });
}
