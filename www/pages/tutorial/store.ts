import { Store } from "../../elements/exercise/store.js";

/** The exercises keep their drafts under the same name. */
export const store = Store.named("lesson");
