// loading.js, which runs before the large scripts arrive, so that the wait is in the reader's words.

import texts from "texts:site";
import { write } from "../dom.js";
import { byId } from "../site/helpers.js";
import { preferredLanguage } from "../site/language.js";
import { LANGUAGES } from "../text/language.js";

const language = preferredLanguage();
document.documentElement.lang = LANGUAGES[language].tag;
write(byId("loading"), texts[language].loading);
