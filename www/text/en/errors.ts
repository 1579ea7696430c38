import type { ErrorText } from "../errors.js";

/** It needs no wording, since each error carries its own English. */
const text: ErrorText = {
  sentence: (words, line) =>
    line ? `Line ${line}: ${words}.` : `${words.charAt(0).toUpperCase()}${words.slice(1)}.`,
};

export default text;
