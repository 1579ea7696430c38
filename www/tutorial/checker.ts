// Section 7: answers for a judge-format input, and the first case that a program gets wrong.

import { set, write } from "../dom.js";
import { byId, download, explain, readText, whenFileChosen } from "../site/helpers.js";
import type { JudgeCase } from "../types.js";
import { JUDGE_FAULTS, words } from "./text.js";

/** A text box holding more than this makes a page sluggish. */
const LARGEST_FILE = 2e6;

const box = (id: string) => byId<HTMLTextAreaElement>(id);

/** The usual slips come first: no move at all, each way of wrapping, and swapping the two ends. */
function testFile(): string {
  const pairs = [
    ["1234", "2144"],
    ["5555", "5555"],
    ["1111", "9999"],
    ["9999", "1111"],
    ["1555", "5551"],
  ];
  for (let seed = 0; pairs.length < 200; seed++) {
    const { start, target } = OpenTheLock.generate({
      difficulty: (["easy", "medium", "hard"] as const)[seed % 3],
      seed,
    });
    // Graded puzzles all need swaps, so every fourth gets an unrelated target.
    pairs.push([start, seed % 4 === 3 ? (pairs.at(-1)?.[1] ?? target) : target]);
  }
  return `${pairs.length}\n${pairs.map((pair) => `${pair.join("\n")}\n`).join("\n")}`;
}

function compare(cases: JudgeCase[], output: string): { verdict: string; culprit?: JudgeCase } {
  const answers = output.normalize("NFKC").match(/[^\s,]+/g);
  if (!answers || cases.length === 0) return { verdict: "" };
  const index = cases.findIndex(({ optimal }, number) => answers[number] !== String(optimal));
  const culprit = cases[index];
  if (!culprit) {
    const hasExtra = answers.length > cases.length;
    return {
      verdict: hasExtra ? words.extra(cases.length, answers.length) : words.allRight(cases.length),
    };
  }
  const { start, target, optimal } = culprit;
  const wrong = words.wrong(index + 1, start, target, answers[index]?.slice(0, 20), optimal ?? -1);
  return {
    verdict: `${wrong} ${OpenTheLock.solve(start, target)?.path.join(" → ")}${words.tryIt}`,
    culprit,
  };
}

export function wireChecker(): void {
  let cases: JudgeCase[] = [];

  const check = () => {
    const { verdict, culprit } = compare(cases, box("output").value);
    write(byId("verdict"), verdict);
    set(byId("culprit"), { hidden: !culprit, start: culprit?.start, target: culprit?.target });
  };
  const answer = () => {
    let fault = "";
    try {
      cases = OpenTheLock.judgeCases(box("input").value);
    } catch (error) {
      [cases, fault] = [[], explain(error, JUDGE_FAULTS)];
    }
    box("answers").value = cases.map(({ optimal }) => `${optimal}\n`).join("");
    set(box("input"), { "aria-invalid": !!fault });
    write(byId("input-error"), fault);
    check();
  };
  const load = (text: string) => {
    box("input").value = text;
    answer();
  };

  box("input").addEventListener("input", answer);
  box("output").addEventListener("input", check);
  byId("make").addEventListener("click", () => {
    load(testFile());
    download("open-the-lock-tests.txt", box("input").value);
  });
  whenFileChosen(byId("open"), byId("file"), async (file) => {
    if (file.size > LARGEST_FILE) write(byId("input-error"), words.tooLarge);
    else load(await readText(file));
  });
  answer();
}
