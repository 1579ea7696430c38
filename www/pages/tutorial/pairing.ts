// The cheapest pairing of any two codes that the reader types.

import { write } from "../../elements/shared/dom.js";
import { routePicture } from "../../elements/shared/route-picture.js";
import { byId, explain } from "../shared/helpers.js";
import { siteRules } from "../shared/site-rules.js";
import { finishStep } from "./progress.js";
import { text } from "./text.js";

const SAVING_TO_FIND = 10;

export function wirePairing(): void {
  const form = byId<HTMLFormElement>("pairing-form");
  const [start, target] = form.querySelectorAll("input");
  if (!start || !target) return;

  const draw = () => {
    try {
      const route = siteRules().threadedRoute({ start: start.value, target: target.value });
      const plain = OpenTheLock.distance(start.value, target.value, { swaps: false });
      if (!route || plain === null) return;
      const { swaps, moves } = route;
      byId("pairing-figure").replaceChildren(routePicture(route) ?? "");
      write(byId("pairing-sum"), text.sum(swaps, moves.length - swaps, plain));
      if (plain - moves.length >= SAVING_TO_FIND) finishStep(form);
    } catch (error) {
      byId("pairing-figure").replaceChildren();
      write(byId("pairing-sum"), explain(error, text.errors));
    }
  };
  form.addEventListener("input", draw);
  form.addEventListener("submit", (event) => event.preventDefault());
  byId("another").addEventListener("click", () => {
    ({ start: start.value, target: target.value } = OpenTheLock.generate());
    draw();
  });
  draw();
}
