import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { BUGS, listing } from "../fixtures/listings.js";
import { naiveLock } from "../fixtures/naive.js";
import { button, EXERCISE_SCRIPT, expect, html, link, PHONE, test } from "./support.js";
import { check, codeIn, editorOf, goToEditor, writeCode } from "./tutorial-support.js";

const POLICY = "script-src 'self' 'wasm-unsafe-eval'";
const CORRECT = /^Correct, on all [\d,]+ cases/;

test("a mistake is shown with its call, and a long route plays beside a short one", async ({
  page,
}) => {
  await page.goto("tutorial.html");
  const search = page.locator("#search");
  await expect(
    await check(
      search,
      listing("search", ["depth[next] === undefined", "!depth[next] && next !== code"]),
    ),
  ).toHaveText(/^Correct.*Tip: the start counts as unseen/);
  const comment = search.locator(".replay .comment");
  await expect(comment).toHaveText("Step 7. Yours takes 37, which it has taken before.");
  await expect(search.locator(".maps .wrong")).toHaveText("37");
  await button(search, "Previous step").click();
  await expect(comment).toContainText("Step 6. Yours takes 36, which leads to");
  await expect(search.locator(".maps .current")).toHaveText(["36", "36"]);
  await expect(await check(search, listing("search", ["next of", "next in"]))).toHaveText(
    /No route was found.*It should be 1\.Line 8 On an array, in gives/s,
  );

  await editorOf(search).clear();
  await page.keyboard.type("function fewestMoves() {\nconst at = 1;\nif (at = 2) {\nreturn;\n}\n}");
  expect(await codeIn(search)).toBe(
    "function fewestMoves() {\n  const at = 1;\n  if (at = 2) {\n    return;\n  }\n}",
  );
  await expect(await check(search)).toHaveText(/Line 3 TypeError.*To compare, write ===\.$/);

  const route = page.locator("#route");
  await expect(await check(route, listing("route", ...BUGS.stack))).toContainText("A stack");
  const [own, shortest] = await route.locator(".routes figcaption").allTextContents();
  expect([Number(own.match(/\d+/)) > 2, shortest]).toEqual([true, "Shortest: 2 moves"]);
  await page.clock.install();
  await button(route, "Play the moves").click();
  await page.clock.runFor(60_000);
  const opened = (locks) => locks.map(({ state }) => `${state.code} ${state.moves.length}`);
  expect(await route.locator("open-the-lock").evaluateAll(opened)).toEqual([
    `17 ${own.match(/\d+/)}`,
    "17 2",
  ]);
});

test("from file://, each starter fails and each answer passes, and the reader leaves with a program", async ({
  page,
}) => {
  await page.goto(`${pathToFileURL("dist/site/tutorial.html")}`);
  const search = page.locator("#search");
  await expect(await check(search, listing("search"))).toContainText("the lesson’s neighbours");

  for (const [exercise, atFirst] of [
    ["neighbours", "A turn is missing"],
    ["search", "No route was found"],
    ["route", "never leaves the start"],
    ["vault", "A pinned dial turns"],
  ]) {
    const step = page.locator(`#${exercise}`);
    await goToEditor(step);
    if (exercise === "search") await button(step, "Start over").click();
    await expect(step.locator(".headline")).toHaveCount(0);
    await expect(await check(step)).toContainText(atFirst);
    await button(step, "Show an answer").click();
    await button(step, "Copy it into my editor").click();
    await expect(await check(step)).toContainText(CORRECT);
    await expect(step.locator(".task")).toContainText("Done", {
      useInnerText: true,
      ignoreCase: true,
    });
  }
  await expect(search.locator(".verdict")).toContainText("your own neighbours");

  const vault = page.locator("#vault");
  const shown = () => vault.locator("open-the-lock").getAttribute("start");
  const vaultOf = (daysAgo) =>
    page.evaluate(
      (days) =>
        OpenTheLock.vault(new Date(Date.now() - days * 864e5).toLocaleDateString("sv")).start,
      daysAgo,
    );
  expect(await shown()).toBe(await vaultOf(1));
  await expect(link(vault, "the game’s hard daily lock")).toHaveAttribute(
    "href",
    "index.html?vault",
  );
  await button(vault, "Run my code on today’s vault").click();
  await expect(vault.locator(".verdict")).toContainText("This is today’s vault");
  expect(await shown()).toBe(await vaultOf(0));

  await page.reload();
  await check(page.locator("#route"));
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page.locator("#route"), "Download my program").click(),
  ]);
  const input = "3\n1234 2144\n5555 5555\n1928 8291\n";
  const program = readFileSync(await download.path(), "utf8");
  expect(program).toContain("//   route: the reader's. The answer was revealed.\n");
  expect(execFileSync(process.execPath, ["--eval", program], { input, encoding: "utf8" })).toBe(
    `2\n0\n${naiveLock().distancesFrom("1928").get("8291")}\n`,
  );
});

