import type { CommonText } from "../../text/en/common.js";

/** Says that there is no route, and why if the start or the target is to blame. */
export function unreachableInWords(
  text: CommonText,
  { start, target }: { start: string; target: string },
  deadEnds: string[],
): string[] {
  const dead = [start, target].find((code) => deadEnds.includes(code));
  return [text.unreachable, dead ? text.isDead(dead) : ""];
}
