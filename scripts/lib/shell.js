// Running other programs, the same way on Linux, macOS and Windows.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const isWindows = process.platform === "win32";

/** `npm start` builds for debugging: with source maps, and with the names of Rust's functions. */
export const isDebugBuild = process.argv.includes("--debug");

export const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");

/** Downloads that every checkout shares. */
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
 * As `spawnSync`, which gives a shell its arguments without quotes, so that a path splits at its spaces.
 * @param {string} command
 * @param {string[]} args
 * @param {Options} options
 */
export function spawnQuoted(command, args, options) {
  if (!options.shell) return spawnSync(command, args, options);
  return spawnSync([command, ...args.map((arg) => `"${arg}"`)].join(" "), options);
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {boolean} whether it succeeded
 */
export function attempt(command, args, options) {
  return spawnQuoted(command, args, { cwd: root, stdio: "inherit", ...options }).status === 0;
}

/**
 * Its own messages go to the terminal. If it fails, the error adds how it ended.
 * @param {string} command
 * @param {string[]} args
 * @param {Options} [options]
 */
export function run(command, args, options) {
  const result = spawnQuoted(command, args, { cwd: root, stdio: "inherit", ...options });
  if (result.status === 0) return result;
  throw failure([command, ...args], result.error?.message ?? result.signal, result.status);
}

/**
 * As `run`, but other work can go on meanwhile.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 */
export async function runAsync(command, args, options) {
  const child = spawn(command, args, { cwd: root, stdio: "inherit", ...options });
  const [status, signal] = await once(child, "close");
  if (status !== 0) throw failure([command, ...args], signal, status);
}

/**
 * @param {string[]} commandLine
 * @param {string | null} cause an error or a signal
 * @param {number | null} status
 */
function failure(commandLine, cause, status) {
  return new Stop(`This failed (${cause ?? `exit status ${status}`}): ${commandLine.join(" ")}`);
}

/**
 * On Windows npm is a batch file, which only a shell can start.
 * @param {string[]} args
 * @param {Options} [options]
 */
export function npm(args, options) {
  run("npm", args, { shell: isWindows, ...options });
}

/**
 * As `run`, for a program whose output is needed.
 * @param {string} command
 * @param {string[]} args
 * @returns {string} its standard output
 */
export function capture(command, args) {
  const { stdout } = run(command, args, { stdio: ["ignore", "pipe", 2], maxBuffer: Infinity });
  return String(stdout);
}

/**
 * For a quick command that is allowed to fail.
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
