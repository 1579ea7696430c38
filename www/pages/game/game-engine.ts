// game-engine.js: the lock and the functions. The search is fetched only when it is asked for.

import { LockElement } from "../../elements/lock/element.js";
import { define } from "../../elements/shared/define.js";
import { exposeFunctions } from "../../engine/global.js";

exposeFunctions();
define("open-the-lock", LockElement);
