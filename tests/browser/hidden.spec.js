// An element that is not displayed costs nothing until it is.

import { expect, frames, html, test } from "./support.js";

test("a hidden element is built when it is shown, or when a script asks", async ({
  page,
  host,
}) => {
  const search = "<open-the-lock-search></open-the-lock-search>";
  await host(
    html(`<details><summary>More</summary>${search}</details>
      <section hidden>${search}</section>
      <section hidden style="translate: 300vw"><open-the-lock></open-the-lock></section>
      <section hidden>${search}</section>`),
  );
  const elements = page.locator("open-the-lock, open-the-lock-search");
  const built = () =>
    elements.evaluateAll((all) => all.map((each) => !!each.shadowRoot.querySelector("button")));
  await frames(page);
  expect(await built()).toEqual([false, false, false, false]);

  await page.getByText("More").click();
  await expect.poll(built).toEqual([true, false, false, false]);
  // A deck keeps its next slide off the screen.
  await page.evaluate(() => (document.querySelectorAll("section")[1].hidden = false));
  await expect.poll(built).toEqual([true, false, true, false]);
  await elements.nth(1).evaluate((element) => element.ready);
  expect(await built()).toEqual([true, true, true, false]);
  await page.evaluate(() => (document.querySelector("section").hidden = false));
  await expect(elements.nth(1).locator('.tree [data-code="1234"]').first()).toBeVisible();
});
