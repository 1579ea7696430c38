// dist/open-the-lock.js on other people's pages. Both elements face every test.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import {
  assign,
  button,
  expect,
  frames,
  heardTypes,
  html,
  part,
  play,
  recordEvents,
  SCRIPT,
  test,
} from "./support.js";

const STRICT = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'";

const WIDGETS = {
  "open-the-lock": {
    chinese: "提示",
    async use(scope) {
      await play(scope, "S1 U3");
      await expect(part(scope, "message")).toContainText("Opened in 2 moves");
    },
    expectUnused: (scope) => expect(part(scope, "moves")).toHaveText("Moves 0"),
  },
  "open-the-lock-search": {
    chinese: "下一层",
    async use(scope) {
      await button(scope, "Next layer").click();
      await expect(part(scope, "count").first()).toHaveText("12 codes discovered");
      await scope.getByRole("slider").press("End");
      await expect(scope.locator(".status").first()).toContainText("Found a route of 2 moves");
    },
    expectUnused: (scope) => expect(part(scope, "count").first()).toHaveText("1 code discovered"),
  },
};

function watchInstances(page) {
  return page.addInitScript(() => {
    window.instances = [];
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct: (Real, args) => instances[instances.push(new Real(...args)) - 1],
    });
  });
}

for (const [tag, widget] of Object.entries(WIDGETS)) {
  const markup = `<${tag} id="widget" start="1234" target="2144"></${tag}>`;

  async function expectStyledAndWorking(scope) {
    await expect(part(scope, "frame")).toHaveCSS("border-radius", "18px");
    await widget.use(scope);
  }

  test.describe(tag, () => {
    test("works from file://", async ({ page }) => {
      const file = test.info().outputPath("host.html");
      writeFileSync(
        file,
        html(markup, `<script src="${pathToFileURL("dist/open-the-lock.js")}"></script>`),
      );
      await page.goto(pathToFileURL(file).href);
      await expectStyledAndWorking(page);
    });

    test("works from another origin's sub-path, and neither requests nor stores anything", async ({
      page,
      host,
      site,
      context,
    }) => {
      const requests = [];
      page.on("request", (request) => requests.push(request.url()));
      await host(html(markup, `<script src="${site}open-the-lock.js"></script>`));
      await expectStyledAndWorking(page);
      expect(requests).toEqual([page.url(), `${site}open-the-lock.js`]);
      expect(await context.storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
      expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
    });

    test("works in a sandboxed iframe", async ({ page, host }) => {
      await host(
        html(
          `<iframe sandbox="allow-scripts" width="900" height="700" srcdoc='${html(markup)}'></iframe>`,
          "",
        ),
      );
      await expectStyledAndWorking(page.frameLocator("iframe"));
    });

    test("works under a strict CSP with Trusted Types, without a violation", async ({
      page,
      host,
    }) => {
      await page.addInitScript(() => {
        window.violations = [];
        addEventListener("securitypolicyviolation", (event) =>
          violations.push(event.violatedDirective),
        );
      });
      await host(html(markup), {
        "content-security-policy": `${STRICT}; require-trusted-types-for 'script'; trusted-types 'none'`,
      });
      await expectStyledAndWorking(page);
      expect(await page.evaluate(() => violations)).toEqual([]);
    });

    test("names the missing directive where wasm is forbidden, and shows its fallback", async ({
      page,
      host,
    }) => {
      await recordEvents(page);
      await host(html(`<${tag}>Plain words</${tag}>`), {
        "content-security-policy": "script-src 'self'",
      });
      await expect(page.getByRole("alert")).toContainText(
        "add 'wasm-unsafe-eval' to its script-src",
      );
      await expect(page.getByText("Plain words")).toBeVisible();
      expect(await page.evaluate(() => heard)).toMatchObject([
        ["lock-error", { code: "wasm-blocked" }],
      ]);
    });

    test("speaks Chinese on a GBK page, errors included, and follows a change of language", async ({
      page,
      host,
    }) => {
      const markup = html(`<${tag}></${tag}><${tag} start="12a4" target="2144"></${tag}>`);
      await host(markup.replace('lang="en"', 'lang="zh-CN"'), {
        "content-type": "text/html; charset=gbk",
      });
      expect(await page.evaluate(() => document.characterSet)).toBe("GBK");
      await expect(page.getByRole("alert")).toHaveText("起点“12a4”只能包含数字 1-9。");
      await expect(button(page, widget.chinese)).toBeVisible();
      await page.evaluate(() => document.documentElement.setAttribute("lang", "fr"));
      await widget.use(page.locator(tag).first());
    });

    for (const [name, source] of Object.entries({
      deferred: html(markup, SCRIPT.replace("src", "defer src")),
      "as a module": html(markup, SCRIPT.replace("src", 'type="module" src')),
      "included twice": html(markup + SCRIPT),
    })) {
      test(`works with the script ${name}`, async ({ page, host }) => {
        await watchInstances(page);
        await host(source);
        await expectStyledAndWorking(page);
        expect(
          await page.evaluate(() => [OpenTheLock.distance("12", "21"), instances.length]),
        ).toEqual([1, 1]);
      });
    }

    test("takes properties set before it was defined", async ({ page, host }) => {
      const early =
        "<script>widget.start = '2234'; widget.target = '2244'; widget.deadEnds = ['9999']</script>";
      await host(html(`<${tag} id="widget"></${tag}>${early}${SCRIPT}`, ""));
      await expect(page.locator(tag)).toHaveAttribute("dead-ends", '["9999"]');
      await page.locator(tag).evaluate(assign, { start: "1234", target: "2144" });
      await widget.use(page);
    });

    test("works when added later, moved, put back, or taken into another document", async ({
      page,
      host,
    }) => {
      await host(html('<iframe width="900" height="700"></iframe>'));
      await page.evaluate(async (tag) => {
        window.later = document.body.appendChild(document.createElement(tag));
        await later.ready;
        later.remove();
        await new Promise(requestAnimationFrame);
        document.body.prepend(later);
      }, tag);
      await expectStyledAndWorking(page);
      await page.evaluate(() =>
        document.querySelector("iframe").contentDocument.body.append(later),
      );
      await expect(part(page.frameLocator("iframe"), "frame")).toHaveCSS("border-radius", "18px");
    });

    test("going from four dials to five raises no passing error", async ({ page, host }) => {
      await recordEvents(page);
      await host(html(markup));
      await widget.use(page);
      await page.evaluate(() => {
        heard.length = 0;
        widget.setAttribute("start", "01234");
        widget.setAttribute("target", "21445");
        widget.setAttribute("digits", "0-9");
        return widget.ready;
      });
      await widget.expectUnused(page);
      expect(await heardTypes(page)).toEqual([]);
    });

    test("a bad attribute shows as text, fires lock-error, and can be mended", async ({
      page,
      host,
    }) => {
      await recordEvents(page);
      await host(html(markup));
      for (const [name, bad, good, words] of [
        ["start", "<b>1</b>", "1234", '"<b>1</b>" may only hold'],
        ["target", null, "2144", "Target is empty"],
        ["swaps", "maybe", null, "on or off"],
        ["digits", "0-8", null, "1-9 or 0-9"],
        ["deadEnds", "1111,22", null, 'Dead end "22"'],
        ["theme", "blue", null, "light or dark"],
      ]) {
        await page.locator(tag).evaluate(assign, { [name]: bad });
        await expect(page.getByRole("alert")).toContainText(words);
        await page.locator(tag).evaluate(assign, { [name]: good });
        await expect(page.getByRole("alert")).toHaveCount(0);
      }
      expect(await heardTypes(page)).toEqual(Array(6).fill("lock-error"));
      await widget.use(page);
    });

    test("takes no focus, scrolls nothing, submits no form and leaks no arrow keys", async ({
      page,
      host,
    }) => {
      await host(html(`<form><input autofocus><div style="height:2000px"></div>${markup}</form>`));
      await page.evaluate(async () => {
        window.leaks = [];
        for (const type of ["submit", "keydown"]) addEventListener(type, () => leaks.push(type));
        await widget.ready;
        widget.hint?.();
        widget.play?.("U1");
        widget.restart?.();
      });
      await expect(page.locator("input[autofocus]")).toBeFocused();
      expect(await page.evaluate(() => scrollY)).toBe(0);
      await widget.use(page);
      for (const control of await page.locator("[tabindex='0'], [part=button]:visible").all())
        await control.press("ArrowLeft");
      expect(await page.evaluate(() => leaks)).toEqual([]);
    });

    test("looks the same under hostile CSS, and styles nothing outside itself", async ({
      page,
      host,
    }) => {
      const hostile = `<style>html { font-size: 62.5%; direction: rtl } * { font: italic 40px/3 serif; color: red;
        letter-spacing: 9px; text-transform: uppercase; text-align: right; white-space: pre; box-sizing: border-box }
        button, p, div { all: unset }</style>`;
      const pictures = [];
      for (const css of ["", hostile]) {
        await host(
          html(
            `<section style="position:absolute;top:0;left:0;width:400px">${markup}</section>`,
            SCRIPT + css,
          ),
        );
        await page.evaluate(() => widget.ready);
        await frames(page);
        pictures.push(await page.locator(tag).screenshot());
      }
      expect(pictures[0].equals(pictures[1])).toBe(true);
      expect(
        await page.evaluate(() => [
          document.styleSheets.length,
          document.adoptedStyleSheets.length,
        ]),
      ).toEqual([1, 0]);
    });

    for (const attributes of [
      "",
      'start="123456" target="654321" dead-ends="111111 222222"',
      'start="123" target="900" digits="0-9" swaps="off"',
    ]) {
      test(`fits 280 px and keeps its size as the engine loads: ${attributes}`, async ({
        page,
        host,
      }) => {
        await page.addInitScript(() => {
          const { compile } = WebAssembly;
          const gate = new Promise((resolve) => Object.assign(window, { letLoad: resolve }));
          WebAssembly.compile = (bytes) => gate.then(() => compile(bytes));
        });
        await host(
          html(
            `<div style="width:280px;display:flex"><${tag} id="widget" ${attributes}></${tag}></div>`,
          ),
        );
        const before = await page.locator(tag).boundingBox();
        await page.evaluate(() => letLoad() ?? widget.ready);
        await frames(page);
        expect(await page.locator(tag).boundingBox()).toEqual(before);
        expect(await page.evaluate(() => [widget.offsetWidth, widget.scrollWidth])).toEqual([
          280, 280,
        ]);
        for (const control of await page.getByRole("button").all()) {
          const { width, height } = await control.boundingBox();
          expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
        }
      });
    }

    test("fifty share one wasm instance and work independently", async ({ page, host }) => {
      await watchInstances(page);
      await host(html(`<${tag}></${tag}>`.repeat(50)));
      await widget.use(page.locator(tag).nth(48));
      await widget.expectUnused(page.locator(tag).nth(49));
      expect(await page.evaluate(() => instances.length)).toBe(1);
    });

    test("a thousand cycles of adding and removing leave wasm memory flat", async ({
      page,
      host,
    }) => {
      await watchInstances(page);
      await host(html(""));
      const sizes = await page.evaluate(async (tag) => {
        // Holding every element shows that memory comes back without the garbage collector's help.
        window.held = [];
        const sizes = [];
        for (let cycle = 1; cycle <= 1000; cycle++) {
          const element = Object.assign(document.createElement(tag), { deadEnds: ["9999"] });
          held.push(document.body.appendChild(element));
          await element.ready;
          element.remove();
          const memory = Object.values(instances[0].exports).find(
            (value) => value instanceof WebAssembly.Memory,
          );
          if (cycle === 10 || cycle === 1000) sizes.push(memory.buffer.byteLength);
        }
        return sizes;
      }, tag);
      expect(sizes[1]).toBe(sizes[0]);
    });

    test.describe("without JavaScript", () => {
      test.use({ javaScriptEnabled: false });

      test("its children are the fallback", async ({ page, host }) => {
        await host(html(`<${tag}><p>Plain words</p></${tag}>`));
        await expect(page.getByText("Plain words")).toBeVisible();
      });
    });
  });
}
