// What <open-the-lock-search> shows and does. src/textbook/tests.rs checks the searches themselves.

import { maze, naiveLock } from "../fixtures/naive.js";
import { become, MAPPED, search, stateOf, stepOf, tube } from "./search-support.js";
import { button, expect, part, test } from "./support.js";

const counts = async (page) =>
  (await part(page, "count").allTextContents()).map((text) => Number(text.replace(/\D/g, "")));
const marked = (page) => part(page, "code").locator("[aria-current]");

for (const algorithm of ["bfs", "dfs"]) {
  test(`stepping by code shows what a naive ${algorithm} does`, async ({ page, host }) => {
    const dead = ["33", "23", "32", "24"];
    await host(search(`start="22" target="65" algorithm="${algorithm}" dead-ends="${dead}"`));
    const [frontier, seen] = [["22"], new Set(["22"])];
    for (let step = 1; step <= 6; step++) {
      const code = frontier.shift();
      const found = { New: [], Seen: [], Dead: [] };
      const moves = new Map(naiveLock().neighbours(code));
      for (const next of ["S1", "U1", "D1", "U2", "D2"].map((move) => moves.get(move))) {
        const kind = dead.includes(next) ? "Dead" : seen.has(next) ? "Seen" : "New";
        found[kind].push(next);
        if (kind === "New")
          seen.add(next) && frontier[algorithm === "bfs" ? "push" : "unshift"](next);
      }
      await button(page, "Next code").click();
      const lines = Object.entries(found).filter(([, codes]) => codes.length);
      await expect(page.locator(".lists p")).toHaveText(lines.map((line) => line.flat().join(" ")));
      await expect(part(page, "message")).toContainText(`Step ${step}. Took ${code}`);
      expect((await stateOf(page)).searches).toEqual([
        { algorithm, current: code, frontier, discovered: seen.size, route: null },
      ]);
      await expect(tube(page).first()).toHaveText(frontier[0]);
      await expect(tube(page).last()).toHaveText(frontier.at(-1));
    }
  });
}

test("both searches share a timeline, and end on the figures that trace gives", async ({
  page,
  host,
}) => {
  await host(search('start="1234" target="4817" show="controls frontier chart"'));
  await button(page, "Next layer").click();
  expect(await counts(page)).toEqual([12, 13]);
  await page.getByRole("slider").press("End");
  const traces = await page.evaluate(() =>
    ["bfs", "bidirectional"].map((algorithm) => OpenTheLock.trace("1234", "4817", { algorithm })),
  );
  expect(await counts(page)).toEqual(traces.map(({ solution }) => solution.visited));
  const { searches, steps } = await stateOf(page);
  for (const [index, { layers, solution }] of traces.entries()) {
    const rows = layers.map(({ side, depth, size }) => `depth ${depth} from the ${side}${size}`);
    const shown = await page.getByRole("table").nth(index).getByRole("row").allTextContents();
    expect(shown.sort()).toEqual(rows.sort());
    expect(searches[index].route).toEqual(solution.path);
    await expect(page.locator(".lists").nth(index)).toHaveText(`Route ${solution.path.join(" ")}`);
  }
  await expect(part(page, "message").last()).toContainText("The sides met at");
  await expect(button(page, "Next code")).toBeDisabled();
  await button(page, "Previous code").click();
  expect(await stepOf(page)).toBe(steps - 1);
  await button(page, "Previous layer").click();
  expect((await counts(page))[0]).toBe(traces[0].solution.visited - traces[0].layers.at(-1).size);
});

test("a long frontier folds in its middle, and shows who joined and each priority", async ({
  page,
  host,
}) => {
  await host(search('start="27" target="65" algorithm="bfs" step="4"'));
  for (const step of [4, 12]) {
    await page.evaluate((step) => (widget.step = step), step);
    const [{ frontier }] = (await stateOf(page)).searches;
    const fresh = (await page.locator(".lists .new span").textContent()).trim().split(" ");
    expect(frontier.slice(-fresh.length)).toEqual(fresh);
    await expect(page.locator(".tube [data-fresh] b")).toHaveText(fresh);
    const shown = await tube(page).allTextContents();
    expect([shown[0], shown.at(-1)]).toEqual([frontier[0], frontier.at(-1)]);
    if (step === 4) continue;
    expect(shown).toContain("…");
    const folded = page.locator(".tube .chip:not([data-code]) small");
    await expect(folded).toHaveText(`+${frontier.length - shown.length + 1}`);
  }
  const slides = () =>
    page.evaluate(async () => {
      // Steps in quick succession are not animated.
      const later = performance.now() + 1000;
      performance.now = () => later;
      for (const animation of widget.shadowRoot.getAnimations()) animation.cancel();
      widget.step++;
      await widget.ready;
      return widget.shadowRoot.getAnimations().some(({ effect }) => effect.target.matches(".chip"));
    });
  expect(await slides()).toBe(true);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await slides()).toBe(false);

  await become(page, { start: "27", target: "65", algorithm: "greedy astar", step: 1 });
  const left = naiveLock().distancesFrom("65");
  const least = Math.min(
    ...naiveLock()
      .neighbours("27")
      .map(([, code]) => left.get(code)),
  );
  await expect(page.locator(".tube .chip:first-child small")).toHaveText([
    `${least}`,
    `1+${least}=${least + 1}`,
  ]);
});

