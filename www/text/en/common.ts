// Words that both elements use.

import { grouped, plural } from "../language.js";

export const count = (number: number, noun: string) => plural(number, noun, grouped(number));
export const moves = (number: number) => count(number, "move");

export const common = {
  deadEnd: "dead end",
  play: "Play",
  pause: "Pause",
  unreachable: "The target is unreachable: this lock’s rules leave no route.",
  isDead: (code: string) => `${code} is itself a dead end.`,
  alreadyOpen: "The lock already shows its target.",
};

export type CommonText = typeof common;
