// A static host whose files and health a test can change, and builds of the site to put on it.

import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { sealRelease } from "../../scripts/site/offline.js";

/** A release in which the game's page, styles and both scripts each say which one they are of. */
export function makeRelease(folder, name, home) {
  cpSync("dist/site", folder, { recursive: true });
  const mark = (file, text) => appendFileSync(join(folder, file), text);
  mark("page.js", `;window.pageRelease="${name}"`);
  mark("game-engine.js", `;window.engineRelease="${name}"`);
  mark("page.css", `html{--release:${name}}`);
  const index = join(folder, "index.html");
  writeFileSync(
    index,
    readFileSync(index, "utf8").replace("<html", `<html data-release="${name}"`),
  );
  sealRelease(folder, home);
  return folder;
}

/** The releases that the open page is made of. A whole one gives a single name. */
export async function releasesIn(page) {
  const names = await page.evaluate(() => [
    document.documentElement.dataset.release,
    getComputedStyle(document.documentElement).getPropertyValue("--release"),
    window.pageRelease,
    window.engineRelease,
  ]);
  return [...new Set(names)];
}

/**
 * `folders` maps each sub-path to what is served there. `headers` go with each file. `intercept` may answer a request itself,
 * and then returns something true. Browsers may keep every file for an hour.
 */
export async function staticHost() {
  const host = { folders: {}, headers: {}, intercept: () => false };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    if (await host.intercept(pathname, response)) return;
    const mount = Object.keys(host.folders).findLast((each) => pathname.startsWith(each));
    if (!mount) return response.writeHead(404).end();
    request.url = pathname.slice(mount.length - 1);
    const headers = new Headers({ "cache-control": "max-age=3600", ...host.headers });
    const setHeaders = () => response.setHeaders(headers);
    sirv(host.folders[mount], { dev: true, setHeaders })(request, response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  // The worker treats plain localhost as a developer's server, and any other name as a real host.
  const port = server.address().port;
  return Object.assign(host, {
    origin: `http://site.localhost:${port}`,
    localOrigin: `http://127.0.0.1:${port}`,
    close: () => server.close().closeAllConnections(),
  });
}
