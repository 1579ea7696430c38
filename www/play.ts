// dist/open-the-lock-play.js: <open-the-lock> alone, on an engine that holds only what it needs.

import { LockElement } from "./elements/lock/element.js";
import { define } from "./elements/shared/define.js";
import { load } from "./engine/load.js";

define("open-the-lock", LockElement);
// This script has no `init()`, and another script's does not load this engine. If loading fails,
// each lock tries again and shows why.
load().catch(() => {});