test("code that breaks or loops gets a plain message, with a line only if that is at fault, and the page goes on", async ({
  page,
}) => {
  await page.goto("tutorial.html");
  const step = page.locator("#route");
  for (const [change, message, line] of [
    [["queue.shift();", "queue.shift(;"], "JavaScript cannot read this", 9],
    [["queue.push(next)", "quue.push(next)"], "quue is not defined", 13],
    [["const code =", "for (;;); const code ="], "Stopped: too much work"],
    [["const codes = [];", "throw '<b>`raw';"], '"<b>`raw"'],
  ]) {
    const verdict = await check(step, listing("route", change));
    await expect(verdict).toContainText(message);
    await expect(verdict.getByRole("button")).toHaveText(line ? [`Line ${line}`] : []);
    await expect(step.locator(".blamed")).toHaveCount(line ? 1 : 0);
  }

  // The browser's own work is not counted, so only the page's clock can stop this.
  await page.clock.install();
  await writeCode(step, '/(a+)+$/.test("a".repeat(99) + "!");');
  await button(step, "Check my code").click();
  await expect(async () => {
    await page.clock.fastForward(3000);
    await expect(step.locator(".verdict")).toContainText("could not finish", { timeout: 100 });
  }).toPass({ intervals: [50] });
  await expect(page.locator("iframe")).toHaveCount(0);

  const chatty = listing("route", [
    "queue.shift();",
    "queue.shift(); console.log('took', [code]);",
  ]);
  await expect(await check(step, chatty)).toContainText(CORRECT);
  await expect(step.locator(".printout pre")).toHaveText(
    /^took \["1234"\].*and [\d,]+ more lines$/s,
  );
});

test("a wrong answer to LeetCode 752 is shown on its lock, with a route or the wall", async ({
  page,
  host,
}) => {
  const tag = '<open-the-lock-exercise task="leetcode"></open-the-lock-exercise>';
  await host(html(tag, EXERCISE_SCRIPT));
  const exercise = page.locator("open-the-lock-exercise");
  const lock = exercise.locator("open-the-lock");
  await expect(
    await check(exercise, listing("leetcode", [" && !dead.has(next)", ""])),
  ).toContainText("It should be -1");
  await expect(exercise.locator(".chips")).toContainText("wall 0000 in");
  await expect(exercise.locator(".chips li")).toHaveCount(8);
  await expect(await check(exercise, listing("leetcode", ["[1, 9]", "[1]"]))).toContainText(
    'openLock(["8888"], "0009") → 9',
  );
  await button(lock, "Next move").click();
  expect(await lock.evaluate(({ state, deadEnds }) => [state.solved, deadEnds])).toEqual([
    true,
    ["8888"],
  ]);
  await expect(await check(exercise, listing("leetcode"))).toContainText(CORRECT);
});

test("a site whose policy forbids the frame or the worker says so", async ({ page }) => {
  for (const policy of [
    POLICY,
    `${POLICY} 'unsafe-inline' blob:`,
    "worker-src 'self'",
    "require-trusted-types-for 'script'",
  ]) {
    await page.route("**/tutorial.html", async (route) => {
      const headers = { "content-type": "text/html", "content-security-policy": policy };
      await route.fulfill({ response: await route.fetch(), headers });
    });
    await page.goto("tutorial.html");
    const step = page.locator("#neighbours");
    await goToEditor(step);
    await button(step, "Check my code").click();
    await expect(step.locator(".verdict"), policy).toContainText("could not be started", {
      timeout: 10_000,
    });
  }
});

