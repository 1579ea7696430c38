// The stored format. docs/storage.md describes it, and tests/fixtures holds a sample of each version.

import type { LockHistory } from "../../../elements/lock/types.js";
import { attributesIn, puzzleIdOf } from "../../shared/address.js";
import { isDate } from "../../shared/calendar.js";
import { kindOf, nameOf } from "../../shared/puzzle-id.js";

export const VERSION = 2;

interface Played {
  /** The puzzle ID. The stored format fixes the name of this field. */
  place: string;
  /** Every move made, undone and restarted ones included. Version 1 did not count them. */
  made?: number | undefined;
  /** The kind and grade of a dealt puzzle, such as `pins-hard`. */
  deal?: string | undefined;
  /** Whether it is a daily or a vault that was begun on its own date. */
  onTime: boolean;
  /** Milliseconds since 1970. */
  at: number;
}

/** A win of a level, a daily, a vault or a dealt puzzle. */
export interface Result extends Played {
  moves: string[];
  optimal: number;
  helped: boolean;
  /** Whether all of that help was hints that gave no move. */
  nudged?: boolean | undefined;
}

export interface SavedGame extends Played {
  history: LockHistory;
  /** These three are the lock's notes. Each is left out while it is empty. */
  threads?: number[] | undefined;
  nudges?: number | undefined;
  routeSeen?: boolean | undefined;
  /** The last date on which the game was played with help. */
  helpedOn?: string | undefined;
  /** The length of each win, in order, until one earns three stars. */
  wins?: number[] | undefined;
}

/** The contents of an exported file. */
export interface Backup {
  format: "open-the-lock";
  version: number;
  results: Result[];
  games: SavedGame[];
  setAside?: Record<string, string>;
}

export function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value !== null ? (value as Record<string, unknown>) : {};
}

export function isText(value: unknown): value is string {
  return typeof value === "string";
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

function isCounts(value: unknown): value is number[] {
  return Array.isArray(value) && value.every(isCount);
}

function isListOf(value: unknown, pattern: RegExp): value is string[] {
  return Array.isArray(value) && value.every((item) => isText(item) && pattern.test(item));
}

function isPuzzleId(puzzleId: string): boolean {
  const kind = kindOf(puzzleId);
  if (kind === "level") return /^[\w-]+$/.test(nameOf(puzzleId));
  if (kind !== "free") return isDate(nameOf(puzzleId));
  return puzzleId !== "" && puzzleId === puzzleIdOf(attributesIn(new URLSearchParams(puzzleId)));
}

function isPlayed(value: unknown): value is Played {
  const { place: puzzleId, made, deal, onTime, at } = fieldsOf(value);
  return (
    isText(puzzleId) &&
    (made === undefined || isCount(made)) &&
    (deal === undefined || (isText(deal) && /^[a-z]+-[a-z]+$/.test(deal))) &&
    typeof onTime === "boolean" &&
    isCount(at)
  );
}

export function isResult(value: unknown): value is Result {
  const { moves, optimal, helped, nudged = false } = fieldsOf(value);
  return (
    isPlayed(value) &&
    isPuzzleId(value.place) &&
    isListOf(moves, /^[UDS][1-6]$/) &&
    isCount(optimal) &&
    optimal <= moves.length &&
    moves.length <= (value.made ?? moves.length) &&
    typeof helped === "boolean" &&
    typeof nudged === "boolean"
  );
}

/** It does not check the puzzle ID, which is enough for a game that was looked up by that ID. */
export function isSavedGame(value: unknown): value is SavedGame {
  const { actions, undone, hintsUsed } = fieldsOf(fieldsOf(value).history);
  const { threads = [], nudges = 0, routeSeen = false, helpedOn, wins = [] } = fieldsOf(value);
  return (
    isPlayed(value) &&
    isListOf(actions, /^([UDS][1-6]|restart)$/) &&
    isCount(undone) &&
    undone <= actions.length &&
    isCount(hintsUsed) &&
    isCounts(threads) &&
    isCount(nudges) &&
    typeof routeSeen === "boolean" &&
    (helpedOn === undefined || (isText(helpedOn) && isDate(helpedOn))) &&
    isCounts(wins)
  );
}

export function isGameWithValidId(value: unknown): value is SavedGame {
  return isSavedGame(value) && isPuzzleId(value.place);
}
