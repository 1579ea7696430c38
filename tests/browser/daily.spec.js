// The day's two locks: the calendar, streaks, results and sharing.

import { figures, nextButton, open, seed, tip, title, winsOf } from "./page-support.js";
import { button, expect, link, lockOn, part, play, stateOf, test } from "./support.js";

async function expectDay(page, kind, date) {
  await expect(page).toHaveURL(new RegExp(`${kind}=${date}$`));
  const { target, optimal } = await page.evaluate(
    ([kind, date]) => OpenTheLock[kind](date),
    [kind, date],
  );
  expect(await stateOf(page)).toMatchObject({ target, optimal });
}

async function winAt(page, time, kind = "daily") {
  await page.clock.setFixedTime(time);
  await page.goto(`?${kind}`);
  await open(page);
}

for (const [timezoneId, date] of [
  ["Pacific/Kiritimati", "2027-01-02"],
  ["Asia/Kathmandu", "2027-01-01"],
  ["Pacific/Pago_Pago", "2026-12-31"],
]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test("both locks follow the local calendar", async ({ page }) => {
      await page.clock.setFixedTime("2027-01-01T10:30Z");
      await page.goto("?daily");
      await expectDay(page, "daily", date);
      await expect(title(page)).toContainText(`${Number(date.slice(8))}`);
      await button(page, "Vault").click();
      await expectDay(page, "vault", date);
    });
  });
}

test.describe("in New York", () => {
  test.use({ timezoneId: "America/New_York" });

  for (const [change, times] of Object.entries({
    forward: ["2027-03-13T23:50-05:00", "2027-03-14T23:50-04:00", "2027-03-15T00:10-04:00"],
    back: ["2027-11-06T00:10-04:00", "2027-11-07T00:10-04:00", "2027-11-08T23:50-05:00"],
  })) {
    test(`either lock carries a streak through the clocks going ${change}`, async ({ page }) => {
      for (const [index, time] of times.entries())
        await winAt(page, time, index === 1 ? "vault" : "daily");
      await expect(figures(page)).toHaveText(["2", "1", "3", "3"]);
    });
  }

  test("a game in progress at midnight still counts, says so, and does not block the next", async ({
    page,
  }) => {
    await page.clock.install({ time: "2027-01-04T23:58:00-05:00" });
    await seed(page, winsOf(["daily=2027-01-02", "daily=2027-01-03"], true));
    await page.goto("?daily");
    await play(page, "U1");
    await expect(link(page, "Warm-up, in play")).toBeVisible();
    await page.clock.fastForward("03:00");
    await expect(tip(page)).toContainText("still counts");
    await expect(figures(page)).toHaveText(["2", "0", "2", "2"]);
    await expect(button(page, "Today’s lock")).toBeHidden();
    await page.goto("");
    await expectDay(page, "daily", "2027-01-04");
    await link(page, "Today").click();
    await link(page, "Open yesterday’s lock to keep your streak").click();
    await open(page);
    await nextButton(page).click();
    await expectDay(page, "daily", "2027-01-05");
    await open(page);
    await expect(figures(page)).toHaveText(["4", "0", "4", "4"]);
    await nextButton(page).click();
    await expectDay(page, "vault", "2027-01-05");
  });

  test("a lock that is not out yet leads to today's, and appears at midnight", async ({ page }) => {
    await page.clock.install({ time: "2027-01-04T23:58:00-05:00" });
    await page.goto("?vault=2027-01-05");
    await button(page, "Today’s vault").click();
    await expectDay(page, "vault", "2027-01-04");
    await page.goBack();
    await expect(title(page)).toHaveText("Not out yet");
    await page.clock.fastForward("03:00");
    await expect(lockOn(page)).toBeVisible();
    await expectDay(page, "vault", "2027-01-05");
  });

  test("a missed day ends the streak; it can be played, but does not restore it", async ({
    page,
  }) => {
    await seed(page, winsOf(["daily=2027-01-04", "daily=2027-01-05"], true));
    await winAt(page, "2027-01-07T12:00-05:00");
    await page.getByText("Your record, and other days").click();
    const field = page.getByLabel("Another day");
    await field.fill("0026-01-06");
    await button(page, "Play").click();
    await expect(field).toHaveAccessibleDescription("Choose a day from 2026-01-01 to today.");
    await field.fill("2027-01-06");
    await button(page, "Play").click();
    await expectDay(page, "daily", "2027-01-06");
    await open(page);
    await expect(figures(page)).toHaveText(["4", "0", "1", "2"]);
    await expect(page.locator("#results td")).toHaveText(["22", "0", "0"]);
    await expect(page.getByRole("img", { name: "2 with help" })).toBeVisible();
    await page.goto("?vault");
    await play(page, "S1");
    await page.clock.setFixedTime("2027-01-09T12:00-05:00");
    await page.goto("");
    await expectDay(page, "daily", "2027-01-09");
    await expect(figures(page)).toHaveText(["4", "0", "0", "2"]);
    await page.goto("?vault=2027-01-07");
    await expect(tip(page)).toHaveText("An earlier day’s lock.");
  });
});

