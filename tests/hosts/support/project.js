// The throwaway npm project in which scripts/test-hosts.js has installed the tarball.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, cpSync, mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ensurePackages } from "../../../scripts/lib/packages.js";
import { isFile, isWindows, root, spawnQuoted } from "../../../scripts/lib/shell.js";

export const project = process.env.HOSTS_PROJECT;
assert.ok(project, "run these tests with `npm run test:hosts`");

export const require = createRequire(join(project, "package.json"));

/**
 * Copies a site into the project, and installs any packages of its own. `scriptDir` is where in it
 * the one script goes, if anywhere.
 */
export function copySite(name, scriptDir) {
  const site = join(project, name);
  cpSync(join(root, "tests", "hosts", "sites", name), site, { recursive: true });
  if (isFile(join(site, "package.json"))) ensurePackages(site);
  if (scriptDir) {
    const script = require.resolve("open-the-lock/open-the-lock.js");
    mkdirSync(join(site, scriptDir), { recursive: true });
    copyFileSync(script, join(site, scriptDir, "open-the-lock.js"));
  }
  return site;
}

/** Puts the recipes' stylesheet into the folder `dir`. */
export function copyStylesheet(dir) {
  copyFileSync(join(root, "tests", "hosts", "sites", "lock.css"), join(dir, "lock.css"));
}

/** Returns what the program printed; all of it is in the failure, if it fails. */
export function execute(command, args, options) {
  const { status, error, stdout, stderr } = spawnQuoted(command, args, {
    encoding: "utf8",
    timeout: 20 * 60_000,
    ...options,
  });
  assert.equal(status, 0, `${command} ${args.join(" ")}\n${error ?? stdout + stderr}`);
  return stdout;
}

/** Runs the command of a package that the site in `cwd`, or else the project, has installed. */
export function runPackage(cwd, command, ...args) {
  const folders = [cwd, project].map((dir) => join(dir, "node_modules", ".bin"));
  const PATH = [...folders, process.env.PATH].join(delimiter);
  const env = { ...process.env, PATH, NO_UPDATE_NOTIFIER: "1" };
  return execute(command, args, { cwd, env, shell: isWindows });
}

export function typeCheck(cwd, ...args) {
  const module = ["--module", "preserve", "--target", "es2022", "--jsx", "react-jsx"];
  runPackage(cwd, "tsc", "--noEmit", "--strict", ...module, ...args);
}

/** Retries `check` until it stops throwing, and gives its last failure if it never does. */
export async function eventually(check, seconds = 20) {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(50);
    }
  }
}

/** Starts a program on a free loopback port, and waits until it answers there. */
export async function startServer(command, argsFor, options) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");

  const child = spawn(command, argsFor(port), { stdio: ["ignore", "ignore", 2], ...options });
  const url = `http://127.0.0.1:${port}/`;
  try {
    await eventually(async () => (await fetch(url)).arrayBuffer(), 120);
  } catch (error) {
    child.kill();
    throw error;
  }
  return { url, close: () => child.kill() };
}
