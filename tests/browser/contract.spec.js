// The properties, methods and events of <open-the-lock>.

import {
  assign,
  button,
  dial,
  expect,
  heardTypes,
  html,
  lockOn,
  part,
  play,
  recordEvents,
  stateOf,
  test,
} from "./support.js";

test.beforeEach(async ({ page, host }) => {
  await recordEvents(page);
  await host(html('<open-the-lock id="lock"></open-the-lock>'));
  await stateOf(page);
});

test("methods drive the game, and each change fires one event with the state", async ({ page }) => {
  const hint = await page.evaluate(() => {
    lock.undo();
    lock.play("u4");
    lock.restart();
    lock.undo();
    lock.undo();
    lock.redo();
    const route = lock.hint();
    for (const move of route.moves) lock.play(move);
    return route;
  });
  expect(hint).toMatchObject({ steps: 3, path: ["1235", "2135", "2145", "2144"] });
  expect((await heardTypes(page)).join(" ").replaceAll("lock-", "")).toBe(
    "move move move move move hint move move move solved",
  );
  expect(await page.evaluate(() => heard.at(-1)[1])).toStrictEqual({
    code: "2144",
    target: "2144",
    moves: ["U4", "S1", "U3", "D4"],
    optimal: 2,
    solved: true,
    hintsUsed: 1,
  });
});

test("a bad move or history throws a LockError and changes nothing", async ({ page }) => {
  await play(page, "U1");
  const codes = await page.evaluate(() => {
    const calls = [
      () => lock.play("S4"),
      () => lock.play(null),
      () => Object.assign(lock, { history: { actions: ["D1", "U5"] } }),
      () => Object.assign(lock, { history: { actions: [], hintsUsed: -1 } }),
    ];
    return calls.map((call) => {
      try {
        return call();
      } catch (error) {
        return error.code;
      }
    });
  });
  expect(codes).toEqual(["bad-move", "wrong-type", "bad-move", "wrong-type"]);
  expect((await stateOf(page)).moves).toEqual(["U1"]);
});

test("properties reflect, and every form of dead-ends reads the same", async ({ page }) => {
  for (const deadEnds of [
    ["0100", "0001"],
    "0100, 0001",
    "0100 0001",
    '["0100", "0 0 0 1"]',
    "[0100,0001]",
  ]) {
    await lockOn(page).evaluate(assign, {
      start: "0000",
      target: "0002",
      digits: "0-9",
      swaps: false,
      deadEnds,
    });
    await expect(part(page, "dead-ends")).toHaveText(/0001 0100/);
  }
  await expect(lockOn(page)).toHaveAttribute("swaps", "off");
  await page.evaluate(() => lock.setAttribute("hints", "false"));
  expect(
    await page.evaluate(() => [
      lock.start,
      lock.swaps,
      lock.hints,
      lock.deadEnds,
      lock.state.optimal,
    ]),
  ).toEqual(["0000", false, false, ["0100", "0001"], 4]);
});

test("the theme, language, hints and an unchanged puzzle all leave the game alone", async ({
  page,
}) => {
  await play(page, "U1");
  await lockOn(page).evaluate(assign, {
    theme: "dark",
    hints: false,
    lang: "zh",
    start: 1234,
    target: "2144",
  });
  expect((await stateOf(page)).moves).toEqual(["U1"]);
  await expect(part(page, "frame")).toHaveCSS("background-color", "rgb(23, 28, 38)");
  await expect(button(page, "撤销")).toBeVisible();
});

test("a listener may play, restart or throw, and events stay in order", async ({
  page,
  uncaught,
}) => {
  await page.evaluate(() => {
    lock.addEventListener("lock-move", () => lock.play("U3"), { once: true });
    lock.addEventListener("lock-solved", () => lock.restart());
    lock.addEventListener("lock-solved", () => {
      throw new Error("from the host");
    });
  });
  await play(page, "S1 D1");
  expect(await page.evaluate(() => heard.map(([type, { code }]) => `${type} ${code}`))).toEqual([
    "lock-move 2134",
    "lock-move 2144",
    "lock-solved 2144",
    "lock-move 1234",
    "lock-move 9234",
  ]);
  await expect(dial(page, 1)).toHaveAttribute("aria-valuenow", "9");
  expect(uncaught.splice(0)).toEqual(["from the host"]);
});

test("moved, or removed and put back, it keeps its game", async ({ page }) => {
  await play(page, "U1 U2");
  await button(page, "Undo").click();
  await button(page, "Hint").click();
  const whileOut = await page.evaluate(async () => {
    const element = lock;
    document.body.appendChild(document.createElement("div")).append(element);
    element.remove();
    await new Promise((resolve) => setTimeout(resolve));
    const { state } = element;
    await new Promise((resolve) => setTimeout(resolve));
    document.body.append(element);
    return state;
  });
  expect(whileOut).toMatchObject({ moves: ["U1"], hintsUsed: 1 });
  await button(page, "Redo").click();
  expect(await stateOf(page)).toMatchObject({ moves: ["U1", "U2"], hintsUsed: 1 });
});

test("events cross a host's shadow root, and the language comes through it", async ({ page }) => {
  await page.evaluate(() => {
    const wrapper = document.body.appendChild(document.createElement("div"));
    wrapper.lang = "zh-CN";
    wrapper.attachShadow({ mode: "open" }).append(lock);
  });
  await button(page, "拨轮 1 向上").click();
  expect(await heardTypes(page)).toEqual(["lock-move"]);
});

test("it keeps the keys it handles, and takes no others", async ({ page }) => {
  await page.evaluate(() => {
    window.reached = [];
    addEventListener("keydown", (event) =>
      reached.push(event.key + (event.defaultPrevented ? "!" : "")),
    );
  });
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("h");
  await dial(page, 1).focus();
  for (const key of "ArrowLeft ArrowRight ArrowUp u y h s f Control+z Alt+ArrowUp".split(" "))
    await page.keyboard.press(key);
  await button(page, "Hint").press("ArrowRight");
  await part(page, "message").click();
  await page.keyboard.press("ArrowRight");
  expect(await page.evaluate(() => reached.join(" "))).toBe("ArrowUp h s f Control Alt ArrowUp");
  expect(await stateOf(page)).toMatchObject({ moves: [], hintsUsed: 1 });
});

test("custom properties and parts restyle it", async ({ page }) => {
  await page.addStyleTag({
    content: "body { --lock-body: rgb(1, 2, 3) } #lock::part(dial) { color: rgb(4, 5, 6) }",
  });
  await expect(part(page, "body")).toHaveCSS("background-color", "rgb(1, 2, 3)");
  await expect(dial(page, 1)).toHaveCSS("color", "rgb(4, 5, 6)");
});
