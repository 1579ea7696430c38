// Works out the scene from the game and the element's settings.

import type { Snapshot } from "#wasm/open_the_lock.js";
import { subjectOf } from "./hint-words.js";
import { messageInWords } from "./messages.js";
import type { Scene, Setting, Thread } from "./scene.js";
import { hasWon, type PlayState, type Remark } from "./state.js";

/** One for each digit of the start. All are light enough for dark text, and none is the hint's amber. */
const PLAN_COLOURS = ["#7fd4ff", "#ff9ec7", "#b9f27c", "#c9adff", "#5fe8d0", "#ff9d7a"];

export function sceneOf(state: PlayState, setting: Setting): Scene {
  const { now, remark, example } = state;
  const isWon = hasWon(state);
  const route = offersRoutes(setting) && state.solution;
  const made = now.moves.length;
  const solution = route ? { route, done: route.path.indexOf(now.code) } : undefined;
  const next = example?.moves[made] ?? solution?.route.moves[solution.done];
  const total = example && (setting.showsOptimal || !example.isBest) && example.moves.length;
  const fault = next ? undefined : example?.fault;
  const progress = total ? `${made} / ${total}` : `${made}`;
  const isLonger = isWon && setting.showsOptimal && made !== now.optimal;
  const marked = remark?.kind === "move" ? remark.advice.step : next;
  const subject = subjectOf(remark);
  return {
    ...setting,
    now,
    isWon,
    score: (isWon && setting.showsOptimal && now.score) || undefined,
    tryFor: isLonger ? (now.optimal ?? undefined) : undefined,
    tools: toolsOf(now, isWon, setting),
    offersRewind: remark?.kind === "lost",
    offersSolution: offersRoutes(setting) && now.hintsUsed > 0 && !now.solved,
    message: messageInWords(state, setting, next, solution),
    marked,
    threads: threadsOf(now, remark),
    markedDigits: subject ? [subject.from, ...subject.partners] : [],
    markedTarget: (remark?.kind !== "thread" && subject?.to) || undefined,
    square: now.map?.exits.find(([move]) => move === marked)?.[1],
    markedSquares: remark?.kind === "move" ? remark.advice.purpose.squares : [],
    picked: state.picked,
    example,
    fault,
    // A compact lock has no room for the message.
    progress: fault && setting.isCompact ? `✕ ${fault.value}` : progress,
    solution,
    review: offersRoutes(setting) ? state.review : undefined,
  };
}

/** The solution and the review each show a whole shortest route, and so the optimal count. */
function offersRoutes({ hints, showsOptimal, isCompact }: Setting): boolean {
  return hints && showsOptimal && !isCompact;
}

function toolsOf(now: Snapshot, isWon: boolean, setting: Setting): Scene["tools"] {
  const steps = { undo: now.canUndo, redo: now.canRedo };
  if (setting.isExample) return steps;
  const hasMoved = now.moves.length > 0;
  const copy = !(setting.hints && setting.showsOptimal) && { copy: hasMoved };
  if (isWon) return { undo: true, ...copy, ...(offersRoutes(setting) && { review: true }) };
  const hint = setting.hints && !setting.isCompact && { hint: !now.solved && now.optimal !== null };
  return { ...steps, restart: hasMoved, ...copy, ...hint };
}

/** The first hint marks one wrong thread. A move marks them all, since their labels would mislead. */
function wrongThreadsIn(remark: Remark | undefined): number[] {
  if (remark?.kind === "thread") return [remark.wrong.subject.from];
  return remark?.kind === "move" ? remark.advice.wrongThreads : [];
}

function threadsOf({ plan, solved }: Snapshot, remark: Remark | undefined): Thread[] {
  return (solved ? [] : plan).map(({ digit, ...thread }) => ({
    ...thread,
    colour: PLAN_COLOURS[digit] ?? "",
    isWrong: wrongThreadsIn(remark).includes(thread.from),
  }));
}
