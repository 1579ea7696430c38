// Runs a program on one stage of cases after another, until one fails. Nothing here or in the
// runners reads a clock, so a program gets the same verdict on every machine.

import { isLockError } from "../../engine/errors.js";
import {
  type Case,
  type ComparedReplay,
  grade,
  type Mistake,
  type StageFinding,
  stagesOf,
  vaultCase,
} from "./grader.js";
import { prepare } from "./javascript/prepare.js";
import { ownNeighbours } from "./joined.js";
import type { Program } from "./program.js";
import type { Ask, Fault, Part, Reply, Trap } from "./sandbox/protocol.js";
import type { ExerciseLanguage, ExerciseTask } from "./types.js";

/** Today's vault is not revealed unless the reader asks. */
export type Day = "yesterday" | "today";

export interface Outcome {
  passed: boolean;
  /** The reply for the case on show, with whatever was printed on loading put before its lines. */
  reply: Reply;
  /** The case that failed, or else the last. There is none if the program could not be loaded. */
  graded?: { tried: Case; finding: StageFinding };
  /** The failed case, step by step; or after a pass, a small one. */
  replay?: ComparedReplay | undefined;
  /** After a pass, the waste that `replay` shows. */
  tip?: Mistake | undefined;
  trap?: Trap | undefined;
  /** How many cases were right, before any that was not. */
  cases: number;
  /** Whether any case called the `neighbours` that the program was given. */
  callsNeighbours?: boolean;
  /** Whose earlier answer it ran with. `instead` is the lesson's, where the reader's did not work. */
  base?: "own" | "lessons" | "instead";
  /** Set if the case on show is that day's vault. */
  day?: Day;
}

/** Room for the reader's own tests, at the top level of their code. */
const LOADING_LIMITS = { rounds: 10_000_000, items: 100_000 };
/** The sandbox's clock is for one request, so a request holds little work. */
const TWO_DIAL_CASES_AT_ONCE = 50;

export function argumentsOf({ call, start, target, deadEnds }: Case): (string | string[])[] {
  if (call === "neighbours") return [start];
  return [call === "openLock" ? deadEnds : start, target];
}

async function runStage(cases: Case[], ask: Ask): Promise<Reply[]> {
  const replies: Reply[] = [];
  while (replies.length < cases.length && !replies.at(-1)?.fault) {
    const next = cases.slice(replies.length, replies.length + TWO_DIAL_CASES_AT_ONCE);
    const firstLarge = next.findIndex(({ start }) => start.length > 2);
    const batch = firstLarge < 0 ? next : next.slice(0, Math.max(1, firstLarge));
    const calls = batch.map((tried) => {
      const { call, groups, limits } = tried;
      return { call, groups, limits, args: argumentsOf(tried) };
    });
    replies.push(...(await ask({ calls })));
  }
  return replies;
}

function unreadable(fault: Fault): Outcome {
  const reply: Reply = { answer: "threw", shown: "", taken: "", printed: [], dropped: 0, fault };
  return { passed: false, reply, cases: 0 };
}

async function runStages(loading: Reply, stages: Case[][], ask: Ask): Promise<Outcome> {
  let outcome: Outcome = { passed: false, reply: loading, cases: 0 };
  if (loading.fault) return outcome;
  for (const cases of stages) {
    const replies = await runStage(cases, ask);
    const finding = grade(cases, replies);
    const { passed, index } = finding;
    const shown = replies[index] as Reply;
    const printed = [...loading.printed, ...shown.printed];
    // A pass shows the first replay that has a tip, or else the first of all.
    const keepsReplay = passed && outcome.replay && (outcome.tip || !finding.tip);
    const { replay, tip } = keepsReplay ? outcome : finding;
    outcome = {
      passed,
      reply: { ...shown, printed, dropped: loading.dropped + shown.dropped },
      graded: { tried: cases[index] as Case, finding },
      replay,
      tip,
      cases: outcome.cases + (passed ? cases.length : index),
      callsNeighbours: outcome.callsNeighbours || replies.some(({ taken }) => taken),
    };
    if (!passed) break;
  }
  return outcome;
}

async function runParts(
  language: ExerciseLanguage,
  parts: Part[],
  stages: Case[][],
  ask: Ask,
): Promise<Outcome> {
  // Python reads its own source, in the worker.
  const prepared = language === "javascript" ? prepare(parts) : { load: parts };
  if ("kind" in prepared) return unreadable(prepared);
  const setting = { groups: stages[0]?.[0]?.groups ?? [], limits: LOADING_LIMITS };
  const run = async (isStrict: boolean): Promise<Outcome> => {
    const [loading] = (await ask({ load: prepared.load, isStrict, ...setting })) as [Reply];
    return { ...(await runStages(loading, stages, ask)), trap: prepared.trap ?? loading.trap };
  };
  // Strict mode finds the line of some slips, but it also refuses programs that work.
  const strict = await run(true);
  if (language !== "javascript" || strict.reply.answer !== "threw") return strict;
  const sloppy = await run(false);
  return sloppy.cases > strict.cases ? sloppy : strict;
}

/** A wrong answer is further on than an error in the same case. */
function progress({ cases, reply }: Outcome): number {
  return cases + (reply.answer === "threw" ? 0 : 0.5);
}

function dateOf(day: Day): string {
  const now = new Date();
  const time = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - Number(day !== "today"));
  return new Date(time).toISOString().slice(0, 10);
}

/** Checks `source` as the answer to `task`. It rejects with a `LockError` if `ask` does. */
export async function trial(
  program: Program,
  task: ExerciseTask,
  source: string,
  ask: Ask,
  day: Day = "yesterday",
): Promise<Outcome> {
  const inEditor = program.partFor(task, source);
  const run = (stages: Case[][], ...earlier: Part[]) =>
    runParts(program.language, [...earlier, inEditor], stages, ask);
  const earlier = program.earlierParts(task);
  if (!earlier) return run(stagesOf(task));

  /** An earlier answer that was accepted must not fail this one, so the lesson's stands behind it. */
  const runWithEarlier = async (stages: Case[][]): Promise<Outcome> => {
    const own = earlier.own && (await run(stages, earlier.own));
    if (own?.passed) return { ...own, base: "own" };
    const lessons = await run(stages, earlier.lessons);
    if (own && progress(own) > progress(lessons)) return { ...own, base: "own" };
    return { ...lessons, base: own ? "instead" : "lessons" };
  };

  if (task !== "vault") {
    if (ownNeighbours(program.language, source)) {
      return { ...(await run(stagesOf(task), earlier.lessons)), base: "own" };
    }
    const outcome = await runWithEarlier(stagesOf(task));
    if (outcome.passed) program.noteEarlierAnswerFits(task, outcome.base !== "instead");
    return outcome;
  }
  const verdict = await run(stagesOf(task));
  if (!verdict.passed) return verdict;
  // The day's vault is a reward. It changes daily, so it has no say in the verdict.
  const reward = await runWithEarlier([[vaultCase(dateOf(day))]]).catch((error: unknown) => {
    if (!isLockError(error)) throw error;
  });
  return reward?.passed ? { ...reward, cases: verdict.cases, day } : verdict;
}

/** The public name of what went wrong, or `null` where none is certain. */
export function mistakeIn({ graded, reply }: Outcome): string | null {
  const fault = reply.fault?.kind;
  return graded?.finding.mistake ?? (fault && fault !== "thrown" ? fault : null);
}
