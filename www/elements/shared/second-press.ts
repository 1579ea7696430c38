// A press may change what its button means, or put something else under the finger or the focus.
// So a double tap, a double click and a held Enter are each one press.

import { set } from "./dom.js";

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 24;
/** Longer than the slowest double click, even on a busy page. */
const WATCH_MS = 3000;

/** Marks a button that is meant to be pressed fast, or a box that holds only such buttons. */
export function repeatable<E extends Element>(element: E): E {
  return set(element, { "data-repeatable": "" });
}

/** Every element's frame does this, and a page does it for its own buttons. */
export function ignoreSecondPresses(area: HTMLElement): void {
  area.addEventListener("click", (click) => isByKey(click) || watchForSecond(click), true);
  ignoreHeldEnter(area);
}

/** It watches the whole page, since an element that shrinks puts its neighbour under the finger. */
function watchForSecond(first: MouseEvent): void {
  const control = controlAt(first);
  const page = (first.target as Element).ownerDocument;
  const watch = new AbortController();
  setTimeout(() => watch.abort(), WATCH_MS);
  let isDropping = false;
  // A first tap on no button can still bring one up, as when it skips the lock's opening.
  const isOnlyOnce = (second: MouseEvent) =>
    [control, controlAt(second)].some((each) => each && !mayRepeat(each));

  const onPointerDown = (press: PointerEvent) => {
    const isTouch = press.pointerType !== "mouse";
    const hasLeft = () => !!control && !liesUnder(control, first);
    isDropping = followsClosely(press, first) && (hasLeft() || (isTouch && isOnlyOnce(press)));
    if (isDropping) drop(press);
  };

  const onClick = (click: MouseEvent) => {
    if (isByKey(click)) return;
    // The system counts a mouse's clicks, at the speed that its owner chose.
    if (isDropping || (click.detail > 1 && isOnlyOnce(click))) drop(click);
    else watch.abort();
  };

  const options = { capture: true, signal: watch.signal };
  page.addEventListener("pointerdown", onPointerDown, options);
  page.addEventListener("click", onClick, options);
}

function ignoreHeldEnter(area: HTMLElement): void {
  let first: HTMLElement | undefined;
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== "Enter") return;
    const target = event.composedPath()[0] as HTMLElement;
    const isTyping = target.isContentEditable || target.localName === "textarea";
    if (!event.repeat) first = target;
    else if (target !== first || !(isTyping || mayRepeat(target))) drop(event);
  };
  area.addEventListener("keydown", onKey, true);
}

function controlAt(event: Event): Element | undefined {
  const path = event.composedPath() as Element[];
  return path.find((node) => node.matches?.("a, button, [role=button]"));
}

function isByKey(click: MouseEvent): boolean {
  return click.detail === 0;
}

function mayRepeat(control: Element): boolean {
  return !!control.closest("[data-repeatable]");
}

function followsClosely(second: MouseEvent, first: MouseEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp <= DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX;
}

function liesUnder(control: Element, { clientX: x, clientY: y }: MouseEvent): boolean {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return left <= x && x <= right && top <= y && y <= bottom;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
