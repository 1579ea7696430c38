// The form, to and from a figure. A value that is the widget's default gives no attribute.

import { EXERCISE_OPTIONS, TASKS } from "../../elements/exercise/options.js";
import { LOCK_OPTIONS } from "../../elements/lock/options.js";
import {
  ALGORITHMS,
  DEFAULT_ALGORITHMS,
  PARTS,
  SEARCH_OPTIONS,
} from "../../elements/search/options.js";
import {
  PUZZLE_ATTRIBUTES,
  readOrDefaults,
  type Written,
} from "../../elements/shared/attributes.js";
import { h, set, write } from "../../elements/shared/dom.js";
import { LANGUAGES } from "../../text/language.js";
import { byId } from "../shared/helpers.js";
import { pinsAndGearsAttributes } from "../shared/pins-and-gears.js";
import { RulePicker } from "../shared/rule-picker.js";
import { siteRules } from "../shared/site-rules.js";
import { TAGS } from "../shared/widgets.js";
import type { Figure } from "./figure.js";

/** These give no `show`, which leaves the choice of map or tree to the widget. */
const DEFAULT_PARTS = PARTS.filter((part) => part !== "code");

export const form = byId<HTMLFormElement>("form");
const picker = new RulePicker();

export function field(name: string): HTMLInputElement {
  return form.elements.namedItem(name) as HTMLInputElement;
}

/** On one line, since a blank one would end the tag in Markdown. */
const textOf = (name: string) => field(name).value.trim().replace(/\s+/g, " ");
const flagOf = (name: string) => (field(name).checked ? "" : undefined);
const switchOf = (name: string) => (field(name).checked ? undefined : "off");
const unless = (usual: string, value: string) => (value === usual ? undefined : value);

export function buildForm(): void {
  byId("picker").append(picker.element);
  for (const name of ["algorithm", "rival"]) {
    field(name).append(...ALGORITHMS.map((value) => h("option", { value, "data-text": value })));
  }
  field("task").append(
    ...TASKS.map((value) => h("option", { value, "data-text": `${value}Task` })),
  );
  for (const part of PARTS) {
    const box = h("input", { type: "checkbox", name: `show-${part}` });
    byId("parts").append(h("label", {}, box, h("span", { "data-text": part })));
  }
  for (const [value, { name, tag }] of Object.entries(LANGUAGES)) {
    field("lang").append(h("option", { value, lang: tag }, name));
  }
  form.addEventListener("input", adapt);
  form.addEventListener("submit", (event) => event.preventDefault());
}

/** Offers only the choices that would have an effect. */
function adapt(): void {
  const widget = field("widget").value;
  const chosen = [field("algorithm").value, field("rival").value];
  // While one code is half typed, the other still says how many dials there are.
  picker.setCode(field("start").value, field("target").value);
  for (const name of Object.keys(TAGS)) byId(`${name}-options`).hidden = name !== widget;
  set(byId("mark"), { href: `mark.html?task=${field("task").value}` });
  byId("puzzle").hidden = widget === "exercise";
  byId("example-only").hidden = !field("example").checked;
  byId("quiz-only").hidden = !field("quiz").checked;
  byId("estimate-only").hidden = !chosen.some((name) => name === "greedy" || name === "astar");
  // An empty `show` would mean the default, so the last part cannot be taken away.
  const shown = shownParts();
  for (const part of PARTS) field(`show-${part}`).disabled = shown === part;
}

function shownParts(): string {
  return PARTS.filter((part) => field(`show-${part}`).checked).join(" ");
}

