// <open-the-lock> as an author's figure: worked examples, homework, margins, slides and paper.

import {
  GEARED,
  heightOf,
  MAZE,
  movesOf,
  PINNED,
  playAll,
  replaceLock,
  showLock,
} from "./lock-support.js";
import {
  assign,
  button,
  dial,
  expect,
  frames,
  lockOn,
  part,
  play,
  stateOf,
  test,
} from "./support.js";

const LISTED = 'start="0000" target="0202" digits="0-9" dead-ends="0201 0101 0102 1212 2002"';
const setWidth = (page, width) =>
  page.evaluate((width) => Object.assign(document.body.style, { margin: 0, width }).width, width);

test("a route is stepped through, and the reader cannot spoil it", async ({ page, host }) => {
  await showLock({ page, host }, 'route="u1, D2 U3"');
  const [previous, next] = [button(page, "Previous move"), button(page, "Next move")];
  await expect(page.getByRole("button")).toHaveText(["Previous move", "Next move"]);
  await expect(previous).toBeDisabled();
  await expect(part(page, "message")).toHaveText("Next: Turn dial 1 up.");
  await next.click();
  await dial(page, 4).click({ position: { x: 20, y: 10 } });
  for (const key of ["ArrowUp", "h", "r"]) await dial(page, 4).press(key);
  await lockOn(page).evaluate((lock) =>
    Object.assign(lock, { history: { actions: [] } }).play("S3"),
  );
  expect(await stateOf(page)).toMatchObject({ moves: ["U1"], hintsUsed: 0 });
  await next.click();
  await page.keyboard.press("ArrowRight");
  await expect(part(page, "message")).toContainText("Opened in 3 moves");
  await expect(next).toBeDisabled();
  await previous.click();
  expect(await movesOf(page)).toBe("U1 D2");

  await lockOn(page).evaluate(assign, { route: "best" });
  await expect(part(page, "message")).toHaveText(
    "Next: Swap dials 1 and 2. This brings the 1 under its target, where it matches.",
  );
  await lockOn(page).evaluate(assign, { route: "S1" });
  await next.click();
  await expect(part(page, "message")).toContainText("short of the target");
  for (const [properties, words] of [
    [{ route: "S1 x9" }, '"x9" does not exist'],
    [{ route: "U1", pins: [1] }, "pinned"],
  ]) {
    await lockOn(page).evaluate(assign, properties);
    await expect(page.getByRole("alert")).toContainText(words);
  }
});

test("an attempt stops where it fails, and on paper an example lists its whole route", async ({
  page,
  host,
}) => {
  await showLock({ page, host }, `${LISTED} swaps="off" attempt="0000 0001 0002 0102 0202"`);
  const message = part(page, "message");
  await expect(message).toHaveText(
    "Step 3 fails. 0102 is a dead end, which the lock may never show.",
  );
  await expect(page.getByText("0000 → 0001 → 0002 ✕ 0102")).toBeVisible();
  expect(await heightOf(page)).toBe(480);
  await button(page, "Previous move").click();
  await expect(message).toHaveText("Next: Turn dial 4 up.");
  for (const [attempt, words] of [
    ["['1000', '1100', '1300']", "Step 3 fails. No single move leads from 1100 to 1300."],
    ["U1 S1", 'Step 2 fails. Move "S1" is a swap, but swaps are off.'],
    ["U1", "short of the target"],
    ["U3 D3 U1 U2 U2 U4 U4 D1", "8 moves"],
  ]) {
    await lockOn(page).evaluate(assign, { attempt });
    await expect(message).toContainText(words);
  }

  await lockOn(page).evaluate(assign, { attempt: null, route: "1000 -> 1100" });
  await page.emulateMedia({ media: "print" });
  await expect(message).toBeHidden();
  await expect(
    page.getByText("1. 0000 → 1000 Turn dial 1 up 2. 1000 → 1100 Turn dial 2 up"),
  ).toBeVisible();
});

