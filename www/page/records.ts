// The stored format, version 1. docs/storage.md describes it, and tests/fixtures holds a sample.

import type { LockHistory } from "../types.js";
import { isDate } from "./calendar.js";

export const VERSION = 1;

/** A win of a level or a daily. */
export interface Result {
  place: string;
  moves: string[];
  optimal: number;
  helped: boolean;
  /** Whether it is a daily that was begun on its own date. */
  onTime: boolean;
  /** Milliseconds since 1970. */
  at: number;
}

export interface SavedGame {
  place: string;
  history: LockHistory;
  onTime: boolean;
  at: number;
}

/** The contents of an exported file. */
export interface Backup {
  format: "open-the-lock";
  version: number;
  results: Result[];
  games: SavedGame[];
  setAside?: Record<string, string>;
}

type Fields = Record<string, unknown>;

export function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

function isListOf(value: unknown, pattern: RegExp): value is string[] {
  return (
    Array.isArray(value) && value.every((item) => typeof item === "string" && pattern.test(item))
  );
}

export function isText(value: unknown): value is string {
  return typeof value === "string";
}

export function isResult(value: unknown): value is Result {
  const { place, moves, optimal, helped, onTime, at } = fieldsOf(value);
  return (
    isText(place) &&
    (/^level=[\w-]+$/.test(place) || (place.startsWith("daily=") && isDate(place.slice(6)))) &&
    isListOf(moves, /^[UDS][1-6]$/) &&
    isCount(optimal) &&
    optimal <= moves.length &&
    typeof helped === "boolean" &&
    typeof onTime === "boolean" &&
    isCount(at)
  );
}

export function isSavedGame(value: unknown): value is SavedGame {
  const { place, history, onTime, at } = fieldsOf(value);
  const { actions, undone, hintsUsed } = fieldsOf(history);
  return (
    isText(place) &&
    isListOf(actions, /^([UDS][1-6]|restart)$/) &&
    isCount(undone) &&
    undone <= actions.length &&
    isCount(hintsUsed) &&
    typeof onTime === "boolean" &&
    isCount(at)
  );
}
