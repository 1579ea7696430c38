// loading.js runs before the large scripts arrive, to show "Loading" in the reader's language.

import texts from "texts:site";
import { write } from "../../elements/shared/dom.js";
import { LANGUAGES } from "../../text/language.js";
import { byId } from "../shared/helpers.js";
import { preferredLanguage } from "../shared/language.js";

const language = preferredLanguage();
document.documentElement.lang = LANGUAGES[language].tag;
write(byId("loading"), texts[language].loading);
