// Snippets from a workbench at a public address, pasted into a page of another site.

import { readFileSync } from "node:fs";
import config from "../../playwright.config.js";
import { staticHost } from "./static-host.js";
import { test as base, button, expect, html, part, play, stateOf } from "./support.js";
import { check, codeIn, writeCode } from "./tutorial-support.js";

const PYTHON_ANSWER = readFileSync("www/elements/exercise/listings/search.py", "utf8");

const test = base.extend({
  /** One loopback server, under two made-up names: the published site, and an author's blog. */
  web: async ({ page }, use) => {
    const server = await staticHost();
    const { port } = new URL(server.origin);
    server.folders["/lock/"] = "dist/site";
    let post = "";
    server.intercept = (path, response) =>
      path === "/post" && response.writeHead(200, { "content-type": "text/html" }).end(post);
    await use({
      server,
      site: `http://locks.test:${port}/lock/`,
      publish(body) {
        post = html(body, "");
        return page.goto(`http://blog.test:${port}/post`);
      },
    });
    server.close();
  },
});

const { launchOptions } = config.use;
const args = [...launchOptions.args, "--host-resolver-rules=MAP *.test 127.0.0.1"];
test.use({ launchOptions: { ...launchOptions, args } });

async function snippetsOf(page, address) {
  await page.goto(address);
  await expect(button(page, "Copy script snippet")).toBeEnabled();
  return {
    script: await page.locator("#script-snippet").inputValue(),
    iframe: await page.locator("#iframe-snippet").inputValue(),
  };
}

test("a lock and a search work by script and by iframe, with no file of the author's", async ({
  page,
  web,
}) => {
  const search = await snippetsOf(page, `${web.site}embed.html?embed=search&step=end`);
  const lock = await snippetsOf(page, `${web.site}embed.html`);
  expect(lock.script).toContain(`src="${web.site}open-the-lock-play.js"`);
  await expect(page.locator(".warning").filter({ visible: true })).toHaveCount(0);
  await page.getByLabel("From my site").check();
  await page.reload();
  await expect(page.locator("#script-snippet")).toHaveValue(/src="open-the-lock-play.js"/);

  await web.publish(lock.script + search.script + lock.iframe + search.iframe);
  const frame = (index) => page.locator("iframe").nth(index).contentFrame();
  for (const scope of [page, frame(0)]) {
    await play(scope, "S1 U3");
    expect(await stateOf(scope)).toMatchObject({ solved: true });
  }
  for (const scope of [page, frame(1)]) {
    const element = scope.locator("open-the-lock-search");
    await expect(element).toHaveJSProperty("state.searches.length", 1);
    await expect(element).toHaveJSProperty("state.searches.0.route.2", "2144");
  }
});

test("an exercise by script loads Python from the site, if its host shares it", async ({
  page,
  web,
}) => {
  const address = `${web.site}embed.html?embed=exercise&language=python`;
  web.server.headers = { "cache-control": "no-store" };
  await page.goto(address);
  await expect(page.locator("#script-warning")).toContainText("Access-Control-Allow-Origin");

  web.server.headers = { "access-control-allow-origin": "*" };
  const asked = page.waitForResponse((reply) => reply.request().method() === "HEAD");
  const { script } = await snippetsOf(page, address);
  await asked;
  await expect(page.locator("#script-warning")).toBeHidden();
  await web.publish(script);
  await expect(await check(page.locator("open-the-lock-exercise"), PYTHON_ANSWER)).toContainText(
    "Correct",
  );
});

test("framed exercises run Python, download, and each keep their own draft", async ({
  page,
  web,
}) => {
  const address = `${web.site}embed.html?embed=exercise&language=python`;
  const first = await snippetsOf(page, address);
  const second = await snippetsOf(page, address);
  const byHand = (query) =>
    `<iframe height="700" src="${web.site}?embed=exercise&language=python&${query}"></iframe>`;
  await web.publish(
    first.iframe.replace("?embed", "?python-url=nowhere&amp;embed") +
      second.iframe +
      byHand("") +
      byHand("answer=off") +
      byHand("digits=0-9"),
  );
  const exercise = (index) =>
    page.locator("body > iframe").nth(index).contentFrame().locator("open-the-lock-exercise");
  await expect(part(exercise(4), "error")).toContainText("digits");

  const frame = await page.locator("body > iframe").first().boundingBox();
  await expect(part(exercise(0), "frame")).toHaveCSS("height", `${frame.height}px`);

  await expect(await check(exercise(0), PYTHON_ANSWER)).toContainText("Correct");
  const download = page.waitForEvent("download");
  await exercise(0)
    .getByRole("button", { name: /Download/ })
    .first()
    .click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain("def fewest_moves");

  // The browser does not draw another site's frame until it is on screen.
  const goTo = (index) => page.locator("body > iframe").nth(index).scrollIntoViewIfNeeded();
  for (const index of [0, 1, 2, 3]) {
    await goTo(index);
    await writeCode(exercise(index), `# draft ${index}`);
  }
  await page.reload();
  for (const index of [0, 1, 2, 3]) {
    await goTo(index);
    await expect.poll(() => codeIn(exercise(index))).toBe(`# draft ${index}`);
  }
});
