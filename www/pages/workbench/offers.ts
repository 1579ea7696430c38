// The three cards that give a figure to the author: with a script, with an iframe and as a picture.

import texts from "texts:workbench";
import { pictureOf } from "../../elements/search/picture-channel.js";
import { set, write } from "../../elements/shared/dom.js";
import { languageOf } from "../../text/language.js";
import { copy } from "../shared/copy.js";
import { byId, pageLanguage } from "../shared/helpers.js";
import { SCRIPTS } from "../shared/widgets.js";
import { downloadPicture, type Picture } from "./downloads.js";
import type { Figure } from "./figure.js";
import type { Preview } from "./preview.js";
import { routeFigure } from "./route-figure.js";
import { iframeSnippet, isLocal, type Setting, scriptSnippet, sharesPython } from "./snippets.js";

const FORMATS = ["svg", "png"] as const;
const text = () => texts[pageLanguage()];

let offered: { figure: Figure; setting: Setting } | undefined;
let isPythonShared: Promise<boolean> | undefined;

export function buildOffers(preview: Preview): void {
  byId("local").hidden = !isLocal();
  for (const kind of ["script", "iframe"]) {
    byId(`copy-${kind}`).addEventListener("click", () =>
      copy(byId(`${kind}-snippet`), byId(`${kind}-status`)),
    );
  }
  for (const format of FORMATS) {
    byId(`download-${format}`).addEventListener("click", () => {
      const picture = pictureNow(preview);
      const { noRoute, noSearch } = text();
      const reason = offered?.figure.widget === "lock" ? noRoute : noSearch;
      write(byId("download-status"), picture ? "" : reason);
      if (picture) downloadPicture(picture, format);
    });
  }
}

function pictureNow({ widget }: Preview): Picture | undefined {
  if (!offered || !widget) return undefined;
  const { figure, setting } = offered;
  return figure.widget === "lock"
    ? routeFigure(figure, languageOf(setting.lang))
    : pictureOf(widget);
}

/** Without a setting there is nothing to offer: the figure has an error, or has not loaded. */
export function offer(figure: Figure, setting: Setting | undefined): void {
  offered = setting && { figure, setting };
  offerSnippet("script", setting ? scriptSnippet(figure, setting) : "");
  offerSnippet("iframe", setting ? iframeSnippet(figure, setting) : "");
  const { ownScriptNote, siteScriptNote } = text();
  if (setting) write(byId("script-note"), setting.hasOwnScript ? ownScriptNote : siteScriptNote);
  set(byId("script-file"), { href: SCRIPTS[figure.widget] });
  write(byId("script-name"), SCRIPTS[figure.widget]);
  showScriptWarning();

  byId("pictures").hidden = figure.widget === "exercise";
  write(byId("download-status"), "");
  for (const format of FORMATS) set(byId(`download-${format}`), { disabled: !setting });
}

function offerSnippet(kind: string, snippet: string): void {
  const box = byId<HTMLTextAreaElement>(`${kind}-snippet`);
  if (box.value !== snippet) write(byId(`${kind}-status`), "");
  box.value = snippet;
  box.placeholder = text().unsound;
  set(byId(`copy-${kind}`), { disabled: !snippet });
}

async function showScriptWarning(): Promise<void> {
  const subject = offered;
  const warning = subject ? await scriptWarning(subject.figure, subject.setting) : "";
  if (subject === offered) write(set(byId("script-warning"), { hidden: !warning }), warning);
}

/** What the script snippet needs beyond a paste, if anything. */
async function scriptWarning({ options }: Figure, { hasOwnScript }: Setting): Promise<string> {
  const isPython = options.language === "python";
  if (hasOwnScript) return isPython ? text().ownPython : "";
  if (isLocal()) return text().localAddress;
  if (!isPython) return "";
  isPythonShared ??= sharesPython();
  return (await isPythonShared) ? "" : text().unsharedPython;
}
