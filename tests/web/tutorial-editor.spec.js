import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { naiveLock } from "./naive.js";
import { button, expect, link, PHONE, test } from "./support.js";
import {
  check,
  codeIn,
  editorOf,
  listing,
  mistakeTexts,
  SLIPS,
  writeCode,
} from "./tutorial-support.js";

const CORRECT = /^Correct, on all \d+ cases/;
const slipped = (exercise, mistake, call) => [mistake, exercise, SLIPS[mistake], call];

/** Each is a finished answer with one slip, and the smallest call that shows it. */
const FAULTY = [
  slipped("neighbours", "noWrap", '"97"'),
  slipped("neighbours", "zero", '"97"'),
  slipped("neighbours", "endsSwapped", '"357"'),
  slipped("neighbours", "swapsForgotten", '"37"'),
  slipped("neighbours", "swapMissing", '"357"'),
  slipped("neighbours", "turnMissing", '"37"'),
  ["notAList", "neighbours", [["return found;", ""]], '"37"'],
  ["notACode", "neighbours", [["code.length - 1", "code.length"]], '"37"'],
  ["wrongLength", "neighbours", [["Number(code[i])", "code[i]"]], '"37"'],
  ["notOneMove", "neighbours", [["withDigit(half, i + 1, code[i])", "half"]], '"37"'],
  slipped("search", "sameCode", '"37", "37"'),
  slipped("search", "offByOne", '"37", "36"'),
  slipped("search", "leftovers", '"37", "36"'),
  slipped("search", "gaveUp", '"37", "17"'),
  slipped("search", "markedLate", '"37", '),
  ["unmarked", "search", [["depth[next] === undefined", "!depth[next]"]], '"37", '],
  ["notANumber", "search", [["return depth[next]", "return"]], '"37", "36"'],
  ["wrongCount", "search", [["depth[code] + 1", "depth[code] + 10"]], '"37", "36"'],
  [
    "countsCodes",
    "search",
    [
      ["const queue", "let moves = 0; const queue"],
      ["queue.shift();", "queue.shift(); moves++;"],
      ["return depth[next]", "return moves"],
    ],
    '"37", "17"',
  ],
  ["backwards", "route", [["unshift", "push"]], '"37", "36"'],
  ["endMissing", "route", [["code !== null", "parent[code] !== null"]], '"37", "36"'],
  ["jump", "route", [["parent[next] = code", "parent[next] = start"]], '"37", "17"'],
  ["tooLong", "route", [["return codes;", "return [...codes, ...codes];"]], '"37", "36"'],
  slipped("route", "stack", '"37", "17"'),
  ["pinTurned", "vault", [["of groups", "of [[0], [1]]"]], '"37"'],
  ["gearSplit", "vault", [["turned(up,", "turned(code,"]], '"37"'],
];

test("each faulty program is named on its smallest case, and a long route plays beside a short one", async ({
  page,
}) => {
  const texts = await mistakeTexts();
  const named = Object.keys(texts).filter((mistake) => texts[mistake].editor);
  expect(FAULTY.map(([mistake]) => mistake).sort()).toEqual(named.sort());

  await page.goto("tutorial.html");
  for (const [mistake, exercise, changes, call] of FAULTY) {
    const verdict = await check(page.locator(`#${exercise}`), listing(exercise, ...changes));
    await expect(verdict.locator(".headline")).toHaveText(texts[mistake].name);
    await expect(verdict.locator(".call"), mistake).toContainText(`(${call}`);
  }

  const route = page.locator("#route");
  const [own, shortest] = await route.locator("figcaption").allTextContents();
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
  await expect(await check(search, listing("both-ends"))).toContainText("the lesson’s neighbours");

  for (const [exercise, atFirst] of [
    ["neighbours", "A turn is missing"],
    ["search", "No route was found"],
    ["route", "No route was found"],
    ["vault", "A pinned dial turns"],
  ]) {
    const step = page.locator(`#${exercise}`);
    if (exercise === "search") await button(step, "Start over").click();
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
  await expect(link(vault, "Go to today’s vault")).toHaveAttribute("href", "index.html?vault");
  await button(vault, "Run my code on it").click();
  await expect(vault.locator(".verdict")).toContainText("This is today’s vault");
  expect(await shown()).toBe(await vaultOf(0));

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download my program").click(),
  ]);
  const input = "3\n1234 2144\n5555 5555\n1928 8291\n";
  const program = readFileSync(await download.path(), "utf8");
  expect(execFileSync(process.execPath, ["--eval", program], { input, encoding: "utf8" })).toBe(
    `2\n0\n${naiveLock().distancesFrom("1928").get("8291")}\n`,
  );
});

test("code that breaks, loops or floods gets a plain message with its line, and the page goes on", async ({
  page,
}) => {
  await page.goto("tutorial.html");
  const step = page.locator("#route");
  for (const [change, message, line] of [
    [["queue.shift();", "queue.shift(;"], "JavaScript cannot read this", 9],
    [["queue.shift();", "queue.shift()；"], "Type the plain one", 9],
    [["queue.push(next)", "quue.push(next)"], "quue is not defined", 13],
    [["code = parent[code];", ""], "This loop does not end", 23],
    [
      ["const code =", "outer: for (;;) for (const a of [1, 2]) continue outer; const code ="],
      "does not end",
      9,
    ],
    [["(parent, target) {", "() { walkBack();"], "Maximum call stack", 20],
    [
      ["const codes = [];", "Array(1e5).fill().map(() => console.log(1));"],
      "Too much was printed",
      21,
    ],
    [["function route", "function path"], "The function is missing"],
    [["const codes = [];", "throw '<b>`raw';"], '"<b>`raw"'],
  ]) {
    const verdict = await check(step, listing("route", change));
    await expect(verdict).toContainText(message);
    await expect(verdict.getByRole("button")).toHaveText(line ? [`Line ${line}`] : []);
    await expect(step.locator(".blamed")).toHaveCount(line ? 1 : 0);
  }

  // With no loop to guard, only the page's clock can stop it.
  await page.clock.install();
  await writeCode(step, "const spin = (n) => n && spin(n - 1) + spin(n - 1); spin(99);");
  await button(step, "Check my code").click();
  await expect(async () => {
    await page.clock.runFor(1000);
    await expect(step.locator(".verdict")).toContainText("took too long", { timeout: 100 });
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
  await expect(step.locator(".printout")).toContainText("my own neighbours");

  await button(step, "Start over").click();
  expect(await codeIn(step)).toContain("// While any code is waiting:");
  await button(step, "Bring my code back").click();
  await editorOf(step).press("ControlOrMeta+End");
  await page.keyboard.type("// 密");
  const other = await context.newPage();
  await other.goto("tutorial.zh.html#search");
  await expect.poll(() => codeIn(other.locator("#search"))).toBe(`${draftOf("search")}// 密`);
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
  });
});
