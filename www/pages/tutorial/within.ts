/** The first match inside `scope`. The build writes the page, so to find none is a bug. */
export function within<E extends Element = HTMLElement>(scope: ParentNode, selector: string): E {
  const element = scope.querySelector<E>(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return element;
}
