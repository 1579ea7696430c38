// The page's texts, in the language on show.

import campaign from "texts:levels";
import texts from "texts:page";
import { h, write } from "../../elements/shared/dom.js";
import { bulb } from "../../elements/shared/result-mark.js";
import type { CampaignTexts } from "../../text/campaign-texts.js";
import type { Language } from "../../text/language.js";
import { pageLanguage } from "../shared/helpers.js";
import { applyLanguage } from "../shared/language.js";

export const BULB = "💡";

/** Messages that no redraw would write again, such as a form's error. */
const liveMessages = new Map<HTMLElement, () => string>();

export function pageText(): typeof texts.en {
  return texts[pageLanguage()];
}

export function campaignText(): CampaignTexts {
  return campaign[pageLanguage()];
}

/** Writes a message that will follow a change of language. Without one, it clears the element. */
export function say(element: HTMLElement, message = () => ""): void {
  liveMessages.set(element, message);
  write(element, message());
}

export function showLanguage(language: Language): void {
  applyLanguage(language, texts[language].fixed);
  for (const [element, message] of liveMessages) write(element, message());
}

/** Writes a sentence in which each bulb is drawn, as it is in a result. */
export function writeWithBulbs(element: HTMLElement, sentence: string): void {
  if (element.dataset.sentence === sentence) return;
  element.dataset.sentence = sentence;
  const drawn = () => h("span", { role: "img", "aria-label": BULB }, bulb());
  element.replaceChildren(
    ...sentence.split(BULB).flatMap((words, index) => (index ? [drawn(), words] : [words])),
  );
}
