// From an address to the puzzle that it names.

import { hasMoves } from "../game/storage/games.js";
import type { Progress } from "../game/storage/progress.js";
import { words } from "../game/text.js";
import { type Attributes, attributesIn, placeOf } from "./address.js";
import { today } from "./calendar.js";
import { LEVELS, levelAt, nextLevel } from "./campaign.js";
import { explain } from "./helpers.js";
import { attributesAt, DATED, type DatedKind, isDated, type Kind, kindOf } from "./puzzle-id.js";

export interface Destination {
  kind: Kind;
  place: string;
  attributes: Attributes;
  /** Why there is no puzzle here. The element itself explains a bad code or setting. */
  fault?: () => string;
  /** Whether the fault is only that the day has not come, as with a link from further east. */
  isEarly?: boolean;
}

/** An embedded page has no `progress`. */
export function locate(params: URLSearchParams, progress?: Progress): Destination {
  const found = find(params, progress) ?? (progress ? resume(progress) : free({}, progress));
  const hints = params.get("hints") ?? found.attributes.hints;
  return { ...found, attributes: { ...found.attributes, hints } };
}

function find(params: URLSearchParams, progress?: Progress): Destination | undefined {
  if (params.has("level")) return level(params.get("level") || levelInTurn(progress));
  const kind = DATED.find((name) => params.has(name));
  if (kind) return dated(kind, params.get(kind) || today(), progress);
  const attributes = attributesIn(params);
  return placeOf({ ...attributes, hints: undefined }) ? free(attributes, progress) : undefined;
}

/** Where a bare address goes: the game in hand, unless that is a day's lock and is over. */
function resume(progress: Progress): Destination {
  const place = progress.bookmark("place") ?? "";
  const isOver =
    isDated(place) && (!hasMoves(progress.game(place)) || progress.results.isWon(place));
  const params = new URLSearchParams(isOver ? kindOf(place) : place);
  return find(params, progress) ?? level(levelInTurn(progress));
}

/** The next level without a win or, when all have one, the level last opened. */
function levelInTurn(progress: Progress | undefined): string {
  const last = progress?.bookmark("level");
  const next = nextLevel(last, (place) => !!progress?.results.isWon(place));
  return (next ?? levelAt(last) ?? LEVELS[0])?.id ?? "";
}

function level(id: string): Destination {
  const place = `level=${encodeURIComponent(id)}`;
  const attributes = attributesAt(place);
  if (attributes) return { kind: "level", place, attributes };
  return { kind: "level", place, attributes: {}, fault: () => words().noLevel(id.slice(0, 20)) };
}

function dated(kind: DatedKind, date: string, progress: Progress | undefined): Destination {
  const found = { kind, place: `${kind}=${encodeURIComponent(date)}`, attributes: {} };
  try {
    const attributes = attributesAt(found.place) ?? {};
    // Someone who has flown west may already have begun a day that is now tomorrow.
    if (date <= today() || progress?.game(found.place)) return { ...found, attributes };
    return { ...found, fault: () => words().notYet(date), isEarly: true };
  } catch (error) {
    return { ...found, fault: () => explain(error, words().faults) };
  }
}

/** `hints` is no part of a place, but version 1 stored games under places that had it. */
function free(attributes: Attributes, progress: Progress | undefined): Destination {
  const spelt = placeOf(attributes);
  const isStored = attributes.hints !== undefined && progress?.game(spelt);
  const place = isStored ? spelt : placeOf({ ...attributes, hints: undefined });
  return { kind: "free", place, attributes };
}