test.describe("sharing", () => {
  test.use({ timezoneId: "UTC", viewport: { width: 360, height: 640 } });
  test.beforeEach(({ page }) => page.clock.setFixedTime("2026-12-25T12:00Z"));

  const shareBox = (page) => page.getByRole("textbox", { name: "Share" });

  test("the text tells each try, can be sent or copied, and its link greets a friend", async ({
    page,
    context,
    site,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.addInitScript(() => {
      navigator.share = async ({ text }) => Object.assign(window, { shared: text });
    });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto("?daily");
    const { y } = await lockOn(page).boundingBox();
    for (const detour of ["U3 D3 U3 D3", "U3 D3"]) {
      await play(page, detour);
      await open(page);
      for (const name of ["Undo", "Redo", "Try for 7"]) await button(page, name).click();
    }
    await open(page);
    expect((await lockOn(page).boundingBox()).y).toBe(y);
    for (const name of ["Share", "Send…", "Copy"]) await button(page, name).click();
    await expect(page.getByText("Copied.")).toBeInViewport();
    const text = `Open the Lock · 2026-12-25 · 🔥1\nWarm-up ★★★ 11 → 9 → 7\n${site}?daily=2026-12-25&beat=7`;
    expect(await page.evaluate(async () => [shared, await navigator.clipboard.readText()])).toEqual(
      [text, text],
    );

    await page.goto("?start=9796&target=8856&pins=1,3,4&beat=8");
    await expect(tip(page)).toHaveText("A friend opened this lock in 8 moves. Can you beat that?");
    await expect(part(page, "message")).toContainText("A pinned dial cannot turn.");
    await expect(part(page, "message")).toBeInViewport({ ratio: 1 });
    await open(page);
    await expect(tip(page)).toHaveText("You beat your friend’s 8!");
    await button(page, "Share").click();
    await expect(shareBox(page)).toHaveValue(/Custom lock\n★★★ 6\n.*pins=1,3,4&beat=6$/);
  });

  test("a helped win says so to a friend, Back closes Share, and without a clipboard the text is selected", async ({
    page,
  }) => {
    await page.addInitScript(
      () => delete Navigator.prototype.share && delete Navigator.prototype.clipboard,
    );
    await page.goto("?level=chain&beat=4");
    await button(page, "Hint").click();
    await open(page);
    await expect(tip(page)).toHaveText("You beat your friend’s 4, with help.");
    await link(page, "Today").click();
    await open(page);
    for (const name of ["Share", "Copy"]) await button(page, name).click();
    await expect(shareBox(page)).toBeFocused();
    const selected = await shareBox(page).evaluate(({ value, selectionStart, selectionEnd }) =>
      value.slice(selectionStart, selectionEnd),
    );
    expect(selected).toMatch(/^Open the Lock.*\nWarm-up ★★★ 7\nhttp.*beat=7$/);
    await page.goBack();
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });

  test("the second win ends the day with one card, which shares both locks", async ({
    page,
    site,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await seed(page, winsOf(["vault=2026-12-24"], true));
    await page.goto("?vault");
    await play(page, "S1 S1");
    await open(page);
    await expect(nextButton(page)).not.toHaveClass(/primary/);
    for (const name of ["Try for 7", "Hint"]) await button(page, name).click();
    await open(page);
    await expect(nextButton(page)).toHaveClass(/primary/);
    await expect(button(page, "Share your day")).toHaveCount(0);
    await nextButton(page).click();
    await open(page);

    await expect(button(page, "Share your day")).toBeInViewport({ ratio: 1 });
    await expect(page.locator("#streak")).toHaveText("2-day streak");
    await expect(page.locator("#tomorrow dd")).toHaveText(["12 h 0 min", "Gears"]);
    const today = page.locator("#days a").last();
    await expect(today.locator(".earned")).toHaveCount(6);
    await expect(today.locator(".bulb")).toHaveCount(1);
    await button(page, "Share your day").click();
    await expect(shareBox(page)).toHaveValue(
      `Open the Lock · 2026-12-25 · 🔥2\nWarm-up ★★★ 7\nVault ★★★ 9 → 7 💡\n${site}?vault=2026-12-25&beat=7`,
    );
  });
});
