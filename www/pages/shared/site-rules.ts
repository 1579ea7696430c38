import type { siteRules as rules } from "../../engine/site-rules.js";
import { SITE_RULES } from "../../engine/site-rules-key.js";

/** The rules that Rust keeps for the site's pages. Await `OpenTheLock.init()` first. */
export function siteRules(): typeof rules {
  return Reflect.get(OpenTheLock, SITE_RULES);
}