test("the code marks the lines that a step ran, with their values", async ({ page, host }) => {
  await host(search('start="22" target="13" dead-ends="32" algorithm="bfs" show="code"'));
  await expect(marked(page)).toHaveText([/parent = .*22$/, /queue = .*22$/]);
  await page.evaluate(() => (widget.step = 1));
  await expect(marked(page)).toHaveText([
    /while queue/,
    /pop_oldest\(\)22$/,
    /neighbours\(code\):22 32 12 23 21$/,
    /in dead: skip32$/,
    /in parent: skip22$/,
    /parent\[next\] = code12 23 21 ← 22$/,
    /queue.add\(next\)12 23 21$/,
  ]);
  for (const [algorithm, last] of [
    ["dfs", /next == target: return route13$/],
    ["greedy", /next == target: return route13$/],
    ["astar", /code == target: return route13$/],
  ]) {
    await become(page, { start: "22", target: "13", algorithm, show: "code", step: "end" });
    await expect(marked(page).last()).toHaveText(last);
  }
  await become(page, {
    start: "11",
    target: "12",
    pins: "1 2",
    algorithm: "bidirectional",
    show: "code",
    step: "end",
  });
  await expect(marked(page).last()).toHaveText("return None");
  await expect(page.getByText("if next in dead")).toBeHidden();
  await become(page, {
    start: "11",
    target: "12",
    "dead-ends": "11",
    algorithm: "bfs",
    show: "code",
  });
  await expect(marked(page)).toHaveText(["if start in dead: return None11"]);
});

test("a route longer than the optimum is called that, under any rules", async ({ page, host }) => {
  await host(search('start="27" target="65" algorithm="bfs dfs" step="end"'));
  const lengths = async () => (await stateOf(page)).searches.map(({ route }) => route.length - 1);
  const [shortest, plunging] = await lengths();
  await expect(part(page, "message")).toHaveText([
    `Found a route of ${shortest} moves.`,
    `Found a route of ${plunging} moves, but the shortest has ${shortest}.`,
  ]);
  await become(page, {
    start: "1234",
    target: "3412",
    algorithm: "astar",
    heuristic: "turns",
    step: "end",
  });
  await expect(part(page, "message")).toContainText(
    `but the shortest has ${naiveLock().distancesFrom("1234").get("3412")}.`,
  );
  for (const puzzle of [
    { start: "9796", target: "8856", pins: "1 3 4" },
    { start: "9266", target: "6884", gears: "2-3" },
  ]) {
    await become(page, { ...puzzle, algorithm: "bidirectional astar", step: "end" });
    expect(await lengths()).toEqual([6, 6]);
  }
});

test("a script seeks, reads the state and hears of each step", async ({ page, host }) => {
  const script = `<p id="prose"></p><script>
    window.heard = [];
    widget.addEventListener("lock-step", ({ detail }) => {
      heard.push(detail);
      prose.textContent = detail.step + " " + detail.searches[0].current;
    });
  </script>`;
  await host(search('start="27" target="65" algorithm="bfs" step="7"', script));
  const seventh = await stateOf(page);
  expect(seventh.step).toBe(7);
  await button(page, "Next code").click();
  await expect(page.locator("#prose")).toHaveText(`8 ${seventh.searches[0].frontier[0]}`);
  for (const [step, expected] of [
    [7, 7],
    [7, 7],
    [9999, seventh.steps],
    ["end", seventh.steps],
    [null, 0],
  ]) {
    expect(await page.evaluate((step) => Object.assign(widget, { step }).step, step)).toBe(
      expected,
    );
  }
  await page.evaluate(() => Object.assign(widget, { theme: "dark", show: ["map"] }).ready);
  await page.evaluate(() => Object.assign(widget, { target: "66", step: 0 }).ready);
  expect(await page.evaluate(() => heard.map(({ step }) => step))).toEqual([
    8,
    7,
    seventh.steps,
    0,
    0,
  ]);
  // The frontier is first read here, when that search is long gone.
  expect(await page.evaluate(() => JSON.parse(JSON.stringify(heard[1])))).toEqual(seventh);
});

