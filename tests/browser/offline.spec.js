import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { listing } from "../fixtures/listings.js";
import { importProgress } from "./page-support.js";
import { makeRelease, releasesIn, staticHost } from "./static-host.js";
import { test as base, button, expect, html, part, play, stateOf, win } from "./support.js";
import { check, codeIn, writeCode } from "./tutorial-support.js";

const test = base.extend({
  releases: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads fixtures from this pattern
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "releases-"));
      await use(Object.fromEntries([..."ABC"].map((n) => [n, makeRelease(join(folder, n), n)])));
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
  server: async ({ releases }, use) => {
    const server = await staticHost();
    server.folders["/games/lock/"] = releases.A;
    await use(Object.assign(server, { site: `${server.origin}/games/lock/` }));
    server.close();
  },
});
test.use({ serviceWorkers: "allow" });

function untilControlledBy(page, worker) {
  return page.waitForFunction(
    (url) => navigator.serviceWorker.controller?.scriptURL === new URL(url, location).href,
    worker,
  );
}

/** Opens a page, and waits until its own copy of the whole site is kept. */
async function firstVisit(page, address, { hasGame = !address.includes("tutorial") } = {}) {
  await page.goto(address);
  if (hasGame) {
    await play(page, "U1");
    await button(page, "Undo").click();
  }
  await untilControlledBy(page, "service-worker.js");
}

async function visit(page, address) {
  await page.goto(address);
  return releasesIn(page);
}

/** A release goes on arriving behind the open page. */
async function untilKept(page, folder) {
  const { id } = JSON.parse(readFileSync(join(folder, "release.json"), "utf8"));
  const inUse = async () => (await (await caches.match("release.json"))?.json())?.id;
  await expect.poll(() => page.evaluate(inUse)).toBe(id);
}

/** Leaves the worker as the only source of files. */
async function takeDown(server, page) {
  server.close();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

const keptFiles = (page) =>
  page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(all.map((cache) => cache.keys()))).flat().map(({ url }) => url);
  });

/** Makes requests for a file wait until the returned function is called. */
function holdUp(server, file) {
  let letGo;
  const freed = new Promise((resolve) => {
    letGo = resolve;
  });
  server.intercept = (path) => path.endsWith(file) && freed;
  return () => letGo(false);
}

test("before the first move no search is fetched, and the game already opens offline", async ({
  page,
  server,
}) => {
  const asked = [];
  server.intercept = (path) => void asked.push(path.split("/").at(-1));
  await page.goto(`${server.site}?vault`);
  await untilControlledBy(page, "service-worker.js?game");
  expect(asked).toContain("game-engine.js");
  expect(asked.filter((name) => /^(open-the-lock|tutorial)/.test(name))).toEqual([]);
  await takeDown(server, page);
  await page.goto(`${server.site}?level=classic`);
  await win(page);
  await button(page, "Watch the search").click();
  await expect(page.getByRole("alert")).toContainText("The search could not load");
});

test("after one move, the game and the tutorial open with the server gone, on any date", async ({
  page,
  server,
}) => {
  await firstVisit(page, server.site);
  await takeDown(server, page);
  await page.clock.setFixedTime("2031-05-05T12:00");
  await page.goto(`${server.site}?vault`);
  const { code: start, target } = await stateOf(page);
  expect(await page.evaluate(() => OpenTheLock.vault("2031-05-05"))).toMatchObject({
    start,
    target,
  });
  await page.goto(`${server.site}index.html?daily`);
  await win(page);
  await button(page, "Watch the search").click();
  await expect(button(page, "Next layer")).toBeVisible();

  const failed = [];
  page.on("requestfailed", (request) => failed.push(request.url()));
  // The second is how hosts that drop ".html" spell it.
  for (const address of ["tutorial.html", "tutorial.zh"]) {
    await page.goto(server.site + address);
    expect((await stateOf(page)).optimal).toBeGreaterThan(0);
  }
  await writeCode(page.locator("#search"), "// The editor is fetched later, and is there too.");
  expect(failed).toEqual([]);
  const program = await page.evaluate(async () => (await fetch("programs/lock.py")).text());
  expect(program).toBe(readFileSync("dist/site/programs/lock.py", "utf8"));
});

