// Texts as nodes. Whatever stands between backticks is code.

import { h } from "../shared/dom.js";

export function code(text: string): HTMLElement {
  return h("code", { translate: "no" }, text);
}

export function withCode(text: string): (Node | string)[] {
  return text.split("`").map((piece, index) => (index % 2 ? code(piece) : piece));
}

export function sentence(text: string, className = ""): HTMLElement {
  return h("p", className, ...withCode(text));
}

/** The first line of a verdict. */
export function headline(text: string, tone: "good" | "bad"): HTMLElement {
  return h("p", `headline ${tone}`, text);
}

export function action(name: string, onClick: () => void, className = ""): HTMLElement {
  const button = h("button", { type: "button", class: className, part: "button" }, name);
  button.addEventListener("click", onClick);
  return button;
}
