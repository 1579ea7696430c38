// Free play's card: what to deal, and the player's record for that choice.

import { h, write } from "../../elements/shared/dom.js";
import { byId } from "../shared/helpers.js";
import {
  type Choice,
  currentChoice,
  dealName,
  exists,
  hasAnyGrade,
  OPTIONS,
  recordAt,
} from "./dealing.js";
import { emblem } from "./emblems.js";
import type { Progress } from "./storage/progress.js";
import { pageText } from "./text.js";
import { drawFigures } from "./tiles.js";

function optionLabel(value: string): string {
  const names: Record<string, string> = { ...pageText().kinds, ...pageText().grades };
  return names[value] ?? value;
}

/** Such as "Pins · Hard". */
export function dealLabel(name: string): string {
  return name.split("-").map(optionLabel).join(" · ");
}

export class FreePanel {
  readonly #options = (Object.keys(OPTIONS) as (keyof Choice)[]).flatMap((name) =>
    OPTIONS[name].map((value) => {
      const radio = h("input", { type: "radio", name, value });
      const label = h("span");
      byId(name).append(h("label", {}, radio, ...(name === "kind" ? [emblem(value)] : []), label));
      return { name, value, radio, label };
    }),
  );

  constructor(
    private readonly progress: Progress,
    onDeal: () => void,
  ) {
    for (const { name, value, radio } of this.#options) {
      radio.addEventListener("change", () => {
        progress.keepSetting(name, value);
        this.draw();
      });
    }
    byId("deal").addEventListener("submit", (event) => {
      event.preventDefault();
      onDeal();
    });
  }

  draw(): void {
    const choice = currentChoice(this.progress);
    for (const { name, value, radio, label } of this.#options) {
      const changed = { ...choice, [name]: value };
      radio.checked = choice[name] === value;
      radio.disabled =
        name === "dials" ? !hasAnyGrade(changed) : name !== "kind" && !exists(changed);
      write(label, optionLabel(value));
    }
    const { totals, recordOf } = pageText();
    const { solved, optimal } = recordAt(dealName(choice), this.progress);
    write(byId("record-title"), recordOf(dealLabel(dealName(choice))));
    drawFigures(byId("record"), [
      [totals.solved, solved],
      [totals.optimal, optimal],
    ]);
  }
}
