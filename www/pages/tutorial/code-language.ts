// The switch between JavaScript and Python. It sets every exercise, and CSS does the rest.

import { setAddress } from "../shared/preferences.js";
import { store } from "./store.js";

const KEY = "setting/language";

export function wireCodeLanguage(): void {
  const options = [...document.querySelectorAll<HTMLInputElement>("#code-language input")];
  const known = (name: string | null) => options.find(({ value }) => value === name)?.value;

  function show(language: string): void {
    document.documentElement.dataset.codeLanguage = language;
    for (const option of options) option.checked = option.value === language;
    for (const exercise of document.querySelectorAll("open-the-lock-exercise")) {
      exercise.setAttribute("language", language);
    }
  }

  function choose(language: string): void {
    store.keep(KEY, language);
    show(language);
    // The address would otherwise override the choice after a reload.
    const url = new URL(location.href);
    if (!url.searchParams.has("language")) return;
    url.searchParams.set("language", language);
    setAddress(url.href, "replace");
  }

  const asked = known(new URLSearchParams(location.search).get("language"));
  // A reader who came by a link must find their drafts again at the plain address.
  if (asked) store.keep(KEY, asked);
  show(known(store.recall(KEY)) ?? "javascript");
  for (const option of options) option.addEventListener("change", () => choose(option.value));
}
