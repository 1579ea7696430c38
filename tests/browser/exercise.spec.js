// <open-the-lock-exercise> in someone else's page, and the lesson in Python.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { listing } from "../fixtures/listings.js";
import { button, expect, html, test } from "./support.js";
import { check, codeIn } from "./tutorial-support.js";

const SCRIPT = '<script src="/open-the-lock-exercise.js"></script>';
const TAG = "open-the-lock-exercise";
const names = (list) => list.map(({ name }) => name).sort();

test("with one script it checks, tells the page, takes its theme, and stores nothing", async ({
  page,
  host,
}) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  const listen = `<script>heard = [];
    for (const type of ["lock-checked", "lock-error", "lock-move", "keydown"])
      document.addEventListener(type, ({ detail }) => heard.push([type, detail.code]));</script>`;
  const body = `<style>body { background: #111; color: #eee }</style>${listen}
    <${TAG} task="route" answer="off"></${TAG}><${TAG} task="maze"></${TAG}>
    <${TAG} language="python" lang="zh"></${TAG}>`;
  await host(html(body, SCRIPT));
  const [route, broken, python] = await page.locator(TAG).all();
  await expect(broken.getByRole("alert")).toContainText('Task cannot be "maze"');
  await expect(route.locator(".report")).toHaveCSS("background-color", "rgb(17, 17, 17)");
  await expect(button(route, "Show an answer")).toHaveCount(0);

  const checked = (code) =>
    route.evaluate((exercise, text) => Object.assign(exercise, { code: text }).check(), code);
  const backwards = listing("route", ["unshift", "push"]);
  const result = { task: "route", language: "javascript", revealed: false };
  expect(await checked(backwards)).toEqual({
    ...result,
    code: backwards,
    passed: false,
    mistake: "backwards",
  });
  const code = listing("route");
  expect(await checked(code)).toEqual({ ...result, code, passed: true, mistake: null });
  await button(route, "Next move").click();
  await route.getByRole("textbox").press("s");
  expect(await page.evaluate(() => [heard, localStorage.length])).toEqual([
    [
      ["lock-error", "bad-option"],
      ["lock-checked", backwards],
      ["lock-checked", code],
    ],
    0,
  ]);
  expect(asked.filter((url) => url.includes("python"))).toEqual([]);

  // This host has no Python to serve.
  await button(python, "检查我的代码").click();
  await expect(python.locator(".verdict")).toContainText(/无法下载 Python.*\/python\//s);

  const { modules } = JSON.parse(readFileSync("dist/custom-elements.json", "utf8"));
  const [{ attributes, members, cssParts }] = modules[1].declarations;
  const found = await page.locator(TAG).evaluateAll((all) => {
    const own = Object.getPrototypeOf(all[0]);
    const parts = all.flatMap(({ shadowRoot }) => [...shadowRoot.querySelectorAll("[part]")]);
    return [
      own.constructor.observedAttributes,
      [...Object.getOwnPropertyNames(own), "ready"].filter(
        (name) =>
          name in own && !/^(constructor|readSettings|build|free|draw)$|Callback$/.test(name),
      ),
      [...new Set(parts.flatMap(({ part }) => [...part]))],
    ].map((list) => list.toSorted());
  });
  expect(found).toEqual([attributes, members, cssParts].map(names));
});

test("one switch puts the lesson into Python, which then works without its server", async ({
  page,
  context,
}) => {
  test.slow();
  await page.goto(`${pathToFileURL("dist/site/tutorial.html")}?language=python`);
  const step = page.locator("#search");
  await expect(await check(step)).toContainText("Python needs a web server");

  await page.goto("tutorial.html");
  await step
    .locator(TAG)
    .evaluate((exercise) => Object.assign(exercise, { code: "// mine" }).ready);
  await page.getByRole("radio", { name: "Python" }).check();
  await expect(step.getByRole("progressbar")).toBeVisible();
  await expect(step.locator(".prose")).toContainText("queue.popleft()", { useInnerText: true });
  await expect(step.locator(".prose")).not.toContainText("shift", { useInnerText: true });
  await expect(step.getByRole("progressbar")).toBeHidden({ timeout: 60_000 });

  await expect(await check(step, listing("search.py", ["popleft", "pop"]))).toHaveText(
    /A stack, not a queue.*fewest_moves\("37", .*popleft\(\), not pop\(\)/s,
  );
  const spying = 'import js\nprint(js.origin, hasattr(js, "localStorage"))\nwhile True: pass';
  await expect(await check(step, spying)).toContainText("This loop ran too longLine 3");
  await expect(step.locator(".printout pre")).toHaveText("null False");

  await context.route("**/python/*", (route) => route.abort());
  await page.reload();
  expect(await codeIn(step)).toBe(spying);
  await expect(await check(step, listing("search.py"))).toContainText("Correct");
  await page.getByRole("radio", { name: "JavaScript" }).check();
  await expect.poll(() => codeIn(step)).toBe("// mine");
});

test("the workbench gives an exercise's snippet, and a bookmark of it", async ({ page }) => {
  await page.goto("embed.html");
  await button(page, "Exercise").click();
  await page.getByRole("combobox", { name: "Task" }).selectOption("route");
  await page.getByRole("checkbox", { name: "Offer the finished answer" }).uncheck();
  await page.getByRole("textbox", { name: "Keep drafts" }).fill("week-3");
  await page.reload();
  await expect(page.locator("#script-snippet")).toHaveValue(
    /"open-the-lock-exercise.js".*<open-the-lock-exercise task="route" answer="off" save="week-3" lang="en">/s,
  );
  await expect(page.getByRole("textbox", { name: "Your code for route" })).toBeVisible();
  await expect(page.locator("#iframe-snippet")).toBeHidden();
});
