// Rebuilding when a source changes.

import { spawn } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { say } from "./shell.js";

const POLL_MILLISECONDS = 500;

/**
 * Every file's name, size and time. Unlike `fs.watch`, this works the same on every system and with
 * every editor, and can be asked at the moment of a request.
 * @param {string} path
 * @returns {string}
 */
function fingerprint(path) {
  try {
    const stats = statSync(path);
    if (!stats.isDirectory()) return `${path} ${stats.size} ${stats.mtimeMs}\n`;
    const names = readdirSync(path).filter((name) => !name.startsWith("."));
    return names.map((name) => fingerprint(join(path, name))).join("");
  } catch {
    // It was removed, perhaps in the middle of a save.
    return "";
  }
}

/**
 * In a process of its own, so that a change to the build's scripts counts too.
 * @param {string} dir
 * @param {string[]} args for Node
 * @returns {Promise<string | undefined>} what it printed, if it failed
 */
function build(dir, args) {
  say("A source has changed");
  const child = spawn(process.execPath, args, { cwd: dir, stdio: ["ignore", "inherit", "pipe"] });
  let printed = "The build failed. Mend it, and reload.\n\n";
  child.stderr.on("data", (chunk) => {
    process.stderr.write(chunk);
    printed += chunk;
  });
  return new Promise((resolve) => {
    child.on("error", (error) => resolve(printed + error.message));
    child.on("close", (status) => resolve(status === 0 ? undefined : printed));
  });
}

/**
 * Takes the sources as they now stand to be built, and rebuilds after each change.
 * @param {string} dir
 * @param {string[]} sources files and folders within it
 * @param {string[]} args the build, for Node
 * @returns {() => Promise<string | undefined>} waits until nothing is stale, and gives any failure
 */
export function keepBuilt(dir, sources, args) {
  const current = () => sources.map((source) => fingerprint(join(dir, source))).join("");
  let built = current();
  /** @type {string | undefined} */
  let failure;
  /** @type {Promise<string | undefined> | undefined} */
  let pending;

  async function catchUp() {
    for (let now = current(); now !== built; now = current()) {
      built = now;
      failure = await build(dir, args);
    }
    return failure;
  }

  function whenBuilt() {
    pending ??= catchUp().finally(() => {
      pending = undefined;
    });
    return pending;
  }

  setInterval(whenBuilt, POLL_MILLISECONDS).unref();
  return whenBuilt;
}