test("homework never shows or speaks the optimum, and its moves copy as a route", async ({
  page,
  host,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await showLock({ page, host }, 'start="11" target="45" swaps="off" optimal="off"');
  const expectSecret = async () => {
    const shown = await part(page, "frame").innerText();
    expect(shown + (await lockOn(page).ariaSnapshot())).not.toMatch(
      /7|optim|stars|remain|shortest/i,
    );
  };
  for (let press = 0; press < 2; press++) await button(page, "Hint").click();
  await expect(part(page, "message")).toContainText("Turn dial 1 up.");
  await expectSecret();
  await playAll(page, "U1 D1 U1 U1 U1 U2 U2 U2");
  await expectSecret();
  await play(page, "U2");
  await frames(page);
  await expect(part(page, "message")).toContainText("Opened in 9 moves.");
  await expectSecret();

  await button(page, "Copy moves").click();
  await expect(part(page, "message")).toContainText("copied");
  const route = await page.evaluate(() => navigator.clipboard.readText());
  expect(route).toBe("U1 D1 U1 U1 U1 U2 U2 U2 U2");
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", {}) && 0);
  await button(page, "Copy moves").click();
  await expect(part(page, "message")).toHaveText(`Select your moves to copy them: ${route}`);
  await lockOn(page).evaluate(assign, { route });
  await expect(page.getByText("0 / 9")).toBeVisible();
});

test("its height is 480 px under every rule and at every width, or 256 px if compact", async ({
  page,
  host,
}) => {
  await showLock({ page, host });
  const locks = ["", PINNED, GEARED, MAZE, LISTED, 'route="best"'];
  for (const [extra, widths, height] of [
    ["", ["280px", "344px", "900px"], 480],
    ["compact", ["180px", "900px"], 256],
  ]) {
    for (const attributes of locks.flatMap((each) => [each, `${each} swaps="off"`])) {
      await replaceLock(page, `${attributes} ${extra}`);
      for (const width of widths) {
        await setWidth(page, width);
        const size = await page.evaluate(() => [
          lock.offsetHeight,
          lock.scrollWidth - lock.offsetWidth,
        ]);
        expect(size, `${attributes} ${extra} in ${width}`).toEqual([height, 0]);
      }
    }
  }
});

test("a compact lock is its dials and target alone, and can be played again", async ({
  page,
  host,
}) => {
  await showLock({ page, host }, "compact");
  await setWidth(page, "180px");
  await expect(page.getByRole("button")).toHaveCount(11);
  for (const name of ["shackle", "moves", "optimal", "message", "keys"]) {
    await expect(part(page, name)).toBeHidden();
  }
  expect((await dial(page, 1).boundingBox()).width).toBeGreaterThanOrEqual(44);
  await play(page, "S1 U3");
  await frames(page);
  expect(await heightOf(page)).toBe(256);
  await button(page, "Try again").click();
  expect(await movesOf(page)).toBe("");
});

test("on a 900 px slide the review stands beside the lock, within 600 px", async ({
  page,
  host,
}) => {
  await showLock({ page, host }, 'start="155326" target="812673"');
  await setWidth(page, "900px");
  await expect(page.locator(".panel")).toHaveCount(0);
  await lockOn(page).evaluate((lock) => {
    for (const move of ["U1", "U1", "U1"]) lock.play(move);
    for (const move of lock.hint().moves) lock.play(move);
  });
  await button(page, "Show me").click();
  await page.getByText(/Your \d+ moves/).click();
  expect(await heightOf(page)).toBeLessThanOrEqual(600);
  await setWidth(page, "600px");
  expect((await lockOn(page).boundingBox()).width).toBe(440);
});

test("any part can be hidden, and the rest keep their size and their place across", async ({
  page,
  host,
}) => {
  await showLock({ page, host }, LISTED);
  const harmed = await page.evaluate(() => {
    const parts = [...lock.shadowRoot.querySelectorAll("[part]:not([part=frame])")];
    const names = new Set(parts.map((each) => each.part.value));
    const measure = (each) => {
      const { x, width, height } = each.getBoundingClientRect();
      return each.part.value === "body" ? `${x} ${width}` : `${x} ${width} ${height}`;
    };
    const before = parts.map(measure);
    const sheet = new CSSStyleSheet();
    document.adoptedStyleSheets = [sheet];
    return [...names, "moves optimal", "dial control"].flatMap((hidden) => {
      const selectors = hidden.split(" ").map((name) => `#lock::part(${name})`);
      sheet.replaceSync(`${selectors} { display: none }`);
      const moved = parts.filter((each, at) => each.offsetWidth && measure(each) !== before[at]);
      return moved.map((each) => `hiding ${hidden} moves ${each.part.value}`);
    });
  });
  expect(harmed).toEqual([]);
});

test("it prints as a line drawing of the game as it stands, with no controls", async ({
  page,
  host,
}) => {
  await showLock({ page, host }, 'start="1234" target="2144" pins="1" gears="2-3" theme="dark"');
  await playAll(page, "U4");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(part(page, "keys")).toBeHidden();
  await expect(dial(page, 4)).toHaveAttribute("aria-valuenow", "5");
  for (const drawn of [part(page, "body"), part(page, "target").first(), dial(page, 1)]) {
    await expect(drawn).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
    await expect(drawn).toHaveCSS("border-top", "2px solid rgb(0, 0, 0)");
  }
  await expect(page.locator(".cog")).toBeVisible();
});

test("on paper a worked example's marked digit is legible, and a long route fits its iframe", async ({
  page,
  host,
}) => {
  await showLock({ page, host }, 'start="1111" target="5555" route="best"');
  await page.emulateMedia({ media: "print" });
  const marked = page.locator(".marked-digit b");
  await expect(marked).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(marked).toHaveCSS("background-color", "rgb(221, 221, 221)");
  for (const [attributes, ending] of [
    ['start="1111" target="5555"', /16\. \d{4} → 5555/],
    ['start="111111" target="555555"', /\(24\): 111111( → \d{6}){23} → 555555/],
  ]) {
    await replaceLock(page, `${attributes} route="best"`);
    await expect(page.locator(".printed-route")).toHaveText(ending, { useInnerText: true });
    for (const width of ["320px", "440px"]) {
      await setWidth(page, width);
      expect(await heightOf(page), `${attributes} in ${width}`).toBeLessThanOrEqual(480);
    }
  }
  await replaceLock(page, 'start="1111" target="5555" attempt="2111 4111"');
  await expect(page.getByText("2. 2111 ✕ 4111")).toBeVisible();
});
