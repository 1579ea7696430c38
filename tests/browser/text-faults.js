// Looks at every word on a page, in shadow trees too, as it is drawn.

/**
 * Runs in the page. Returns the words that are smaller than `least` px, cut off, or on top of others.
 * What is scrolled out of a box is not cut off, since the reader can reach it.
 */
export function textFaults(least) {
  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.getRootNode().host;
  const lineage = (node) => (node ? [node, ...lineage(parentOf(node))] : []);
  const textsIn = (node) =>
    node.nodeType === Node.TEXT_NODE
      ? [node]
      : [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes].flatMap(textsIn);
  const shared = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const width = ({ left, right }) => right - left;
  const height = ({ top, bottom }) => bottom - top;

  const [faults, lines] = [new Set(), []];
  for (const text of textsIn(document.querySelector("dialog[open]") ?? document.body)) {
    const [element, words] = [text.parentElement, text.data.trim().slice(0, 40)];
    if (!words || !element?.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
      continue;
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    const boxes = lineage(element);
    // A drum shows only a part of its other digits. An editor places its line numbers once in view.
    if (!size || boxes.some((box) => box.matches(".unseen, .strip span, .cm-gutter"))) continue;
    if (size < least && !element.closest("svg")) faults.add(`${size} px: ${words}`);

    const range = new Range();
    range.selectNode(text);
    for (const { left, right, top, bottom } of range.getClientRects()) {
      // The letters themselves take about the middle of a line.
      const spare = (bottom - top) * 0.2;
      let line = { left, right, top: top + spare, bottom: bottom - spare };
      for (const box of boxes) {
        const { overflowX, overflowY, contain, position } = getComputedStyle(box);
        const scrolls = /auto|scroll/.test(overflowX + overflowY);
        const clips = overflowX !== "visible" || /strict|content|paint/.test(contain);
        if (!clips && !box.matches("button, .frame, .card, body")) continue;
        const inside = shared(line, box.getBoundingClientRect());
        const isCut = width(line) - width(inside) > 2 || height(line) - height(inside) > 2;
        if (isCut && !scrolls && position !== "absolute" && width(line) > 0 && height(line) > 0)
          faults.add(`outside ${box.localName}.${box.className}: ${words}`);
        if (clips) line = inside;
      }
      const layer = boxes.find((box) => /fixed|sticky/.test(getComputedStyle(box).position));
      for (const other of lines) {
        const both = shared(line, other.line);
        if (layer === other.layer && width(both) > 2 && height(both) > 2)
          faults.add(`overlap: ${other.words} / ${words}`);
      }
      lines.push({ line, words, layer });
    }
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.add(`the page is ${scrollWidth} px wide`);
  if (!lines.length) faults.add("no text was found");
  return [...faults];
}
