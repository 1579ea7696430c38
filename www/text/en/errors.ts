import type { ErrorText } from "../errors.js";

/** It needs no templates, since each error carries its own English. */
const text: ErrorText = {
  templates: {},
  fields: {},
  or: "or",
  sentence: (words, line) =>
    line ? `Line ${line}: ${words}.` : `${words.charAt(0).toUpperCase()}${words.slice(1)}.`,
};

export default text;
