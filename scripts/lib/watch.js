// Rebuilding when a source changes.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { watch } from "chokidar";

/**
 * In a process of its own, so that a change to the build's scripts counts too.
 * @param {string} dir
 * @param {string[]} args for Node
 * @returns {Promise<string | undefined>} what it printed, if it failed
 */
function build(dir, args) {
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
 * Builds now, and again after each change.
 * @param {string} dir
 * @param {string[]} sources files and folders within it
 * @param {string[]} args the build, for Node
 */
export async function keepBuilt(dir, sources, args) {
  const watcher = watch(sources, { cwd: dir, ignoreInitial: true });
  await once(watcher, "ready");
  let latest = build(dir, args);
  let isQueued = false;
  watcher.on("all", () => {
    if (isQueued) return;
    isQueued = true;
    latest = latest.then(() => {
      isQueued = false;
      return build(dir, args);
    });
  });
  return {
    /** Waits for any build that is due, and gives what it printed if it failed. */
    whenBuilt: () => latest,
    close: () => watcher.close(),
  };
}
