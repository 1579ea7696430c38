// Tells an element when it is displayed, and the reader is near enough for it to be worth building.

/** How far below the window an element may be and still count as near, in window heights. */
const REACH = 1;

const waiting = new Map<Element, () => void>();
const unmeasured: Element[] = [];
let observer: IntersectionObserver | undefined;
let sizeObserver: ResizeObserver | undefined;

function arrive(element: Element): void {
  const onNear = waiting.get(element);
  stopWaiting(element);
  // Each in a microtask of its own, so that one element's exception cannot stop the rest.
  if (onNear) queueMicrotask(onNear);
}

function observe(element: Element): void {
  const margin = `${REACH * 100}%`;
  observer ??= new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) if (isIntersecting) arrive(target);
    },
    { rootMargin: margin, scrollMargin: margin },
  );
  observer.observe(element);
}

/** An observer first reports after a frame is drawn, which is too late for what is in view. */
function measure(): void {
  for (const element of unmeasured.splice(0).filter((each) => waiting.has(each))) {
    const box = boxOf(element);
    if (!box) waitForSize(element);
    if (box && box.top <= innerHeight * (1 + REACH)) arrive(element);
    else observe(element);
  }
}

function measureSoon(element: Element): void {
  if (unmeasured.push(element) === 1) requestAnimationFrame(measure);
}

/** A deck lays out its next slides off the screen. Built then, they appear at their full size. */
function waitForSize(element: Element): void {
  sizeObserver ??= new ResizeObserver((entries) => {
    for (const { target } of entries) if (boxOf(target)) measureSoon(target);
  });
  sizeObserver.observe(element);
}

/** None if the element is not displayed. Inside a closed `<details>` it still has a rectangle. */
function boxOf(element: Element): DOMRect | undefined {
  return element.checkVisibility?.() === false ? undefined : element.getClientRects()[0];
}

/** Calls `onNear` once: before the next frame if the element is near already. */
export function whenNear(element: Element, onNear: () => void): void {
  waiting.set(element, onNear);
  measureSoon(element);
}

/** Whether the element is not displayed, or is too far above or below the window to be near. */
export function isFar(element: Element): boolean {
  const box = boxOf(element);
  return !box || box.top > innerHeight * (1 + REACH) || box.bottom < -innerHeight * REACH;
}

/** As `whenNear`, for an element that `isFar`. */
export function whenNearAgain(element: Element, onNear: () => void): void {
  waiting.set(element, onNear);
  observe(element);
}

export function stopWaiting(element: Element): void {
  waiting.delete(element);
  observer?.unobserve(element);
  sizeObserver?.unobserve(element);
}