const OPTION_READERS: Record<Figure["widget"], () => Written> = {
  lock: () => {
    const route = field("example").checked ? textOf("route") || "best" : undefined;
    const isAttempt = field("attempt").checked && route !== "best";
    return {
      hints: switchOf("hints"),
      optimal: switchOf("optimal"),
      compact: flagOf("compact"),
      route: isAttempt ? undefined : route,
      attempt: isAttempt ? route : undefined,
    };
  },
  exercise: () => ({
    task: textOf("task"),
    language: textOf("language") || undefined,
    answer: switchOf("answer"),
    save: textOf("save") || undefined,
  }),
  search: () => {
    const algorithms = new Set([textOf("algorithm"), textOf("rival")]);
    return {
      algorithm: unless(DEFAULT_ALGORITHMS.join(" "), [...algorithms].join(" ").trim()),
      heuristic: (!byId("estimate-only").hidden && textOf("heuristic")) || undefined,
      step: unless("0", textOf("step") || "0"),
      show: unless(DEFAULT_PARTS.join(" "), shownParts()),
      quiz: flagOf("quiz"),
      questions: (field("quiz").checked && textOf("questions")) || undefined,
      readonly: flagOf("readonly"),
    };
  },
};

export function readForm(): Figure {
  const widget = field("widget").value as Figure["widget"];
  const puzzle = {
    start: textOf("start"),
    target: textOf("target"),
    digits: field("digits").checked ? "0-9" : undefined,
    swaps: switchOf("swaps"),
    "dead-ends": textOf("dead-ends") || undefined,
    ...pinsAndGearsAttributes(picker.value),
  };
  return { widget, puzzle, options: OPTION_READERS[widget]() };
}

/** A value that the form has no way to hold falls back to the default. The preview names it. */
export function fillForm({ widget, puzzle, options }: Figure): void {
  const rules = readOrDefaults(PUZZLE_ATTRIBUTES, puzzle);
  const values = readOrDefaults(
    { ...LOCK_OPTIONS, ...SEARCH_OPTIONS, ...EXERCISE_OPTIONS },
    options,
  );
  field("widget").value = widget;
  for (const name of ["start", "target", "dead-ends"]) field(name).value = puzzle[name] ?? "";
  field("digits").checked = rules.digits === "0-9";
  field("swaps").checked = rules.swaps;
  picker.value = siteRules().readPinsAndGears(puzzle);

  for (const [name, value] of Object.entries(values)) {
    if (typeof value === "boolean") field(name).checked = value;
  }
  // These boxes keep the text as it is written, so that the author can mend it.
  for (const name of ["step", "questions", "save"]) field(name).value = options[name] ?? "";
  const route = values.attempt ? options.attempt : values.route !== "best" && options.route;
  field("route").value = route || "";
  field("example").checked = !!(values.attempt || values.route);
  field("attempt").checked = !!values.attempt;
  // An author who changes the widget to a search starts from one, and not from the element's two.
  const [algorithm = "bfs", rival = ""] = widget === "search" ? values.algorithm : [];
  field("algorithm").value = algorithm;
  field("rival").value = rival;
  field("heuristic").value = unless("pairing", values.heuristic) ?? "";
  field("task").value = values.task;
  field("language").value = unless("javascript", values.language) ?? "";
  const parts = values.show.length ? values.show : DEFAULT_PARTS;
  for (const part of PARTS) field(`show-${part}`).checked = parts.includes(part);
  adapt();
}

/** Says `message` under the box that `invalidField`, a `LockError`'s field, names. */
export function showFault(invalidField: string | undefined, message: string): void {
  const name =
    { deadEnds: "dead-ends", move: "route", attempt: "route" }[invalidField ?? ""] ?? invalidField;
  const fault = byId("fault");
  write(fault, "");
  for (const each of ["start", "target", "dead-ends", "route", "step", "questions"]) {
    const isAtFault = each === name;
    set(field(each), { "aria-invalid": isAtFault, "aria-describedby": isAtFault && fault.id });
    if (!isAtFault) continue;
    const box = field(each).closest("label");
    // The first of two boxes in a row leaves its neighbour where it is.
    (each === "start" || each === "step" ? box?.nextElementSibling : box)?.after(fault);
    write(fault, message);
  }
}