test("a new release arrives whole on the next visit, and leaves a game in progress alone", async ({
  page,
  context,
  server,
  releases,
}) => {
  await firstVisit(page, `${server.site}?level=classic`);
  await play(page, "S1");
  server.folders["/games/lock/"] = releases.B;
  const other = await context.newPage();
  expect(await visit(other, `${server.site}?daily`)).toEqual(["B"]);
  await untilKept(other, releases.B);

  await page.bringToFront();
  await play(page, "U3");
  expect((await stateOf(page)).solved).toBe(true);
  expect(await releasesIn(page)).toEqual(["A"]);

  // Forwards and then rolled back. Only the last two releases are kept.
  for (const name of "CB") {
    server.folders["/games/lock/"] = releases[name];
    expect(await visit(other, server.site)).toEqual([name]);
    await untilKept(other, releases[name]);
  }
  await expect
    .poll(async () => (await keptFiles(other)).filter((url) => url.includes("/page.js")))
    .toHaveLength(2);
  await takeDown(server, other);
  expect(await visit(other, server.site)).toEqual(["B"]);
});

test("a host that fails or stalls gets the last whole release, never a half-uploaded one", async ({
  page,
  server,
  releases,
}, { outputDir }) => {
  await firstVisit(page, server.site);
  cpSync(releases.B, outputDir, { recursive: true });
  cpSync(join(releases.A, "page.js"), join(outputDir, "page.js"));
  server.folders["/games/lock/"] = outputDir;
  await page.goto(server.site);
  const engines = async () =>
    (await keptFiles(page)).filter((url) => url.includes("/game-engine.js"));
  await expect.poll(engines).toHaveLength(2);

  server.intercept = (_, response) => response.writeHead(503).end();
  expect(await visit(page, server.site)).toEqual(["A"]);
  server.folders["/games/lock/"] = releases.B;
  const letGo = holdUp(server, "");
  expect(await visit(page, server.site)).toEqual(["A"]);
  letGo();
  await untilKept(page, releases.B);
});

test("a mended header reaches the next visit, and the offline copy", async ({ page, server }) => {
  server.headers = { "content-security-policy": "script-src 'self'" };
  await firstVisit(page, server.site, { hasGame: false });
  await expect(part(page, "error")).toContainText("wasm-unsafe-eval");
  server.headers = {};
  await page.goto(server.site);
  expect((await stateOf(page)).optimal).toBeGreaterThan(0);
  const keptPolicy = async () =>
    (await caches.match("index.html", { ignoreSearch: true })).headers.get(
      "content-security-policy",
    );
  await expect.poll(() => page.evaluate(keptPolicy)).toBe(null);
});

test("when the site moves, a player can take their progress before they follow it", async ({
  page,
  server,
  releases,
}) => {
  await firstVisit(page, `${server.site}tutorial.html#search`);
  await writeCode(page.locator("#search"), "// half done");
  await page.goto(`${server.site}?level=classic`);
  await win(page);
  // A host that only tidies one address has not moved.
  server.intercept = (path, response) =>
    path.endsWith("/index.html") && response.writeHead(302, { location: "./?tidied" }).end();
  await page.goto(`${server.site}index.html`);
  await expect(page.locator("open-the-lock")).toBeVisible();

  const newHost = await staticHost();
  newHost.folders["/games/lock/"] = releases.B;
  server.intercept = (path, response) =>
    response.writeHead(301, { location: newHost.origin + path }).end();
  await page.goto(`${server.site}?daily`);
  await expect(page.getByRole("heading")).toHaveText("This address now leads somewhere else");
  const download = page.waitForEvent("download");
  await button(page, "Export my progress").click();
  const file = readFileSync(await (await download).path());
  await button(page, "Continue").click();
  await page.waitForURL(`${newHost.origin}/**`);
  await page.goto(server.site);
  expect(await releasesIn(page)).toEqual(["B"]);
  await importProgress(page, file);
  await expect(page.locator("#import-status")).toHaveText(/1 new result.*Restored 1 draft/);
  await page.goto(`${newHost.origin}/games/lock/tutorial.html#search`);
  await expect.poll(() => codeIn(page.locator("#search"))).toBe("// half done");
  newHost.close();
});

