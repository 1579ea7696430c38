// A dark mode that the reader forces on every page, in the browser or with an extension.

import { expect, html, part, test } from "./support.js";

test("a forced dark mode recolours no part of a widget", async ({ page, host }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  // The page's styles still say that it is white, so the widget stays light.
  const style = "<style>html { background: #fff; color: #222 }</style>";
  await host(html(`${style}<open-the-lock start="1234" target="1235"></open-the-lock>`));
  const [frame, session] = [
    await part(page, "frame").boundingBox(),
    await page.context().newCDPSession(page),
  ];
  const clip = { x: frame.x + 20, y: frame.y + 20, width: frame.width - 40, height: 400 };
  await expect(part(page, "body")).toBeVisible();
  const [before, wholeBefore] = [await page.screenshot({ clip }), await page.screenshot()];
  await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect((await page.screenshot()).equals(wholeBefore)).toBe(false);
  expect((await page.screenshot({ clip })).equals(before)).toBe(true);
});
