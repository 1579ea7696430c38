// dist/open-the-lock.js on other people's pages. Both elements face every test.

import { readFileSync, writeFileSync } from "node:fs";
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
const TAGS = Object.keys(WIDGETS);

/** One of each element. A script finds them as `widgets.children`. */
function both(attributes = 'start="1234" target="2144"', children = "") {
  const tags = TAGS.map((tag) => `<${tag} ${attributes}>${children}</${tag}>`);
  return `<div id="widgets">${tags.join("")}</div>`;
}

async function forBoth(scope, check) {
  for (const tag of TAGS) await check(scope.locator(tag).first(), WIDGETS[tag]);
}

function expectStyledAndWorking(scope) {
  return forBoth(scope, async (element, { use }) => {
    await expect(part(element, "frame")).toHaveCSS("border-radius", "18px");
    await use(element);
  });
}

const bothReady = (page) =>
  page.evaluate(() => Promise.all([...widgets.children].map(({ ready }) => ready)));

function watchInstances(page) {
  return page.addInitScript(() => {
    window.instances = [];
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct: (Real, args) => instances[instances.push(new Real(...args)) - 1],
    });
  });
}

// Nothing here is about motion, and a click waits for its target to stand still.
test.use({ reducedMotion: "reduce" });

test("they work from file://", async ({ page }) => {
  const file = test.info().outputPath("host.html");
  const script = `<script src="${pathToFileURL("dist/open-the-lock.js")}"></script>`;
  writeFileSync(file, html(both(), script));
  await page.goto(pathToFileURL(file).href);
  await expectStyledAndWorking(page);
});

test("they work from another origin's sub-path, and neither request nor store anything", async ({
  page,
  host,
  site,
  context,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await host(html(both(), `<script src="${site}open-the-lock.js"></script>`));
  await expectStyledAndWorking(page);
  expect(requests).toEqual([page.url(), `${site}open-the-lock.js`]);
  expect(await context.storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});

test("they work in a sandboxed iframe", async ({ page, host }) => {
  const frame = `<iframe sandbox="allow-scripts" width="900" height="700" srcdoc='${html(both())}'>`;
  await host(html(`${frame}</iframe>`, ""));
  await expectStyledAndWorking(page.frameLocator("iframe"));
});

test("they work under a strict CSP with Trusted Types, without a violation", async ({
  page,
  host,
}) => {
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) =>
      violations.push(event.violatedDirective),
    );
  });
  await host(html(both()), {
    "content-security-policy": `${STRICT}; require-trusted-types-for 'script'; trusted-types 'none'`,
  });
  await expectStyledAndWorking(page);
  expect(await page.evaluate(() => violations)).toEqual([]);
});

test("they name the missing directive where wasm is forbidden, and show their fallback", async ({
  page,
  host,
}) => {
  await recordEvents(page);
  await host(html(both("", "Plain words")), { "content-security-policy": "script-src 'self'" });
  await forBoth(page, async (element) => {
    await expect(element.getByRole("alert")).toContainText("'wasm-unsafe-eval' to its script-src");
    await expect(element.locator("slot:not([name])")).toHaveCount(1);
  });
  const blocked = ["lock-error", { code: "wasm-blocked" }];
  expect(await page.evaluate(() => heard)).toMatchObject([blocked, blocked]);
  expect(await page.locator("body").innerText()).toMatch(/Plain words\s+Plain words/);
});

test("they speak Chinese on a GBK page, errors included, and follow a change of language", async ({
  page,
  host,
}) => {
  const markup = html(both() + both('start="12a4" target="2144"'));
  await host(markup.replace('lang="en"', 'lang="zh-CN"'), {
    "content-type": "text/html; charset=gbk",
  });
  expect(await page.evaluate(() => document.characterSet)).toBe("GBK");
  await expect(page.getByRole("alert")).toHaveText(Array(2).fill("起点“12a4”只能包含数字 1-9。"));
  await forBoth(page, (element, { chinese }) => expect(button(element, chinese)).toBeVisible());
  await page.evaluate(() => document.documentElement.setAttribute("lang", "fr"));
  await expectStyledAndWorking(page);
});