test("a sign-in by redirect is followed, and the offline copy outlasts it", async ({
  page,
  server,
}) => {
  await firstVisit(page, server.site);
  const signInAt = (origin) => {
    server.intercept = (path, response) =>
      path === "/sign-in"
        ? response.writeHead(200, { "content-type": "text/html" }).end("<title>Sign in</title>")
        : response.writeHead(302, { location: `${origin}/sign-in` }).end();
  };
  signInAt(server.origin);
  await page.goto(server.site);
  await expect(page).toHaveTitle("Sign in");

  // On another origin, a sign-in looks the same as a move.
  signInAt(server.localOrigin);
  await page.goto(server.site);
  await button(page, "Continue").click();
  await expect(page).toHaveTitle("Sign in");
  await takeDown(server, page);
  expect(await visit(page, server.site)).toEqual(["A"]);
});

test("with Windows line endings and `Vary: *`, the site and Python are still kept", async ({
  page,
  server,
}, { outputDir }) => {
  test.slow();
  cpSync("dist/site", outputDir, { recursive: true });
  for (const name of readdirSync(outputDir, { recursive: true })) {
    if (!/\.(html|css|m?js|json|svg|py)$/.test(name)) continue;
    const file = join(outputDir, name);
    writeFileSync(file, readFileSync(file, "utf8").replaceAll("\n", "\r\n"));
  }
  server.folders["/games/lock/"] = outputDir;
  server.headers = { vary: "*" };
  await firstVisit(page, `${server.site}tutorial.html?language=python#search`);
  const step = page.locator("#search");

  // What arrives in place of Python's own files is not kept.
  for (const [body, verdict] of [
    ["<title>Sign in</title>", "Python could not be downloaded"],
    ["x".repeat(50_000), "Python could not start"],
  ]) {
    server.intercept = (path, response) => path.endsWith("/pyodide.mjs") && response.end(body);
    await expect(await check(step, listing("search.py"))).toContainText(verdict, {
      timeout: 30_000,
    });
  }
  server.intercept = () => false;
  await expect(await check(step)).toContainText("Correct", { timeout: 60_000 });
  await takeDown(server, page);
  await page.reload();
  await expect(await check(step)).toContainText("Correct");
});

test("a file that the host will not serve costs only that file", async ({ page, server }) => {
  const asked = [];
  server.intercept = (path, response) => {
    asked.push(path.split("/").at(-1));
    return path.endsWith(".cpp") && response.writeHead(403).end();
  };
  await firstVisit(page, server.site);
  asked.length = 0;
  await page.goto(server.site);
  await expect.poll(() => asked).toContain("lock.cpp");
  expect(asked).not.toContain("tutorial.js");
  await takeDown(server, page);
  expect(await visit(page, server.site)).toEqual(["A"]);
});

test("where each upload gets a new folder, the old copy goes, and links name the game's own page", async ({
  page,
  server,
}, { outputDir }) => {
  for (const name of "12") {
    server.folders[`/${name}/`] = makeRelease(
      join(outputDir, name),
      name,
      "https://example.com/lock",
    );
    await firstVisit(page, `${server.origin}/${name}/`);
  }
  await expect
    .poll(() => page.evaluate(() => caches.keys()))
    .toEqual([`open-the-lock ${server.origin}/2/`]);
  await page.goto(`${server.origin}/2/?level=classic`);
  await win(page);
  await button(page, "Share").first().click();
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(
    /https:..example.com.lock\?level=classic&beat=2$/,
  );
});

