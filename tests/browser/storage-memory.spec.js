// The game page in a browser that gives WebAssembly too little memory for a stored game.

import { ensureChromium, QUIET_FLAGS } from "../../scripts/lib/browser.js";
import { exportProgress, importProgress, seed, stored, tip, title } from "./page-support.js";
import { expect, link, lockOn, test, win } from "./support.js";

/** Pages of 64 kB. They leave about 2 MB free once the engine has loaded. */
const MEMORY_CAP = "--js-flags=--wasm-max-mem-pages=50";
test.use({
  launchOptions: { executablePath: await ensureChromium(), args: [...QUIET_FLAGS, MEMORY_CAP] },
});

test("a game that does not fit in memory is left untouched, and the rest plays on", async ({
  page,
}) => {
  const history = { actions: Array(100_000).fill("U1"), undone: 0, hintsUsed: 0 };
  const game = { place: "start=1234&target=5678", history, onTime: false, at: 1 };
  const entries = { [`open-the-lock/1/game/${game.place}`]: JSON.stringify(game) };
  await seed(page, entries);
  await page.goto(`?${game.place}`);
  await expect(title(page)).toHaveText("This game could not load");
  await expect(tip(page)).toContainText("not enough memory");
  await expect(lockOn(page)).toBeHidden();

  await importProgress(page, await exportProgress(page));
  await expect(page.locator("#import-status")).toHaveText(/import stopped.*not enough memory/);
  expect(await stored(page)).toEqual(entries);
  await expect(page.locator("#notices .notice")).toHaveCount(0);
  await link(page, "Levels").click();
  await win(page);
});
