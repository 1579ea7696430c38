import { maze } from "./naive.js";
import {
  button,
  controlFor,
  dial,
  expect,
  html,
  lockOn,
  part,
  play,
  stateOf,
  test,
  win,
} from "./support.js";

test("dead ends are listed and marked, and pressing one explains itself for free", async ({
  page,
}) => {
  await page.goto("?start=0000&target=0011&digits=0-9&swaps=off&dead-ends=0010,0001");
  await expect(part(page, "dead-ends")).toHaveText(/Dead ends \(2\)\s*0001 0010/);
  await expect(page.getByRole("button", { name: "Swap" })).toHaveCount(0);
  await expect(page.locator(".blocked")).toHaveCount(2);
  await expect(controlFor(page, "U4")).toHaveAccessibleDescription("dead end");
  await play(page, "U4");
  await expect(part(page, "message")).toContainText("0001 is a dead end");
  await dial(page, 1).press("Shift+ArrowRight");
  expect((await stateOf(page)).moves).toEqual([]);
  await win(page);
  expect((await stateOf(page)).moves).toHaveLength(4);
  await expect(part(page, "review").locator("figure")).toBeHidden();
});

for (const query of [
  "start=11&target=55&dead-ends=12,19,21,91",
  "start=11&target=11&dead-ends=11",
]) {
  test(`${query} is plainly unreachable`, async ({ page }) => {
    await page.goto(`?${query}`);
    await expect(part(page, "message")).toContainText("unreachable");
    await expect(page.getByText("11 is itself a dead end")).toHaveCount(
      query.endsWith("=11") ? 1 : 0,
    );
    await expect(button(page, "Hint")).toBeDisabled();
    expect(await stateOf(page)).toMatchObject({ optimal: null, solved: false });
    expect(await lockOn(page).evaluate((lock) => lock.hint())).toBeNull();
  });
}

test("a maze thousands of moves long has a right and usable solution", async ({ page, host }) => {
  const { corridor, deadEnds } = maze();
  const steps = corridor.length - 1;
  expect(steps).toBeGreaterThan(2000);
  const attributes = `start="00000" target="${corridor.at(-1)}" digits="0-9" swaps="off" dead-ends="${deadEnds}"`;
  await host(html(`<open-the-lock ${attributes}></open-the-lock>`));
  await expect(part(page, "optimal")).toHaveText(`Optimal ${steps}`);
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
