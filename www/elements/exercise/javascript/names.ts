// The names that the page writes into the reader's code, and that the runner then supplies.

/** The function that counts each round of a loop, and each call of a function. */
export const GUARD = "$round";
/** Put before the name of a search's own copy of `neighbours`, so that its calls can be watched. */
export const OWN_COPY = "$own";
export const SPELLINGS = ["neighbours", "neighbors"];
