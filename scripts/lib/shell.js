// Running other programs, the same way on Linux, macOS and Windows.

import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const isWindows = process.platform === "win32";

/** `npm start` builds for debugging: with source maps, and with the names of Rust's functions. */
export const isDebugBuild = process.argv.includes("--debug");

export const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");

/** Downloads that outlive a checkout. */
export const cacheDir =
  process.env.OPEN_THE_LOCK_CACHE ??
  join(
    process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), ".cache"),
    "open-the-lock",
  );

/** A failure that the user can mend, and that needs no stack trace. */
export class Stop extends Error {}

/**
 * Progress goes to standard error, so that `npm pack --json` stays JSON.
 * @param {string} message
 */
export function say(message) {
  console.error(`▸ ${message}`);
}

/**
 * @param {string} name
 * @returns {string | undefined} the program's path, if it is on PATH
 */
export function which(name) {
  const names = isWindows ? [`${name}.exe`, `${name}.cmd`] : [name];
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((dir) => names.map((file) => join(dir, file)))
    .find(isFile);
}

/** @param {string} path */
export function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

/**
 * @param {string} command
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {boolean} whether it succeeded
 */
export function attempt(command, args, options) {
  return spawnSync(command, args, { cwd: root, stdio: "inherit", ...options }).status === 0;
}

/**
 * Its own messages go to the terminal. If it fails, the error adds how it ended.
 * @param {string} command
 * @param {string[]} args
 * @param {Options} [options]
 */
export function run(command, args, options) {
  const result = spawnSync(command, args, { cwd: root, stdio: "inherit", ...options });
  if (result.status === 0) return result;
  const ending = result.error?.message ?? result.signal ?? `exit status ${result.status}`;
  throw new Stop(`This failed (${ending}): ${command} ${args.join(" ")}`);
}

/**
 * As `run`, and however long it takes.
 * @param {string} command
 * @param {string[]} args
 * @returns {string} its standard output
 */
export function capture(command, args) {
  return String(run(command, args, { stdio: ["ignore", "pipe", "inherit"] }).stdout);
}

/**
 * For a quick question, where failure is an answer.
 * @param {string} command
 * @param {string[]} args
 * @returns {string | undefined} what it printed, if it succeeded
 */
export function output(command, args) {
  const result = spawnSync(command, args, { cwd: root, encoding: "utf8", timeout: 60_000 });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/**
 * Installs from conda-forge, and no other channel.
 * @param {string} prefix the folder to make
 * @param {string[]} packages
 * @returns {boolean} whether it succeeded
 */
export function condaInstall(prefix, packages) {
  const create = ["create", "-q", "-y", "-p", prefix, "--override-channels", "-c", "conda-forge"];
  return attempt("micromamba", [...create, ...packages], { stdio: ["ignore", 2, 2] });
}

/**
 * The names on the command line, or all of them if it gives none.
 * @param {string[]} all
 * @param {string} noun what one is called in a message
 */
export function chosenFrom(all, noun) {
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;
  const unknown = chosen.find((name) => !all.includes(name));
  if (unknown) throw new Stop(`There is no ${noun} "${unknown}"; choose from ${all.join(", ")}.`);
  return chosen;
}

/** @param {() => unknown} task a script's whole work */
export async function main(task) {
  try {
    await task();
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    console.error(`\n${error.message}`);
    process.exitCode = 1;
  }
}
