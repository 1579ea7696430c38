// The tutorial's page in each language: the outline, filled with that language's prose.

import everyProse from "texts:tutorial-prose";
import type { Prose } from "../../../text/en/tutorial-prose.js";
import { LANGUAGES, type Language } from "../../../text/language.js";
import { inLanguage, tutorialFile } from "../addresses.js";
import { byLanguage, each, highlighted, withCode } from "./markup.js";
import { outline, type Step } from "./outline.js";
import { ripple } from "./ripple.js";

/** The text of each listing and program, by its file's name. */
type Sources = Record<string, string>;

const ALL_LANGUAGES = Object.keys(LANGUAGES) as Language[];

function found<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Error(`the tutorial has no ${what}`);
  return value;
}

class Page {
  readonly #prose: Prose;
  readonly #parts: [name: keyof Prose["parts"], steps: Step[]][];
  readonly #numbers: Map<string, number>;

  constructor(
    readonly language: Language,
    readonly sources: Sources,
  ) {
    this.#prose = everyProse[language];
    const parts = outline({ labels: this.#prose.labels, listing: (file) => this.#listing(file) });
    this.#parts = Object.entries(parts) as [keyof typeof parts, Step[]][];
    const steps = Object.values(parts).flat();
    this.#numbers = new Map(steps.map(({ id }, index) => [id, index + 1]));
  }

  #listing(file: string): string {
    const comments: Record<string, string> = this.#prose.comments;
    const source = found(this.sources[file], `file ${file}`).replace(/@(\w+)/g, (_, name) =>
      found(comments[name], `comment ${name}`),
    );
    return `<pre tabindex="0" translate="no">${highlighted(file, source)}</pre>`;
  }

  #filled(text: string): string {
    const pages: Record<string, string> = {
      game: "index.html",
      vault: "index.html?vault",
      workbench: "embed.html",
      marking: "mark.html",
    };
    const both = text.replace(/\[\[(.*?)\|(.*?)\]\]/g, (_, one, other) => byLanguage(one, other));
    return withCode(both).replace(/\{(#?)([\w-]+)\}/g, (_, isStep, name) => {
      if (isStep) return `${found(this.#numbers.get(name), `step ${name}`)}`;
      const page = pages[name];
      return page ? inLanguage(page, this.language) : `<b data-figure="${name}">…</b>`;
    });
  }

  #step({ id, figure, inset = "", right }: Step): string {
    const { labels, steps } = this.#prose;
    const { title, body, tools, pythonTools, task, choices, done } = steps[id];
    const tool = ([code, meaning]: [string, string]) =>
      `<div><dt>${withCode(`\`${code}\``)}</dt><dd>${withCode(meaning)}</dd></div>`;
    const toolbox = (list: [string, string][]) => `<dl class="tools">${each(list, tool)}</dl>`;
    const plain = tools ? toolbox(tools) : "";
    const choice = ([answer, reply]: [string, string], index: number) =>
      `<button type="button" data-reply="${reply}"${index === right ? " data-right" : ""}>${answer}</button>`;
    return `<section class="step" id="${id}">
<div class="prose">
<h3><span class="number">${this.#numbers.get(id)}</span> <span>${withCode(title)}</span></h3>
${each(body, (paragraph) => `<p>${this.#filled(paragraph)}</p>`)}
${pythonTools ? byLanguage(plain, toolbox(pythonTools), "div") : plain}
${inset}
<div class="task">
<p><strong class="to-do">${labels.task}</strong><strong class="when-done">${labels.done}</strong> ${withCode(task)}</p>
${choices ? `<div class="choices">${each(choices, choice)}</div>` : ""}
<p class="reply" role="status" data-done="${done}"></p>
</div>
</div>
<div class="figure">${figure}</div>
</section>`;
  }

  #rail(): string {
    const stop = ({ id }: Step) => {
      const number = this.#numbers.get(id);
      const { title } = this.#prose.steps[id];
      return `<li><a href="#${id}" title="${title.replaceAll("`", "")}">${number}</a></li>`;
    };
    const lists = each(this.#parts, ([, steps]) => `<ol>${each(steps, stop)}</ol>`);
    return `<nav class="rail" aria-label="${this.#prose.labels.contents}">${lists}</nav>`;
  }

  #languageSwitch(): string {
    const { codeLanguage, pythonNote } = this.#prose.labels;
    const option = (name: string) =>
      `<label translate="no"><input type="radio" name="language" value="${name.toLowerCase()}" autocomplete="off"><span>${name}</span></label>`;
    return `<div id="code-language" role="radiogroup" aria-labelledby="code-language-label">
<b id="code-language-label">${codeLanguage}</b>
<div class="options">${each(["JavaScript", "Python"], option)}</div>
<span class="note">${pythonNote}</span>
</div>`;
  }

  #masthead(): string {
    const others = ALL_LANGUAGES.filter((other) => other !== this.language);
    const link = (other: Language) =>
      `<a href="${tutorialFile(other)}" lang="${LANGUAGES[other].tag}" data-language="${other}">${LANGUAGES[other].name}</a>`;
    return `<header class="masthead">
<a href="${inLanguage("index.html", this.language)}" translate="no"><img src="icon.svg" alt="" width="26" height="26"> Open the Lock</a>
<div class="switches" id="switches">${each(others, link)}</div>
</header>`;
  }

  toString(): string {
    const { title, lede, parts } = this.#prose;
    const preview = ([part]: [keyof typeof parts, Step[]]) =>
      `<a href="#part-${part}"><small>${parts[part].name}</small> <b>${parts[part].title}</b> <span>${parts[part].summary}</span></a>`;
    const whole = ([part, steps]: [keyof typeof parts, Step[]]) =>
      `<h2 id="part-${part}"><small>${parts[part].name}</small> ${parts[part].title}</h2>
${each(steps, (step) => this.#step(step))}`;
    return `<!doctype html>
<html lang="${LANGUAGES[this.language].tag}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="darkreader-lock">
<title>${title} · Open the Lock</title>
<meta name="description" content="${lede}">
<meta name="theme-color" content="#f3efe6">
<link rel="icon" href="icon.svg">
<link rel="apple-touch-icon" href="apple-touch-icon.png">
<link rel="manifest" href="manifest.webmanifest">
<link rel="stylesheet" href="tutorial.css">
<script src="theme.js"></script>
<script src="open-the-lock-play.js" defer></script>
<script src="tutorial.js" defer></script>
<template id="whole-script"><script src="open-the-lock.js"></script></template>
<template id="exercise-script"><script src="open-the-lock-exercise.js"></script></template>
<template id="checker-script"><script src="tutorial-checker.js"></script></template>
</head>
<body>
${this.#masthead()}
<main>
<div class="opening">
<div><h1>${title}</h1>
<p class="lede">${lede}</p>
${this.#languageSwitch()}</div>
${ripple()}
<div class="parts">${each(this.#parts, preview)}</div>
</div>
${this.#rail()}
${each(this.#parts, whole)}
</main>
</body>
</html>
`;
  }
}

/** Each page's HTML, by its file's name. */
export function pages(sources: Sources): [file: string, html: string][] {
  return ALL_LANGUAGES.map((language) => [
    tutorialFile(language),
    `${new Page(language, sources)}`,
  ]);
}
