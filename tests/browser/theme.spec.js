// The elements take their colours from the page where they stand.

import axeCore from "axe-core";
import { assign, expect, frames, html, lockOn, part, SCRIPT, test } from "./support.js";

const BOTH = "<open-the-lock></open-the-lock><open-the-lock-search></open-the-lock-search>";
const WHITE = "rgb(255, 255, 255)";
const NIGHT = "rgb(20, 30, 40)";
const [OWN_LIGHT, OWN_DARK] = ["rgb(255, 253, 248)", "rgb(23, 28, 38)"];

test.use({ viewport: { width: 1000, height: 1400 } });

async function expectPaper(page, colour, scheme) {
  for (const frame of [part(page, "frame").first(), part(page, "frame").last()]) {
    await expect(frame).toHaveCSS("background-color", colour);
    await expect(frame).toHaveCSS("color-scheme", new RegExp(`^${scheme}`));
  }
}

/** Each runs in the page, and returns what undoes it. None changes the colour of the text. */
const SWITCHES = {
  "a class on the root": () => {
    document.documentElement.className = "night";
    return () => document.documentElement.removeAttribute("class");
  },
  "an attribute on the body, with a fade": () => {
    document.body.dataset.scheme = "night";
    return () => delete document.body.dataset.scheme;
  },
  "a new stylesheet": () => {
    const link = document.head.appendChild(document.createElement("link"));
    Object.assign(link, { rel: "stylesheet", href: "data:text/css,html{background:%23141e28}" });
    return () => link.remove();
  },
  "a style in a modern colour space": () => {
    document.body.style.background = "color(srgb 0.0784 0.1176 0.1569)";
    return () => document.body.removeAttribute("style");
  },
  "a wrapper that the elements are slotted into": () => {
    const wrapper = document.querySelector("main").shadowRoot.firstChild;
    wrapper.style.background = "#141e28";
    return () => wrapper.removeAttribute("style");
  },
  "a checkbox and CSS alone": () => {
    document.querySelector("input").click();
    return () => document.querySelector("input").click();
  },
};

test("they follow a site's own switch, however it is made", async ({ page, host }) => {
  const css = `<style>.night, [data-scheme], html:has(:checked) { background: #141e28 }
    [data-scheme] { transition: background-color 0.1s }</style>`;
  const main = `<main><template shadowrootmode="open"><div><slot></slot></div></template>${BOTH}</main>`;
  await page.emulateMedia({ colorScheme: "dark" });
  await host(html(`<input type="checkbox">${main}`, SCRIPT + css));
  await expectPaper(page, WHITE, "light");
  for (const [name, flip] of Object.entries(SWITCHES)) {
    await test.step(name, async () => {
      const undo = await page.evaluateHandle(flip);
      await expectPaper(page, NIGHT, "dark");
      await undo.evaluate((run) => run());
      await expectPaper(page, WHITE, "light");
    });
  }

  // No observer can see a rule added from script. The change in the text's colour gives it away.
  await frames(page);
  await page.evaluate(() =>
    document.styleSheets[0].insertRule("body { background: #141e28; color: #eee }"),
  );
  await expectPaper(page, NIGHT, "dark");
});

test("they find the real background, and a theme overrides it", async ({ page, host }) => {
  await host(html(`<main><div id="wrapper">${BOTH}</div></main>`, `${SCRIPT}<style></style>`));
  const restyle = (css) => page.locator("head style").evaluate(assign, { textContent: css });
  for (const [css, colour, scheme] of [
    ["html { color-scheme: dark }", "rgb(18, 18, 18)", "dark"],
    ["main { background: #000 } div { background: #ffffff33 }", "rgb(51, 51, 51)", "dark"],
    [
      "html { color-scheme: dark } div { background: #fdf6e3; color: #222 }",
      "rgb(253, 246, 227)",
      "light",
    ],
    ["html { background: oklch(0 0 0); color: lab(95 0 0) }", "rgb(0, 0, 0)", "dark"],
    // Only the text tells what a picture, or a slide's backdrop in a sibling, looks like.
    ["html { background: linear-gradient(#000, #123); color: #fff }", OWN_DARK, "dark"],
    ["html { background: #191919 } div { color: #222 }", WHITE, "light"],
    ["@media (prefers-color-scheme: light) { main { background: #141e28 } }", NIGHT, "dark"],
  ]) {
    await restyle(css);
    await expectPaper(page, colour, scheme);
  }
  await page.emulateMedia({ colorScheme: "dark" });
  await expectPaper(page, WHITE, "light");

  const setTheme = (theme) =>
    page.evaluate((theme) => {
      for (const element of wrapper.children) element.theme = theme;
    }, theme);
  await setTheme("auto");
  await expectPaper(page, OWN_DARK, "dark");
  await page.emulateMedia({ colorScheme: "light" });
  await expectPaper(page, OWN_LIGHT, "light");
  await setTheme("dark");
  await expectPaper(page, OWN_DARK, "dark");
  await setTheme("light");
  await expectPaper(page, OWN_LIGHT, "light");
});

test("every word stays readable when an author sets only the background, the text or both", async ({
  page,
  host,
}) => {
  await host(html(BOTH));
  await page.addScriptTag({ content: axeCore.source });
  await page.evaluate(async () => {
    const [lock, search] = document.body.children;
    await Promise.all([lock.ready, search.ready]);
    for (const move of ["U1", "D1", "S1", "U3"]) lock.play(move);
    search.step = 3;
  });
  await page.getByRole("button", { name: "Show me" }).click();
  await expect(part(page, "review")).toBeVisible();
  for (const [style, scheme] of [
    ["--lock-background: #1b1b1f; --lock-text: #dfdfd6", "dark"],
    ["--lock-background: #fdf6e3; --lock-text: #586e75", "light"],
    ["--lock-background: #0a66c2", "dark"],
    ["--lock-background: oklch(0.7 0.1 150)", "light"],
    ["--lock-background: #777", "light"],
    ["--lock-text: #eee", "dark"],
    ["--lock-background: transparent", "light"],
  ]) {
    await page.locator("body").evaluate(assign, { style });
    await frames(page, 2);
    await expect(part(page, "frame").first()).toHaveCSS("color-scheme", new RegExp(`^${scheme}`));
    const faults = await page.evaluate(async () => {
      const { violations } = await axe.run({ runOnly: ["color-contrast"] });
      return violations.flatMap(({ nodes }) => nodes.map(({ html }) => html));
    });
    expect(faults, style).toEqual([]);
  }
});

test("on paper they are light, whole and without controls, even from far below", async ({
  page,
  host,
}) => {
  const dark = "background: #000; color: #fff; --lock-background: #111; --lock-text: #eee";
  await host(html(`<main style="${dark}; padding-top: 5000px">${BOTH}</main>`));
  await page.emulateMedia({ media: "print" });
  await expectPaper(page, "rgb(255, 255, 255)", "light");
  await expect(part(page, "frame").first()).toHaveCSS("color", "rgb(29, 36, 51)");
  await expect(lockOn(page)).toHaveCSS("break-inside", "avoid");
  await expect(part(page, "dial").first()).toBeVisible();
  await expect(part(page, "tree").first()).toBeVisible();
  await expect(page.locator("button:visible, input:visible, select:visible")).toHaveCount(0);
  await page.emulateMedia({ media: "screen" });
  await expectPaper(page, "rgb(17, 17, 17)", "dark");
});
