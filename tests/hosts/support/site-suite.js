// What the suites for Chromium share.

import assert from "node:assert/strict";
import { after, afterEach, before, describe, test } from "node:test";
import { launchChromium } from "./browsers.js";
import { expectBothThemes, expectRoomReserved, expectSearch } from "./looks.js";
import { playGame } from "./play.js";

/**
 * A suite with a browser and the server that `start` gives. `define` gets an object that holds
 * `browser` and `url` once its tests run. An uncaught error, or a request to another host, fails one.
 */
export function describeSite(name, start, define) {
  describe(name, () => {
    const site = {};
    let server;
    before(async () => {
      server = await start();
      Object.assign(site, { url: server.url, browser: await launchChromium() });
    });
    afterEach(() => assert.deepEqual(site.browser.faults.splice(0), []));
    after(async () => {
      await site.browser?.close();
      await server?.close();
    });
    define(site);
  });
}

/**
 * The tests for a documentation site that changes page without loading one. Its first page links
 * to the widgets' at `path`. `container` holds a page's text, and `darkSwitch` is its dark switch.
 */
export function testDocsSite(site, name, { path, container, darkSwitch }) {
  /** Links are ordinary ones until the site's own script has all that it needs. */
  async function open(page) {
    await site.browser.open(site.url + page);
    await site.browser.page.waitForNetworkIdle();
  }

  test("a game plays after following a link, and again after going back and forward", async () => {
    const { browser } = site;
    await open("");
    await browser.evaluate(() => {
      window.isFirstLoad = true;
    });
    await browser.page.click(`${container} p a`);
    await playGame(browser);
    await expectSearch(browser);

    await browser.evaluate(() => history.back());
    await browser.page.waitForSelector("open-the-lock", { hidden: true });
    await browser.evaluate(() => history.forward());
    await playGame(browser);
    assert.ok(await browser.evaluate(() => window.isFirstLoad), "the page was loaded afresh");
  });

  test("a game plays to the end, and the widgets fit and follow the dark switch", async () => {
    await open(path);
    await playGame(site.browser);
    const darken = () => site.browser.page.click(darkSwitch);
    await expectBothThemes(site.browser, name, { container, darken });
  });

  test("the stylesheet reserves the widgets' room", () =>
    expectRoomReserved(site.browser, site.url + path));

  return open;
}