test("the reader's code finds no page, no storage and no network", async ({ page, site }) => {
  await page.goto("tutorial.html");
  const attempts = {
    page: "document.title",
    saves: "localStorage.length",
    database: 'indexedDB.open("any")',
    caches: "caches.keys()",
    request: `{ const get = new XMLHttpRequest(); get.open("GET", "${site}icon.svg?reader", false); get.send(); }`,
    script: `importScripts("${site}theme.js?reader")`,
  };
  const tries = Object.entries(attempts).map(
    ([name, code]) => `try { ${code}; console.log("reached ${name}"); } catch {}`,
  );
  const answered = [];
  page.on("response", (response) => answered.push(response.url()));
  const step = page.locator("#neighbours");
  await check(
    step,
    `console.log("origin", self.origin);\n${tries.join("\n")}\n${listing("neighbours")}`,
  );
  await expect(step.locator(".printout pre")).toHaveText("origin null");
  expect(answered.filter((url) => url.endsWith("?reader"))).toEqual([]);
});

test("stored drafts open whole, follow other tabs, and come back after Start over", async ({
  page,
  context,
}) => {
  const stored = JSON.parse(readFileSync("tests/fixtures/lesson-1.json", "utf8"));
  const draftOf = (exercise) => stored[`open-the-lock-lesson/1/draft/${exercise}`];
  await page.goto("icon.svg");
  await page.evaluate((entries) => Object.assign(localStorage, entries), stored);
  await page.goto("tutorial.html#search");
  const step = page.locator("#search");
  await expect.poll(() => codeIn(step)).toBe(draftOf("search"));
  await expect(page.locator(".rail .done")).toHaveText(["1", "3"]);
  await expect(page.locator(".headline")).toHaveCount(0);
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(stored);

  // The stored answer that passed is the one that is built on, not the broken draft after it.
  await expect(await check(step)).toContainText("your own neighbours");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(step, "Download my program").click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(
    /fewestMoves: the reader's. The answer was not.*\n.*neighbours: the reader's. There is no record/,
  );
  await expect(step.locator(".printout")).toContainText("my own neighbours");

  await button(step, "Start over").click();
  expect(await codeIn(step)).toContain("// While any code is waiting:");
  await button(step, "Bring my code back").click();
  await editorOf(step).press("ControlOrMeta+End");
  await page.keyboard.type("// 密");
  const other = await context.newPage();
  await other.goto("tutorial.zh.html#search");
  await expect.poll(() => codeIn(other.locator("#search"))).toBe(`${draftOf("search")}// 密`);
  await other.evaluate(() => {
    Storage.prototype.setItem = () => reportError(new Error("a tab that follows must not write"));
  });
  await editorOf(step).pressSequentially("!");
  await expect.poll(() => codeIn(other.locator("#search"))).toBe(`${draftOf("search")}// 密!`);

  await page.keyboard.insertText("x".repeat(20_000));
  await expect(step.getByRole("alert")).toContainText("20,000 characters");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(button(step, "Check my code")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("symbols are a tap away, and a draft that found storage full is saved later", async ({
    page,
  }) => {
    await page.goto("tutorial.html#neighbours");
    const step = page.locator("#neighbours");
    await writeCode(step, "found.push");
    await page.evaluate(() => {
      for (let size = 1 << 23, key = 0; size > 0; ) {
        try {
          localStorage.setItem(`ballast${key++}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    await button(step, "(").tap();
    await page.keyboard.type("a_name_too_long_to_fit");
    await expect(step.getByRole("alert")).toContainText("not keeping your code");
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await expect.poll(() => codeIn(step)).toBe("found.push(a_name_too_long_to_fit)");
    await expect((await check(step)).locator(".headline")).toBeInViewport();

    const map = page.locator("#walled canvas").first();
    await page.locator("#walled").scrollIntoViewIfNeeded();
    await expect.poll(async () => (await map.boundingBox()).width / 10).toBeGreaterThanOrEqual(24);
  });
});

test("no-break spaces in pasted code become spaces", async ({ page }) => {
  await page.goto("tutorial.html#search");
  const step = page.locator("#search");
  await goToEditor(step);
  await editorOf(step).press("ControlOrMeta+a");
  await editorOf(step).evaluate((editor) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "if\u00a0a:\n\u00a0 b");
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(step.locator("open-the-lock-exercise")).toHaveJSProperty("code", "if a:\n  b");
});
