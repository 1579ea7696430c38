// A dark mode that the reader forces on every page, in the browser or with an extension.

import { showFigures, wakeAll } from "./scenes.js";
import { expect, frames, test } from "./support.js";

const PAGES = ["?vault", "tutorial.html", "embed.html"];

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function enableDarkReader(page) {
  await page.addScriptTag({ path: "node_modules/darkreader/darkreader.js" });
  await page.evaluate(() => DarkReader.enable({}));
  await frames(page, 10);
}

const coloursOf = (nodes) =>
  nodes.evaluateAll((all) =>
    all.map((node) => {
      const { color, backgroundColor, fill, stroke } = getComputedStyle(node);
      return `${node.localName}: ${color} on ${backgroundColor}, ${fill} in ${stroke}`;
    }),
  );

test("a forced dark mode recolours no part of an element", async ({ page, host }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  // The page's styles still say that it is white, so the elements stay light.
  const oneOfEach = "body > :nth-of-type(n + 2) { display: none }";
  await page.setViewportSize({ width: 900, height: 1800 });
  await showFigures({ page, host }, `html { background: #fff; color: #222 } ${oneOfEach}`);
  const look = async () => {
    await frames(page);
    const pictures = [];
    for (const part of ["open-the-lock", "open-the-lock-search", ".report", "html"]) {
      const { x, y, width, height } = await page.locator(part).first().boundingBox();
      // Inside the rounded corners.
      const clip = { x: x + 20, y: y + 20, width: width - 40, height: height - 40 };
      pictures.push(await page.screenshot({ clip }));
    }
    return pictures;
  };
  const before = await look();
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  const isSame = (await look()).map((picture, index) => picture.equals(before[index]));
  expect(isSame).toEqual([true, true, true, false]);
});

test("under Dark Reader, the elements look as they do on any dark page", async ({ page, host }) => {
  // The editor's own sheet is dark already, and Dark Reader may shade it.
  const drawn = page.locator(".content :not(style, .cm-editor, .cm-editor *), .cm-line span");
  await showFigures({ page, host }, "html { background: #181a1b; color: #e8e6e3 }");
  const dark = await coloursOf(drawn);

  await showFigures({ page, host }, "html { background: #fff; color: #000 }");
  expect(await coloursOf(drawn)).not.toEqual(dark);
  await enableDarkReader(page);
  await expect.poll(() => coloursOf(drawn)).toEqual(dark);
});

test("Dark Reader leaves the site's pages to their own two themes", async ({ page }) => {
  for (const address of PAGES) {
    await page.goto(address);
    await expect(page.locator(".drum").first()).toBeAttached();
    await wakeAll(page);
    const drawn = page.locator("body, body :is(h1, p, a, button, input, .drum)");
    const before = await coloursOf(drawn);
    await enableDarkReader(page);
    expect(await coloursOf(drawn), address).toEqual(before);
  }
});
