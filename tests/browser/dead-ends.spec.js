import { maze } from "../fixtures/naive.js";
import { MAZE, movesOf, playAll, replaceLock, showLock } from "./lock-support.js";
import {
  button,
  controlFor,
  dial,
  expect,
  lockOn,
  part,
  play,
  stateOf,
  test,
  win,
} from "./support.js";

test("dead ends are listed and marked, and pressing one shows why, and costs no move", async ({
  page,
  host,
}) => {
  await showLock(
    { page, host },
    'start="0000" target="0011" digits="0-9" swaps="off" dead-ends="0010,0001"',
  );
  await expect(part(page, "dead-ends")).toHaveText(/Dead ends \(2\)\s*0001 0010/);
  const heading = await part(page, "dead-ends").locator("p").boundingBox();
  expect(heading.height, "with room to spare, it keeps to one line").toBeLessThan(20);
  await expect(page.getByRole("button", { name: "Swap" })).toHaveCount(0);
  await expect(page.locator(".blocked")).toHaveCount(2);
  await expect(controlFor(page, "U4")).toHaveAccessibleDescription("dead end");
  await play(page, "U4");
  await expect(part(page, "message")).toContainText("0001 is a dead end");
  await dial(page, 1).press("Shift+ArrowRight");
  expect(await movesOf(page)).toBe("");
  await win(page);
  expect((await stateOf(page)).moves).toHaveLength(4);
  await expect(part(page, "review").locator("figcaption")).toContainText("0 swaps and 4 turns");

  await replaceLock(page, 'start="111" target="999" gears="1-2" dead-ends="221"');
  for (const move of ["U1", "U2"]) await expect(controlFor(page, move)).toHaveClass("blocked");
});

test("two dials show their maze, with dial 1 running up as its arrows point, and it is played on the map", async ({
  page,
  host,
}) => {
  await showLock({ page, host }, MAZE);
  await playAll(page, "D2");
  // Each shape is read back by the digits written along the picture's two edges.
  const shown = await page.locator(".maze svg").evaluate((picture) => {
    const labels = [...picture.querySelectorAll("text")].map((text) => ({
      digit: text.textContent,
      point: { x: text.x.baseVal[0].value, y: text.y.baseVal[0].value - 2 },
    }));
    const [down, across] = [0, 1].map((edge) => labels.filter((_, at) => at % 2 === edge));
    const cellsOf = (selector) =>
      down.flatMap((row) =>
        across
          .filter((column) =>
            picture.querySelector(selector).isPointInFill({ x: column.point.x, y: row.point.y }),
          )
          .map((column) => row.digit + column.digit),
      );
    return [".walls", ".you", ".goal", ".ring"].map((shape) => cellsOf(shape).join(" "));
  });
  expect(shown).toEqual(["12 13 23 31 32 33 56 57 66 68 77", "21", "67", "12"]);
  const [dials, map] = [
    await dial(page, 2).boundingBox(),
    await page.locator(".maze").boundingBox(),
  ];
  expect(map.x).toBeGreaterThanOrEqual(dials.x + dials.width);
  await expect(part(page, "dead-ends")).toContainText("Dead ends (11) 12 13 23");
  expect((await stateOf(page)).hintsUsed).toBe(0);

  const floor = await page.locator(".floor").boundingBox();
  const at = ([row, column]) => [
    floor.x + ((column - 0.5) * floor.width) / 9,
    floor.y + ((9.5 - row) * floor.height) / 9,
  ];
  // A far square and a wall make no move. The ring at 19 is the swap from 91.
  for (const square of ["55", "31", "11"]) await page.mouse.click(...at(square));
  await page.mouse.move(...at("55"));
  await page.mouse.down();
  await page.mouse.move(...at("25"));
  await page.mouse.up();
  await page.mouse.click(...at("19"));
  expect(await movesOf(page)).toBe("D2 D1 D1 S1");
  await expect(page.locator(".walked path").first()).toHaveAttribute("d", /^(M[^M]+){6}$/);

  await replaceLock(page, `${MAZE} swaps="off"`);
  await expect(page.locator(".walls")).toBeVisible();
  await expect(page.locator(".mirror")).toHaveCount(0);
});

test("a target that is out of reach is plainly so", async ({ page, host }) => {
  await showLock({ page, host });
  for (const [attributes, words] of [
    ['start="11" target="55" dead-ends="12,19,21,91"', /unreachable.*route\.$/],
    ['start="11" target="11" dead-ends="11"', /unreachable.* 11 is itself a dead end/],
    ['start="11" target="12" gears="1-2"', /unreachable(?!.*dead end)/],
  ]) {
    await replaceLock(page, attributes);
    await expect(part(page, "message")).toHaveText(words, { useInnerText: true });
    await expect(button(page, "Hint")).toBeDisabled();
    expect(await stateOf(page)).toMatchObject({ optimal: null, solved: false });
    expect(await lockOn(page).evaluate((lock) => lock.hint())).toBeNull();
  }
});

test("a maze thousands of moves long has a right and usable solution", async ({ page, host }) => {
  const { corridor, deadEnds } = maze();
  const steps = corridor.length - 1;
  expect(steps).toBeGreaterThan(2000);
  const attributes = `start="00000" target="${corridor.at(-1)}" digits="0-9" swaps="off" dead-ends="${deadEnds}"`;
  await showLock({ page, host }, attributes);
  await expect(part(page, "optimal")).toHaveText(`Optimal ${steps}`);
  await button(page, "Hint").click();
  await expect(part(page, "message")).toContainText("Dead ends block the direct way");
  await button(page, "Hint").click();
  await expect(part(page, "message")).toContainText(`${steps.toLocaleString("en")} moves remain`);

  await button(page, "Show solution").click();
  await button(page, "Step").click();
  expect((await stateOf(page)).code).toBe(corridor[1]);
  const list = page.getByRole("group", { name: "Shortest route" });
  await list.press("End");
  await expect(list.getByRole("listitem").last()).toHaveText(
    new RegExp(`^${steps} .* ${corridor.at(-1)}$`),
  );
  expect(await page.getByRole("listitem").count()).toBeLessThan(200);

  await lockOn(page).evaluate((lock) => {
    lock.history = { actions: [...lock.state.moves, ...lock.hint().moves].slice(0, -1) };
  });
  await win(page);
  await expect(part(page, "review")).toContainText("Every move was on a shortest route.");
});