test("a bad value shows a message in place, and fixing it loses nothing", async ({
  page,
  host,
}) => {
  await host(search('start="27" target="65"'));
  await button(page, "Next code").click();
  for (const [name, value, blamed = value] of [
    ["algorithm", "bfs quick", "quick"],
    ["algorithm", "bfs dfs astar"],
    ["algorithm", "dfs dfs"],
    ["algorithm", "both dfs", "both"],
    ["heuristic", "luck"],
    ["show", "map queue", "queue"],
    ["questions", "0"],
    ["step", "-1"],
    ["step", "2.5"],
  ]) {
    expect(await stepOf(page)).toBe(name === "step" && value === "2.5" ? 0 : 1);
    await page.evaluate((pair) => widget.setAttribute(...pair), [name, value]);
    await expect(page.getByRole("alert")).toContainText(
      new RegExp(`${name} cannot be "${blamed}"`, "i"),
    );
    expect(await stateOf(page)).toBeNull();
    await page.evaluate((name) => widget.removeAttribute(name), name);
  }
});

test("an unreachable target, an equal one, six dials and a deep maze are shown sensibly", async ({
  page,
  host,
}) => {
  await host(search('start="11" target="55" dead-ends="45 65 54 56" step="end"'));
  await expect(part(page, "message")).toHaveText([/unreachable/, /unreachable/]);
  expect(await counts(page)).toEqual([76, 6]);
  await become(page, { start: "11", target: "55", "dead-ends": "55", algorithm: "astar dfs" });
  await expect(part(page, "message")).toHaveText([/55 is itself/, /55 is itself/]);
  await become(page, { start: "11", target: "11" });
  await expect(part(page, "message").first()).toContainText("already shows its target");
  await expect(button(page, "Play")).toBeDisabled();
  await become(page, { start: "123456", target: "654321" });
  await button(page, "Next layer").click();
  await expect(part(page, "map")).toHaveCount(0);
  await expect(part(page, "tree").first()).toBeVisible();
  expect(await counts(page)).toEqual([18, 19]);

  const { corridor, deadEnds } = maze();
  const ends = { start: corridor[0], target: corridor.at(-1), step: "end" };
  await become(page, { ...ends, digits: "0-9", swaps: "off", "dead-ends": deadEnds.join() });
  expect((await stateOf(page)).searches[0].route).toEqual(corridor);
  expect(await page.locator("#widget *").count()).toBeLessThan(2000);
});

test("it plays to the end, and asks for frames only while playing on screen", async ({
  page,
  host,
}) => {
  await page.addInitScript(() => {
    const real = requestAnimationFrame;
    window.asked = 0;
    window.requestAnimationFrame = (callback) => ++asked && real(callback);
    window.isBusy = async () => {
      const wait = async () => {
        for (let frame = 0; frame < 5; frame++) await new Promise(real);
      };
      await wait();
      const before = asked;
      await wait();
      return asked > before;
    };
  });
  await host(search('start="11" target="13"', '<div style="height:5000px"></div>'));
  // Two-way binding sets the step that it has just heard of, which must not stop the play.
  await page.evaluate(() =>
    widget.addEventListener("lock-step", ({ detail }) => (widget.step = detail.step)),
  );
  await page.getByLabel("Speed").selectOption("Fast");
  await button(page, "Play").click();
  await expect(page.getByRole("status")).toContainText("Found a route of 2 moves");

  await become(page, { start: "1234", target: "6789", step: 0, show: MAPPED });
  await expect(page.locator(".bars > div").filter({ visible: true })).toHaveCount(3);
  const isBusy = () => page.evaluate(() => isBusy());
  expect([await isBusy(), await stepOf(page)]).toEqual([false, 0]);
  await page.getByLabel("Speed").selectOption("Slow");
  await button(page, "Play").click();
  await expect.poll(() => stepOf(page)).toBeGreaterThan(0);
  await page.evaluate(() => scrollTo(0, 4000));
  expect(await isBusy()).toBe(false);
  await page.evaluate(() => scrollTo(0, 0));
  expect(await isBusy()).toBe(true);
  await button(page, "Pause").click();
  expect(await isBusy()).toBe(false);
  await button(page, "Play").click();
  await page.evaluate(() => widget.remove());
  expect(await isBusy()).toBe(false);
});
