// Why code could not be read or run, and lines that are legal but seldom meant. `Backticks` hold code.

import { codePoint, type Diagnosis, isInvisible, type Seen } from "../diagnosis.js";

const faults = {
  syntax: ({ subject, by }) => [
    `${by("JavaScript", "Python")} cannot read this`,
    subject
      ? `It did not expect \`${subject}\` here. Look there, and just before, for a bracket, quote or comma too few or too many.`
      : "Look at this line, and just before it, for a bracket, quote or comma too few or too many.",
  ],
  unclosed: () => [
    "A bracket is never closed",
    "The code ends while a `(`, `[` or `{` is still open. Put the cursor beside each one, and its partner lights up.",
  ],
  unclosedText: () => [
    "A quote is never closed",
    "A string begins on this line, and does not end.",
  ],
  character: ({ subject }) => [
    "This character does not belong in code",
    isInvisible(subject)
      ? `There is an invisible character, \`${codePoint(subject)}\`, at the mark. It often comes with pasted text. Delete it.`
      : `\`${subject}\` (\`${codePoint(subject)}\`) is marked in your code. It only looks like a plain character. Type the plain one.`,
  ],
  otherLanguage: ({ by }) => [
    `This is ${by("Python", "JavaScript")}`,
    `This editor runs ${by("JavaScript", "Python")}. If the page has a switch for the language, choose ${by("Python", "JavaScript")} there.`,
  ],
  indentation: () => [
    "The indentation does not line up",
    "Python reads blocks from the spaces at the start of each line. After a line that ends with `:`, go in by four spaces. The lines of one block must begin in the same column.",
  ],
  colon: () => [
    "A colon is missing",
    "A line that begins with `def`, `for`, `while`, `if` or `else` ends with `:`.",
  ],
  declaredTwice: ({ subject }) => [
    "This name is made twice",
    `\`${subject}\` exists already. To change it, leave out \`let\` or \`const\`.`,
  ],
  notAssignable: ({ by }) => [
    "A value cannot be stored here",
    `One \`=\` stores a value in the variable on its left. To compare, write ${by("`===`", "`==`")}.`,
  ],
  outsideFunction: ({ by }) => [
    "This return is outside the function",
    by("Is there a `}` too many above it?", "Indent it, so that it stands inside the `def`."),
  ],
  outsideLoop: ({ subject }) => [
    "This is outside any loop",
    `\`${subject}\` works only inside a \`for\` or \`while\` loop.`,
  ],
  modules: () => [
    "There is no need to import or export",
    "Take out `import` or `export`. The lesson finds your function by its name.",
  ],
  absent: ({ subject }) => [
    "The function is missing",
    `There is no function called \`${subject}\`. Keep its first line as it was given, so that the lesson can call it.`,
  ],
  unknownName: ({ subject, by }) => [
    `${by("JavaScript", "Python")} does not know this name`,
    `Nothing is called \`${subject}\` here. Is it spelt as it was made, capitals included? ${by("Was it made with `let` or `const`, inside the same `{ }`?", "Was it given a value first?")}`,
  ],
  noSuchClass: ({ subject }) => [
    `JavaScript has no ${subject}`,
    "An array serves as a queue: add with `push`, and take with `shift()`. `Set` and `Map` are built in.",
  ],
  notImported: ({ subject }) => [
    "This must be imported first",
    `Put \`from collections import ${subject}\` at the top.`,
  ],
  nameHidden: ({ subject }) => [
    "A variable hides the function",
    `A variable here is called \`${subject}\`, so that name no longer means the function. Give the variable another name.`,
  ],
  usedTooEarly: ({ subject }) => [
    "This variable has no value yet",
    subject
      ? `\`${subject}\` is read before the line in this function that sets it.`
      : "A variable is read before the line that sets it.",
  ],
  constant: () => [
    "A const cannot be changed",
    "A `const` keeps its first value. Use `let` for one that changes.",
  ],
  stringItem: ({ by }) => [
    "A string cannot be changed",
    `You cannot assign to one digit of a code. Make a new code from the pieces: ${by("`code.slice(0, i) + digit + code.slice(i + 1)`", "`code[:i] + str(digit) + code[i + 1:]`")}.`,
  ],
  unchangeable: () => [
    "This cannot be changed",
    "This line assigns to a `const`, or into a string. Use `let` for a value that changes, and make a new string for a new code.",
  ],
  digitIsText: () => [
    "A digit is still text",
    'This line does arithmetic on a string. A digit from a code is text, such as `"3"`, until you write `int(code[i])`.',
  ],
  numberIsNotText: () => [
    "A number must become text",
    "`join` takes only strings. Turn each digit back with `str(digit)`.",
  ],
  textAndNumber: () => [
    "Text and a number are mixed",
    "To do arithmetic, turn the text into a number with `int`. To build a code, turn the number into text with `str`.",
  ],
  notAFunction: ({ subject, by }) => [
    `There is no such ${by("function", "method")}`,
    `The value on this line has nothing ${by("to call as", "named")} \`${subject}\`. ${by("An array has `push`, `shift` and `includes`; a `Set` has `add` and `has`.", "A list has `append` and `pop`; a deque also has `popleft`; a set has `add`.")}`,
  ],
  notIterable: () => [
    "This is not a list",
    "This line goes through a value, or takes it apart, but that value holds no items. Print it just before.",
  ],
  nothingThere: ({ by }) => [
    `A value is ${by("undefined or null", "None")}`,
    "This line looks inside a value that is not there. Print each value just before it.",
  ],
  pastTheEnd: () => [
    "That position is past the end",
    "Positions count from 0, so the last is `len(code) - 1`. There is one swap fewer than there are dials.",
  ],
  emptyQueue: () => [
    "The queue is empty",
    "This line takes from a queue that holds nothing. Does each unseen neighbour join it?",
  ],
  missingKey: ({ subject }) => [
    "The dictionary has no such key",
    `Nothing is stored under \`${subject}\`. Test with \`in\` before you look it up, or store it first.`,
  ],
  noInput: () => [
    "There is no input to read",
    "The lesson passes the codes to your function. Take out `input()`.",
  ],
  recursion: () => [
    "The calls go too deep",
    "A function keeps calling itself. Nothing in this lesson needs to: use a loop.",
  ],
  thrown: ({ by }) => [
    "Your code raised an error",
    `Print the values just before that line with ${by("`console.log`", "`print`")}, and check again.`,
  ],
  endless: ({ start }) => [
    "This loop ran too long",
    start.length > 2
      ? "It ran far longer than this lock needs, though the smaller cases were right. Does it end? Does it look through a whole list to tell whether a code is seen?"
      : "It ran far longer than this lock needs. Does each round bring it nearer to its end?",
  ],
  flood: ({ by }) => [
    "Too much was printed",
    `Your code was stopped. Is there a ${by("`console.log`", "`print`")} inside a loop that never ends?`,
  ],
  timeout: () => ["Your code took too long", "It gave no answer in five seconds, and was stopped."],
  crashed: () => [
    "Python broke down",
    "It stopped while it ran your code. The next check starts it again.",
  ],
  blocked: () => [
    "Your code could not be started",
    "This browser, or this site’s security policy, does not allow the frame and the worker that run it. Your code is not at fault.",
  ],
  pythonFromFile: () => [
    "Python needs a web server",
    "A page that is opened as a file may not load Python’s files. Run `python3 -m http.server` in this page’s folder, and open the address that it prints. JavaScript works without one.",
  ],
  pythonUnreachable: ({ subject }) => [
    "Python could not be downloaded",
    `Its files should be at \`${subject}\`. If you are offline, connect and check again. If not, tell the owner of this page.`,
  ],
  pythonCannotStart: () => [
    "Python could not start",
    "This browser may be too old or short of memory, or this site’s security policy may forbid it. Try another browser, or use JavaScript.",
  ],
} satisfies Record<string, Diagnosis>;

type Warning = (seen: Seen) => string;

const traps = {
  assignment: () => "One `=` stores a value. To compare, write `===`.",
  forIn: () => "On an array, `in` gives the positions 0, 1, 2… For the items, write `of`.",
  uncalled: ({ by }) =>
    `It takes round brackets to call this: ${by("`shift()`, `push(x)`", "`popleft()`")}.`,
  dotted: () => "To look up the code that a variable holds, use square brackets: `depth[next]`.",
  misspelt: () => "It is spelt `length`.",
  splitCode: () => "This splits the code into its digits. Put it in square brackets: `[start]`.",
} satisfies Record<string, Warning>;

const text: {
  faults: Record<keyof typeof faults, Diagnosis>;
  traps: Record<keyof typeof traps, Warning>;
} = { faults, traps };

export default text;
