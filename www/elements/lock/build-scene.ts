// Works out the scene from the game and the element's settings.

import type { Snapshot } from "#wasm/open_the_lock.js";
import type { Play } from "./play.js";
import type { Scene, Setting } from "./scene.js";
import { messageInWords } from "./words.js";

export function sceneOf(play: Play, setting: Setting): Scene {
  const { now, remark, example, isWon } = play;
  const route = offersRoutes(setting) && play.solution;
  const made = now.moves.length;
  const solution = route ? { route, done: route.path.indexOf(now.code) } : undefined;
  const hint = remark && "advice" in remark ? remark : undefined;
  const next = example?.moves[made] ?? solution?.route.moves[solution.done];
  const total = example && (setting.showsOptimal || !example.isBest) && example.moves.length;
  const fault = next ? undefined : example?.fault;
  const progress = total ? `${made} / ${total}` : `${made}`;
  return {
    ...setting,
    now,
    isWon,
    stars: isWon && setting.showsOptimal ? now.stars : 0,
    tools: toolsOf(now, isWon, setting),
    message: messageInWords(play, setting, next, solution),
    marked: hint ? (hint.kind === "move" ? hint.advice.step : undefined) : next,
    thread: hint?.kind === "thread" ? (hint.advice.traveller ?? undefined) : hint?.advice.subject,
    example,
    fault,
    // A compact lock has no room for the message.
    progress: fault && setting.isCompact ? `✕ ${fault.value}` : progress,
    solution,
    review: offersRoutes(setting) ? play.review : undefined,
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
  const canHelp = !now.solved && now.optimal !== null;
  return {
    ...steps,
    restart: hasMoved,
    ...(setting.hints && !setting.isCompact && !isWon && { hint: canHelp }),
    ...(offersRoutes(setting) && !isWon ? { solution: canHelp } : { copy: hasMoved }),
  };
}
