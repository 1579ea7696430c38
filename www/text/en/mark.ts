// The words of mark.html. `Backticks` hold code.

import { grouped } from "../language.js";
import { count } from "./common.js";

/** Why a file is not run. These are public, in the CSV's `mistake`. */
export type Refusal = "archive" | "notAProgram" | "tooLarge" | "unreadable" | "notText" | "empty";

const text = {
  labels: {
    title: "Mark a class",
    lead: "Give this page the programs that your students handed in. Each is checked as the exercise checks it, here in your browser. No file is sent anywhere.",
    chooseTask: "Choose the task",
    handingIn:
      "Students get their file from the exercise’s “Download my program”, or write their own.",
    setExercise: "Set this exercise in your page",
    giveFiles: "Give it the files",
    dropHere: "Drop a folder or files here",
    chooseFolder: "Choose a folder",
    chooseFiles: "Choose files",
    retry: "Try the unchecked again",
    downloadCsv: "Download CSV",
    file: "File",
    result: "Result",
    mistake: "Mistake",
    case: "Smallest wrong case",
    close: "Close",
  },
  tasks: {
    neighbours: "Neighbours",
    search: "The search",
    route: "The route",
    vault: "The vault",
    leetcode: "LeetCode 752",
  },
  mustDefine: (python: string, javascript: string) =>
    python === javascript
      ? `Each file must define \`${python}\`.`
      : `Each file must define \`${python}\` in Python, or \`${javascript}\` in JavaScript.`,
  limits: (files: number, kilobytes: number) =>
    `Up to ${grouped(files)} files, each a .py or .js of up to ${kilobytes} kB. Folders inside are read too, and hidden files are left out.`,
  tooMany: (files: number) =>
    `That is more than ${grouped(files)} files, so none was marked. Give them in smaller groups.`,
  noFiles: "There are no files in that, apart from hidden ones.",
  unreadableFolder: "That folder could not be read. Try “Choose a folder”.",

  marked: (marked: number, files: number) =>
    `Marked ${grouped(marked)} of ${count(files, "file")}…`,
  passed: (passed: number, files: number) => `${grouped(passed)} of ${count(files, "file")} passed`,
  openAnyRow: "Choose a file’s name to see its code and its feedback.",
  states: { waiting: "Waiting", passed: "Passed", failed: "Not passed", noVerdict: "Unchecked" },
  notUtf8: "This file is not in UTF-8, so some of its characters were read as �.",
  refusals: (kilobytes: number): Record<Refusal, [headline: string, advice: string]> => ({
    archive: ["An archive", "Unpack it, and give this page the folder."],
    notAProgram: [
      "Not a .py or .js file",
      "Only a program in plain text can be run, and its name must end in `.py` or `.js`.",
    ],
    tooLarge: [`Over ${kilobytes} kB`, "It is past the limit, so it was not read."],
    unreadable: ["Could not be read", "It may have been moved, or be in use."],
    notText: [
      "Not plain text",
      "It may be another kind of file under this name, or UTF-16 without a byte-order mark. Save the program as UTF-8.",
    ],
    empty: ["An empty file", "There is no code in it."],
  }),
};

export type Text = typeof text;
export default text;
