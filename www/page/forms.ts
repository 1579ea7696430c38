// The two ways to a free puzzle: dealing one, and typing your own.

import { splitCodes } from "../code-list.js";
import { set, write } from "../dom.js";
import { isLockError } from "../errors.js";
import { byId, explain } from "../site/helpers.js";
import type { Difficulty, Digits } from "../types.js";
import { type Attributes, placeOf } from "./address.js";
import type { Progress } from "./progress.js";

const field = (id: string) => byId<HTMLInputElement>(id);
/** Named as `LockError.field` names them. */
const CODE_FIELDS = ["start", "target", "deadEnds"];

/** The place of a new puzzle of the chosen grade. */
export function deal(): string {
  const difficulty = field("difficulty").value as Difficulty;
  return placeOf(OpenTheLock.generate({ difficulty, dials: Number(field("dials").value) }));
}

/** Offers only the grades that exist for the chosen dials. */
function limitGrades(): void {
  const select = byId<HTMLSelectElement>("difficulty");
  for (const option of select.options) {
    option.disabled = field("dials").value === "2" && option.value !== "easy";
  }
  if (select.selectedOptions[0]?.disabled) select.value = "easy";
}

export function wireForms(go: (query: string) => void, progress: Progress): void {
  for (const name of ["difficulty", "dials"] as const) {
    const select = byId<HTMLSelectElement>(name);
    const stored = progress.setting(name);
    if ([...select.options].some(({ value }) => value === stored)) select.value = stored ?? "";
    select.addEventListener("change", () => progress.keepSetting(name, select.value));
  }
  limitGrades();
  byId("dials").addEventListener("change", limitGrades);
  byId("deal").addEventListener("submit", (event) => {
    event.preventDefault();
    go("new");
  });
  byId("own-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const attributes = readOwnLock();
    if (attributes) go(placeOf(attributes));
  });
}

function readOwnLock(): Attributes | undefined {
  const [start, target] = [field("start").value.trim(), field("target").value.trim()];
  const [digits, swaps] = [field("digits").value as Digits, field("swaps").checked];
  const deadEnds = splitCodes(field("deadEnds").value);
  try {
    OpenTheLock.distance(start, target, { digits, swaps, deadEnds });
  } catch (error) {
    if (!isLockError(error)) throw error;
    showFault(error.field, explain(error));
    field(error.field).focus();
    return undefined;
  }
  return {
    start,
    target,
    digits: digits === "1-9" ? undefined : digits,
    swaps: swaps ? undefined : "off",
    "dead-ends": deadEnds.map((code) => code.replace(/\s/g, "")).join() || undefined,
  };
}

function showFault(culprit: string, message: string): void {
  for (const id of CODE_FIELDS) {
    set(field(id), { "aria-invalid": id === culprit });
    write(byId(`${id}-error`), id === culprit ? message : "");
  }
}

/** The form starts from the puzzle in hand, so that a small change is a small edit. */
export function fillOwnLock(attributes: Attributes, swaps: boolean): void {
  field("start").value = attributes.start ?? "";
  field("target").value = attributes.target ?? "";
  field("digits").value = attributes.digits === "0-9" ? "0-9" : "1-9";
  field("swaps").checked = swaps;
  field("deadEnds").value = attributes["dead-ends"] ?? "";
  showFault("", "");
}
