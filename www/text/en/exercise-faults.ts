// Why code could not be read or run. The language's own message is shown beside these, so there is
// advice only where it is true of every program with that fault. `Backticks` hold code.

import { codePoint, type Diagnosis, isInvisible } from "../diagnosis.js";

const faults = {
  syntax: ({ by }) => [`${by("JavaScript", "Python")} cannot read this`, ""],
  character: ({ subject }) => [
    "This character does not belong in code",
    isInvisible(subject)
      ? `There is an invisible character, \`${codePoint(subject)}\`, at the mark.`
      : `\`${subject}\` (\`${codePoint(subject)}\`) may stand only in a string or a comment.`,
  ],
  otherLanguage: ({ by }) => [
    `This line looks like ${by("Python", "JavaScript")}`,
    `The code is being run as ${by("JavaScript", "Python")}.`,
  ],
  indentation: () => ["Python cannot read this indentation", ""],
  modules: () => [
    "Modules cannot be loaded here",
    "The code runs alone, without `import` or `require`. Each case arrives as your function’s arguments.",
  ],
  absent: ({ task, subject }) => [
    "The function was not found",
    task === "leetcode"
      ? `There must be a function called \`${subject}\` at the top level, or in \`class Solution\`.`
      : `There must be a function called \`${subject}\` at the top level, outside any class or other function.`,
  ],
  unknownName: ({ by }) => [`${by("JavaScript", "Python")} does not know this name`, ""],
  noSuchClass: ({ subject }) => [
    `JavaScript has no ${subject} built in`,
    "It has arrays, `Set` and `Map`. An array serves as a queue, with `push` and `shift`.",
  ],
  notImported: ({ subject }) => [
    "Python does not know this name",
    `It comes with \`from collections import ${subject}\`.`,
  ],
  nameHidden: ({ subject }) => [
    "A variable is read before it is set",
    `On this line, \`${subject}\` means a variable of your own, which has no value yet.`,
  ],
  constant: () => ["A const cannot be changed", ""],
  stringItem: ({ by }) => [
    "A string cannot be changed",
    `A new one can be made from its pieces, as in ${by("`code.slice(0, i) + digit + code.slice(i + 1)`", "`code[:i] + str(digit) + code[i + 1:]`")}.`,
  ],
  noInput: () => ["There is no input to read", "Each case arrives as your function’s arguments."],
  recursion: () => ["The calls go too deep", ""],
  thrown: () => ["Your code raised an error", ""],
  endless: () => ["Stopped: too much work", "It did far more work than this lock needs."],
} satisfies Record<string, Diagnosis>;

const traps = {
  assignment: "One `=` stores a value. To compare, write `===`.",
  forIn: "On an array, `in` gives the positions 0, 1, 2… For the items, write `of`.",
  splitCode: "This splits the code into its digits. To keep it whole, write `[start]`.",
};

const text: { faults: Record<keyof typeof faults, Diagnosis>; traps: typeof traps } = {
  faults,
  traps,
};

export default text;
