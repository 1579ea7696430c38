// A press may change what its button means, or put something else under the finger or the focus.
// So a double tap, a double click and a held Enter are each one press.

import { set } from "./dom.js";

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 24;

/** Marks a button that is meant to be pressed fast, or a box that holds only such buttons. */
export function repeatable<E extends Element>(element: E): E {
  return set(element, { "data-repeatable": "" });
}

/** Every element's frame does this, and a page does it for its own buttons. */
export function ignoreSecondPresses(area: HTMLElement): void {
  ignoreSecondTaps(area);
  ignoreHeldEnter(area);
}

function ignoreSecondTaps(area: HTMLElement): void {
  let first: { click: MouseEvent; control: Element } | undefined;
  let isDropping = false;

  const onPointerDown = (press: PointerEvent) => {
    isDropping = false;
    if (!first || !followsClosely(press, first.click)) return;
    const isTouch = press.pointerType !== "mouse";
    isDropping = !liesUnder(first.control, first.click) || (isTouch && !mayRepeat(first.control));
    if (isDropping) drop(press);
  };

  const onClick = (click: MouseEvent) => {
    // The system counts a mouse's clicks, at the speed that its owner chose. A key's click has 0.
    const count = click.detail;
    const isSecond = isDropping || (count > 1 && first && !mayRepeat(first.control));
    if (count && isSecond) return drop(click);
    const path = click.composedPath() as Element[];
    const control = path.find((node) => node.matches?.("a, button"));
    first = control && count ? { click, control } : undefined;
  };

  area.addEventListener("pointerdown", onPointerDown, true);
  area.addEventListener("click", onClick, true);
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
