// embed.html: the author's workbench. The form gives a figure, and all else is drawn from that.

import texts from "texts:workbench";
import { h, set, write } from "../../elements/shared/dom.js";
import { LANGUAGES, type Language } from "../../text/language.js";
import { copy } from "../shared/copy.js";
import { byId, explain, pageLanguage } from "../shared/helpers.js";
import { applyLanguage, followRoot, preferredLanguage } from "../shared/language.js";
import { languageSwitch, themeSwitch } from "../shared/switches.js";
import { isDark } from "../shared/theme.js";
import { figureInAddress, keepInAddress } from "./address.js";
import { type Figure, READY_FIGURES, startFrom } from "./figure.js";
import { buildForm, field, fillForm, form, readForm, showFault } from "./form.js";
import { buildGallery } from "./gallery.js";
import { Preview } from "./preview.js";
import { measure } from "./sizes.js";
import { iframeSnippet, isLocal, scriptFor, scriptSnippet } from "./snippets.js";

const stage = byId("stage");
const preview = new Preview(stage, (deadEnds) => edit("dead-ends", deadEnds));
let figure: Figure = READY_FIGURES.game;

function edit(name: string, value: string): void {
  field(name).value = value;
  change(readForm());
}

function change(next: Figure): void {
  figure = next;
  keepInAddress(figure);
  draw();
}

async function draw(): Promise<void> {
  const drawn = figure;
  const { widget, puzzle, options } = drawn;
  const theme = field("theme").value || undefined;
  const lang = LANGUAGES[field("lang").value as Language].tag;
  markGallery(drawn);
  const error = await preview.show(widget, { ...puzzle, ...options, theme, lang });
  const heights = error ? undefined : await measure(drawn);
  if (drawn !== figure) return;
  showFault(error?.field, error ? explain(error) : "");
  const setting = heights && { theme, lang, heights, background: stage.dataset.background ?? "" };
  set(byId("script-file"), { href: scriptFor(drawn) });
  write(byId("script-name"), scriptFor(drawn));
  offer("script", setting ? scriptSnippet(drawn, setting) : "");
  offer("iframe", setting ? iframeSnippet(drawn, setting) : "");
}

function offer(kind: string, snippet: string): void {
  const box = byId<HTMLTextAreaElement>(`${kind}-snippet`);
  if (box.value !== snippet) write(byId(`${kind}-status`), "");
  box.value = snippet;
  box.placeholder = texts[pageLanguage()].unsound;
  set(byId(`copy-${kind}`), { disabled: !snippet });
}

function setBackground(background: string): void {
  stage.dataset.background = background;
  for (const radio of byId("background").querySelectorAll("input")) {
    radio.checked = radio.value === background;
  }
  draw();
}

function speak(language: Language): void {
  const words = texts[language];
  applyLanguage(language, words);
  document.title = `${words.title} · Open the Lock`;
  set(byId("home"), { href: `index.html?lang=${language}` });
  field("lang").value = language;
}

async function openBench(): Promise<void> {
  const { figure: first, fault } = figureInAddress();
  if (fault) followRoot(() => write(set(byId("notice"), { hidden: false }), fault()));
  fillForm(first);
  // Snippets use the form's values, not the address's. A bad value stays, so its error shows.
  const error = await preview.show(first.widget, { ...first.puzzle, ...first.options });
  preview.clear();
  figure = error ? first : readForm();
  let siteTheme: string | undefined;
  followRoot(() => {
    const theme = isDark() ? "dark" : "light";
    // A change of language keeps the background that the author chose.
    if (theme === siteTheme) draw();
    else setBackground(theme);
    siteTheme = theme;
  }, "data-dark");
  byId("bench").hidden = false;
}

const markGallery = buildGallery(byId("figures"), (ready) => {
  preview.clear();
  fillForm(startFrom(ready, figure));
  change(readForm());
});
buildForm();
speak(preferredLanguage());
byId("switches").append(themeSwitch(), languageSwitch(speak));
byId("local").hidden = !isLocal();

// Whatever the author has just played on the lock is the likeliest worked example.
field("example").addEventListener("input", () => {
  if (field("example").checked) field("route").value ||= preview.moves;
});
form.addEventListener("input", () => change(readForm()));
byId("take-step").addEventListener("click", () => edit("step", String(preview.step)));
byId("background").addEventListener("input", ({ target }) =>
  setBackground((target as HTMLInputElement).value),
);
for (const kind of ["script", "iframe"]) {
  byId(`copy-${kind}`).addEventListener("click", () =>
    copy(byId(`${kind}-snippet`), byId(`${kind}-status`)),
  );
}

OpenTheLock.init().then(openBench, () => {
  // The lock says why it could not load, and nothing here can work without it.
  byId("bench").replaceWith(h("main", {}, h("open-the-lock")));
});
