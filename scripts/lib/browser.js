// Finds or installs the Chromium that tests and benchmarks drive.

import { runTool } from "./packages.js";
import { isFile, isWindows, output, run, Stop, say, which } from "./shell.js";

/** These keep a test browser from calling its maker's servers. */
export const QUIET_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
];

export function canUseApt() {
  return process.getuid?.() === 0 && which("apt-get") !== undefined;
}

/** @param {string[]} packages the names of Debian packages */
export function aptInstall(packages) {
  say(`Installing ${packages.join(", ")} with apt-get (this can take a few minutes)`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update", "-qq"], { env });
  run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], { env });
}

/** The headless shell comes first, since the tests take a third less time in it. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "chrome",
];

/** On Ubuntu, `chromium` may be a stub that only says how to install the snap. */
function onPath() {
  return NAMES.map(which).find((path) => path && (isWindows || output(path, ["--version"])));
}

/** Debian has a package of the headless shell, but Ubuntu does not. */
function fromApt() {
  if (!canUseApt()) return undefined;
  run("apt-get", ["update", "-qq"]);
  if (!output("apt-cache", ["show", "chromium-headless-shell"])) return undefined;
  aptInstall(["chromium-headless-shell", "fonts-dejavu-core"]);
  return onPath();
}

async function install() {
  const { chromium } = await import("@playwright/test");
  if (isFile(chromium.executablePath())) return chromium.executablePath();
  const installed = fromApt();
  if (installed) return installed;
  say("Downloading Chromium with Playwright");
  runTool("@playwright/test", "playwright", ["install", "chromium"]);
  return chromium.executablePath();
}

/** @returns {Promise<string>} the browser's path, which is also left in CHROMIUM_PATH */
export async function ensureChromium() {
  const path = process.env.CHROMIUM_PATH || onPath() || (await install());
  if (!path || !isFile(path)) {
    throw new Stop(`There is no browser at "${path}". Set CHROMIUM_PATH to Chromium or Chrome.`);
  }
  process.env.CHROMIUM_PATH = path;
  return path;
}
