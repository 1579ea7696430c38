// The run-time texts in the page's language.

import texts from "texts:tutorial";
import mistakeTexts from "texts:tutorial-mistakes";
import { pageLanguage } from "../shared/helpers.js";

export const text = texts[pageLanguage()];
export const mistakes = mistakeTexts[pageLanguage()];
