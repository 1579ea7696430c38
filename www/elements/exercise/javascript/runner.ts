// Runs the reader's JavaScript, inside the sandbox.

import type { Answer, Call } from "../grader.js";
import {
  BATCH_MILLISECONDS,
  type Fault,
  LIMITS,
  type Part,
  type Reply,
  type Request,
  type Setting,
} from "../sandbox/protocol.js";
import { causeOf } from "./errors.js";
import { cut, formatValue } from "./format-value.js";
import { GUARD, OWN_COPY, SPELLINGS } from "./names.js";

/** Stack traces call the code in the editor by this name. */
const EDITOR_FILE = "yours.js";
/** Safari gives evaluated code a line but no name, so earlier answers start beyond the editor's. */
const EARLIER_LINE = 100_000;

class Stopped extends Error {
  constructor(readonly fault: Fault) {
    super();
  }
}

type Program = (...args: unknown[]) => unknown;

/** What is counted and kept during one call. */
class Run {
  readonly taken: string[] = [];
  readonly printed: string[] = [];
  lines = 0;
  #rounds: number;
  #ticks = 0;
  readonly #deadline = Date.now() + LIMITS.milliseconds;
  /** The endless loop has the longest single run. Its inner loops may have more rounds in total. */
  #longest: { rounds: number; line?: number | undefined } = { rounds: 0 };

  constructor(rounds: number) {
    this.#rounds = rounds;
  }

  /** An earlier answer has no `line`. It is known to end, so only the time limit applies. */
  countRound(line?: number, rounds = 0): void {
    if (rounds > this.#longest.rounds) this.#longest = { rounds, line };
    const isSpent = line !== undefined && --this.#rounds < 0;
    const isLate = ++this.#ticks % 256 === 0 && Date.now() > this.#deadline;
    if (isSpent || isLate) throw new Stopped({ kind: "endless", line: this.#longest.line });
  }

  print(values: unknown[]): void {
    if (++this.lines > LIMITS.floodLines) throw new Stopped({ kind: "flood" });
    if (this.lines > LIMITS.keptLines) return;
    const texts = values.map((each) => (typeof each === "string" ? cut(each) : formatValue(each)));
    this.printed.push(cut(texts.join(" ")));
  }

  /** `neighbours(code)[i]` in a loop, or a call just to print, is still one visit. */
  take(code: unknown): void {
    const text = typeof code === "string" ? cut(code, 20) : "?";
    if (this.taken.length < LIMITS.keptCodes && text !== this.taken.at(-1)) this.taken.push(text);
  }
}

/** A generator or a Set serves as well as an array. */
function settled(value: unknown): unknown {
  if (typeof value !== "object" || !value || !(Symbol.iterator in value)) return value;
  const items: unknown[] = [];
  for (const item of value as Iterable<unknown>) if (items.push(item) >= LIMITS.keptCodes) break;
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
  const line = error instanceof Error ? lineOf(error) : undefined;
  return { line, ...(error instanceof Stopped ? error.fault : causeOf(formatValue(error))) };
}

export function createRunner(): (request: Request) => Reply[] {
  const functions = new Map<Call, Program>();
  let run = new Run(0);
  const print = (...values: unknown[]) => run.print(values);
  const printer = { ...console, log: print, info: print, warn: print, error: print, debug: print };

  function load({ defines, source, isInEditor }: Part): void {
    let copies: (() => Program | false)[] = [];
    // A search calls `neighbours` through these, which shows the grader the order that it works in.
    // An earlier answer's own copy is passed over, since it knows nothing of the vault's rules.
    const watched = SPELLINGS.map((_, index): Program => {
      return (...args) => {
        run.take(args[0]);
        return ((isInEditor && copies[index]?.()) || functions.get("neighbours"))?.(...args);
      };
    });
    const exports = {};
    const given = {
      [GUARD]: (line: number, rounds: number) =>
        isInEditor ? run.countRound(line, rounds) : run.countRound(),
      [OWN_COPY]: (found: typeof copies) => {
        copies = found;
      },
      ...Object.fromEntries(SPELLINGS.map((name, index) => [name, watched[index]])),
      console: printer,
      module: { exports },
      exports,
    };
    const ifDefined = (name: string) => `typeof ${name} === "function" && ${name}`;
    const findCopies = SPELLINGS.map((name) => `() => ${ifDefined(OWN_COPY + name)}`);
    const names = defines === "neighbours" ? SPELLINGS : [defines];
    // The editor's source starts on the first line, so that its lines keep their numbers.
    const wrapped = `${"\n".repeat(isInEditor ? 0 : EARLIER_LINE)}(${Object.keys(given)}) => function () { "use strict"; ${OWN_COPY}([${findCopies}]); ${source}
;return [${names.map(ifDefined)}]; }
//# sourceURL=${isInEditor ? EDITOR_FILE : "earlier.js"}`;
    // biome-ignore lint/security/noGlobalEval: running the reader's code is this file's one job
    const found: (Program | false)[] = globalThis.eval(wrapped)(...Object.values(given))();
    const defined = found.find((each) => each && !watched.includes(each));
    if (!defined) throw new Stopped({ kind: "absent", subject: defines });
    functions.set(defines, defined);
  }

  function attempt({ rounds, groups }: Setting, action: () => unknown): Reply {
    run = new Run(rounds);
    Object.assign(globalThis, { groups });
    let outcome: Pick<Reply, "answer" | "shown" | "fault">;
    try {
      const value = settled(action());
      outcome = { answer: answerFor(value), shown: formatValue(value) };
    } catch (error) {
      const answer = error instanceof Stopped ? "stopped" : "threw";
      outcome = { answer, shown: "", fault: faultFor(error) };
    }
    const { taken, printed, lines } = run;
    return { ...outcome, taken: taken.join(" "), printed, dropped: lines - printed.length };
  }

  return (request) => {
    if ("load" in request) return [attempt(request, () => request.load.forEach(load))];
    const [replies, end] = [[] as Reply[], Date.now() + BATCH_MILLISECONDS];
    for (const invocation of request.calls) {
      const reply = attempt(invocation, () => functions.get(invocation.call)?.(...invocation.args));
      replies.push(reply);
      if (reply.fault || Date.now() > end) break;
    }
    return replies;
  };
}
