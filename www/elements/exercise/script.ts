// Makes a reader's code into a script that reads cases and prints answers. What is added stands in
// marked regions, and does nothing in the page, so the script can be pasted back and checked.

import type { Text } from "../../text/en/exercise.js";
import { withoutFileSyntax } from "./javascript/syntax.js";
import { ownNeighbours } from "./joined.js";
import { PYTHON_PRELUDE } from "./leetcode.js";
import type { ExerciseLanguage, ExerciseTask } from "./types.js";

const REGION = "region Open the Lock";
const ADDED = new RegExp(`(?:\\r?\\n)*^(?:# |// #)${REGION}$[^]*?endregion(?:\\r?\\n)*`, "gm");

interface Driver {
  /** Runs before the reader's code. */
  setUp?: string;
  /** Calls `answer` for each case in `text`. */
  loop: string;
}

const JS_CODES = `for (const code of text.match(/\\d+/g) ?? []) answer([...NEIGHBOURS(code)].join(" "));`;
const jsPairs = (answer: string) => `const [count, ...codes] = text.trim().split(/\\s+/);
for (let i = 0; i < Number(count); i++) {
  const [start, target] = codes.slice(2 * i, 2 * i + 2);
  answer(${answer});
}`;
const PY_CODES = `for code in text.split():\n    answer(" ".join(NEIGHBOURS(code)))`;
const pyPairs = (answer: string) => `count, *codes = text.split()
for i in range(int(count)):
    start, target = codes[2 * i : 2 * i + 2]
    answer(${answer})`;
const GROUPS = "[[1, 2], [3]]";

const DRIVERS: Record<ExerciseLanguage, Record<ExerciseTask, Driver>> = {
  javascript: {
    neighbours: { loop: JS_CODES },
    search: { loop: jsPairs("fewestMoves(start, target)") },
    route: { loop: jsPairs("[...route(start, target)].length - 1") },
    vault: { setUp: `globalThis.groups = ${GROUPS};`, loop: JS_CODES },
    leetcode: {
      setUp: `for (const name of ["queue", "deque", "priority-queue"]) {
  try {
    Object.assign(globalThis, require("@datastructures-js/" + name));
  } catch {}
}`,
      loop: `for (const [, deadends, target] of text.matchAll(/(\\[[^\\]]*\\])\\D*(\\d+)/g)) {
  const solution = typeof openLock === "function" ? { openLock } : new Solution();
  answer(solution.openLock(JSON.parse(deadends), target));
}`,
    },
  },
  python: {
    neighbours: { loop: PY_CODES },
    search: { loop: pyPairs("fewest_moves(start, target)") },
    route: { loop: pyPairs("len(list(route(start, target))) - 1") },
    vault: { setUp: `groups = ${GROUPS}`, loop: PY_CODES },
    leetcode: {
      setUp: PYTHON_PRELUDE,
      loop: `import json
import re

for deadends, target in re.findall(r"(\\[[^\\]]*\\])\\D*(\\d+)", text):
    open_lock = globals().get("openLock") or Solution().openLock
    answer(open_lock(json.loads(deadends), target))`,
    },
  },
};

const prefixed = (prefix: string, text: string) => text.replace(/^(?=.)/gm, prefix);

type Frame = (header: string, driver: Driver, source: string, words: Text["script"]) => string;

const FRAMES: Record<ExerciseLanguage, Frame> = {
  javascript: (header, { setUp, loop }, source, words) => `// #${REGION}
${prefixed("// ", header)}
//   node lock.js < tests.txt
if (typeof process !== "undefined") {
  // ${words.ownPrinting}
  console.log = console.info = console.debug = console.error;
${setUp ? `${prefixed("  ", setUp)}\n` : ""}  const answer = (value) => process.stdout.write(value + "\\n");
  let text = "";
  process.stdin.on("data", (more) => (text += more));
  process.stdin.on("end", () => {
${prefixed("    ", loop)}
  });
}
// #endregion

${withoutFileSyntax(source, "")}`,

  python: (header, { setUp, loop }, source, words) => `# ${REGION}
${prefixed("# ", header)}
#   python3 lock.py < tests.txt
from __future__ import annotations

import sys

IS_SCRIPT = __name__ == "__main__"
if IS_SCRIPT:
    # ${words.ownPrinting}
    ANSWERS_FILE, sys.stdout = sys.stdout, sys.stderr
    # ${words.ownTests}
    __name__ = "lock"
    sys.modules[__name__] = sys.modules["__main__"]
${setUp ? `${prefixed("    ", setUp)}\n` : ""}# endregion

${source.replace(/^from __future__ import .*/gm, "# $&")}

# ${REGION}
def answer_cases(text):
    def answer(value):
        print(value, file=ANSWERS_FILE)

${prefixed("    ", loop)}


if IS_SCRIPT:
    answer_cases(sys.stdin.read())
# endregion
`,
};

/** `source` without what `asScript` added, if it is a script that was pasted back. */
export function withoutScript(source: string): string {
  return source.replace(ADDED, (region, at) =>
    at === 0 || at + region.length === source.length ? "" : "\n\n",
  );
}

export function asScript(
  language: ExerciseLanguage,
  task: ExerciseTask,
  { credits, source }: { credits: string[]; source: string },
  words: Text["script"],
): string {
  const driver = DRIVERS[language][task];
  const loop = driver.loop.replace("NEIGHBOURS", ownNeighbours(language, source) ?? "neighbours");
  const header = [
    words.credits.title,
    ...[...credits, words.credits.rest].map((line) => `  ${line}`),
    words.usage[task],
  ].join("\n");
  return FRAMES[language](header, { ...driver, loop }, source, words);
}
