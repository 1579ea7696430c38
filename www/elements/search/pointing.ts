// Which code the reader means, as a mouse or a finger goes over the view.

/** A mouse that stays on a code for so many milliseconds means it, and is not just passing. */
const DWELL = 300;

/** `codeAt` gives the code under the pointer, or `""`. */
export function followPointer(
  area: HTMLElement,
  codeAt: (event: MouseEvent) => string,
  point: (code: string) => void,
): void {
  let over = "";
  let since = 0;
  let meant = "";
  area.addEventListener("pointermove", (event) => {
    // A finger that moves is scrolling.
    const code = event.pointerType === "touch" ? over : codeAt(event);
    if (code === over) return;
    if (over && event.timeStamp - since > DWELL) meant = over;
    // On its way to a button, a mouse crosses codes that the reader did not mean.
    point(code || meant || over);
    over = code;
    since = event.timeStamp;
  });
  area.addEventListener("pointerleave", ({ pointerType }) => {
    over = "";
    meant = "";
    if (pointerType !== "touch") point("");
  });
  const onClick = (event: MouseEvent) => {
    const code = codeAt(event);
    if (!code) return;
    meant = code;
    point(code);
  };
  // It goes first, since what the click does may clear the choice.
  area.addEventListener("click", onClick, true);
}
