// embed.html: the author's workbench. The form gives a figure, and all else is drawn from that.

import texts from "texts:workbench";
import { puzzleInput } from "../../elements/shared/attributes.js";
import { h, set, write } from "../../elements/shared/dom.js";
import { ignoreSecondPresses } from "../../elements/shared/second-press.js";
import { LANGUAGES, type Language } from "../../text/language.js";
import { byId, explain, pageLanguage, unlessDataError } from "../shared/helpers.js";
import { applyLanguage, followRoot, preferredLanguage } from "../shared/language.js";
import { languageSwitch, themeSwitch } from "../shared/switches.js";
import { isDark } from "../shared/theme.js";
import { loadWidget, TAGS } from "../shared/widgets.js";
import { figureInAddress, keepInAddress, lookInAddress } from "./address.js";
import { attributesOf, type Figure, leetCodeCase, READY_FIGURES, startFrom } from "./figure.js";
import { buildForm, field, fillForm, form, readForm, showFault } from "./form.js";
import { buildGallery } from "./gallery.js";
import { buildOffers, offer } from "./offers.js";
import { Preview } from "./preview.js";
import { measure } from "./sizes.js";
import { isLocal } from "./snippets.js";

const stage = byId("stage");
const preview = new Preview(stage, (deadEnds) => edit("dead-ends", deadEnds));
const USUAL_SCRIPT = isLocal() ? "own" : "site";
let figure: Figure = READY_FIGURES.game;
/** Why the level or day that the address names has no lock. */
let notice: (() => string) | undefined;
/** Counts the drawings, so that a slow one gives way to a later one. */
let drawings = 0;

function chosen(name: string): string {
  return document.querySelector<HTMLInputElement>(`[name=${name}]:checked`)?.value ?? "";
}

/** A value that is not on offer chooses `usual`. */
function choose(name: string, value: string | undefined, usual: string): void {
  const radios = [...document.querySelectorAll<HTMLInputElement>(`[name=${name}]`)];
  const wanted = radios.some((radio) => radio.value === value) ? value : usual;
  for (const radio of radios) radio.checked = radio.value === wanted;
}

function edit(name: string, value: string): void {
  field(name).value = value;
  change(readForm());
}

/** `push` leaves the figure before it in the browser's history. */
function change(next: Figure, mode: "push" | "replace" = "replace"): void {
  figure = next;
  notice = undefined;
  const script = chosen("script");
  const look = {
    theme: field("theme").value || undefined,
    lang: field("lang").value,
    background: chosen("background"),
    script: script === USUAL_SCRIPT ? undefined : script,
  };
  keepInAddress(figure, look, mode);
  draw();
}

async function draw(): Promise<void> {
  const drawing = ++drawings;
  const drawn = figure;
  const theme = field("theme").value || undefined;
  const lang = LANGUAGES[field("lang").value as Language].tag;
  const background = chosen("background");
  stage.dataset.background = background;
  write(set(byId("notice"), { hidden: !notice }), notice?.() ?? "");
  markGallery(drawn);
  byId("not-loaded").hidden = true;

  if (!customElements.get(TAGS[drawn.widget])) {
    preview.clear();
    offer(drawn, undefined);
    const isLoaded = await loadWidget(drawn.widget);
    if (drawing !== drawings) return;
    byId("not-loaded").hidden = isLoaded;
    if (!isLoaded) return;
  }
  const error = await preview.show(drawn.widget, { ...attributesOf(drawn), theme, lang });
  const heights = error ? undefined : await measure(drawn);
  if (drawing !== drawings) return;
  showFault(error?.field, error ? explain(error) : "");
  const hasOwnScript = chosen("script") === "own";
  offer(drawn, heights && { theme, lang, heights, background, hasOwnScript });
}

/** The site's language and theme are only where a figure's begin. A later switch leaves it alone. */
function showLanguage(language: Language): void {
  const text = texts[language];
  applyLanguage(language, text);
  document.title = `${text.title} · Open the Lock`;
  set(byId("home"), { href: `index.html?lang=${language}` });
}

/** Fills the form from the address. */
async function readBookmark(): Promise<void> {
  const { figure: first, fault } = figureInAddress();
  const look = lookInAddress();
  fillForm(first);
  const select = (name: string, value: string | undefined, usual: string) => {
    field(name).value = value ?? usual;
    // A list is left empty by a value that it does not offer.
    field(name).value ||= usual;
  };
  select("theme", look.theme, "");
  select("lang", look.lang, pageLanguage());
  choose("background", look.background, isDark() ? "dark" : "light");
  choose("script", look.script, USUAL_SCRIPT);
  // Snippets use the form's values, not the address's. A bad value stays, so its error shows.
  preview.clear();
  const error =
    first.widget !== "exercise" && (await preview.show(first.widget, attributesOf(first)));
  preview.clear();
  figure = error ? first : readForm();
  notice = fault;
  // The address is written out at once, so that a bookmark holds the figure before any edit.
  if (fault) draw();
  else change(figure);
}

async function openBench(): Promise<void> {
  await readBookmark();
  followRoot(draw);
  addEventListener("popstate", readBookmark);
  byId("bench").hidden = false;
}

/** Whether the pasted route has an illegal step, which only an attempt can show. */
function isRouteIllegal(): boolean {
  // The preview names what is wrong with the puzzle or the text.
  return !!unlessDataError(() => {
    const { start, target, rules } = OpenTheLock.readPuzzle(puzzleInput(figure.puzzle));
    return OpenTheLock.checkRoute(start, target, field("route").value, rules).fault;
  });
}

const markGallery = buildGallery(byId("figures"), (ready) => {
  preview.clear();
  fillForm(startFrom(ready, figure));
  change(readForm(), "push");
});
buildForm();
buildOffers(preview);
ignoreSecondPresses(document.body);
showLanguage(preferredLanguage());
byId("switches").append(languageSwitch(showLanguage), themeSwitch());

// Whatever the author has just played on the lock is the likeliest worked example.
field("example").addEventListener("input", () => {
  if (field("example").checked) field("route").value = preview.moves || field("route").value;
});
field("route").addEventListener("input", () => {
  field("example").checked = true;
  field("attempt").checked ||= isRouteIllegal();
});
field("dead-ends").addEventListener("input", () => {
  const puzzle = leetCodeCase(field("dead-ends").value);
  if (puzzle) fillForm({ ...figure, puzzle });
});
form.addEventListener("input", () => change(readForm()));
byId("take-step").addEventListener("click", () => edit("step", String(preview.step)));
byId("retry").addEventListener("click", draw);
for (const id of ["background", "script-source"]) {
  byId(id).addEventListener("input", () => change(figure));
}

// Nothing here can work without the engine. If its script arrived, the lock says what went wrong.
const showAlone = (message: HTMLElement) => byId("bench").replaceWith(h("main", {}, message));
if (globalThis.OpenTheLock) OpenTheLock.init().then(openBench, () => showAlone(h("open-the-lock")));
else
  showAlone(
    h(
      "p",
      { class: "card", role: "alert", "data-text": "notLoaded" },
      texts[pageLanguage()].notLoaded,
    ),
  );
