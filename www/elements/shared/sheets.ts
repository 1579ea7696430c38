// Styles are adopted, not put in a <style>, which a strict CSP would refuse.

/** A sheet belongs to one document. */
const sheets = new WeakMap<Document, Record<string, CSSStyleSheet>>();

/**
 * Matches everywhere, but Dark Reader takes it for print and leaves its rules alone. An element turns
 * dark with its page by itself, and a second recolouring would hide a maze's walls and a tree's codes.
 */
const EVERY_MEDIUM = "print, not print";

/** Throws in a browser that cannot construct a sheet. */
export function adoptStyles(root: ShadowRoot, css: string): void {
  const page = root.ownerDocument;
  if (!page.defaultView) return;
  const known = sheets.get(page) ?? {};
  sheets.set(page, known);
  if (!known[css]) {
    known[css] = new page.defaultView.CSSStyleSheet();
    known[css].replaceSync(`@media ${EVERY_MEDIUM} {${css}}`);
  }
  // Adopting a sheet again would make the browser work out every style again.
  if (!root.adoptedStyleSheets.includes(known[css])) root.adoptedStyleSheets = [known[css]];
}
