// embed.html: the author's workbench. The form gives a figure, and all else is drawn from that.

import texts from "texts:workbench";
import { puzzleInput } from "../../elements/shared/attributes.js";
import { h, set, write } from "../../elements/shared/dom.js";
import { isDataError } from "../../engine/errors.js";
import { LANGUAGES, type Language } from "../../text/language.js";
import { copy } from "../shared/copy.js";
import { byId, explain, pageLanguage } from "../shared/helpers.js";
import { applyLanguage, followRoot, preferredLanguage } from "../shared/language.js";
import { languageSwitch, themeSwitch } from "../shared/switches.js";
import { isDark } from "../shared/theme.js";
import { figureInAddress, keepInAddress, lookInAddress } from "./address.js";
import { offerDownloads } from "./downloads.js";
import { attributesOf, type Figure, READY_FIGURES, startFrom } from "./figure.js";
import { buildForm, field, fillForm, form, readForm, showFault } from "./form.js";
import { buildGallery } from "./gallery.js";
import { Preview } from "./preview.js";
import { measure } from "./sizes.js";
import { iframeSnippet, isLocal, scriptFor, scriptSnippet } from "./snippets.js";

const stage = byId("stage");
const preview = new Preview(stage, (deadEnds) => edit("dead-ends", deadEnds));
let figure: Figure = READY_FIGURES.game;
/** An address that names a level or a day is left alone until the author changes something. */
let isEdited = false;
/** Why the level or day that the address names has no lock. */
let notice: (() => string) | undefined;

function edit(name: string, value: string): void {
  field(name).value = value;
  change(readForm());
}

function change(next: Figure): void {
  figure = next;
  isEdited = true;
  draw();
}

async function draw(): Promise<void> {
  const drawn = figure;
  const { widget } = drawn;
  const theme = field("theme").value || undefined;
  const lang = LANGUAGES[field("lang").value as Language].tag;
  const background = stage.dataset.background ?? "";
  if (isEdited) keepInAddress(drawn, { theme, lang: field("lang").value, background });
  write(set(byId("notice"), { hidden: !notice }), notice?.() ?? "");
  markGallery(drawn);
  const error = await preview.show(widget, { ...attributesOf(drawn), theme, lang });
  const heights = error ? undefined : await measure(drawn);
  if (drawn !== figure) return;
  showFault(error?.field, error ? explain(error) : "");
  const setting = heights && { theme, lang, heights, background };
  // An exercise has no picture, and in an iframe it could not tell the page its result.
  const isTagOnly = widget === "exercise";
  for (const id of ["iframe-card", "pictures"]) byId(id).hidden = isTagOnly;
  offerDownloads(error || isTagOnly ? undefined : drawn, lang, () => preview.step);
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
}

function showLanguage(language: Language): void {
  const text = texts[language];
  applyLanguage(language, text);
  document.title = `${text.title} · Open the Lock`;
  set(byId("home"), { href: `index.html?lang=${language}` });
  field("lang").value = language;
}

/** Fills the form from the address. */
async function readBookmark(): Promise<void> {
  const { figure: first, fault } = figureInAddress();
  const look = lookInAddress();
  notice = fault;
  fillForm(first);
  const choose = (name: string, value: string | undefined, usual: string) => {
    field(name).value = value ?? usual;
    // A list is left empty by a value that it does not offer.
    field(name).value ||= usual;
  };
  choose("theme", look.theme, "");
  choose("lang", look.lang, pageLanguage());
  const isDarkPage = look.background ? look.background === "dark" : isDark();
  setBackground(isDarkPage ? "dark" : "light");
  // Snippets use the form's values, not the address's. A bad value stays, so its error shows.
  preview.clear();
  const error = await preview.show(first.widget, attributesOf(first));
  preview.clear();
  figure = error ? first : readForm();
  isEdited = !!look.background;
}

async function openBench(): Promise<void> {
  await readBookmark();
  let wasDark = isDark();
  followRoot(() => {
    // A change of language keeps the background that the author chose.
    if (wasDark !== isDark()) setBackground(isDark() ? "dark" : "light");
    wasDark = isDark();
    draw();
  }, "data-dark");
  // Two long figures differ only in their fragments, so going from one to the other loads no page.
  addEventListener("hashchange", () => readBookmark().then(draw));
  byId("bench").hidden = false;
}

/** Whether the pasted route has an illegal step, which only an attempt can show. */
function isRouteIllegal(): boolean {
  try {
    const { start, target, rules } = OpenTheLock.readPuzzle(puzzleInput(figure.puzzle));
    return !!OpenTheLock.checkRoute(start, target, field("route").value, rules).fault;
  } catch (error) {
    // The preview names what is wrong with the puzzle or the text.
    if (isDataError(error)) return false;
    throw error;
  }
}

const markGallery = buildGallery(byId("figures"), (ready) => {
  preview.clear();
  fillForm(startFrom(ready, figure));
  change(readForm());
});
buildForm();
showLanguage(preferredLanguage());
byId("switches").append(themeSwitch(), languageSwitch(showLanguage));
byId("local").hidden = !isLocal();

// Whatever the author has just played on the lock is the likeliest worked example.
field("example").addEventListener("input", () => {
  if (field("example").checked) field("route").value = preview.moves || field("route").value;
});
field("route").addEventListener("input", () => {
  field("example").checked = true;
  field("attempt").checked ||= isRouteIllegal();
});
form.addEventListener("input", () => change(readForm()));
byId("take-step").addEventListener("click", () => edit("step", String(preview.step)));
byId("background").addEventListener("input", ({ target }) => {
  setBackground((target as HTMLInputElement).value);
  change(figure);
});
for (const kind of ["script", "iframe"]) {
  byId(`copy-${kind}`).addEventListener("click", () =>
    copy(byId(`${kind}-snippet`), byId(`${kind}-status`)),
  );
}

OpenTheLock.init().then(openBench, () => {
  // The lock says why it could not load, and nothing here can work without it.
  byId("bench").replaceWith(h("main", {}, h("open-the-lock")));
});
