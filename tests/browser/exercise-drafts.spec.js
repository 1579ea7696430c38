// Nothing that is typed into an exercise is lost, under its default settings.

import { button, EXERCISE_SCRIPT, expect, html, test } from "./support.js";
import { codeIn, writeCode } from "./tutorial-support.js";

const TAG = "open-the-lock-exercise";
const tag = (attributes = "") => `<${TAG} ${attributes}></${TAG}>`;

test.use({ viewport: { width: 1000, height: 2600 } });

test("each draft outlasts a reload, Start over and a change of language", async ({
  page,
  host,
}) => {
  await host(
    html(tag() + tag('task="search"') + tag('save="x"') + tag('save="x"'), EXERCISE_SCRIPT),
  );
  const all = await page.locator(TAG).all();
  const [first, second, named] = all;
  const drafts = () => Promise.all(all.map(codeIn));
  await writeCode(first, "// first");
  await writeCode(second, "// second");
  await writeCode(named, "// shared");
  expect(await drafts()).toEqual(["// first", "// second", "// shared", "// shared"]);
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({
    "open-the-lock-//1/draft/search": "// first",
    "open-the-lock-/#2/1/draft/search": "// second",
    "open-the-lock-x/1/draft/search": "// shared",
  });

  await button(first, "Start over").dblclick();
  await page.reload();
  await expect
    .poll(drafts)
    .toEqual([expect.stringContaining("fewestMoves"), "// second", "// shared", "// shared"]);
  await first.evaluate((exercise) => Object.assign(exercise, { language: "python" }).ready);
  await expect(button(first, "Bring my code back")).toBeHidden();
  await first.evaluate((exercise) => Object.assign(exercise, { language: null }).ready);
  // Neither more typing nor the finished answer pushes the reader's own text out.
  await writeCode(first, "// again");
  await button(first, "Bring my code back").click();
  expect(await codeIn(first)).toBe("// first");
  await button(first, "Bring my code back").click();
  await button(first, "Show an answer").click();
  await button(first, "Copy it into my editor").click();
  await button(first, "Start over").click();
  await first.evaluate((exercise) => exercise.setAttribute("lang", "zh"));
  await button(first, "找回我的代码").click();
  expect(await codeIn(first)).toBe("// again");
});

test("code that a page sets as it loads does not take the place of the reader's", async ({
  page,
  host,
}) => {
  const visit = (code) =>
    host(html(`${tag('id="mine"')}<script>mine.code = "${code}"</script>`, EXERCISE_SCRIPT));
  const exercise = page.locator(TAG);
  await visit("// mend this");
  await expect.poll(() => codeIn(exercise)).toBe("// mend this");
  await expect(button(exercise, "Bring my code back")).toBeHidden();
  await writeCode(exercise, "// mended");
  await page.reload();
  await expect.poll(() => codeIn(exercise)).toBe("// mended");

  // Later, or with other text, the page gets its way, and the draft is a press away.
  expect(await exercise.evaluate((one) => Object.assign(one, { code: "// mend this" }).code)).toBe(
    "// mend this",
  );
  await visit("// now this");
  await expect.poll(() => codeIn(exercise)).toBe("// now this");
  await button(exercise, "Bring my code back").click();
  expect(await codeIn(exercise)).toBe("// mended");
});

test("with storage blocked, it says so and keeps the draft while the page lives", async ({
  page,
  host,
}) => {
  const block = `<script>Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("blocked", "SecurityError") } })</script>`;
  await host(html(tag(), block + EXERCISE_SCRIPT));
  const exercise = page.locator(TAG);
  await writeCode(exercise, "// mine");
  await expect(exercise.getByRole("alert")).toContainText("not keeping your code");
  await button(exercise, "Start over").click();
  await exercise.evaluate((one) => one.setAttribute("lang", "zh"));
  await button(exercise, "找回我的代码").click();
  expect(await codeIn(exercise)).toBe("// mine");
});
