// A tap may hide its own button or scroll it away, which puts something else under the finger.

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 24;

/** Drops the second tap of a double tap, if what the first one pressed is no longer there. */
export function ignoreSecondTaps(area: HTMLElement): void {
  let first: { click: MouseEvent; control: Element } | undefined;
  let isDropping = false;

  const hasLeft = ({ clientX: x, clientY: y, timeStamp }: MouseEvent) => {
    if (!first || timeStamp - first.click.timeStamp > DOUBLE_TAP_MS) return false;
    const { click, control } = first;
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const isThere =
      left <= click.clientX &&
      click.clientX <= right &&
      top <= click.clientY &&
      click.clientY <= bottom;
    return !isThere && Math.hypot(x - click.clientX, y - click.clientY) < DOUBLE_TAP_PX;
  };

  const onPointer = (event: MouseEvent) => {
    const isByKey = event.type === "click" && event.detail === 0;
    if (event.type === "pointerdown") isDropping = hasLeft(event);
    if (isDropping && !isByKey) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      const isControl = (node: EventTarget) => (node as Element).matches?.("a, button");
      const control = event.composedPath().find(isControl) as Element | undefined;
      first = control && !isByKey ? { click: event, control } : undefined;
    }
  };
  for (const type of ["pointerdown", "click"] as const)
    area.addEventListener(type, onPointer, true);
}
