// The elements in a browser that gives WebAssembly little memory.

import { ensureChromium, QUIET_FLAGS } from "../../scripts/lib/browser.js";
import {
  button,
  expect,
  heardTypes,
  html,
  lockOn,
  part,
  play,
  recordEvents,
  stateOf,
  test,
} from "./support.js";

const capped = (megabytes) => `--js-flags=--wasm-max-mem-pages=${megabytes * 16}`;
test.use({
  launchOptions: { executablePath: await ensureChromium(), args: [...QUIET_FLAGS, capped(32)] },
});

const search = (dials) =>
  `<open-the-lock-search start="${"0".repeat(dials)}" target="${"5".repeat(dials)}" digits="0-9" algorithm="bfs"></open-the-lock-search>`;

test("a search that runs out of memory says so in place, and its neighbours go on", async ({
  page,
  host,
}) => {
  await recordEvents(page);
  await host(html(`<open-the-lock></open-the-lock>${search(2)}`));
  await play(page, "S1 U4");
  await page.evaluate(
    (tag) => document.body.insertAdjacentHTML("beforeend", tag),
    search(6) + search(3),
  );
  const [small, large, later] = await page.locator("open-the-lock-search").all();
  await large.scrollIntoViewIfNeeded();
  await expect(part(large, "error")).toContainText("not enough memory");
  await expect.poll(() => heardTypes(page)).toContain("lock-error");

  await button(lockOn(page), "Undo").click();
  await play(page, "U3");
  expect(await stateOf(page)).toMatchObject({ moves: ["S1", "U3"], solved: true });
  const lastRoute = (element) => Object.assign(element, { step: "end" }).state.searches[0].route;
  expect(await small.evaluate(lastRoute)).toHaveLength(11);
  expect(await later.evaluate(lastRoute)).toHaveLength(16);

  await large.evaluate((element) => Object.assign(element, { target: "000001" }).ready);
  await expect(part(large, "error")).toHaveCount(0);
  expect(await large.evaluate(lastRoute)).toEqual(["000000", "000001"]);
});

test("searches far from view give their memory back, and work when the reader returns", async ({
  page,
  host,
}) => {
  await recordEvents(page);
  // Each takes about 6 MB.
  await host(html(`${search(5)}<div style="height: 2000px"></div>`.repeat(10)));
  const searches = await page.locator("open-the-lock-search").all();
  for (const each of [...searches, searches[0]]) {
    await each.scrollIntoViewIfNeeded();
    await each.getByRole("slider").press("End");
    await expect(each.getByText("25 moves").first()).toBeVisible();
    await each.getByRole("slider").press("Home");
  }
  expect(await heardTypes(page)).toEqual([]);
});

test("a search that ran out of memory tries again when it is put back", async ({ page, host }) => {
  await host(html(`<main style="display: flex">${search(5).repeat(8)}</main>`));
  const searches = page.locator("open-the-lock-search");
  await expect(part(searches, "error").first()).toContainText("not enough memory");
  await searches.evaluateAll(async (all) => {
    const failed = all.find(({ shadowRoot }) => shadowRoot.querySelector("[part=error]"));
    for (const each of all) each.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(failed);
  });
  await searches.getByRole("slider").press("End");
  await expect(searches.getByText("25 moves").first()).toBeVisible();
});
