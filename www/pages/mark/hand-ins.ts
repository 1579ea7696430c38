// Which of a teacher's files are programs, and their text.

import type { ExerciseLanguage } from "../../elements/exercise/types.js";
import type { Refusal } from "../../text/en/mark.js";
import { readText } from "../shared/helpers.js";

export const MOST_FILES = 1000;
export const MOST_KILOBYTES = 100;

export interface ChosenFile {
  /** With its folders, since a course site may give every student's file the same name. */
  path: string;
  file: File;
}

export type HandIn =
  | { path: string; language: ExerciseLanguage; code: string; refusal?: undefined }
  | { path: string; language: ExerciseLanguage | undefined; refusal: Refusal };

/** What systems and tools leave in a folder, unseen by its owner. */
export function isHidden(path: string): boolean {
  return /(^|\/)(\.|(__MACOSX|__pycache__|Thumbs\.db|desktop\.ini)(\/|$))/i.test(path);
}

/** Notepad adds `.txt` to a name unasked. */
function languageOf(path: string): ExerciseLanguage | undefined {
  if (/\.py(\.txt)?$/i.test(path)) return "python";
  return /\.[cm]?js(\.txt)?$/i.test(path) ? "javascript" : undefined;
}

async function readHandIn({ path, file }: ChosenFile): Promise<HandIn> {
  const language = languageOf(path);
  const refuse = (refusal: Refusal) => ({ path, language, refusal });
  if (!language) return refuse(/\.(zip|rar|7z|tar|t?gz)$/i.test(path) ? "archive" : "notAProgram");
  if (file.size > MOST_KILOBYTES * 1000) return refuse("tooLarge");
  const text = await readText(file).catch(() => undefined);
  if (text === undefined) return refuse("unreadable");
  if (text.includes("\0")) return refuse("notText");
  if (!text.trim()) return refuse("empty");
  return { path, language, code: text.replace(/\r\n?/g, "\n") };
}

/** In the order of their names, with 9 before 10. */
export function readHandIns(files: ChosenFile[]): Promise<HandIn[]> {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return Promise.all(files.toSorted((one, other) => compare(one.path, other.path)).map(readHandIn));
}
