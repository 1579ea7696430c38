import { naiveLock } from "../fixtures/naive.js";
import { wakeAll } from "./scenes.js";
import { button, expect, frames, play, stateOf, test } from "./support.js";

const PAGES = ["tutorial.html", "tutorial.zh.html"];
const RELEASED_ANCHORS = ["play", "graph", "bfs", "both-ends", "pairing", "dead-ends", "check"];

/** What a browser leaves of a 1366 × 768 screen. */
const WINDOW = { width: 1366, height: 650 };

test.use({ viewport: WINDOW, reducedMotion: "reduce" });

const figure = (page, name) => page.locator(`[data-figure=${name}]`);
const fewest = (start, target, rules) => naiveLock(rules).distancesFrom(start, target).get(target);

/** Scrolls to a step's search, sets it to its end, and gives the moves in each route. */
async function routesIn(page, id) {
  return page.locator(`#${id} open-the-lock-search`).evaluate(async (search) => {
    await search.ready;
    search.step = "end";
    await search.ready;
    return search.state.searches.map(({ route }) => route.length - 1);
  });
}

test("both languages have one structure, and each step fits a laptop's screen", async ({
  page,
}) => {
  const structures = [];
  for (const file of PAGES) {
    await page.goto(`${file}#dead-ends`);
    const headingTop = async () => (await page.locator("#dead-ends h3").boundingBox()).y;
    await expect.poll(async () => Math.abs((await headingTop()) - 70)).toBeLessThan(15);
    await expect(page.locator(".rail [aria-current]")).toHaveAttribute("href", "#dead-ends");
    await page.addScriptTag({ url: "open-the-lock-exercise.js" });
    await wakeAll(page);
    const steps = await page.locator("section.step").evaluateAll((all) => {
      const widgets = document.querySelectorAll(
        "open-the-lock:not([hidden]), open-the-lock-search",
      );
      const count = (step, selector) => step.querySelectorAll(selector).length;
      return all.map((step) => {
        // A step is at its tallest once it is done.
        const reply = step.querySelector(".reply");
        reply.textContent = reply.dataset.done;
        const bottoms = [...step.children].map((child) => child.getBoundingClientRect().bottom);
        return {
          id: step.id,
          height: Math.max(...bottoms) - step.getBoundingClientRect().top,
          isBroken: [...widgets].some((widget) => step.contains(widget) && !widget.state),
          shape: [".prose > p", ".tools dt", ".choices button"].map((part) => count(step, part)),
          figures: [...step.querySelectorAll("[data-figure]")].map((one) => one.dataset.figure),
        };
      });
    });
    const rail = await page.locator(".rail").boundingBox();
    expect(
      steps.filter(({ height, isBroken }) => isBroken || height > WINDOW.height - rail.height),
    ).toEqual([]);
    structures.push(steps.map(({ id, shape, figures }) => ({ id, shape, figures })));
  }
  expect(structures[1]).toEqual(structures[0]);
  expect(structures[0].map(({ id }) => id)).toEqual(expect.arrayContaining(RELEASED_ANCHORS));

  await page.getByRole("link", { name: "English" }).dispatchEvent("click");
  await expect(page).toHaveURL(/tutorial\.html#dead-ends$/);
  await expect(page).toHaveTitle(/^Breadth-first search/);
});

test("a reader who scrolls on from an anchor is not pulled back when the rest arrives", async ({
  page,
}) => {
  const whole = new Promise((resolve) => page.route(/the-lock\.js/, resolve, { times: 1 }));
  await page.goto(`${PAGES[0]}#dead-ends`, { waitUntil: "domcontentloaded" });
  const heading = page.locator("#dead-ends h3");
  await expect(heading).toBeInViewport();
  await page.mouse.wheel(0, 900);
  await expect(heading).not.toBeInViewport();
  await (await whole).continue();
  await expect(figure(page, "classic")).toHaveText("2");
  await frames(page);
  await expect(heading).not.toBeInViewport();
});

test("the first lock needs no other script, the editor is fetched when it is near, and the page holds still as it arrives", async ({
  page,
}) => {
  const held = [];
  await page.route(/exercise\.js|checker\.js/, (route) => void held.push(route));
  const whole = new Promise((resolve) => page.route(/the-lock\.js/, resolve, { times: 1 }));
  await page.goto(`${PAGES[0]}?language=python`, { waitUntil: "domcontentloaded" });
  expect(await stateOf(page)).toMatchObject({ optimal: 2 });
  await (await whole).continue();
  await expect(figure(page, "classic")).toHaveText("2");
  await frames(page);
  expect(held).toEqual([]);

  await page.goto(`${PAGES[0]}#search`, { waitUntil: "domcontentloaded" });
  await expect(figure(page, "classic")).toHaveText("2");
  await frames(page);
  await expect.poll(() => held.length).toBe(1);
  await held[0].abort();
  const exercise = page.locator("#search open-the-lock-exercise");
  await expect(exercise).toHaveAttribute("data-note", /could not be loaded/);

  await page.locator("#route").scrollIntoViewIfNeeded();
  await expect.poll(() => held.length).toBe(2);
  await frames(page);
  const before = await page.locator("#route").boundingBox();
  await held[1].continue();
  // The link's language is remembered at the plain address.
  await expect(page.locator("#route .cm-editor")).toContainText("def route");
  expect(await page.locator("#route").boundingBox()).toEqual(before);
});

test("what the prose says of each figure is true, and follows a change to the map", async ({
  page,
}) => {
  await page.goto(PAGES[0]);
  await expect(figure(page, "classic")).toHaveText(`${fewest("1234", "2144")}`);
  await expect(figure(page, "layers")).toHaveText("1, 11, 52, 151, 330, 584");
  await expect(figure(page, "pinned")).toHaveText(`${fewest("357", "457", { pins: [1] })}`);
  await expect(figure(page, "geared")).toHaveText(`${fewest("357", "367", { gears: [[1, 2]] })}`);
  await expect(figure(page, "paired")).toHaveText(`${fewest("357", "367")}`);
  for (const code of ["11", "111", "1111"]) {
    const [codes, moves] = [
      naiveLock().distancesFrom(code).size,
      naiveLock().neighbours(code).length,
    ];
    await expect(
      page
        .locator(".costs tbody tr")
        .nth(code.length - 2)
        .getByRole("cell"),
    ).toHaveText([codes, `× ${moves}`, codes * moves].map((value) => value.toLocaleString("en")));
  }

  await routesIn(page, "both-ends");
  const { searches } = await page.locator("#race").evaluate(({ state }) => state);
  for (const { algorithm, discovered } of searches) {
    await expect(figure(page, algorithm)).toHaveText(discovered.toLocaleString("en"));
  }

  const movesIn = async (name) => (await figure(page, name).textContent()).split(" → ").length - 1;
  expect([await movesIn("hasty"), await movesIn("careful")]).toEqual([4, fewest("11", "14")]);
  const [queue, stack] = await routesIn(page, "stack");
  const [greedy, astar] = await routesIn(page, "estimates");
  const [misled] = await routesIn(page, "too-high");
  expect([stack > queue, greedy > astar, misled > 4]).toEqual([true, true, true]);
  expect(fewest("1234", "3412")).toBe(4);

  const example = page.locator("#leetcode .prose");
  await example.scrollIntoViewIfNeeded();
  await play(example, "U1 U2 U2 U4 U4 D1");
  expect(await stateOf(example)).toMatchObject({ solved: true, optimal: 6 });
  const listed = await example.locator("open-the-lock").getAttribute("dead-ends");
  await expect(example).toContainText(new RegExp(listed.replaceAll(" ", "\\D+")));

  const walled = page.locator("#walled");
  const leetcode = { digits: "0-9", swaps: false };
  const deadEnds = (await walled.getAttribute("dead-ends")).split(" ");
  await expect(figure(page, "shortcut")).toHaveText(`${fewest("42", "46", leetcode)}`);
  const truth = (more) =>
    `The truth is ${fewest("42", "46", { ...leetcode, deadEnds: [...deadEnds, ...more] })}.`;
  await expect(figure(page, "walled")).toHaveText(truth([]));
  const wall = async (code) => {
    const map = await walled.locator("canvas").first().boundingBox();
    await page.mouse.click(
      map.x + (map.width * (Number(code[1]) + 0.5)) / 10,
      map.y + (map.height * (Number(code[0]) + 0.5)) / 10,
    );
    await expect(walled).toHaveAttribute("dead-ends", new RegExp(code));
  };
  await walled.scrollIntoViewIfNeeded();
  await walled.evaluate((search) => search.setAttribute("dead-ends", "46"));
  await expect(figure(page, "walled")).toContainText("no search runs");
  await expect(page.locator("#dead-ends")).not.toHaveClass(/done/);
  await walled.evaluate(
    (search, codes) => search.setAttribute("dead-ends", codes),
    deadEnds.join(" "),
  );
  const added = ["14", "74", "29", "69"];
  for (const code of added) await wall(code);
  expect(truth(added)).not.toBe(truth([]));
  await expect(figure(page, "walled")).toHaveText(truth(added));
  for (const code of ["36", "56", "47", "45"]) await wall(code);
  await expect(figure(page, "walled")).toHaveText("The truth is that there is no route.");
  await expect(page.locator(".rail .done")).toHaveText(["6", "12", "15", "17", "18"]);
});

test("a task is marked done when the reader does it, and stays done", async ({ page }) => {
  await page.goto(PAGES[0]);
  const done = page.locator(".rail .done");
  await play(page.locator("#play"), "U1 D2 U3");
  await expect(done).toHaveCount(0);
  await button(page.locator("#play"), "Try for 2").click();
  await play(page.locator("#play"), "S1 U3");

  for (const node of ["72 swap", "82 dial 1 up", "83 dial 2 up"]) await button(page, node).click();
  await expect(page.locator("#star")).toHaveAccessibleName("The neighbours of 83");

  const quiz = page.locator("#quiz open-the-lock-search");
  await quiz.scrollIntoViewIfNeeded();
  // The first sitting fails, and shows the right answers for the second.
  const answers = [];
  for (let turn = 0; turn < 10; turn++) {
    const [choices, proceed] = [quiz.locator(".choices button"), quiz.locator(".answers .primary")];
    for (const code of answers[turn - 5] ?? [""])
      await choices.filter({ hasText: code }).first().click();
    if ((await proceed.textContent()) === "Check") await proceed.click();
    answers.push(await quiz.locator('.choices [data-right="true"]').allTextContents());
    if (turn === 4) await expect(done).toHaveText(["1", "2"]);
    await proceed.click();
  }

  await button(page, "The route, ready to play").click();
  await expect(page.locator("#parents .reply")).toContainText(
    "Which code did you write down first?",
  );
  await expect(done).toHaveText(["1", "2", "5"]);
  await button(page, "The route, backwards").click();

  const [start, target] = ["Start", "Target"].map((name) => page.getByRole("textbox", { name }));
  await start.fill("0000");
  await expect(page.locator("#pairing-sum")).toHaveText(
    "Start “0000” may only hold the digits 1 to 9.",
  );
  await start.fill("1515");
  await target.fill("5151");
  await expect(page.locator("#pairing-sum")).toHaveText(
    "2 swaps + 0 turns = 2 moves. Without swaps it takes 16.",
  );

  await page.reload();
  await expect(done).toHaveText(["1", "2", "5", "8", "14"]);
  await expect(page.locator("#parents .reply")).toContainText("Turn it round");
});
