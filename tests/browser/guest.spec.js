// How the elements get on with a page's scripts, its keys, its frameworks and its length.

import { readFileSync } from "node:fs";
import {
  assign,
  dial,
  EXERCISE_SCRIPT,
  expect,
  frames,
  heardTypes,
  html,
  lockOn,
  part,
  play,
  recordEvents,
  SCRIPT,
  stateOf,
  test,
} from "./support.js";

const LOCK = '<open-the-lock id="lock"></open-the-lock>';
const SEARCH = '<open-the-lock-search id="search"></open-the-lock-search>';
const GAP = '<div style="height: 4000px"></div>';

/** The ids of the elements that have been built, found without asking any of them. */
function built(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll("open-the-lock, open-the-lock-search")]
      .filter(({ shadowRoot }) => shadowRoot.querySelector("button"))
      .map(({ id }) => id)
      .join(" "),
  );
}

test("far below the fold, one is built only when it is neared, tabbed to or asked for", async ({
  page,
  host,
}) => {
  const far = ["tabbed", "neared", "awaited", "asked", "focused", "never"]
    .map((id) => `${GAP}<open-the-lock id="${id}"></open-the-lock>`)
    .join("");
  await recordEvents(page);
  await host(html(`${LOCK}<input>${far}${SEARCH}<open-the-lock start="12x4"></open-the-lock>`));
  await frames(page);
  expect(await built(page)).toBe("lock");
  expect(await heardTypes(page)).toEqual(["lock-error"]);

  await page.locator("body > input").press("Tab");
  await expect(dial(page.locator("#tabbed"), 1)).toBeFocused();
  await page.evaluate(() => scrollTo(0, neared.offsetTop - 1.5 * innerHeight));
  await expect.poll(() => built(page)).toBe("lock tabbed neared");
  await page.evaluate(() => awaited.ready);
  expect(await page.evaluate(() => asked.state.optimal)).toBe(2);
  await page.evaluate(() => focused.focus());
  await expect(dial(page.locator("#focused"), 1)).toBeFocused();
  expect(await built(page)).toBe("lock tabbed neared awaited asked focused");
  expect(await page.evaluate(() => never.offsetHeight - asked.offsetHeight)).toBe(0);
});

test("a script that follows a bad tag gets its error event, or can fix the tag before it fires", async ({
  page,
  host,
}) => {
  await host(
    html(`<open-the-lock id="bad" start="12x4" target="2144"></open-the-lock>
      <open-the-lock id="half" start="12"></open-the-lock>
      <script>
        heard = [];
        addEventListener("lock-error", ({ target }) => heard.push(target.id));
        half.target = "21";
      </script>`),
  );
  expect(await page.evaluate(() => bad.ready.then(() => heard))).toEqual(["bad"]);
});

test("Page Up and Page Down reach a slide deck, and Escape gives the keys back", async ({
  page,
  host,
}) => {
  await host(html(LOCK + SEARCH));
  await page.evaluate(() => {
    window.reached = [];
    addEventListener("keydown", ({ key }) => reached.push(key));
    return search.ready;
  });
  const slider = page.getByRole("slider");
  for (const control of [dial(page, 1), slider]) {
    await control.focus();
    for (const key of ["PageDown", "PageUp", "Escape", "ArrowRight"])
      await page.keyboard.press(key);
    expect(await page.evaluate(() => reached.splice(0))).toEqual([
      "PageDown",
      "PageUp",
      "ArrowRight",
    ]);
  }
  await expect(slider).toHaveValue("0");
  expect((await stateOf(page)).moves).toEqual([]);
});

