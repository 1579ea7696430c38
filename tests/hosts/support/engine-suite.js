// What differs between browser engines: input, canvas, adopted stylesheets and CSP errors.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { serve } from "../../../scripts/lib/serve.js";
import { clickControl, expectPage, playGame, saveScreenshot } from "./play.js";
import { copySite, eventually } from "./project.js";

/** Runs in the page. */
function readSearches() {
  const { shadowRoot } = document.querySelector("open-the-lock-search");
  return [...shadowRoot.querySelectorAll("[part=search]")].map((panel) => {
    const canvas = panel.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return {
      count: panel.querySelector("[part=count]").textContent,
      text: panel.textContent,
      colours: new Set(new Uint32Array(data.buffer)).size,
      picture: canvas.toDataURL(),
    };
  });
}

export function describeEngine(name, launch) {
  describe(name, () => {
    let server;
    let browser;
    const expectNoFaults = async () =>
      assert.deepEqual(await browser.evaluate(() => window.faults), []);
    const screenshot = (what) => saveScreenshot(browser, `${name.toLowerCase()}-${what}`);

    before(async () => {
      server = await serve(copySite("plain", "."), 0);
      browser = await launch();
    });
    after(async () => {
      server?.close();
      await browser?.close();
    });

    test("a game plays to the end", async () => {
      await browser.open(server.url);
      await playGame(browser);
      await expectNoFaults();
    });

    test("the search view paints, steps and plays to the route", async () => {
      await browser.open(`${server.url}search.html`);
      const expectSearches = (check) =>
        eventually(async () => {
          const searches = await browser.evaluate(readSearches);
          assert.equal(searches.length, 2);
          searches.forEach(check);
          return searches;
        }, 60);
      const first = await expectSearches(({ colours }) => assert.ok(colours > 2, "a blank map"));

      await clickControl(browser, "Next code");
      await expectSearches(({ count, picture }, index) => {
        // The start and its 11 neighbours; the second search also holds the target.
        assert.equal(count, `${12 + index} codes discovered`);
        assert.ok(picture !== first[index].picture, "the map did not change");
      });

      await clickControl(browser, "Play");
      await expectSearches(({ text }) => assert.match(text, /Found a route of 3 moves/));
      await screenshot("search");
      await expectNoFaults();
    });

    test("under a strict policy the lock is styled, plays and violates nothing", async () => {
      await browser.open(`${server.url}strict.html`);
      await playGame(browser);
      const style = () => {
        const lock = document.querySelector("open-the-lock");
        const dial = getComputedStyle(lock.shadowRoot.querySelector("[part=dial]"));
        return [lock.offsetWidth, dial.backgroundColor];
      };
      await expectPage(browser, style, [440, "rgb(251, 246, 234)"]);
      await screenshot("strict");
      await expectNoFaults();
    });

    test("a policy that forbids WebAssembly is explained, with the keyword to add", async () => {
      await browser.open(`${server.url}no-wasm.html`);
      const alert = () => {
        const { shadowRoot } = document.querySelector("open-the-lock");
        const { offsetHeight, textContent } = shadowRoot.querySelector("[role=alert]");
        return offsetHeight ? textContent : "hidden";
      };
      // The fallback message quotes the browser's own error, which may hold the keyword too.
      await eventually(async () =>
        assert.match(await browser.evaluate(alert), /add 'wasm-unsafe-eval' to its script-src/),
      );
      await screenshot("no-wasm");
    });
  });
}
