// The name of each record. It begins with the oldest version that can read the record, so a tab of
// an older release shares what it understands, and leaves the rest alone.

import { categoryOf } from "../../shared/puzzle-id.js";
import type { Result } from "./records.js";

/** A lock may list 100,000 dead ends. Past this length, keys hold a hash of the puzzle ID. */
const LONGEST_ID = 500;

/** The puzzle ID itself or, for a long one, `#` and its fingerprint. */
export function shortIdOf(puzzleId: string): string {
  return puzzleId.length > LONGEST_ID ? `#${fingerprint(puzzleId)}` : puzzleId;
}

export function isFingerprint(id: string): boolean {
  return id.startsWith("#");
}

/** It takes a puzzle ID, full or short. */
export function gameName(puzzleId: string): string {
  const id = shortIdOf(puzzleId);
  return `${/^#|^vault=|(^|&)(pins|gears)=/.test(id) ? 2 : 1}/game/${id}`;
}

export function resultName({ place: puzzleId, at, moves, made, helped, nudged }: Result): string {
  const version = ["level", "daily"].includes(categoryOf(puzzleId)) ? 1 : 2;
  const count = made === undefined ? moves.length : `${moves.length}-of-${made}`;
  return `${version}/result/${shortIdOf(puzzleId)}/${at}-${count}${helped ? "-helped" : ""}${nudged ? "-nudged" : ""}`;
}

export function settingName(setting: string): string {
  return `1/setting/${setting}`;
}

/** The short ID in a game's name; `undefined` for any other name. */
export function shortIdIn(name: string): string | undefined {
  return /^[12]\/game\//.test(name) ? name.slice("1/game/".length) : undefined;
}

export function isResultName(name: string): boolean {
  return /^[12]\/result\//.test(name);
}

/** The length, and 32-bit FNV-1a forwards and backwards. */
function fingerprint(text: string): string {
  const prime = 0x01000193;
  let forwards = 0x811c9dc5;
  let backwards = forwards;
  for (let index = 0; index < text.length; index++) {
    forwards = Math.imul(forwards ^ text.charCodeAt(index), prime);
    backwards = Math.imul(backwards ^ text.charCodeAt(text.length - 1 - index), prime);
  }
  return [text.length, forwards >>> 0, backwards >>> 0].map((part) => part.toString(36)).join("-");
}
