// Runs a program on one stage of cases after another, until one fails.

import { type Case, type ComparedReplay, grade, type Stage, type StageFinding } from "./grader.js";
import { prepare } from "./javascript/prepare.js";
import { type Ask, failure, type Part, type Reply, type Trap } from "./sandbox/protocol.js";
import type { ExerciseLanguage } from "./types.js";

export interface Outcome {
  /** The reply for the case on show, with whatever was printed on loading put before its lines. */
  reply: Reply;
  /** The case that failed, or else the last. There is none if no one case is at fault. */
  graded?: { tried: Case; finding: StageFinding };
  /** The failed case, step by step; or after a pass, a small one. */
  replay?: ComparedReplay | undefined;
  trap?: Trap | undefined;
  /** How many cases were run. */
  cases: number;
}

/** Room for a search that looks through an array of the codes it has seen, for each neighbour. */
const ROUNDS = { twoDials: 100_000, more: 8_000_000 };
/** How long an optional stage may take. Python would need several seconds, so it runs none. */
const SPARE_MILLISECONDS = { javascript: 4000, python: 0 };
/** These end the worker, which cannot then say which case it was on. */
const LOSES_THE_CASE = ["timeout", "crashed"];

export function argumentsOf({ call, start, target }: Case): string[] {
  return call === "neighbours" ? [start] : [start, target];
}

async function runStage(cases: Case[], ask: Ask, milliseconds: number): Promise<Reply[]> {
  const calls = cases.map((tried) => ({
    call: tried.call,
    args: argumentsOf(tried),
    groups: tried.groups,
    rounds: tried.start.length > 2 ? ROUNDS.more : ROUNDS.twoDials,
  }));
  const [replies, end] = [[] as Reply[], Date.now() + milliseconds];
  while (replies.length < calls.length && !replies.at(-1)?.fault && Date.now() < end) {
    replies.push(...(await ask({ calls: calls.slice(replies.length) })));
  }
  return replies;
}

export async function trial(
  language: ExerciseLanguage,
  program: Part[],
  stages: Stage[],
  ask: Ask,
): Promise<Outcome> {
  // Python reads its own source, in the worker.
  const prepared = language === "javascript" ? prepare(program) : { load: program };
  if ("kind" in prepared) return { reply: failure(prepared), cases: 0 };
  const groups = stages[0]?.cases[0]?.groups ?? [];
  const [loading] = (await ask({ load: prepared.load, groups, rounds: ROUNDS.more })) as [Reply];
  let outcome: Outcome = { reply: loading, trap: prepared.trap ?? loading.trap, cases: 0 };
  if (loading.fault) return outcome;

  for (const { cases, optional } of stages) {
    const replies = await runStage(cases, ask, optional ? SPARE_MILLISECONDS[language] : Infinity);
    const last = replies.at(-1);
    if (!last) continue;
    const isLost = LOSES_THE_CASE.includes(last.fault?.kind ?? "");
    const finding = grade(cases, isLost ? replies.slice(0, -1) : replies);
    if (isLost && finding.passed) return { reply: last, trap: outcome.trap, cases: outcome.cases };

    const [tried, shown] = [cases[finding.index] as Case, replies[finding.index] as Reply];
    const printed = [...loading.printed, ...shown.printed];
    outcome = {
      reply: { ...shown, printed, dropped: loading.dropped + shown.dropped },
      graded: { tried, finding },
      replay: finding.passed ? (outcome.replay ?? finding.replay) : finding.replay,
      trap: outcome.trap,
      cases: outcome.cases + replies.length,
    };
    if (!finding.passed) break;
  }
  return outcome;
}

/** These say that something went wrong, but not what. */
const UNNAMED = /^(thrown|timeout|crashed|blocked|python)/;

/** The public name of what went wrong, or `null` where none is certain. */
export function mistakeIn({ graded, reply }: Outcome): string | null {
  const fault = reply.fault?.kind;
  return graded?.finding.mistake ?? (fault && !UNNAMED.test(fault) ? fault : null);
}
