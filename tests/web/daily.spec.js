import { button, expect, play, stateOf, test, win } from "./support.js";

const figures = (page) => page.locator("#figures dd");

async function expectDaily(page, date) {
  await expect(page).toHaveURL(new RegExp(`daily=${date}$`));
  expect((await stateOf(page)).target).toBe(
    await page.evaluate((date) => OpenTheLock.daily(date).target, date),
  );
}

async function winAt(page, time) {
  await page.clock.setFixedTime(time);
  await page.goto("?daily");
  await win(page);
}

for (const [timezoneId, date] of [
  ["Pacific/Kiritimati", "2027-01-02"],
  ["Asia/Kathmandu", "2027-01-01"],
  ["UTC", "2027-01-01"],
  ["Pacific/Pago_Pago", "2026-12-31"],
]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test("the daily follows the local calendar", async ({ page }) => {
      await page.clock.setFixedTime("2027-01-01T10:30Z");
      await page.goto("?daily");
      await expectDaily(page, date);
      await expect(page.locator("#title")).toContainText(`${Number(date.slice(8))}`);
    });
  });
}

test.describe("in New York", () => {
  test.use({ timezoneId: "America/New_York" });

  for (const [change, times] of Object.entries({
    forward: ["2027-03-13T23:50-05:00", "2027-03-14T23:50-04:00", "2027-03-15T00:10-04:00"],
    back: ["2027-11-06T00:10-04:00", "2027-11-07T00:10-04:00", "2027-11-08T23:50-05:00"],
  })) {
    test(`a streak runs through the clocks going ${change}`, async ({ page }) => {
      for (const time of times) await winAt(page, time);
      await expect(figures(page)).toHaveText(["3", "3", "3"]);
    });
  }

  test("a game begun at 23:59 counts for its own day, and does not block the next", async ({
    page,
  }) => {
    await page.clock.install({ time: "2027-01-04T23:59:00-05:00" });
    await page.goto("?daily");
    await play(page, "U1");
    await page.clock.fastForward("02:00");
    await expect(button(page, "Today’s lock")).toBeVisible();
    await page.goto("");
    await expectDaily(page, "2027-01-04");
    await win(page);
    await button(page, "Today’s lock").click();
    await expectDaily(page, "2027-01-05");
    await expect(figures(page)).toHaveText(["1", "1", "1"]);
    await win(page);
    await expect(figures(page)).toHaveText(["2", "2", "2"]);
  });

  test("a missed day ends the streak; it can be played, but does not mend it", async ({ page }) => {
    for (const day of ["04", "05", "07"]) await winAt(page, `2027-01-${day}T12:00-05:00`);
    await page.getByLabel("Another day").fill("2027-01-06");
    await button(page, "Play").click();
    await expectDaily(page, "2027-01-06");
    await button(page, "Hint").click();
    await win(page);
    await expect(figures(page)).toHaveText(["4", "1", "2"]);
    await expect(page.locator("#results td")).toHaveText(["3", "0", "0", "0", "1"]);
    await page.clock.setFixedTime("2027-01-09T12:00-05:00");
    await page.goto("");
    await expectDaily(page, "2027-01-09");
    await expect(figures(page)).toHaveText(["4", "0", "2"]);
  });

  test("the share text keeps the first win, spoils nothing, and needs no clipboard", async ({
    page,
    site,
  }) => {
    await page.addInitScript(() => delete Navigator.prototype.clipboard);
    await page.clock.setFixedTime("2026-12-25T12:00-05:00");
    await page.goto("?daily");
    await button(page, "Hint").click();
    await play(page, "U3");
    await win(page);
    const { moves } = await stateOf(page);
    await button(page, "Try again").click();
    await win(page);
    await button(page, "Share").click();
    await expect(page.locator("#share-text")).toBeFocused();
    const squares = `⬜${"🟩".repeat(moves.length - 1)}`;
    await expect(page.locator("#share-text")).toHaveValue(
      `Open the Lock 2026-12-25\n${moves.length} moves, optimal 7 💡 helped\n${squares}\n${site}?daily=2026-12-25`,
    );
  });
});

test("a link from a time zone ahead leads on to today's lock", async ({ page }) => {
  await page.goto("?daily=9999-01-01");
  await expect(page.locator("#title")).toHaveText("Not out yet");
  await button(page, "Today’s lock").click();
  await win(page);
});
