// Tells an element when the reader is near enough for it to be worth building.

/** How far below the window an element may be and still count as near, in window heights. */
const REACH = 1;

const waiting = new Map<Element, () => void>();
const unmeasured: Element[] = [];
let observer: IntersectionObserver | undefined;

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
    // One that is not displayed, as on a later slide, measures 0 and is built now, so that it
    // appears at its full size.
    if (element.getBoundingClientRect().top <= innerHeight * (1 + REACH)) arrive(element);
    else observe(element);
  }
}

/** Calls `onNear` once: before the next frame if the element is near already. */
export function whenNear(element: Element, onNear: () => void): void {
  waiting.set(element, onNear);
  if (unmeasured.push(element) === 1) requestAnimationFrame(measure);
}

/** Whether the element is not displayed, or is too far above or below the window to be near. */
export function isFar(element: Element): boolean {
  const [box] = element.getClientRects();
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
}
