// Runs the reader's JavaScript, inside the sandbox.

import { Deque } from "@datastructures-js/deque";
import {
  MaxPriorityQueue,
  MinPriorityQueue,
  PriorityQueue,
} from "@datastructures-js/priority-queue";
import { Queue } from "@datastructures-js/queue";
import type { Answer, Call } from "../grader.js";
import {
  type Fault,
  KEPT,
  type Loading,
  type Part,
  type Reply,
  type Request,
  type Setting,
} from "../sandbox/protocol.js";
import { causeOf } from "./errors.js";
import { cut, formatValue } from "./format-value.js";
import { Meter, watchArrays } from "./meter.js";
import { GUARD, OWN_COPY, SPELLINGS } from "./names.js";

/** Stack traces call the code in the editor by this name. */
const EDITOR_FILE = "yours.js";
/** Safari gives evaluated code a line but no name, so earlier answers start beyond the editor's. */
const EARLIER_LINE = 100_000;
/** What LeetCode gives a solution without being asked. */
const LEETCODE_NAMES = { Queue, Deque, PriorityQueue, MinPriorityQueue, MaxPriorityQueue };
/** Source text that finds `openLock` as a method. Each case has an instance of its own. */
const SOLUTION_METHOD = `typeof Solution === "function" && Solution.prototype?.openLock && ((...args) => new Solution().openLock(...args))`;

/** Its message is the name of the function that the code should have defined. */
class Absent extends Error {}

type ReadersFunction = (...args: unknown[]) => unknown;

/** What one call prints, and the codes that it takes. */
class CallLog {
  readonly taken: string[] = [];
  readonly printed: string[] = [];
  lines = 0;

  print(values: unknown[]): void {
    if (++this.lines > KEPT.lines) return;
    const texts = values.map((each) => (typeof each === "string" ? cut(each) : formatValue(each)));
    this.printed.push(cut(texts.join(" ")));
  }

  /** `neighbours(code)[i]` in a loop, or a call just to print, is still one visit. */
  take(code: unknown): void {
    const text = typeof code === "string" ? cut(code, 20) : "?";
    if (this.taken.length < KEPT.codes && text !== this.taken.at(-1)) this.taken.push(text);
  }
}

/** A generator or a Set serves as well as an array. */
function settled(value: unknown): unknown {
  if (typeof value !== "object" || !value || !(Symbol.iterator in value)) return value;
  const items: unknown[] = [];
  for (const item of value as Iterable<unknown>) if (items.push(item) >= KEPT.codes) break;
  return items;
}

function answerFor(value: unknown): Answer {
  if (value === undefined) return "nothing";
  if (typeof value === "number") return { number: value };
  if (!Array.isArray(value) || !value.every((item) => typeof item === "string")) return "other";
  return { strings: value.map((item) => cut(item, 20)) };
}

function lineOf(error: Error & { line?: number; sourceURL?: string }): number | undefined {
  const { stack, line = EARLIER_LINE, sourceURL } = error;
  const traced = Number(`${stack}`.split(`${EDITOR_FILE}:`)[1]?.match(/^\d+/));
  return traced || (!sourceURL && line < EARLIER_LINE ? line : undefined);
}

function faultFor(error: unknown): Fault {
  if (error instanceof Absent) return { kind: "absent", subject: error.message };
  return {
    ...causeOf(formatValue(error)),
    line: error instanceof Error ? lineOf(error) : undefined,
  };
}

/** It throws if the page's policy forbids `eval`. Call it once, in a worker of its own. */
export function createRunner(): (request: Request) => Reply[] {
  // biome-ignore lint/security/noGlobalEval: running the reader's code is this file's one job
  const evaluate = globalThis.eval;
  evaluate("0");
  const functions = new Map<Call, ReadersFunction>();
  let log = new CallLog();
  let meter = new Meter({ rounds: 0, items: Infinity });
  watchArrays(() => meter);
  const print = (...values: unknown[]) => log.print(values);
  const printer = { ...console, log: print, info: print, warn: print, error: print, debug: print };

  function load({ defines, source, isInEditor }: Part, isStrict: boolean): void {
    let copies: (() => ReadersFunction | false)[] = [];
    // A search calls `neighbours` through these, which shows the grader the order that it works in.
    // An earlier answer's own copy is passed over, since it knows nothing of the vault's rules.
    const watched = SPELLINGS.map((_, index): ReadersFunction => {
      return (...args) => {
        log.take(args[0]);
        return ((isInEditor && copies[index]?.()) || functions.get("neighbours"))?.(...args);
      };
    });
    const watchers = Object.fromEntries(SPELLINGS.map((name, index) => [name, watched[index]]));
    const exports = {};
    const given = {
      [GUARD]: () => meter.count(),
      [OWN_COPY]: (found: typeof copies) => {
        copies = found;
      },
      ...(defines === "openLock" ? LEETCODE_NAMES : watchers),
      console: printer,
      module: { exports },
      exports,
    };
    const ifDefined = (name: string) => `typeof ${name} === "function" && ${name}`;
    const findCopies = SPELLINGS.map((name) => `() => ${ifDefined(OWN_COPY + name)}`);
    const names = defines === "neighbours" ? SPELLINGS : [defines];
    const finders = [...names.map(ifDefined), ...(defines === "openLock" ? [SOLUTION_METHOD] : [])];
    const mode = isStrict && isInEditor ? '"use strict";' : "";
    // The editor's source starts on the first line, so that its lines keep their numbers.
    const wrapped = `${"\n".repeat(isInEditor ? 0 : EARLIER_LINE)}(${Object.keys(given)}) => function () { ${mode} ${OWN_COPY}([${findCopies}]); ${source}
;return [${finders}]; }
//# sourceURL=${isInEditor ? EDITOR_FILE : "earlier.js"}`;
    const found: (ReadersFunction | false)[] = evaluate(wrapped)(...Object.values(given))();
    const defined = found.find((each) => each && !watched.includes(each));
    if (!defined) throw new Absent(defines);
    functions.set(defines, defined);
  }

  function loadAll({ load: parts, isStrict }: Loading): void {
    functions.clear();
    for (const part of parts) load(part, isStrict);
  }

  function attempt({ limits, groups }: Setting, action: () => unknown): Reply {
    log = new CallLog();
    meter = new Meter(limits);
    Object.assign(globalThis, { groups });
    let result: Pick<Reply, "answer" | "shown" | "fault">;
    try {
      const value = settled(action());
      result = { answer: answerFor(value), shown: formatValue(value) };
    } catch (error) {
      result = { answer: "threw", shown: "", fault: meter.isSpent ? undefined : faultFor(error) };
    }
    // No line is given: a loop that runs on may be right, and the slip elsewhere.
    if (meter.isSpent) result = { answer: "stopped", shown: "", fault: { kind: "endless" } };
    const { taken, printed, lines } = log;
    return { ...result, taken: taken.join(" "), printed, dropped: lines - printed.length };
  }

  return (request) => {
    if ("load" in request) return [attempt(request, () => loadAll(request))];
    const replies: Reply[] = [];
    for (const invocation of request.calls) {
      const reply = attempt(invocation, () => functions.get(invocation.call)?.(...invocation.args));
      replies.push(reply);
      if (reply.fault) break;
    }
    return replies;
  };
}
