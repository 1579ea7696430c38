// The button that gives the reader's program as a file.

import type { Text } from "../../text/en/exercise.js";
import { h } from "../shared/dom.js";
import { download } from "../shared/download.js";
import { action } from "./sentences.js";

export function downloadButton(words: Text, fileName: string, fileText: () => string): HTMLElement {
  const copy = h("textarea", { readonly: "", rows: 6, "aria-label": fileName });
  copy.addEventListener("focus", () => copy.select());
  const fallback = h("details", { hidden: "" }, h("summary", {}, words.noDownload), copy);
  const button = action(words.download, () => {
    const text = fileText();
    download(fileName, text);
    // A sandboxed frame may drop a download, and no script can tell whether it did.
    copy.value = text;
    fallback.hidden = self === top;
  });
  return h("div", "download", button, fallback);
}
