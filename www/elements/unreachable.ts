import type { Text } from "../text/en.js";

/** Says that there is no route, and why if the start or the target is to blame. */
export function unreachableInWords(
  text: Text,
  { start, target }: { start: string; target: string },
  deadEnds: string[],
): string[] {
  const dead = [start, target].find((code) => deadEnds.includes(code));
  return [text.unreachable, dead ? text.isDead(dead) : ""];
}
