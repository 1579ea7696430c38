// Runs the reader's code, inside the sandbox. The build inlines this file in the page's script.

import type { Call } from "../judge.js";
import { type Fault, GUARD, type Part, type Reply, type Request } from "./protocol.js";

/** Each limit is for one call. */
const MILLISECONDS = 3000;
const KEPT_LINES = 40;
/** A correct search may well print every neighbour of every code. */
const FLOOD_LINES = 80_000;
const KEPT_CHARACTERS = 200;
const KEPT_CODES = 20_000;

/** Stack traces call the code in the editor by this name. */
const ON_SHOW = "yours.js";

class Stopped extends Error {
  constructor(readonly fault: Fault) {
    super();
  }
}

type Program = (...args: string[]) => unknown;
const functions = new Map<Call, Program>();

const begin = (rounds: number) => ({
  rounds,
  deadline: Date.now() + MILLISECONDS,
  /** Loops inside an endless one go round more often in all, but never for so long at a stretch. */
  longest: { rounds: 0, line: undefined as number | undefined },
  taken: [] as string[],
  printed: [] as string[],
  lines: 0,
});
let run = begin(0);

function guard(line: number | undefined, rounds: number): void {
  if (rounds > run.longest.rounds) run.longest = { rounds, line };
  const isLate = run.rounds % 256 === 0 && Date.now() > run.deadline;
  if (--run.rounds < 0 || isLate) throw new Stopped({ kind: "endless", line: run.longest.line });
}

function written(value: unknown): string {
  let text: string;
  try {
    const plain = value instanceof Set || value instanceof Map ? [...value] : value;
    const isData = typeof plain === "object" || typeof plain === "string";
    text = isData ? JSON.stringify(plain).replaceAll(",", ", ") : String(plain);
  } catch {
    text = Object.prototype.toString.call(value);
  }
  return cut(text);
}

function cut(text: string, length = KEPT_CHARACTERS): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

function print(...values: unknown[]): void {
  if (++run.lines > FLOOD_LINES) throw new Stopped({ kind: "flood" });
  if (run.lines > KEPT_LINES) return;
  const texts = values.map((value) => (typeof value === "string" ? cut(value) : written(value)));
  run.printed.push(cut(texts.join(" ")));
}

/** A search calls `neighbours` through here, which shows the judge the order that it works in. */
function neighbours(code: string): unknown {
  if (run.taken.length < KEPT_CODES) run.taken.push(cut(String(code), 20));
  return functions.get("neighbours")?.(code);
}

function load({ defines, source, isOnShow }: Part): void {
  // The source starts on the first line, so that its lines keep their numbers.
  const wrapped = `(function (${GUARD}) { "use strict"; ${source}
;return typeof ${defines} === "function" && ${defines}; })
//# sourceURL=${isOnShow ? ON_SHOW : "earlier.js"}`;
  const onRound: typeof guard = (line, rounds) => guard(isOnShow ? line : undefined, rounds);
  // biome-ignore lint/security/noGlobalEval: running the reader's code is this worker's one job
  const defined = globalThis.eval(wrapped)(onRound);
  if (!defined || defined === neighbours) {
    throw new Stopped({ kind: "absent", detail: `function ${defines}` });
  }
  functions.set(defines, defined);
}

function answerFor(value: unknown): Pick<Reply, "number" | "strings"> {
  if (typeof value === "number") return { number: value };
  const items = Array.isArray(value) ? Array.from(value.slice(0, KEPT_CODES)) : [undefined];
  if (!items.every((item) => typeof item === "string")) return {};
  return { strings: items.map((item) => cut(item, 20)) };
}

function faultFor(error: unknown): Fault {
  const stack = error instanceof Error ? `${error.stack}` : "";
  const line = Number(stack.split(`${ON_SHOW}:`)[1]?.match(/^\d+/)) || undefined;
  if (error instanceof Stopped) return { line, ...error.fault };
  return {
    kind: "thrown",
    detail: error instanceof Error ? cut(`${error}`) : written(error),
    line,
  };
}

function serve(request: Request): Reply {
  run = begin(request.rounds);
  let outcome: Omit<Reply, "taken" | "printed" | "dropped">;
  try {
    let value: unknown;
    if ("load" in request) {
      for (const part of request.load) load(part);
    } else {
      Object.assign(globalThis, { groups: request.groups });
      value = functions.get(request.call)?.(...request.args);
    }
    outcome = { ...answerFor(value), shown: written(value) };
  } catch (error) {
    outcome = { shown: "", fault: faultFor(error) };
  }
  const { taken, printed, lines } = run;
  return { ...outcome, taken, printed, dropped: lines - printed.length };
}

for (const method of ["log", "info", "warn", "error", "debug"] as const) console[method] = print;

Object.assign(globalThis, { neighbours });

addEventListener("message", ({ ports: [port] }) => {
  if (!port) return;
  port.onmessage = ({ data }) => port.postMessage(serve(data));
  port.postMessage("ready");
});
