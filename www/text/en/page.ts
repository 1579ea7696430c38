// The game page.

import type { SomeWording } from "../errors.js";
import { plural } from "../language.js";

export default {
  /** What index.html names in `data-text`. */
  fixed: {
    levels: "Levels",
    shareDay: "Share your day",
    dayRecord: "Your record, and other days",
    pastDay: "Another day",
    play: "Play",
    streakRule: "Either lock keeps the streak, if you began it on its own day.",
    free: "Free play",
    kind: "Kind",
    difficulty: "Difficulty",
    dials: "Dials",
    newPuzzle: "New puzzle",
    menu: "Menu",
    watch: "Watch the search",
    tutorial: "Read the tutorial",
    own: "Your own lock",
    start: "Start",
    target: "Target",
    digits: "Digits",
    swaps: "Allow swaps",
    deadEnds: "Dead ends, separated by commas or spaces",
    playOwn: "Play this lock",
    progress: "Your progress",
    progressNote:
      "It is kept in this browser only. An export also holds your work in the tutorial. Importing only adds to what is here.",
    safariNote:
      "Safari erases a site’s data after seven days away, unless the site is on your home screen. Add it there and import your progress, or export now and then.",
    export: "Export",
    import: "Import",
    embed: "Embed",
    share: "Share",
    shareLock: "Share this lock",
    copy: "Copy",
    send: "Send…",
    close: "Close",
    ending: "Every lock is open",
    endingNote:
      "From a first turn to pins, gears and walls, you found a way through them all. The vault has a new lock for you every day.",
    toVault: "Open the vault",
    toTutorial: "Learn to write the search yourself",
  },
  tabs: { level: "Levels", today: "Today", free: "Free play" },
  dated: { daily: "Warm-up", vault: "Vault" },
  searchNotLoaded: "The search could not load. Check your connection, and open it again.",
  notLoaded: "The game could not load. Check your connection, and reload the page.",

  level: (number: number, name: string) => `Level ${number} · ${name}`,
  chapterSoFar: (name: string, won: number, all: number) => `${name}: ${won} of ${all} solved.`,
  chapterDone: (name: string) => `${name}: complete!`,
  rule: "Stars count your moves. Help adds a 💡.",
  starRule:
    "Stars count your moves: three for the optimum, two for up to two more, one for any other. Help adds a 💡.",
  totals: { solved: "Solved", stars: "Stars", optimal: "Three stars", brass: "Brass locks" },
  next: {
    level: "Next level",
    chapter: "Next chapter",
    daily: "Next: warm-up",
    vault: "Next: the vault",
    free: "Next puzzle",
  },

  today: { daily: "Today’s lock", vault: "Today’s vault" },
  solvedOf: { daily: "Warm-ups", vault: "Vaults" },
  datedTips: {
    daily: "The same for everyone, and harder as the week goes on.",
    vault: "The day’s main lock. The order of your moves matters.",
  },
  pastTip: "An earlier day’s lock.",
  stillCounts: "Its day is over, but this lock still counts for your streak.",
  keepStreak: "Open yesterday’s lock to keep your streak",
  streak: "Streak",
  longest: "Longest",
  streakDays: (days: number) => `${days}-day streak`,
  twoLocks: "Two locks a day",
  dayDone: "Both locks open!",
  newLocks: "New locks in",
  duration: (hours: number, minutes: number) =>
    hours ? `${hours} h ${minutes} min` : `${minutes} min`,
  nextVault: "Next vault",
  vaultKinds: { pins: "Pins", gears: "Gears", mixed: "Pins and gears" },
  withHelp: (wins: number) => `${wins} with help`,
  comeBack: "You are done for today. There are two new locks tomorrow.",
  inPlay: "in play",
  unplayed: "not played",
  dayRange: (first: string) => `Choose a day from ${first} to today.`,

  lengths: (lengths: string, last: number) => `${lengths} ${last === 1 ? "move" : "moves"}`,
  best: (moves: number, helped: boolean) =>
    `Your best: ${plural(moves, "move")}${helped ? ", with help" : ""}.`,
  share: "Share",
  sendIt: "Send this lock to a friend.",
  notSent: "It could not be sent. Copy it instead.",
  challenge: (beat: number, optimal: number | null) =>
    `A friend opened this lock in ${plural(beat, "move")}. Can you ${beat === optimal ? "match" : "beat"} that?`,
  against: (beat: number, moves: number, helped: boolean): string =>
    moves > beat
      ? `Your friend did it in ${beat}.`
      : `You ${moves < beat ? "beat" : "matched"} your friend’s ${beat}${helped ? ", with help." : "!"}`,

  kinds: { classic: "Classic", pins: "Pins", gears: "Gears", mixed: "Mixed", maze: "Maze" },
  grades: { easy: "Easy", medium: "Medium", hard: "Hard" },
  recordOf: (deal: string) => `Your record: ${deal}`,
  record: (solved: number, optimal: number) =>
    solved
      ? `Your record: ${solved} solved, ${optimal} with three stars.`
      : "You have no record at this grade yet.",
  custom: "Custom lock",
  another: "Another",

  broken: "This link is broken",
  brokenTip: "Mend it under “Your own lock” in the menu, or deal a new puzzle.",
  notOpened: "This game could not load",
  noLevel: (name: string) => `There is no level called “${name}”.`,
  early: "Not out yet",
  notYet: (date: string) => `It is not yet ${date} where you are.`,
  /** This page's own wording of errors. */
  faults: {
    "out-of-memory": () => "there is not enough memory; close some tabs, and try again",
  } as SomeWording,

  dismiss: "Dismiss",
  troubles: {
    cannotSave:
      "This browser can’t save your progress. You can play on, and export it before you leave.",
    damaged: "Some saved data was damaged. It has been set aside, and is included when you export.",
    newer:
      "Some saved data is from a newer version of this page. It has been set aside, untouched.",
  },
  importing: "Checking the file…",
  imported: (results: number, games: number) =>
    `Imported ${plural(results, "new result")} and ${plural(games, "game")}.`,
  importedDrafts: (drafts: number) => `Restored ${plural(drafts, "draft")} in the tutorial.`,
  draftsLeftOut: (names: string[]) =>
    `This browser’s own drafts were kept in place of the file’s: ${names.join(", ")}.`,
  importStopped: (cause: string) => `The import stopped, and nothing was lost. ${cause}`,
  leftOut: (count: number, names: string[]) =>
    `Left out ${plural(count, "record")} that cannot be played: ${names.join("; ")}`,
  tooLarge: (limit: number) => `Nothing was changed: that file is over the limit of ${limit} MB.`,
  refusals: {
    notBackup: "Nothing was changed: that file is not an export from Open the Lock.",
    newerBackup: "Nothing was changed: that file is from a newer version of this page.",
    damagedBackup: "Nothing was changed: that file is damaged.",
    unreadable: "Nothing was changed: that file could not be read.",
    unmarkedUtf16:
      "Nothing was changed: that file is in UTF-16 with no byte-order mark. Save it as UTF-8, and import it again.",
  },
};
