// The page's texts, in the language on show.

import campaign from "texts:levels";
import texts from "texts:page";
import { write } from "../../elements/shared/dom.js";
import type { CampaignTexts } from "../../text/campaign-texts.js";
import type { Language } from "../../text/language.js";
import { pageLanguage } from "../shared/helpers.js";
import { applyLanguage } from "../shared/language.js";
import { movesMade, rankOf, type Score } from "./scores.js";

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

/** A win in one line, which gives away no move. */
export function describeWin(score: Score): string {
  const text = pageText();
  const [moves, made] = [score.moves.length, movesMade(score)];
  if (rankOf(score) === "firstTry") return text.firstTry(moves);
  return [
    text.score(moves, score.optimal),
    made > moves && text.inAll(made),
    score.helped && text.helped,
  ]
    .filter(Boolean)
    .join(" · ");
}