for (const [name, source] of Object.entries({
  deferred: () => html(both(), SCRIPT.replace("src", "defer src")),
  "as a module": () => html(both(), SCRIPT.replace("src", 'type="module" src')),
  "included, then inlined": () =>
    html(`${both()}<script>${readFileSync("dist/open-the-lock.js")}</script>`),
})) {
  test(`they work with the script ${name}`, async ({ page, host }) => {
    await watchInstances(page);
    await host(source());
    await expectStyledAndWorking(page);
    const found = await page.evaluate(() => [OpenTheLock.distance("12", "21"), instances.length]);
    expect(found).toEqual([1, 1]);
  });
}

test("the exercise works with its script inlined", async ({ page, host }) => {
  const script = `<script>${readFileSync("dist/open-the-lock-exercise.js")}</script>`;
  await host(html(`${script}<open-the-lock-exercise task="search"></open-the-lock-exercise>`, ""));
  const check = (exercise, code) => Object.assign(exercise, { code }).check();
  const answer = readFileSync("www/elements/exercise/listings/search.js", "utf8");
  const exercise = page.locator("open-the-lock-exercise");
  expect(await exercise.evaluate(check, answer)).toMatchObject({ passed: true });
});

test("they take properties set before they were defined", async ({ page, host }) => {
  const early = `<script>for (const widget of widgets.children)
    Object.assign(widget, { start: "2234", target: "2244", deadEnds: ["9999"] })</script>`;
  await host(html(both("") + early + SCRIPT, ""));
  await forBoth(page, async (element, { use }) => {
    await expect(element).toHaveAttribute("dead-ends", '["9999"]');
    await element.evaluate(assign, { start: "1234", target: "2144" });
    await use(element);
  });
});

test("they work when added later, moved, put back, or taken into another document", async ({
  page,
  host,
}) => {
  await host(html('<iframe width="900" height="700"></iframe>'));
  await page.evaluate(async (tags) => {
    window.later = tags.map((tag) => document.body.appendChild(document.createElement(tag)));
    await Promise.all(later.map(({ ready }) => ready));
    for (const element of later) element.remove();
    await new Promise(requestAnimationFrame);
    document.body.prepend(...later);
  }, TAGS);
  await expectStyledAndWorking(page);
  await page.evaluate(() => document.querySelector("iframe").contentDocument.body.append(...later));
  await forBoth(page.frameLocator("iframe"), (element) =>
    expect(part(element, "frame")).toHaveCSS("border-radius", "18px"),
  );
});

