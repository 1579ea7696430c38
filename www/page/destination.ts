// From an address to the puzzle that it names.

import { explain } from "../site/helpers.js";
import { type Attributes, attributesIn, placeOf } from "./address.js";
import { today } from "./calendar.js";
import { LEVELS } from "./levels.js";
import type { Progress } from "./progress.js";
import { PAGE_FAULTS, words } from "./text.js";

export interface Destination {
  kind: "level" | "daily" | "free";
  /** The level's id, or the daily's date. */
  name: string;
  place: string;
  attributes: Attributes;
  /** Why there is no puzzle here. The element itself explains a bad code or setting. */
  fault?: () => string;
  /** Whether the fault is only that the day has not come, as with a link from further east. */
  isEarly?: boolean;
}

/** The first level without a win, counting round from the one last opened. */
function nextLevel(progress: Progress | undefined): string {
  const [results, last] = [progress?.results(), progress?.setting("level")];
  const from = Math.max(
    0,
    LEVELS.findIndex(({ id }) => `level=${id}` === last),
  );
  const inTurn = [...LEVELS.slice(from), ...LEVELS.slice(0, from)];
  return (inTurn.find(({ id }) => !results?.has(`level=${id}`)) ?? inTurn[0])?.id ?? "";
}

function level(name: string): Destination {
  const found = { kind: "level", name, place: `level=${encodeURIComponent(name)}` } as const;
  const attributes = LEVELS.find(({ id }) => id === name)?.lock;
  if (attributes) return { ...found, attributes };
  return { ...found, attributes: {}, fault: () => words().noLevel(name.slice(0, 20)) };
}

function daily(name: string, progress: Progress | undefined): Destination {
  const found = {
    kind: "daily",
    name,
    place: `daily=${encodeURIComponent(name)}`,
    attributes: {},
  } as const;
  try {
    const { start, target } = OpenTheLock.daily(name);
    // Someone who has flown west may already have begun a day that is now tomorrow.
    if (name > today() && !progress?.game(found.place))
      return { ...found, fault: () => words().notYet(name), isEarly: true };
    return { ...found, attributes: { start, target } };
  } catch (error) {
    return { ...found, fault: () => explain(error, PAGE_FAULTS) };
  }
}

/** Where a visit with a bare address goes: the game in hand, unless that is a daily and is over. */
function resume(progress: Progress): string {
  const place = progress.setting("place") || "level";
  const isUnderWay = progress.game(place)?.history.actions.length && !progress.hasResult(place);
  return place.startsWith("daily=") && !isUnderWay ? "daily" : place;
}

/** An embedded page has no `progress`. */
export function locate(params: URLSearchParams, progress?: Progress): Destination {
  if (params.has("level")) return level(params.get("level") || nextLevel(progress));
  if (params.has("daily")) return daily(params.get("daily") || today(), progress);
  const attributes = attributesIn(params);
  const place = placeOf(attributes);
  if (place || !progress) return { kind: "free", name: "", place, attributes };
  const resumed = new URLSearchParams(resume(progress));
  const isPlace = resumed.has("level") || resumed.has("daily") || placeOf(attributesIn(resumed));
  return isPlace ? locate(resumed, progress) : level(nextLevel(progress));
}
