// The lesson's fixed words, which the build sets into www/pages/tutorial/page. They are HTML, in which
// `backticks` hold code, {name} is a figure that the engine fills in, and {#id} is a step's number.
// Where the languages differ, [[this is for JavaScript|and this for Python]].

export interface StepText {
  title: string;
  body: string[];
  /** The bits of code that a step needs, each with its meaning. */
  tools?: [code: string, meaning: string][];
  /** These take their place for a reader of Python. */
  pythonTools?: [code: string, meaning: string][];
  task: string;
  /** If the task is a question: each answer, with the reply to it. */
  choices?: [answer: string, reply: string][];
  /** What takes the task's place once it is done. */
  done: string;
}

const steps = {
  play: {
    title: "Play the lock",
    body: [
      "Each dial shows a digit from 1 to 9. A <b>move</b> turns one dial up or down by one, or swaps two dials that stand side by side.",
      "A dial is round: up from 9 is 1, and down from 1 is 9. The row is not: the first and last dials never swap.",
      "This lock claims that it takes {classic} moves, and no fewer. Finding <i>a</i> route is easy. How can anyone be sure that there is no shorter one? By step {#search}, your own program will be.",
    ],
    task: "Open the lock in the fewest moves.",
    done: "That is the shortest way. Now to teach a computer to find it.",
  },
  graph: {
    title: "Codes as a graph",
    body: [
      "Shrink the lock to two dials. Whatever it shows is a <b>code</b>, and now there are only 81 of them.",
      "The codes one move away from a code are its <b>neighbours</b>. Draw each code as a dot, join it to its neighbours, and you have a <b>graph</b>: a map of the whole puzzle. To open the lock is to walk across that map.",
      "We never need to store the map. The rules will tell us any code’s neighbours when we ask.",
    ],
    task: "Walk from 27 to 83 by choosing neighbours in the picture.",
    done: "Each hop on the map was a move on the lock. So the fewest moves is the shortest path.",
  },
  neighbours: {
    title: "Write `neighbours`",
    body: [
      "The search will know nothing about locks. It asks just one question, over and over: <i>where can I go from here?</i> This function answers it.",
      'It takes a code as a string, such as `"37"`, and returns [[an array|a list]] of its neighbours, in any order. The language is [[JavaScript|Python]]. Turning up is written for you. Nearly.',
    ],
    tools: [
      ["code[i]", "the digit on dial `i`, counting from 0"],
      ["found.push(x)", "adds `x` to the array"],
      ["console.log(x)", "shows you `x` when you check"],
    ],
    pythonTools: [
      ["code[i]", "the digit on dial `i`, counting from 0"],
      ["found.append(x)", "adds `x` to the list"],
      ["print(x)", "shows you `x` when you check"],
    ],
    task: "Check the code as it is, read what comes back, and mend one thing at a time.",
    done: "Every rule of the lock is now in one function. That was the hard part.",
  },
  bfs: {
    title: "The queue",
    body: [
      "Look at every code one move from the start, then two, then three. This is <b>breadth-first search</b>, and that count of moves is a code’s <b>depth</b>.",
      "To keep that order, codes wait in a <b>queue</b>, also called the frontier. Each step takes the code at the front, and sends its <b>unseen</b> neighbours, those not found before, to the back.",
      "The listing is a sketch, not a program to run:",
    ],
    tools: [
      ["parent[next] = code", "notes that `next` is seen"],
      ["next in parent", "it was seen before"],
    ],
    task: "Press › six times. Why do later codes add fewer than five neighbours?",
    done: "Some neighbours were seen already, and are skipped. No code ever queues twice.",
  },
  quiz: {
    title: "Be the queue",
    body: [
      "Now you do the computer’s job. Say which code the search takes next, and which of its neighbours will join the queue.",
      "It is tempting to pick the one that looks nearest to the target. Breadth-first search never does. It has no idea where the target is, until it trips over it.",
    ],
    task: "Get at least four of the five right.",
    done: "Always the one that has waited longest. First in, first out, and no code joins twice.",
  },
  stack: {
    title: "Why not a stack?",
    body: [
      "Change one word. Take the <i>newest</i> code instead of the oldest, and the queue becomes a <b>stack</b>, like a pile of plates. This is <b>depth-first search</b>.",
      "It charges down one trail, and turns back only when it is stuck. It does reach the target. But the first route that it finds is just a route, with no reason to be short.",
    ],
    task: "Guess how long the stack’s route will be. Then play both searches to the end.",
    done: "The same loop and the same neighbours. Only the order makes the first route the shortest.",
  },
  search: {
    title: "Write the search",
    body: [
      "Return the fewest moves from `start` to `target`. Your `neighbours` is ready to call. `depth` is [[an <b>object</b>: like an array|a <b>dictionary</b>: like a list]], but you look things up by a string.",
      "Give a code its depth <b>as it joins the queue</b>, not as it leaves. Otherwise it can be added again while it waits.",
    ],
    tools: [
      ["queue.length", "how many are waiting"],
      ["queue.shift()", "takes the one at the front"],
      ["queue.push(x)", "adds `x` at the back"],
      ["for (const next of neighbours(code))", "visits each neighbour"],
      ["depth[next] === undefined", "`next` is unseen"],
    ],
    pythonTools: [
      ["while queue:", "repeats while any are waiting"],
      ["queue.popleft()", "takes the one at the front"],
      ["queue.append(x)", "adds `x` at the back"],
      ["for other in neighbours(code):", "visits each neighbour"],
      ["other not in depth", "`other` is unseen"],
    ],
    task: "Turn each comment into code. And what if the lock is open already?",
    done: "You have written breadth-first search.",
  },
  parents: {
    title: "Remember the way",
    body: [
      "A count is small comfort to someone who is locked out. We want the route. We could store a whole route with each code, but one note is enough: <i>who found me?</i> That code is its <b>parent</b>.",
      "On the map, each arrow points to a parent. Point at any code, or tap it, to see its way home.",
    ],
    task: "Follow the arrows from the target, 65, and write down each code. What have you written?",
    choices: [
      ["The route, ready to play", "Nearly. Which code did you write down first?"],
      ["The route, backwards", "Yes."],
      ["Every code that was seen", "No: each code has one parent, so the trail never forks."],
    ],
    done: "It ends at the start, the only code without a parent. Turn it round, and you have the route.",
  },
  route: {
    title: "Write `route`",
    body: [
      'Return every code from `start` to `target`, both included, such as `["37", "47", "48"]`.',
      'It is the same search, with `parent` in place of `depth`. The start’s parent is [[`null`|`""`]], for nobody. An unseen code[[’s parent is still `undefined`| is not in `parent` at all]]. Once the target has a parent, we walk back.',
    ],
    tools: [
      ["code = parent[code]", "takes one step back"],
      ["code !== null", "not yet past the start"],
      ["codes.unshift(x)", "adds `x` at the front"],
    ],
    pythonTools: [
      ["code = parent[code]", "takes one step back"],
      ['code != ""', "not yet past the start"],
      ["codes.insert(0, x)", "adds `x` at the front"],
    ],
    task: "Fill in the two gaps, then watch your route open the lock.",
    done: "Your route is a shortest one, on any lock of this kind. The download says which parts you wrote.",
  },
  shortest: {
    title: "Why it is shortest",
    body: [
      "Your search stops at the first route that it finds. Why trust it?",
      "Codes of depth 2 are added only by codes of depth 1, so they join behind all of those. The same is true at every depth. The search must finish each <b>layer</b> before it can begin the next.",
      "Say that it finds the target at depth 5. By then it has found every code within 4 moves, and the target was not among them. So there is no shorter route.",
    ],
    task: "Step to the end, and watch the depths in the queue. How many different ones are ever there at once?",
    done: "Two at most: the rest of this layer, and behind it the start of the next.",
  },
  cost: {
    title: "What it costs",
    body: [
      "Each code joins the queue once at most. When it leaves, we try each of its moves once. So the most work there can be is <b>codes × moves</b>. Textbooks write O(<i>V</i> + <i>E</i>), for the dots and the lines of the graph.",
      "The memory is one depth or parent for each code. That is nothing on a small lock, but see how it grows.",
    ],
    task: "Add a seventh dial. About how much more work is that than six?",
    choices: [
      ["A sixth more", "That is how the moves grow. What happens to the codes?"],
      ["Twice as much", "More. The new dial can show any of nine digits."],
      ["Ten times as much", "Yes."],
    ],
    done: "Nine times the codes, with three more moves from each. Part two is about looking at fewer.",
  },
  "both-ends": {
    title: "From both ends",
    body: [
      "Four dials make 6,561 codes, and the layers swell quickly. From 1234 the first few hold {layers} codes.",
      "But every move can be undone. So a second search can set out from the target, and each need only go about half way before they meet. Two small ripples cover far less than one large one.",
      "Here, one search discovers {bfs} codes. Two together discover {bidirectional}.",
    ],
    task: "Play the race to the end.",
    done: "A route just as short, for a fraction of the work.",
  },
  pitfall: {
    title: "A pitfall in the middle",
    body: [
      "This program grows one side by a whole layer, and then lets the smaller side go next.",
      "Taking turns after every <i>code</i> looks simpler, and is wrong. From 11 to 14, it finds {hasty}. The shortest route is {careful}.",
    ],
    task: "Why can the hasty search meet on a longer route?",
    choices: [
      [
        "One side cannot see some codes",
        "No: both sides have the same neighbours, and would see them all in time.",
      ],
      ["Half way through a layer, a side holds two depths", "Yes."],
      ["Moves cannot be undone", "They can: up undoes down, and a swap undoes itself."],
    ],
    done: "The other side may touch a deeper code first. Finish the layer, and that cannot happen.",
  },
  pairing: {
    title: "The shortcut: pairing",
    body: [
      "On this lock it makes no difference whether you turn a digit before you carry it somewhere, or after. So a route comes down to one choice: which digit ends up in which place.",
      "Draw that choice as threads. Each crossing costs a swap, and each digit then turns the shorter way round.",
      "Four dials can be paired in only 24 ways. Try them all, keep the cheapest, and there is no search to do. But this is a trick for one puzzle, and it breaks easily.",
    ],
    task: "Find two codes for which swapping saves ten moves or more.",
    done: "A digit that is far from its own target may be just what another place needs.",
  },
  "dead-ends": {
    title: "Dead ends",
    body: [
      "LeetCode 752 changes the rules: digits 0 to 9, no swaps, and <b>dead ends</b>, codes that the lock may never show. Now the order of the moves matters, and pairing knows nothing of order.",
      "Here it promises {shortcut} moves. {walled}",
      "Your search need not change at all. Only `neighbours` does, and it simply leaves the dead ends out.",
    ],
    task: "Add dead ends on the map until the target is cut off. How does the search notice?",
    done: "An empty queue is a proof that there is no route. From both ends, the side that is walled in runs dry first.",
  },
  "pins-and-gears": {
    title: "Pins and gears",
    body: [
      "A <b>pinned</b> dial cannot turn, though digits still swap in and out of it. <b>Geared</b> dials turn together, in one move.",
      "Now places differ. A digit may have to be carried to a dial that turns, and carried back. Pairing sees {paired} move on each of these locks. The truth is {pinned} and {geared}.",
      "A search is not fooled, because it assumes nothing. It only asks for neighbours.",
    ],
    task: "Open both locks.",
    done: "Swap, turn, swap back: order matters, and that is where a search earns its keep.",
  },
  estimates: {
    title: "Guess, and aim",
    body: [
      "Pairing is no longer the answer, but it is still a good <b>estimate</b> of the moves left. Textbooks call that a <b>heuristic</b>. A search can use that to aim. Only the choice of the next code changes.",
      "<b>Greedy search</b> takes the code with the least estimate. It forgets how far it has come, so a wall of dead ends can lure it the long way round.",
      "<b>A*</b> takes the least <i>depth + estimate</i>: the shortest that a whole route through that code could be.",
    ],
    task: "This lock has no swaps. Play both searches to the end, and compare their routes.",
    done: "A* keeps the promise of the queue, and leaves alone the codes that lead away.",
  },
  "too-high": {
    title: "A guess too high",
    body: [
      "For a shortest route, the estimate must <b>never be too high</b>: textbooks say <b>admissible</b>. Our A* takes each code only once, so the estimate must also be <b>consistent</b>: it drops by at most 1 with each move. Pairing is both. (With gears, we divide it by the widest.)",
      "This estimate counts the turns, as if nothing could swap. But one swap can save many turns. So a code on the best route may look bad, and wait while a worse route finishes.",
    ],
    tools: [["heap", "the priority queue: the least goes first"]],
    task: "Four swaps open this lock. Play to the end, and see what A* finds instead.",
    done: "Guessing low only costs time. Guessing high can cost the answer.",
  },
  vault: {
    title: "Open the vault",
    body: [
      'The vault is <a href="{vault}">the game’s hard daily lock</a>, with pins and gears. Your `route` can open it as it stands. Only `neighbours` must learn the new rules.',
      "They are in a ready-made variable, `groups`. Each group lists dials that turn together, counting from 0. A pinned dial is in no group.",
    ],
    tools: [
      ["[[0], [1], [2], [3]]", "a plain lock"],
      ["[[1, 2], [3]]", "dial 0 is pinned; 1 and 2 are geared"],
    ],
    task: "Turn each group, up and down, instead of each dial.",
    done: "New rules, and not a line of the search changed. Mazes, sliding tiles and maps are all just another `neighbours`.",
  },
  leetcode: {
    title: "LeetCode 752",
    body: [
      "Begin at 0000, with digits 0 to 9 and no swaps. Return the fewest turns, or -1 if there is no route. Play the first example, with dead ends 0201, 0101, 0102, 1212 and 2002.",
    ],
    task: "Write `openLock`, or paste yours.",
    done: "The same search, with new neighbours.",
  },
  check: {
    title: "Check any program",
    body: [
      "Write the search again in the language that you use. This is problem 1195 of the HDU online judge.",
      "Your program reads a count, and then that many pairs of codes: a start and a target. A blank line stands between pairs. For each pair it prints the fewest moves, on a line of its own.",
      "The test file opens with cases that each probe one mistake, and the checker names yours if your answers prove it. It takes your own input too. Nothing leaves this page.",
    ],
    task: "Get every case right.",
    done: "Your program agrees with the engine on every case.",
  },
  programs: {
    title: "The finished program",
    body: [
      "Here it is in Python, C++ and Rust, in the shape that you wrote: `neighbours`, then the search, then a few lines to read the input.",
      "Taking from the front of a long [[array|list]] is slow, since all the rest must move up. So each uses its language’s real queue.",
      'Every widget in this lesson is one HTML tag. <a href="{workbench}">Put one in your own page</a>, or <a href="{game}">go and play</a>. A teacher can <a href="{marking}">mark a whole class</a>.',
    ],
    task: "Download one. Break it on purpose, and see what the checker says.",
    done: "Try taking out the wrap, or the line for a lock that is open already.",
  },
} satisfies Record<string, StepText>;

