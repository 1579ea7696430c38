// What differs between browser engines: input, colours, canvas, adopted stylesheets and CSP errors.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { serve } from "../../../scripts/lib/serve.js";
import { root } from "../../../scripts/lib/shell.js";
import { expectAtHome } from "./looks.js";
import {
  clickControl,
  clickMoves,
  expectCode,
  expectPage,
  playGame,
  saveScreenshot,
} from "./play.js";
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
    let game;
    let browser;
    const expectNoFaults = async () =>
      assert.deepEqual(await browser.evaluate(() => window.faults), []);
    const screenshot = (what) => saveScreenshot(browser, `${name.toLowerCase()}-${what}`);

    before(async () => {
      server = await serve(copySite("plain", "."), 0);
      game = await serve(join(root, "dist", "site"), 0);
      browser = await launch();
    });
    after(async () => {
      server?.close();
      game?.close();
      await browser?.close();
    });

    test("a game plays to the end", async () => {
      await browser.open(server.url);
      await playGame(browser);
      await expectNoFaults();
    });

    test("the lock follows the page's theme, however that is set", async () => {
      await browser.open(server.url);
      for (const [css, theme] of [
        ["color-scheme: dark", "dark"],
        ["", "light"],
        ["background: oklch(0.2 0.02 260)", "dark"],
        ["color-scheme: dark; background: #fdf6e3; color: #222", "light"],
        ["--lock-background: #1b1b1f", "dark"],
      ]) {
        await browser.evaluate((text) => document.documentElement.setAttribute("style", text), css);
        await expectAtHome(browser, "open-the-lock", { theme, container: "body" });
      }
      await screenshot("dark");
    });

    test("the game page plays a game and the daily, and keeps both over a reload", async () => {
      const state = () => document.querySelector("open-the-lock").state;
      await browser.open(`${game.url}?start=5289&target=2571`);
      await playGame(browser);

      await browser.open(`${game.url}?daily`);
      const { code, target } = await eventually(async () => {
        const daily = await browser.evaluate(state);
        assert.ok(daily?.optimal > 2 && daily.target !== "2144");
        return daily;
      });
      const route = await browser.evaluate(
        (...ends) => OpenTheLock.solve(...ends).moves,
        code,
        target,
      );
      await clickMoves(browser, route.slice(0, 2));
      const underWay = await browser.evaluate(state);
      await browser.reload();
      await expectPage(browser, state, underWay);
      await clickMoves(browser, route.slice(2));
      await browser.reload();
      await expectCode(browser, target);
      const shared = () => {
        document.getElementById("share").click();
        return document.getElementById("sharing-box").value;
      };
      await eventually(async () => assert.match(await browser.evaluate(shared), /Open the Lock/));
      await screenshot("daily");

      await browser.open(`${game.url}?start=5289&target=2571`);
      await expectCode(browser, "2571");
    });

    for (const [language, file, endless] of [
      ["javascript", "search.js", ["queue.shift()", "queue[0]"]],
      ["python", "search.py", ["queue.popleft()", "queue[0]"]],
    ]) {
      test(`the tutorial runs a reader's ${language}, and stops an endless loop`, async () => {
        const answer = readFileSync(`www/elements/exercise/listings/${file}`, "utf8");
        const begin = (code) => {
          window.result = null;
          const exercise = Object.assign(document.querySelector("[task=search]"), { code });
          exercise.check().then(({ passed, mistake }) => {
            window.result = {
              passed,
              mistake,
              words: exercise.shadowRoot.querySelector(".verdict").textContent,
            };
          });
        };
        await browser.open(`${game.url}tutorial.html?language=${language}#search`);
        for (const [source, expected] of [
          [answer.replace(...endless), [false, "endless"]],
          [answer, [true, null]],
        ]) {
          await eventually(() => browser.evaluate(begin, source));
          await eventually(async () => assert.ok(await browser.evaluate(() => window.result)), 200);
          const { passed, mistake, words } = await browser.evaluate(() => window.result);
          assert.deepEqual([passed, mistake], expected, words);
        }
      });
    }

    test("the workbench paints a route as a PNG, with its failing step in red", async () => {
      await browser.open(`${game.url}embed.html?attempt=2134+2244`);
      const download = () => {
        HTMLAnchorElement.prototype.click = async function () {
          const image = await createImageBitmap(await (await fetch(this.href)).blob());
          const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
          pen.drawImage(image, 0, 0);
          const { buffer } = pen.getImageData(0, 0, image.width, image.height).data;
          window.hasRed = new Uint32Array(buffer).includes(0xff1e26b3);
        };
        const button = document.getElementById("download-png");
        if (!document.getElementById("iframe-snippet").value) throw new Error("it is not ready");
        button.click();
      };
      await eventually(() => browser.evaluate(download));
      await expectPage(browser, () => window.hasRed, true);
    });

    test("the iframe form still shows all of the lock once its solution opens", async () => {
      await browser.open(`${game.url}embed.html?start=5289&target=2571`);
      const paste = () => {
        const { value } = document.getElementById("iframe-snippet");
        if (!value) throw new Error("there is no snippet yet");
        document.body.innerHTML = `<div style="width:360px">${value}</div>`;
      };
      await eventually(() => browser.evaluate(paste));
      const findButton = () => {
        const lock = frames[0].document.querySelector("open-the-lock");
        const { shadowRoot } = lock;
        // Show solution appears with the first hint.
        lock.hint();
        const [inner, outer] = [
          [...shadowRoot.querySelectorAll("button")].find(
            (each) => each.textContent === "Show solution",
          ),
          frames[0].frameElement,
        ].map((each) => each.getBoundingClientRect());
        return [outer.x + inner.x + 20, outer.y + inner.y + 20].map(Math.round);
      };
      await browser.click(...(await eventually(() => browser.evaluate(findButton))));
      const fit = () => {
        const lock = frames[0].document.querySelector("open-the-lock");
        const isWhole = lock.getBoundingClientRect().bottom <= frames[0].innerHeight + 1;
        return { isOpen: lock.offsetHeight > 500, isWhole };
      };
      await expectPage(browser, fit, { isOpen: true, isWhole: true });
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
      await expectPage(browser, style, [840, "rgb(251, 246, 234)"]);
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
