// The throwaway npm project in which scripts/test-hosts.js has installed the tarball.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, cpSync } from "node:fs";
import { createRequire } from "node:module";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { root } from "../../../scripts/lib/shell.js";

export const project = process.env.HOSTS_PROJECT;
assert.ok(project, "run these tests with `npm run test:hosts`");

export const require = createRequire(join(project, "package.json"));

/** Copies a site into the project. `scriptDir` is where in it the one script goes, if anywhere. */
export function copySite(name, scriptDir) {
  const site = join(project, name);
  cpSync(join(root, "tests", "hosts", "sites", name), site, { recursive: true });
  if (scriptDir) {
    const script = require.resolve("open-the-lock/open-the-lock.js");
    copyFileSync(script, join(site, scriptDir, "open-the-lock.js"));
  }
  return site;
}

/** Returns what the program printed; all of it is in the failure, if it fails. */
export function execute(command, args, options) {
  const { status, error, stdout, stderr } = spawnSync(command, args, {
    encoding: "utf8",
    timeout: 20 * 60_000,
    ...options,
  });
  assert.equal(status, 0, `${command} ${args.join(" ")}\n${error ?? stdout + stderr}`);
  return stdout;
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
    await eventually(async () => (await fetch(url)).arrayBuffer(), 60);
  } catch (error) {
    child.kill();
    throw error;
  }
  return { url, close: () => child.kill() };
}