test("a bad attribute shows as text and fires lock-error, but a short-lived one does not", async ({
  page,
  host,
}) => {
  await recordEvents(page);
  await host(html(both()));
  const assignBoth = (properties) =>
    page.evaluate((properties) => {
      for (const widget of widgets.children) Object.assign(widget, properties);
    }, properties);
  const faults = [
    ["start", "<b>1</b>", "1234", '"<b>1</b>" may only hold'],
    ["target", null, "2144", "Target is empty"],
    ["swaps", "maybe", null, "on or off"],
    ["digits", "0-8", null, "1-9 or 0-9"],
    ["deadEnds", "1111,22", null, 'Dead end "22"'],
    ["pins", "5", null, /pin.*5/i],
    ["gears", "1-3", null, /gear.*1-3/i],
    ["theme", "blue", null, "light or dark"],
  ];
  for (const [name, bad, good, words] of faults) {
    await assignBoth({ [name]: bad });
    await expect(page.getByRole("alert")).toContainText([words, words]);
    await assignBoth({ [name]: good });
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
  await expectStyledAndWorking(page);

  await assignBoth({ start: "01234", target: "21445", digits: "0-9" });
  await forBoth(page, (element, { expectUnused }) => expectUnused(element));
  const errors = (await heardTypes(page)).filter((type) => type === "lock-error");
  expect(errors).toHaveLength(2 * faults.length);
});

test("they take no focus, scroll nothing, submit no form and leak no arrow keys", async ({
  page,
  host,
}) => {
  await host(html(`<form><input autofocus><div style="height:2000px"></div>${both()}</form>`));
  await bothReady(page);
  await page.evaluate(() => {
    window.leaks = [];
    for (const type of ["submit", "keydown"]) addEventListener(type, () => leaks.push(type));
    const [lock, search] = widgets.children;
    lock.hint();
    lock.play("U1");
    lock.restart();
    search.step = 1;
    search.step = 0;
  });
  await expect(page.locator("input[autofocus]")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await expectStyledAndWorking(page);
  for (const control of await page
    .locator("[tabindex='0']:visible, [part~=button]:visible")
    .all()) {
    await control.press("ArrowLeft");
  }
  expect(await page.evaluate(() => leaks)).toEqual([]);
});

test("they look the same under hostile CSS, and style nothing outside themselves", async ({
  page,
  host,
}) => {
  const hostile = `<style>html { font-size: 62.5%; direction: rtl } * { font: italic 40px/3 serif; color: red;
    letter-spacing: 9px; text-transform: uppercase; text-align: right; white-space: pre; box-sizing: border-box }
    button, p, i { all: unset }</style>`;
  const body = `<section style="position:absolute;top:0;left:0;width:400px">${both()}</section>`;
  const pictures = [];
  for (const css of ["", hostile]) {
    await host(html(body, SCRIPT + css));
    await bothReady(page);
    await frames(page);
    pictures.push(await page.locator("section").first().screenshot());
  }
  expect(pictures[0].equals(pictures[1])).toBe(true);
  const sheets = () => [document.styleSheets.length, document.adoptedStyleSheets.length];
  expect(await page.evaluate(sheets)).toEqual([1, 0]);
});

test("they fit 280 px, and hold their exact place until they are built", async ({ page, host }) => {
  const rows = [
    "",
    'start="123456" target="654321" dead-ends="111111 222222"',
    'start="123" target="900" digits="0-9" swaps="off"',
  ].flatMap((attributes) =>
    TAGS.map(
      (tag) => `<div style="width:280px;display:flex"><${tag} ${attributes}></${tag}></div>`,
    ),
  );
  await host(html(`<main style="padding-top:3000px">${rows.join("")}</main>`));
  const sizes = await page.locator(TAGS.join()).evaluateAll(async (elements) => {
    const measure = () => elements.map((each) => [each.scrollWidth, each.offsetHeight]);
    const before = measure();
    await Promise.all(elements.map(({ ready }) => ready));
    const controls = elements.flatMap((each) => [...each.shadowRoot.querySelectorAll("button")]);
    const sides = controls.flatMap((each) => [each.offsetWidth, each.offsetHeight]);
    return { before, after: measure(), leastSide: Math.min(...sides.filter(Boolean)) };
  });
  expect(sizes.after).toEqual(sizes.before);
  expect(sizes.after.map(([width]) => width)).toEqual(rows.map(() => 280));
  expect(sizes.leastSide).toBe(44);
});

test("fifty share one wasm instance and work independently", async ({ page, host }) => {
  await watchInstances(page);
  await host(html(both().repeat(25)));
  for (const [tag, { use, expectUnused }] of Object.entries(WIDGETS)) {
    await page.locator(tag).nth(23).scrollIntoViewIfNeeded();
    await use(page.locator(tag).nth(23));
    await page.locator(tag).nth(24).scrollIntoViewIfNeeded();
    await expectUnused(page.locator(tag).nth(24));
  }
  expect(await page.evaluate(() => instances.length)).toBe(1);
});

test("a thousand cycles of adding and removing leave wasm memory flat", async ({ page, host }) => {
  await watchInstances(page);
  await host(html(""));
  const sizes = await page.evaluate(async (tags) => {
    // Holding every element shows that memory comes back without the garbage collector's help.
    window.held = [];
    const sizes = [];
    for (let cycle = 1; cycle <= 1000; cycle++) {
      const element = document.createElement(tags[cycle % 2]);
      element.deadEnds = ["9999"];
      held.push(document.body.appendChild(element));
      await element.ready;
      element.remove();
      const exports = Object.values(instances[0].exports);
      const memory = exports.find((value) => value instanceof WebAssembly.Memory);
      if (cycle === 10 || cycle === 1000) sizes.push(memory.buffer.byteLength);
    }
    return sizes;
  }, TAGS);
  expect(sizes[1]).toBe(sizes[0]);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("their children are the fallback", async ({ page, host }) => {
    await host(html(both("", "<p>Plain words</p>")));
    await forBoth(page, (element) => expect(element.getByText("Plain words")).toBeVisible());
  });
});

test("the two module entries share one engine in a browser", async ({ page, site }) => {
  await page.goto(`${site}missing`);
  const answer = await page.evaluate(async () => {
    const [{ distance }] = await Promise.all([import("/index.js"), import("/element.js")]);
    await document.body.appendChild(document.createElement("open-the-lock")).ready;
    return distance("1111", "9999");
  });
  expect(answer).toBe(4);
});
