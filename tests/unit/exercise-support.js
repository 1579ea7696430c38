// The exercise's own trial, runners and grader, with Node where the page would use a sandbox.

import { execFileSync } from "node:child_process";
import { createContext, runInContext } from "node:vm";
import { exerciseAssets } from "../../scripts/lib/exercise.js";
import { importBundle } from "./typescript.js";

const MODULES = ["grader", "trial", "program", "store", "javascript/prepare", "python/session"];

export const lesson = await importBundle(
  `${MODULES.map((name) => `export * from "./www/elements/exercise/${name}.ts";`).join("")}
  export { workers } from "exercise:assets";
  export { default as words } from "./www/text/en/exercise.ts";`,
  [exerciseAssets],
);

// To any code that reads a clock, this machine is a thousand times slower than it is.
const SLOWDOWN = 1000;
const now = performance.now.bind(performance);
const began = Date.now();
performance.now = () => now() * SLOWDOWN;
Date.now = () => Math.round(began + performance.now());

/** The real worker, with globals of its own. */
function startJavaScript() {
  let replies;
  const port = { postMessage: (message) => (replies = structuredClone(message)) };
  const addEventListener = (_, listener) => listener({ ports: [port] });
  const context = createContext({ addEventListener, performance });
  runInContext("Date", context).now = Date.now;
  runInContext(lesson.workers.javascript, context);
  const parse = runInContext("JSON.parse", context);
  return (request) => {
    port.onmessage({ data: parse(JSON.stringify(request)) });
    return replies;
  };
}

let python;

/** One Python serves every program, as it does in a page. */
async function askIn(language) {
  if (language === "javascript") return startJavaScript();
  python ??= lesson.startSession((await import("pyodide")).loadPyodide);
  return python;
}

/** A reader who has passed the tasks in `passed`, with those answers. */
export function readerOf(language, passed = {}) {
  const program = new lesson.Program(language, new lesson.Store(), lesson.words);
  for (const [task, source] of Object.entries(passed)) program.notePassed(task, source);
  return program;
}

/** Checks `source` as the element would. */
export async function tried(language, task, source, reader = readerOf(language)) {
  const outcome = await lesson.trial(reader, task, source, await askIn(language));
  const call = outcome.graded && lesson.argumentsOf(outcome.graded.tried).join(" ");
  return { ...outcome, call, mistake: lesson.mistakeIn(outcome) };
}

/** What a download prints, when real Node or CPython runs it. */
export function outputOfScript(language, script, input) {
  const [command, flag] = language === "python" ? ["python3", "-c"] : [process.execPath, "--eval"];
  const options = { input, encoding: "utf8", stdio: "pipe" };
  return execFileSync(command, [flag, script], options).replaceAll("\r", "");
}

/** What a JavaScript search prints for `pairs`, up to a crash or a case that it cannot finish. */
export function outputOf(parts, pairs) {
  const prepared = lesson.prepare(parts.map((part) => ({ ...part, isInEditor: true })));
  if ("kind" in prepared) return "";
  const ask = startJavaScript();
  const setting = { groups: [], limits: { rounds: 400_000, items: 20_000 } };
  if (ask({ load: prepared.load, isStrict: true, ...setting })[0].fault) return "";
  const replies = ask({ calls: pairs.map((args) => ({ call: "fewestMoves", args, ...setting })) });
  return replies.flatMap(({ fault, shown }) => (fault ? [] : `${shown}\n`)).join("");
}
