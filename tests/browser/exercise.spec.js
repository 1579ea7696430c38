// <open-the-lock-exercise> in someone else's page, and the lesson in Python.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { listing } from "../fixtures/listings.js";
import { staticHost } from "./static-host.js";
import { button, EXERCISE_SCRIPT, expect, html, test } from "./support.js";
import { check, codeIn, writeCode } from "./tutorial-support.js";

const TAG = "open-the-lock-exercise";
const names = (list) => list.map(({ name }) => name).sort();

test("with one script it checks, tells the page, takes its theme, and with save off stores nothing", async ({
  page,
  host,
}) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  const listen = `<script>heard = [];
    for (const type of ["lock-checked", "lock-error", "lock-move", "keydown"])
      document.addEventListener(type, ({ detail }) => heard.push([type, detail.code]));</script>`;
  const body = `<style>body { background: #111; color: #eee }</style>${listen}
    <${TAG} task="route" answer="off" save="off"></${TAG}><${TAG} task="maze"></${TAG}>
    <${TAG} language="python" lang="zh"></${TAG}><${TAG} hidden></${TAG}>`;
  await host(html(body, EXERCISE_SCRIPT));
  const [route, broken, python, hidden] = await page.locator(TAG).all();
  await expect(broken.getByRole("alert")).toContainText('Task cannot be "maze"');
  await broken.evaluate((exercise) => {
    exercise.task = "route";
    exercise.setAttribute("digits", "0-9");
  });
  await expect(broken.getByRole("alert")).toContainText('An exercise takes no "digits"');
  await expect(hidden.locator(".cm-editor")).toHaveCount(0);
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
  await expect(route.locator(".headline")).toHaveCount(0);
  expect(await page.evaluate(() => [heard, localStorage.length])).toEqual([
    [
      ["lock-error", "bad-option"],
      ["lock-error", "unknown-option"],
      ["lock-checked", backwards],
      ["lock-checked", code],
    ],
    0,
  ]);
  expect(asked.filter((url) => url.includes("python"))).toEqual([]);

  // This host has no Python to serve.
  await python.scrollIntoViewIfNeeded();
  await button(python, "检查我的代码").click();
  await expect(python.locator(".verdict")).toContainText(/无法下载 Python.*\/python\//s);
  expect(await page.evaluate(() => heard.slice(4))).toEqual([["lock-error", "check-unavailable"]]);

  const { modules } = JSON.parse(readFileSync("dist/custom-elements.json", "utf8"));
  const [{ attributes, members, cssParts }] = modules[1].declarations;
  const found = await page.locator(TAG).evaluateAll((all) => {
    const own = Object.getPrototypeOf(all[0]);
    const parts = all.flatMap(({ shadowRoot }) => [...shadowRoot.querySelectorAll("[part]")]);
    return [
      Object.keys(own.constructor.attributes),
      [...Object.getOwnPropertyNames(own), "ready"].filter(
        (name) =>
          name in own &&
          !/^(constructor|(read|check)Settings|build|free|draw)$|Callback$/.test(name),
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
  await page.goto(`${pathToFileURL("dist/site/tutorial.html")}?language=python#search`);
  const step = page.locator("#search");
  await expect(await check(step)).toContainText("Python needs a web server");

  await page.goto("tutorial.html#search");
  await writeCode(step, "// mine");
  await page.getByRole("radio", { name: "Python" }).check();
  await expect(step.getByRole("progressbar")).toBeVisible();
  await expect(step.locator(".prose")).toContainText("queue.popleft()", { useInnerText: true });
  await expect(step.locator(".prose")).not.toContainText("shift", { useInnerText: true });
  await expect(step.getByRole("progressbar")).toBeHidden({ timeout: 60_000 });

  await expect(await check(step, listing("search.py", ["popleft", "pop"]))).toHaveText(
    /A stack, not a queue.*fewest_moves\("37", .*append and popleft/s,
  );
  const spying = 'try: import js\nexcept ImportError: print("no page")\nwhile True: pass';
  await expect(await check(step, spying)).toContainText("Stopped: too much work");
  await expect(step.locator(".printout pre")).toHaveText("no page");

  await context.route("**/python/*", (route) => route.abort());
  await page.reload();
  await step.scrollIntoViewIfNeeded();
  await expect.poll(() => codeIn(step)).toBe(spying);
  await expect(await check(step, listing("search.py"))).toContainText("Correct");
  await page.getByRole("radio", { name: "JavaScript" }).check();
  await expect.poll(() => codeIn(step)).toBe("// mine");
});

test("a download of Python that falls silent, or a frame that is taken away, ends the check", async ({
  page,
}) => {
  test.slow();
  const server = await staticHost();
  server.folders["/"] = "dist";
  const markup = html(`<${TAG} task="neighbours" language="python"></${TAG}>`, EXERCISE_SCRIPT);
  let isSilent = true;
  server.intercept = (path, response) => {
    if (path === "/") return response.writeHead(200, { "content-type": "text/html" }).end(markup);
    return isSilent && path.endsWith(".wasm") && (response.write(Buffer.alloc(1000)) || true);
  };
  await page.clock.install();
  await page.goto(server.localOrigin);
  const exercise = page.locator(TAG);
  const outcome = () =>
    exercise.evaluate(
      (element, code) =>
        Object.assign(element, { code })
          .check()
          .then(
            ({ passed }) => passed,
            (error) => error.code,
          ),
      listing("neighbours.py"),
    );

  const stalled = outcome();
  await expect(async () => {
    await page.clock.fastForward(16_000);
    await expect(exercise.locator(".verdict")).toContainText("no data for 15 s", { timeout: 500 });
  }).toPass();
  expect(await stalled).toBe("check-unavailable");

  isSilent = false;
  const interrupted = outcome();
  await page.locator("iframe").evaluate((frame) => frame.remove());
  expect(await interrupted).toBe("check-unfinished");

  // This is what a Turbo visit does.
  const visited = outcome();
  await page.locator("iframe").evaluate(() => {
    const body = document.createElement("body");
    body.append(...document.querySelectorAll("open-the-lock-exercise"));
    document.body.replaceWith(body);
  });
  expect(await visited).toBe(true);
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
  server.close();
});

test("in a sandboxed frame, it says why Python cannot load, and offers the download as text", async ({
  page,
}) => {
  const server = await staticHost();
  server.folders["/"] = "dist";
  const pages = {
    "/": html('<iframe sandbox="allow-scripts" src="inner" width="900" height="700"></iframe>', ""),
    "/inner": html(`<${TAG} language="python"></${TAG}>`, EXERCISE_SCRIPT),
  };
  server.intercept = (path, response) =>
    pages[path] && response.writeHead(200, { "content-type": "text/html" }).end(pages[path]);
  await page.goto(server.localOrigin);
  const frame = page.frameLocator("iframe");
  await expect(await check(frame.locator(TAG), "# mine")).toContainText(
    /sandboxed frame.*allow-same/,
  );
  await expect(frame.getByRole("alert")).toContainText("not keeping your code");
  await button(frame, "Download my program").click();
  await frame.getByText("No file?").press("Enter");
  await expect(frame.getByRole("textbox", { name: "lock.py" })).toHaveValue(/# mine/);
  server.close();
});
