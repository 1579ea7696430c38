// Runs the reader's code, inside the sandbox. The build inlines this file in the page's script.

import type { Call } from "../judge.js";
import { cut, formatValue } from "./format-value.js";
import { type Fault, GUARD, type Part, type Reply, type Request } from "./protocol.js";

/** Each limit is for one call. */
const MILLISECONDS = 3000;
const KEPT_LINES = 40;
/** A correct search may well print every neighbour of every code. */
const FLOOD_LINES = 80_000;
const KEPT_CODES = 20_000;

/** Stack traces call the code in the editor by this name. */
const EDITOR_FILE = "yours.js";
/** Safari gives evaluated code a line but no name, so earlier answers start beyond the editor's. */
const EARLIER_LINE = 100_000;

/** The errors that have advice of their own, as Chrome, Firefox and Safari word them. */
const KNOWN_ERRORS: [Fault["kind"], RegExp][] = [
  ["unknownName", /^ReferenceError/],
  ["unchangeable", /^TypeError.*(to const|read.?only)/],
  ["recursion", /^(RangeError.*call stack|InternalError.*recursion)/],
];

class Stopped extends Error {
  constructor(readonly fault: Fault) {
    super();
  }
}

type Program = (...args: string[]) => unknown;
const functions = new Map<Call, Program>();

const begin = (rounds: number) => ({
  rounds,
  ticks: 0,
  deadline: Date.now() + MILLISECONDS,
  /** The endless loop has the longest single run. Its inner loops may have more rounds in total. */
  longest: { rounds: 0, line: undefined as number | undefined },
  taken: [] as string[],
  printed: [] as string[],
  lines: 0,
});
let run = begin(0);

/** An earlier answer has no `line`. It is known to end, so only the time limit applies. */
function guard(line?: number, rounds = 0): void {
  if (rounds > run.longest.rounds) run.longest = { rounds, line };
  const isSpent = line !== undefined && --run.rounds < 0;
  const isLate = ++run.ticks % 256 === 0 && Date.now() > run.deadline;
  if (isSpent || isLate) throw new Stopped({ kind: "endless", line: run.longest.line });
}

function print(...values: unknown[]): void {
  if (++run.lines > FLOOD_LINES) throw new Stopped({ kind: "flood" });
  if (run.lines > KEPT_LINES) return;
  const texts = values.map((value) =>
    typeof value === "string" ? cut(value) : formatValue(value),
  );
  run.printed.push(cut(texts.join(" ")));
}

/** A search calls `neighbours` through here, which shows the judge the order that it works in. */
function neighbours(code: string): unknown {
  // `neighbours(code)[i]` in a loop, or a call just to print, is still one visit.
  const text = typeof code === "string" ? cut(code, 20) : cut(formatValue(code), 20);
  if (run.taken.length < KEPT_CODES && text !== run.taken.at(-1)) run.taken.push(text);
  return functions.get("neighbours")?.(code);
}

function load({ defines, source, isInEditor }: Part): void {
  // The editor's source starts on the first line, so that its lines keep their numbers.
  const wrapped = `${"\n".repeat(isInEditor ? 0 : EARLIER_LINE)}(function (${GUARD}) { "use strict"; ${source}
;return typeof ${defines} === "function" && ${defines}; })
//# sourceURL=${isInEditor ? EDITOR_FILE : "earlier.js"}`;
  // biome-ignore lint/security/noGlobalEval: running the reader's code is this worker's one job
  const defined = globalThis.eval(wrapped)(isInEditor ? guard : () => guard());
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

function lineOf(error: Error & { line?: number; sourceURL?: string }): number | undefined {
  const { stack, line = EARLIER_LINE, sourceURL } = error;
  const traced = Number(`${stack}`.split(`${EDITOR_FILE}:`)[1]?.match(/^\d+/));
  return traced || (!sourceURL && line < EARLIER_LINE ? line : undefined);
}

function faultFor(error: unknown): Fault {
  const line = error instanceof Error ? lineOf(error) : undefined;
  if (error instanceof Stopped) return { line, ...error.fault };
  const detail = formatValue(error);
  return {
    kind: KNOWN_ERRORS.find(([, says]) => says.test(detail))?.[0] ?? "thrown",
    detail,
    line,
  };
}

function serve(request: Request): Reply {
  run = begin(request.rounds);
  Object.assign(globalThis, { groups: request.groups });
  let outcome: Omit<Reply, "taken" | "printed" | "dropped">;
  try {
    let value: unknown;
    if ("load" in request) {
      for (const part of request.load) load(part);
    } else {
      value = functions.get(request.call)?.(...request.args);
    }
    outcome = { ...answerFor(value), shown: formatValue(value) };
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
