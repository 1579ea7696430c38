// The npm packages that building and testing need.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isFile, npm, root, run, say } from "./shell.js";

/** @param {string} dir */
export function packageJson(dir) {
  const path = join(dir, "package.json");
  return isFile(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
}

/**
 * Installs unless each package is there at its pinned version.
 * @param {string} [dir] a folder with a package.json. Only the root has a lock file.
 */
export function ensurePackages(dir = root) {
  const wanted = Object.entries(packageJson(dir).devDependencies);
  if (
    wanted.every(
      ([name, version]) => packageJson(join(dir, "node_modules", name)).version === version,
    )
  ) {
    return;
  }
  say("Installing the npm packages");
  // Without --ignore-scripts, npm would run this project's own `prepare`, which is the build.
  const flags = ["--ignore-scripts", "--include=dev", "--no-dry-run", "--no-global"];
  const install = dir === root ? ["ci"] : ["install", "--no-package-lock"];
  npm([...install, ...flags], { cwd: dir, stdio: ["ignore", 2, 2] });
}

/**
 * The script behind a package's command. Running that through Node needs no shell on Windows.
 * @param {string} name the package
 * @param {string} command
 */
export function toolPath(name, command) {
  const dir = join(root, "node_modules", name);
  const { bin } = packageJson(dir);
  return join(dir, bin[command] ?? bin);
}

/**
 * @param {string} name the package
 * @param {string} command
 * @param {string[]} args
 */
export function runTool(name, command, args) {
  run(process.execPath, [toolPath(name, command), ...args]);
}
