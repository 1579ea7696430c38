// The checker for a program in any language: an input, that program's output, and the verdict.

import { h, set, write } from "../../../elements/shared/dom.js";
import { byId, download, explain } from "../../shared/helpers.js";
import { Checker, type Marks, nameOf, testFile } from "../judge.js";
import { finishStep } from "../progress.js";
import { headline, mistakes, sentence, words } from "../text.js";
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
        ? headline(words.allRight(cases), "good")
        : headline(words.extra(cases, printed), "bad"),
    ];
  }
  const { number, start, target, optimal, given } = wrong;
  const mistake = nameOf(wrong.mistake);
  const { name, checker } = mistakes[mistake];
  return [
    headline(mistake === "unfinished" ? name : words.likely(name), "bad"),
    h("p", {}, words.wrong(number, start, target, optimal, given)),
    sentence(checker ?? ""),
    sentence(words.score(right, cases), "note"),
  ];
}

/** Shows marks, or a fault in their place: never both. */
function show(outcome: Marks | string): void {
  const [marks, fault] = typeof outcome === "string" ? [undefined, outcome] : [outcome, ""];
  write(byId("checker-fault"), fault);
  byId("verdict").replaceChildren(...(marks ? verdictFor(marks) : []));
  const { start, target, optimal } = marks?.wrong ?? {};
  set(byId("culprit"), { hidden: !optimal, start, target });
}

export function wireChecker(): void {
  const standard = testFile();
  /** For the input in the box; or why it cannot be read. */
  let checker: Checker | string = "";

  function mark(): void {
    if (typeof checker === "string" || !output.text.trim()) {
      show(typeof checker === "string" ? checker : "");
      return;
    }
    const marks = checker.mark(output.text.normalize("NFKC"));
    show(marks);
    const isCorrect = marks.right === marks.cases && marks.printed === marks.cases;
    if (isCorrect && input.text === standard) finishStep(byId("verdict"));
  }

  function read(): void {
    const { text } = input;
    withSession((storage) => {
      storage.removeItem(INPUT_KEY);
      if (text !== standard) storage.setItem(INPUT_KEY, text);
    });
    if (typeof checker !== "string") checker.free();
    let [answers, size] = ["", ""];
    try {
      // The engine's errors carry the details that a translation needs.
      answers = OpenTheLock.judge(text);
      checker = new Checker(text);
      size = (text === standard ? words.testFile : words.ownInput)(checker.cases());
    } catch (error) {
      checker = explain(error, words.errors);
    }
    byId<HTMLTextAreaElement>("answers").value = preview(answers);
    write(byId("input-size"), size);
    set(byId("input"), { "aria-invalid": typeof checker === "string" });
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
