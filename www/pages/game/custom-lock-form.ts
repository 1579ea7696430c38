// The form in which the player enters a custom lock.

import { PUZZLE_ATTRIBUTES, readOrDefaults } from "../../elements/shared/attributes.js";
import { set } from "../../elements/shared/dom.js";
import { isDataError, isLockError } from "../../engine/errors.js";
import type { LockError } from "../../engine/types.js";
import { type Attributes, puzzleIdOf } from "../shared/address.js";
import { byId, explain } from "../shared/helpers.js";
import { pinsAndGearsAttributes } from "../shared/pins-and-gears.js";
import { attributesOf, readLock } from "../shared/puzzle-id.js";
import { RulePicker } from "../shared/rule-picker.js";
import { siteRules } from "../shared/site-rules.js";
import { say } from "./text.js";

const field = (id: string) => byId<HTMLInputElement>(id);
/** Named as `LockError.field` names them. */
const CODE_FIELDS = ["start", "target", "deadEnds"];

export class CustomLockForm {
  readonly #picker = new RulePicker();
  /** Whether the player has typed or tapped something that is not yet played. */
  #isEdited = false;

  constructor(onPlay: (puzzleId: string) => void) {
    byId("pins-and-gears").append(this.#picker.element);
    field("start").addEventListener("input", () => this.#picker.setCode(field("start").value));
    byId("own-form").addEventListener("input", () => {
      this.#isEdited = true;
      showError(undefined);
    });
    byId("own-form").addEventListener("submit", (event) => {
      event.preventDefault();
      const puzzleId = this.#read();
      if (!puzzleId) return;
      this.#isEdited = false;
      onPlay(puzzleId);
    });
  }

  /** The form starts from the custom lock in play, so that a small change is a small edit. */
  fill(attributes: Attributes): void {
    if (this.#isEdited) return;
    field("start").value = attributes.start ?? "";
    field("target").value = attributes.target ?? "";
    const { digits, swaps } = readOrDefaults(PUZZLE_ATTRIBUTES, attributes);
    field("digits").value = digits === "0-9" ? "0-9" : "1-9";
    field("swaps").checked = swaps;
    field("deadEnds").value = attributes["dead-ends"] ?? "";
    this.#picker.setCode(attributes.start ?? "");
    // They are read apart from the codes, so that mending a mistyped code keeps them.
    this.#picker.value = siteRules().readPinsAndGears(attributes);
    showError(undefined);
  }

  #read(): string | undefined {
    try {
      const lock = readLock({
        start: field("start").value.trim(),
        target: field("target").value.trim(),
        digits: field("digits").value,
        swaps: field("swaps").checked ? "on" : "off",
        "dead-ends": field("deadEnds").value,
        ...pinsAndGearsAttributes(this.#picker.value),
      });
      return puzzleIdOf(attributesOf(lock));
    } catch (error) {
      if (!isLockError(error)) throw error;
      showError(error);
      field(fieldOf(error)).focus();
      return undefined;
    }
  }
}

function fieldOf(error: LockError): string {
  return CODE_FIELDS.find((id) => id === error.field) ?? "start";
}

function showError(error: LockError | undefined): void {
  for (const id of CODE_FIELDS) {
    const isHere = !!error && id === fieldOf(error);
    set(field(id), { "aria-invalid": isHere && isDataError(error) });
    say(byId(`${id}-error`), isHere ? () => explain(error) : undefined);
  }
}
