// theme.js, which a page loads before it is drawn, so that a dark page never flashes light.

import { readAddress } from "./preferences.js";
import { applyTheme } from "./theme.js";

// An iframe stays see-through only while its colour scheme is the default one.
if (readAddress().has("embed")) document.documentElement.toggleAttribute("data-embedded", true);
else applyTheme();

document.documentElement.toggleAttribute("data-scripted", true);
