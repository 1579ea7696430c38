// The exercise's own trial, runners and judge, with Node where the page would use a sandbox.

import { readFileSync } from "node:fs";
import { listing } from "../fixtures/listings.js";
import { importBundle } from "./typescript.js";

export const lesson = await importBundle(
  ["grader", "trial", "joined", "javascript/runner", "javascript/prepare", "sandbox/protocol"]
    .map((name) => `export * from "./www/elements/exercise/${name}.ts";`)
    .join(""),
);

async function startPython() {
  const pyodide = await (await import("pyodide")).loadPyodide();
  for (const name of ["errors.py", "runner.py"]) {
    pyodide.FS.writeFile(name, readFileSync(`www/elements/exercise/python/${name}`, "utf8"));
  }
  const limits = JSON.stringify({ ...lesson.LIMITS, batch: lesson.BATCH_MILLISECONDS });
  const runner = pyodide.pyimport("runner").Runner(limits);
  return (request) => JSON.parse(runner.serve(JSON.stringify(request)));
}

let python;
const CALLS = { neighbours: "neighbours", search: "fewestMoves", route: "route" };
const BASES = { search: "neighbours", route: "neighbours", vault: "route" };
const stages = Object.fromEntries(
  ["neighbours", "search", "route", "vault"].map((task) => [task, lesson.stagesOf(task)]),
);

/**
 * Checks `source` as the element would. `base` is the earlier answer that it runs with. The optional
 * stage is left out unless `everyPair` asks for it, so what passes here was caught without it.
 */
export async function tried(language, task, source, { base, everyPair = false } = {}) {
  if (language === "python") python ??= await startPython();
  const earlier = BASES[task];
  const extension = language === "python" ? ".py" : ".js";
  const program = [{ defines: CALLS[task] ?? "neighbours", source, isInEditor: true }];
  if (earlier) {
    program.unshift({
      defines: earlier,
      source: base ?? listing(earlier + extension),
      isInEditor: false,
    });
  }
  const wanted = stages[task].filter(({ optional }) => everyPair || !optional);
  const ask = language === "python" ? python : lesson.createRunner();
  const outcome = await lesson.trial(language, program, wanted, ask);
  const { tried, finding } = outcome.graded ?? {};
  const call = tried && lesson.argumentsOf(tried).join(" ");
  return { ...outcome, call, passed: !!finding?.passed, mistake: lesson.mistakeIn(outcome) };
}

/** What a JavaScript search prints for `pairs`, up to a crash or a case that it cannot finish. */
export function outputOf(parts, pairs) {
  const prepared = lesson.prepare(parts.map((part) => ({ ...part, isInEditor: true })));
  if ("kind" in prepared) return "";
  const [serve, setting] = [lesson.createRunner(), { groups: [], rounds: 200_000 }];
  let output = "";
  if (serve({ load: prepared.load, ...setting })[0].fault) return output;
  for (const args of pairs) {
    const [{ fault, shown }] = serve({ calls: [{ call: "fewestMoves", args, ...setting }] });
    if (fault) break;
    output += `${shown}\n`;
  }
  return output;
}
