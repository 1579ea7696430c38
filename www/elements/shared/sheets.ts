// Styles are adopted, not put in a <style>, which a strict CSP would refuse.

/** A sheet belongs to one document. */
const sheets = new WeakMap<Document, Record<string, CSSStyleSheet>>();

/** Throws in a browser that cannot construct a sheet. */
export function adoptStyles(root: ShadowRoot, css: string): void {
  const page = root.ownerDocument;
  if (!page.defaultView) return;
  const known = sheets.get(page) ?? {};
  sheets.set(page, known);
  if (!known[css]) {
    known[css] = new page.defaultView.CSSStyleSheet();
    known[css].replaceSync(css);
  }
  root.adoptedStyleSheets = [known[css]];
}