export type StepId = keyof typeof steps;

const prose = {
  title: "Breadth-first search, with a lock",
  lede: "If you know loops and lists, you know enough. Play a puzzle, see how a computer can be sure of the shortest way through it, and write that program yourself, here in the page, in Python or JavaScript.",
  parts: {
    write: {
      name: "Part one",
      title: "Write it",
      summary: "The whole first lesson: from one small lock to your own working search.",
    },
    further: {
      name: "Part two",
      title: "Go further",
      summary: "Optional: faster searches, what breaks them, and the vault.",
    },
    yours: {
      name: "Part three",
      title: "In your own language",
      summary: "LeetCode 752, a checker for any program, and three programs to keep.",
    },
  },
  steps: steps as Record<StepId, StepText>,
  labels: {
    contents: "Steps",
    task: "Your turn",
    done: "Done",
    codeLanguage: "I will write in",
    pythonNote: "Python is a 14 MB download, once.",
    hasty: "A code at a time",
    careful: "A layer at a time",
    start: "Start",
    target: "Target",
    another: "Another",
    dials: "Dials",
    codes: "Codes",
    moves: "Moves",
    work: "Most work",
    getInput: "Get the input",
    input: "Input",
    answers: "Answers",
    testFile: "Download a test file",
    openInput: "Open an input file",
    run: "Run your program on it",
    powerShell: "In PowerShell, put the command inside `cmd /c '…'`.",
    giveOutput: "Give back the output",
    output: "Your output",
    openOutput: "Open your output",
    clear: "Clear",
    download: "Download",
  },
  /** For each `// @name` in www/pages/tutorial/listings. */
  comments: {
    changeSides: "Change sides only between layers.",
  },
};

export type Prose = typeof prose;
export default prose;
