// From an address to the puzzle that it names.

import texts from "texts:page";
import { isDataError } from "../../engine/errors.js";
import { type Attributes, attributesIn, puzzleIdOf } from "./address.js";
import { today } from "./calendar.js";
import { LEVELS } from "./campaign.js";
import { explain, pageLanguage } from "./helpers.js";
import { attributesAt, type Category, DATED, type DatedCategory } from "./puzzle-id.js";

export interface Destination {
  category: Category;
  puzzleId: string;
  attributes: Attributes;
  /** Why there is no puzzle here. The element itself explains a bad code or setting. */
  fault?: () => string;
  /** Whether the date is still in the future here, as in a link from another time zone. */
  isEarly?: boolean;
  /** Whether the engine failed, in which case the address may well be right. */
  isEngineFailure?: boolean;
}

/** The player's progress, which fills in what an address leaves out. Only the game page has it. */
export interface SavedProgress {
  /** The query to use when the address names no puzzle. */
  resumeQuery(): string;
  nextLevelId(): string | undefined;
  hasGame(puzzleId: string): boolean;
}

const text = () => texts[pageLanguage()];

export function locate(params: URLSearchParams, saved?: SavedProgress): Destination {
  const found = find(params, saved) ?? (saved ? resume(saved) : free({}, saved));
  const hints = params.get("hints") ?? found.attributes.hints;
  return { ...found, attributes: { ...found.attributes, hints } };
}

function find(params: URLSearchParams, saved?: SavedProgress): Destination | undefined {
  if (params.has("level")) return level(params.get("level") || saved?.nextLevelId());
  const category = DATED.find((name) => params.has(name));
  if (category) return dated(category, params.get(category) || today(), saved);
  const attributes = attributesIn(params);
  return puzzleIdOf({ ...attributes, hints: undefined }) ? free(attributes, saved) : undefined;
}

function resume(saved: SavedProgress): Destination {
  return find(new URLSearchParams(saved.resumeQuery()), saved) ?? level(saved.nextLevelId());
}

function level(id = LEVELS[0]?.id ?? ""): Destination {
  const puzzleId = `level=${encodeURIComponent(id)}`;
  const attributes = attributesAt(puzzleId);
  if (attributes) return { category: "level", puzzleId, attributes };
  return {
    category: "level",
    puzzleId,
    attributes: {},
    fault: () => text().noLevel(id.slice(0, 20)),
  };
}

function dated(
  category: DatedCategory,
  date: string,
  saved: SavedProgress | undefined,
): Destination {
  const found = { category, puzzleId: `${category}=${encodeURIComponent(date)}`, attributes: {} };
  try {
    const attributes = attributesAt(found.puzzleId) ?? {};
    // After a change of time zone, a game that was already begun may be dated tomorrow.
    if (date <= today() || saved?.hasGame(found.puzzleId)) return { ...found, attributes };
    return { ...found, fault: () => text().notYet(date), isEarly: true };
  } catch (error) {
    return {
      ...found,
      fault: () => explain(error, text().faults),
      isEngineFailure: !isDataError(error),
    };
  }
}

/** `hints` is not part of a puzzle ID, but version 1 stored games under IDs that had it. */
function free(attributes: Attributes, saved: SavedProgress | undefined): Destination {
  const fullId = puzzleIdOf(attributes);
  const isStored = attributes.hints !== undefined && saved?.hasGame(fullId);
  const puzzleId = isStored ? fullId : puzzleIdOf({ ...attributes, hints: undefined });
  return { category: "free", puzzleId, attributes };
}
