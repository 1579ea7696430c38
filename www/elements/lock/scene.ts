// Everything that the lock shows at one moment, as finished data. Drawing only reads it.

import type { Journey, Review, Snapshot } from "../../../target/web/open_the_lock.js";
import type { Solution } from "../../engine/types.js";
import type { Text } from "../../text/en/lock.js";
import type { Play } from "./play.js";
import { messageInWords } from "./words.js";

/** What the element takes from outside the game. */
export interface Setting {
  text: Text;
  start: string;
  dials: number;
  rules: { swaps: boolean; pins: number[]; gears: number[][]; deadEnds: string[] };
  hints: boolean;
  showsOptimal: boolean;
  isCompact: boolean;
  isExample: boolean;
  /** Whether the solution is playing by itself. */
  isPlaying: boolean;
  /** Whether the page has filled the `next` slot. */
  hasNext: boolean;
}

export type Tool = "undo" | "redo" | "restart" | "hint" | "solution" | "copy";

export interface Scene extends Setting {
  now: Snapshot;
  isWon: boolean;
  stars: number;
  /** The tools on offer, each with whether it can be used now. */
  tools: Partial<Record<Tool, boolean>>;
  /** A headline, then any further sentences. */
  message: string[];
  /** The move whose control is lit. */
  marked: string | undefined;
  thread: Journey | undefined;
  /** Where a worked example stands, such as "2 / 5". */
  progress: string;
  solution: { route: Solution; done: number } | undefined;
  review: Review | undefined;
}

export function sceneOf(play: Play, setting: Setting): Scene {
  const { now, remark, example, isWon } = play;
  const route = offersRoutes(setting) && play.solution;
  const made = now.moves.length;
  const solution = route ? { route, done: route.path.indexOf(now.code) } : undefined;
  const hint = remark && "advice" in remark ? remark : undefined;
  const next = example?.moves[made] ?? solution?.route.moves[solution.done];
  const total = example && (setting.showsOptimal || !example.isBest) && example.moves.length;
  return {
    ...setting,
    now,
    isWon,
    stars: isWon && setting.showsOptimal ? now.stars : 0,
    tools: toolsOf(now, isWon, setting),
    message: messageInWords(play, setting, next, solution),
    marked: hint ? (hint.kind === "move" ? hint.advice.step : undefined) : next,
    thread: hint?.kind === "thread" ? (hint.advice.traveller ?? undefined) : hint?.advice.subject,
    progress: total ? `${made} / ${total}` : `${made}`,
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
