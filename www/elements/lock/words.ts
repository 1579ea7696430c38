// Moves and hints, put into words.

import type { Text } from "../../text/en/lock.js";
import type { Solution } from "../../types.js";
import type { Game, Snapshot } from "../models.js";
import { unreachableInWords } from "../unreachable.js";

export function moveInWords(text: Text, move = ""): string {
  return text.move(move.charAt(0), Number(move[1]));
}

export function hintInWords(text: Text, game: Game, now: Snapshot, route: Solution): string[] {
  return [
    text.advice(moveInWords(text, route.moves[0]), route.steps),
    reason(text, game, now, route),
    text.reach(now.moves.length + route.steps, now.optimal ?? 0),
  ];
}

/** Why the move is good, where that is not plain to see. */
function reason(
  text: Text,
  game: Game,
  now: Snapshot,
  { moves, path, algorithm }: Solution,
): string {
  const [move = "", next = ""] = [moves[0], path[1]];
  const [before, after] = [game.turns(now.code), game.turns(next)];
  if (after >= before)
    return algorithm === "pairing" || move[0] === "S" ? text.setsUp : text.detours;
  if (move[0] === "S") return text.saves(before, after);
  const dial = Number(move[1]) - 1;
  const isTargetBelow = now.target.charAt(dial) < now.code.charAt(dial);
  return isTargetBelow === (move[0] === "U") ? text.wraps : "";
}

/** What the lock says when nothing has just happened. */
export function standingInWords(text: Text, now: Snapshot, deadEnds: string[]): string[] {
  if (now.optimal === null) return unreachableInWords(text, now, deadEnds);
  if (!now.solved) return ["", text.goal];
  if (now.optimal === 0) return [text.alreadyOpen];
  return [text.won(now.moves.length, now.optimal), now.hintsUsed ? text.helped : ""];
}