test("a host may add to its pages, and may put a sign-in page or another site in their place", async ({
  page,
  server,
  releases,
}) => {
  const html = { "content-type": "text/html" };
  const index = readFileSync(join(releases.A, "index.html"), "utf8");
  server.intercept = (path, response) =>
    path.endsWith("index.html") && response.writeHead(200, html).end(`${index}<!-- served -->`);
  await firstVisit(page, server.site);

  server.intercept = (path, response) =>
    response.writeHead(path.endsWith("/") ? 200 : 404, html).end("<title>Another site</title>");
  await page.goto(`${server.site}?again`);
  await expect(page).toHaveTitle("Another site");
});

test("a developer's own server is waited for while it rebuilds, and its errors are shown", async ({
  page,
  server,
  releases,
}) => {
  const site = `${server.localOrigin}/games/lock/`;
  await firstVisit(page, site);
  // Longer than a visit would wait for a real host.
  const rebuilt = new Promise((resolve) => setTimeout(resolve, 3500, false));
  server.intercept = () => rebuilt;
  server.folders["/games/lock/"] = releases.B;
  expect(await visit(page, site)).toEqual(["B"]);

  server.intercept = (_, response) => response.writeHead(500).end("The build failed");
  await page.goto(`${site}?again`);
  await expect(page.locator("body")).toHaveText("The build failed");
});

test("two copies on one origin keep their own releases, even with one inside the other", async ({
  page,
  server,
  releases,
}) => {
  server.folders["/games/lock/beta/"] = releases.B;
  await firstVisit(page, server.site);
  await firstVisit(page, `${server.site}beta/`);
  server.folders["/games/lock/beta/"] = releases.C;
  await page.goto(`${server.site}beta/`);
  await untilKept(page, releases.C);
  await takeDown(server, page);
  expect(await visit(page, server.site)).toEqual(["A"]);
  expect(await visit(page, `${server.site}beta/`)).toEqual(["C"]);
});

test("an embedded page registers nothing, and file:// plays without a worker", async ({
  page,
  host,
  server,
}) => {
  await page.addInitScript(() => {
    window.registered = 0;
    if (navigator.serviceWorker) navigator.serviceWorker.register = async () => registered++;
  });
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  for (const [address, count] of [
    [server.site, 2],
    [`${server.site}?start=12&target=21&embed`, 0],
    [pathToFileURL(resolve("dist/site/index.html")).href, 0],
  ]) {
    await page.goto(address);
    await win(page);
    expect(await page.evaluate(() => registered), address).toBe(count);
  }
  expect(errors).toEqual([]);
  // Nor does the script register one on someone else's page.
  await host(html("<open-the-lock></open-the-lock>"));
  await win(page);
  expect(await page.evaluate(() => [!!navigator.serviceWorker, registered])).toEqual([true, 0]);
});

test("the manifest follows the sub-path, and each icon is the size that it claims", async ({
  page,
  server,
}) => {
  await page.goto(server.site);
  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({
    startUrl: server.site,
    scope: server.site,
    display: "kStandalone",
  });
  const touchIcon = await page.locator('link[rel="apple-touch-icon"]').getAttribute("href");
  const { icons } = JSON.parse(data);
  for (const { src, sizes } of [...icons, { src: touchIcon, sizes: "180x180" }]) {
    const png = readFileSync(join("dist/site", src));
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, src).toBe(sizes);
  }
  expect(icons.map(({ sizes, purpose }) => purpose ?? sizes)).toEqual([
    "192x192",
    "512x512",
    "maskable",
  ]);
});
