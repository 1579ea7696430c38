// What the base gives every element: styles in any document, errors, and its memory back.

import { listing } from "../fixtures/listings.js";
import {
  button,
  EXERCISE_SCRIPT,
  expect,
  heardTypes,
  html,
  part,
  recordEvents,
  SCRIPT,
  test,
} from "./support.js";

const SCRIPTS = SCRIPT + EXERCISE_SCRIPT;
const EXERCISE = "open-the-lock-exercise";
const TAGS = ["open-the-lock", "open-the-lock-search", EXERCISE];
const ALL = TAGS.map((tag) => `<${tag}></${tag}>`).join("");

test("nothing keeps an element that has left the page", async ({ page, host }) => {
  await host(html("", SCRIPTS));
  await page.evaluate(async (tags) => {
    window.gone = [];
    for (const tag of [...tags, ...tags]) {
      const element = document.body.appendChild(document.createElement(tag));
      element.setAttribute("save", "week-1");
      await element.ready;
      await new Promise(requestAnimationFrame);
      element.remove();
      gone.push(new WeakRef(element));
    }
    // CodeMirror keeps the text that it measured last.
    gone.pop();
  }, TAGS);
  await expect
    .poll(async () => {
      await page.requestGC();
      return page.evaluate(() => gone.flatMap((each) => each.deref()?.localName ?? []));
    })
    .toEqual([]);
});

test("an exercise keeps its text, its undo and its styles when it is put back or moved to a frame", async ({
  page,
  host,
}) => {
  await host(
    html(`<${EXERCISE}></${EXERCISE}><iframe width="900" height="700"></iframe>`, SCRIPTS),
  );
  const exercise = await page.locator(EXERCISE).elementHandle();
  const codeOf = () => exercise.evaluate(({ code }) => code);
  await exercise.evaluate((element) => Object.assign(element, { code: "// a" }).ready);

  const moves = [
    [page, (element) => document.body.prepend(element)],
    [
      page,
      async (element) => {
        element.remove();
        await new Promise(requestAnimationFrame);
        document.body.prepend(element);
      },
    ],
    [page.frameLocator("iframe"), (element) => frames[0].document.body.append(element)],
  ];
  let typed = "// a";
  for (const [scope, move] of moves) {
    await exercise.evaluate(move);
    await expect(scope.locator(".cm-scroller")).toHaveCSS("display", "flex");
    await scope.getByRole("textbox").click();
    await page.keyboard.press("End");
    await page.keyboard.type("b");
    typed += "b";
    expect(await codeOf()).toBe(typed);
  }
  for (const _ of [...moves, "the starter"]) await page.keyboard.press("ControlOrMeta+z");
  expect(await codeOf()).toContain("function fewestMoves");
});

test("each element says so when a stylesheet cannot be made", async ({ page, host }) => {
  await host(html(ALL, `<script>CSSStyleSheet = undefined</script>${SCRIPTS}`));
  await expect(part(page, "error")).toHaveText(TAGS.map(() => /cannot construct a CSSStyleSheet/));
});

test("a fault in the grader ends the check with engine-fault, and the next check works", async ({
  page,
  host,
}) => {
  await recordEvents(page);
  // No input causes a panic, so this makes one call end as a panic does.
  await page.addInitScript(() => {
    const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Instance.prototype, "exports");
    const failing =
      (call) =>
      (...args) => {
        if (!window.mustFail) return call(...args);
        window.mustFail = false;
        throw new Error("panicked");
      };
    Object.defineProperty(WebAssembly.Instance.prototype, "exports", {
      get() {
        const exports = get.call(this);
        return { ...exports, stages: failing(exports.stages) };
      },
    });
  });
  await host(html(`<${EXERCISE}></${EXERCISE}>`, SCRIPTS));
  const exercise = page.locator(EXERCISE);
  const failure = await exercise.evaluate((element, code) => {
    window.mustFail = true;
    return Object.assign(element, { code })
      .check()
      .catch((error) => error.code);
  }, listing("search"));
  expect(failure).toBe("engine-fault");

  await page.evaluate(() => Object.assign(window, { mustFail: true }).mustFail);
  await button(exercise, "Check my code").click();
  await expect(exercise.locator(".verdict")).toContainText("The engine failed");
  await expect.poll(() => heardTypes(page)).toEqual(["lock-error", "lock-error"]);
  await button(exercise, "Check my code").click();
  await expect(exercise.locator(".verdict")).toContainText("Correct");
});