test("a second Escape reaches a modal round the widget", async ({ page, host }) => {
  for (const [tag, control] of [
    [LOCK, dial(page, 1)],
    [SEARCH, page.getByRole("slider")],
  ]) {
    await host(
      html(`<div id="modal" onkeydown="this.hidden = event.key === 'Escape'">${tag}</div>`),
    );
    await control.click();
    await page.keyboard.press("Escape");
    await expect(page.locator("#modal")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(page.locator("#modal")).toBeHidden();
  }
});

test("they work on a page whose built-in methods Prototype has replaced", async ({
  page,
  host,
}) => {
  const prototype = readFileSync("node_modules/prototype-js-core/prototype.js", "utf8");
  await page.addInitScript(`window.prototypeSource = ${JSON.stringify(prototype)}`);
  const exercise = '<open-the-lock-exercise id="exercise"></open-the-lock-exercise>';
  const scripts = SCRIPT + EXERCISE_SCRIPT;
  await host(
    html(LOCK + SEARCH + exercise, `<script>(0, eval)(prototypeSource)</script>${scripts}`),
  );
  // Playwright's own helpers need those methods too, so the page works the controls itself.
  const shown = await page.evaluate(`(async () => {
    await lock.ready;
    lock.hint();
    for (const move of ["S1", "U3"]) lock.shadowRoot.querySelector("[value=" + move + "]").click();
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    search.step = "end";
    await search.ready;
    await exercise.check();
    const [one, two, three] = [lock, search, exercise].map((each) => each.shadowRoot);
    return Prototype.Version + one.textContent + two.textContent + three.querySelector(".call").textContent;
  })()`);
  expect(shown).toMatch(/^1\.7.*2 moves.*2134.*\("\d+"/s);
});

test("it reads props as frameworks write them, and holds a history until it is ready", async ({
  page,
  host,
}) => {
  const history = { actions: ["U1"], undone: 0, hintsUsed: 0 };
  const early = `<script>Object.assign(lock, ${JSON.stringify({ history, start: "11", target: "33" })})</script>`;
  await recordEvents(page);
  await host(
    html(
      `<open-the-lock id="lock" deadEnds="12,22" swaps="false"></open-the-lock>${early}${SCRIPT}`,
      "",
    ),
  );
  expect(await stateOf(page)).toMatchObject({ code: "21", moves: ["U1"] });
  expect(await page.evaluate(() => [lock.deadEnds, lock.swaps])).toEqual([["12", "22"], false]);

  // Preact removes a prop by setting it to "".
  await lockOn(page).evaluate(assign, { start: "", target: "", deadEnds: "", swaps: undefined });
  expect(await stateOf(page)).toMatchObject({ code: "1234", optimal: 2 });
  expect(await page.evaluate(() => lock.getAttributeNames())).toEqual(["id"]);

  // React sets each prop, in any order, before it adds the element.
  const codes = await page.evaluate(async (history) => {
    const made = [history, { actions: ["U5"] }].map((history) =>
      Object.assign(document.createElement("open-the-lock"), {
        history,
        start: "55",
        target: "77",
      }),
    );
    document.body.append(...made);
    await Promise.all(made.map(({ ready }) => ready));
    return made.map(({ state }) => state.code);
  }, history);
  expect(codes).toEqual(["65", "55"]);
  expect(await page.evaluate(() => heard)).toMatchObject([["lock-error", { code: "bad-move" }]]);
});

test("another spelling of the same puzzle keeps the game, and another puzzle does not", async ({
  page,
  host,
}) => {
  await host(html('<open-the-lock dead-ends="1111 2222" pins="1" gears="3-4"></open-the-lock>'));
  await play(page, "U2");
  for (const same of [
    { digits: "1-9", swaps: "TRUE" },
    { start: 1234, target: "2 1 4 4" },
    { deadEnds: [2222, "1111", "2222"] },
    { pins: [1], gears: [[3, 4]] },
  ]) {
    await lockOn(page).evaluate(assign, same);
    expect((await stateOf(page)).moves, JSON.stringify(same)).toEqual(["U2"]);
  }
  const lists = await lockOn(page).evaluate(({ pins, gears }) => ({ pins, gears }));
  expect(lists).toEqual({ pins: [1], gears: [[3, 4]] });
  await lockOn(page).evaluate(assign, { pins: [] });
  expect((await stateOf(page)).moves).toEqual([]);
});

test("a property's value is honoured or refused by name", async ({ page, host }) => {
  await host(html(""));
  const refusals = await page.evaluate(async () => {
    const found = [];
    for (const properties of [
      { start: 12, target: 34, digits: "0-9" },
      { start: 2, target: "02", digits: "0-9" },
      { start: "12", target: 3.4 },
      { start: {}, target: "34" },
      { deadEnds: new Set(["1111"]) },
      { deadEnds: [null] },
      { swaps: 0 },
      { pins: [0] },
      { pins: true },
      { gears: [[1, 3]] },
      { gears: [1, 2] },
      { theme: true },
    ]) {
      const lock = Object.assign(document.createElement("open-the-lock"), properties);
      let field;
      lock.addEventListener("lock-error", ({ detail }) => {
        field = detail.field;
      });
      await lock.ready;
      found.push(field ?? lock.state.code);
    }
    return found.join(" ");
  });
  expect(refusals).toBe(
    "12 start target start deadEnds deadEnds swaps pins pins gears gears theme",
  );
});

test("deadEnds answers before the engine has loaded, and agrees with the engine's reader", async ({
  page,
  host,
}) => {
  await host(html(""));
  const spellings = [
    ...["", "1111,2222", " 1111  2222, ", "1111;2222", "1111，2222、3333；4444", "[1111, 2222]"],
    ...[
      '["1111", "2 2 2 2"]',
      "['1111','2222']",
      "1111\n2222\t3333\u200b4444",
      '"1111,2222"',
      "１１１１　2222",
    ],
  ];
  const [fromProperty, fromText] = await page.evaluate(async (spellings) => {
    const lock = document.createElement("open-the-lock");
    const early = spellings.map((deadEnds) => Object.assign(lock, { deadEnds }).deadEnds);
    await OpenTheLock.init();
    const read = (deadEnds) => OpenTheLock.readPuzzle({ start: 1234, target: 2144, deadEnds });
    return [early.map(read), spellings.map(read)];
  }, spellings);
  expect(fromProperty).toEqual(fromText);
});

for (const [lack, takeAway, words] of [
  ["WebAssembly", "delete window.WebAssembly", /Lockdown Mode[^(]*$/],
  [
    "constructed stylesheets",
    "CSSStyleSheet = function () { throw new TypeError() }",
    /CSSStyleSheet/,
  ],
]) {
  test(`a browser without ${lack} gets the reason and the fallback`, async ({ page, host }) => {
    await recordEvents(page);
    await page.addInitScript(takeAway);
    await host(html((LOCK + SEARCH).replaceAll("></", ">Plain words</")));
    await expect(part(page, "error")).toHaveText([words, words]);
    await expect(page.getByText("Plain words").filter({ visible: true })).toHaveCount(2);
    await expect(page.getByRole("button")).toHaveCount(0);
    const unavailable = ["lock-error", { code: "wasm-unavailable" }];
    expect(await page.evaluate(() => heard)).toMatchObject([unavailable, unavailable]);
  });
}
