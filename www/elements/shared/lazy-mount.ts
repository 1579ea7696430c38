// Tells an element when the reader is near enough for it to be worth building.

/** How far below the window an element may be and still count as near, in window heights. */
const REACH = 1;

const waiting = new Map<Element, () => void>();
let unmeasured: Element[] = [];
let observer: IntersectionObserver | undefined;

function arrive(element: Element): void {
  const onNear = waiting.get(element);
  stopWaiting(element);
  onNear?.();
}

/** An observer first reports after a frame is drawn, which is too late for what is in view. */
function measure(): void {
  const batch = unmeasured.filter((element) => waiting.has(element));
  unmeasured = [];
  const limit = innerHeight * (1 + REACH);
  // All are measured before any is built, so that the page is laid out once. One that is not
  // displayed, as on a later slide, measures 0 and is built now, so that it appears at its full size.
  for (const element of batch.filter((each) => each.getBoundingClientRect().top <= limit)) {
    arrive(element);
  }
  const margin = `${REACH * 100}%`;
  observer ??= new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) if (isIntersecting) arrive(target);
    },
    { rootMargin: margin, scrollMargin: margin },
  );
  for (const element of batch) if (waiting.has(element)) observer.observe(element);
}

/** Calls `onNear` once: before the next frame if the element is near already. */
export function whenNear(element: Element, onNear: () => void): void {
  waiting.set(element, onNear);
  if (unmeasured.push(element) === 1) requestAnimationFrame(measure);
}

export function stopWaiting(element: Element): void {
  waiting.delete(element);
  observer?.unobserve(element);
}
