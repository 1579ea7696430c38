// Free play's card: what to deal, and the record at it.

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
import { words } from "./text.js";
import { drawFigures } from "./tiles.js";

function optionInWords(value: string): string {
  const names: Record<string, string> = { ...words().kinds, ...words().grades };
  return names[value] ?? value;
}

/** Such as "Pins · Hard". */
export function dealInWords(name: string): string {
  return name.split("-").map(optionInWords).join(" · ");
}

export class FreePanel {
  readonly #options = (Object.keys(OPTIONS) as (keyof Choice)[]).flatMap((name) =>
    OPTIONS[name].map((value) => {
      const [radio, label] = [h("input", { type: "radio", name, value }), h("span")];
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
      write(label, optionInWords(value));
    }
    const { totals, recordOf } = words();
    const { solved, optimal, firstTry } = recordAt(dealName(choice), this.progress);
    write(byId("record-title"), recordOf(dealInWords(dealName(choice))));
    drawFigures(byId("record"), [
      [totals.solved, solved],
      [totals.optimal, optimal],
      [totals.firstTry, firstTry],
    ]);
  }
}
