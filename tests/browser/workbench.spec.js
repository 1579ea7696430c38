// embed.html: the author's workbench, and its snippets when pasted.

import { readFileSync } from "node:fs";
import { button, expect, html, link, part, play, stateOf, test } from "./support.js";

const FIGURES = [
  "Game",
  "Worked example",
  "LeetCode 752",
  "Wrong route",
  "Search tree",
  "Frozen step",
  "Race",
  "Quiz",
];
const guide = readFileSync("docs/embedding.md", "utf8");
const snippet = (page, form) => page.locator(`#${form}-snippet`);
const box = (page, name) => page.getByLabel(name, { exact: true });

async function expectTag(page, tag) {
  await expect
    .poll(async () => (await snippet(page, "script").inputValue()).split("\n").at(-1))
    .toBe(`<${tag}></${tag.split(" ")[0]}>`);
}

test("the puzzle in the address is edited, copied, and works when pasted", async ({
  page,
  context,
  host,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("embed.html?start=111&target=113&swaps=off&dead-ends=112&pins=2");
  await expect(button(page, "Pin dial 2")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Gear dials 1 and 2").click();
  await box(page, "Offer hints and the solution").uncheck();
  const tag =
    'open-the-lock start="111" target="113" swaps="off" dead-ends="112" gears="1-2" hints="off" lang="en"';
  await expectTag(page, tag);
  await page.reload();
  await expectTag(page, tag);

  await box(page, "Dark page").check();
  await expect(part(page, "frame")).toHaveCSS("color-scheme", "dark");
  const copied = {};
  for (const form of ["script", "iframe"]) {
    await button(page, `Copy ${form} snippet`).click();
    await expect(page.locator(`#${form}-status`)).toHaveText("Copied.");
    copied[form] = await page.evaluate(() => navigator.clipboard.readText());
  }
  await expect(page.getByText("This address is local")).toBeVisible();
  const download = page.waitForEvent("download");
  await link(page, "Download open-the-lock-play.js").click();
  expect((await download).suggestedFilename()).toBe("open-the-lock-play.js");
  expect(copied.script).toContain('src="open-the-lock-play.js"');

  await host(
    html(copied.script + copied.iframe.replace("<iframe", '<iframe sandbox="allow-scripts"'), ""),
  );
  const frame = page.frameLocator("iframe");
  for (const scope of [page, frame]) {
    await play(scope, "U1 D3 D3 U3 U3 U3 U3 D1");
    expect(await stateOf(scope)).toMatchObject({ solved: true, optimal: 4 });
    await expect(button(scope, "Hint")).toBeHidden();
  }
  await expect(part(frame, "frame")).toHaveCSS("color-scheme", "dark");
  await expect(frame.getByRole("link")).toHaveCount(0);
});

test("each ready figure is the guide's tag, and shifts nothing as its script arrives", async ({
  page,
  host,
}) => {
  await page.goto("embed.html");
  const snippets = [];
  for (const name of FIGURES) {
    await button(page, name).click();
    await expect(button(page, name)).toHaveAttribute("aria-pressed", "true");
    const [, tag] = guide.match(new RegExp(`^\\| ${name} +\\| \`<(.*)>\``, "m"));
    await expectTag(page, `${tag} lang="en"`);
    snippets.push(await snippet(page, "script").inputValue());
  }
  await page.goto("embed.html?embed=search");
  await expect(snippet(page, "script")).not.toHaveValue("");
  snippets.push(await snippet(page, "script").inputValue());
  expect(guide).toContain(snippets[0].replace(' lang="en"', ""));
  expect(guide).toContain(snippets.at(-1).split("\n")[1]);
  await button(page, "Game").click();
  await box(page, "Compact, for a margin or a table").check();
  await expect(snippet(page, "script")).toHaveValue(/ compact lang/);
  snippets.push(await snippet(page, "script").inputValue());

  // These are as tall at every width, shorter when narrow, and without their map.
  for (const query of [
    "algorithm=bfs&show=frontier",
    "show=chart",
    "start=11111&target=11112&show=map",
  ]) {
    await page.goto(`embed.html?embed=search&${query}`);
    await expect(snippet(page, "script")).not.toHaveValue("");
    snippets.push(await snippet(page, "script").inputValue());
  }

  const columns = [300, 599, 600, 1000].map(
    (width) => `<div style="width:${width}px">${snippets.join("")}</div>`,
  );
  await host(html(columns.join("").replaceAll(/<script.*?<\/script>/g, ""), ""));
  const widgets = page.locator("open-the-lock, open-the-lock-search");
  const heights = () => widgets.evaluateAll((all) => all.map((each) => each.offsetHeight));
  const reserved = await heights();
  await page.addScriptTag({ url: "open-the-lock.js" });
  expect(await heights()).toEqual(reserved);
  await widgets.evaluateAll((all) => Promise.all(all.map((each) => each.ready)));
  expect(await heights()).toEqual(reserved);
});

test("what is done in the preview can go into the snippet", async ({ page }) => {
  await page.goto("embed.html?start=11&target=33");
  await play(page, "U1");
  await box(page, "Step through a worked example").check();
  await box(page, "Step through a worked example").uncheck();
  await play(page, "U2 S1");
  await box(page, "Step through a worked example").check();
  await expectTag(page, 'open-the-lock start="11" target="33" route="U2 S1" lang="en"');
  await page.getByLabel("Its route").fill("11 -> 12\n-> 14");
  await expectTag(
    page,
    'open-the-lock start="11" target="33" attempt="11 -&gt; 12 -&gt; 14" lang="en"',
  );
  await expect(part(page, "message")).toContainText("Step 2 fails");
  const saved = async (name) => {
    const download = page.waitForEvent("download");
    await button(page, name).click();
    return readFileSync(await (await download).path(), "utf8");
  };
  const route = await saved("Download the route");
  expect(route).toMatch(/^<svg xmlns=.*↑1/);
  expect(route).not.toMatch(/var\(|currentColor/);

  await button(page, "Race").click();
  await page.getByRole("combobox", { name: "Beside it" }).selectOption("A*");
  await page.getByRole("combobox", { name: "Estimate" }).selectOption("turns");
  await box(page, "Tree").uncheck();
  await box(page, "Chart").uncheck();
  await part(page, "map").first().click();
  await expect(snippet(page, "script")).toHaveValue(/dead-ends="55"/);
  await expect(page.getByRole("slider")).toHaveValue("0");
  await button(page, "Next code").click();
  await button(page, "As previewed").click();
  await expect(box(page, "Step, or “end”")).toHaveValue("1");
  const tree = await saved("Download the tree: Breadth-first");
  expect(tree.match(/(?<=data-code=")\d+/g).sort()).toEqual(["11", "12", "19", "21", "91"]);
  const options =
    'algorithm="bfs astar" heuristic="turns" step="1" show="controls map frontier legend"';
  await expectTag(
    page,
    `open-the-lock-search start="11" target="33" dead-ends="55" ${options} lang="en"`,
  );
});

test("a bookmark brings back the whole figure", async ({ page }) => {
  await page.goto("embed.html?start=1234&target=2144&pins=4&gears=2-3");
  await page.getByRole("combobox", { name: "Theme" }).selectOption("dark");
  await page.getByRole("combobox", { name: "Language" }).selectOption("zh");
  await box(page, "Dark page").check();
  await box(page, "Start").fill("12");
  await page.reload();
  await box(page, "Start").fill("1235");
  await expectTag(
    page,
    'open-the-lock start="1235" target="2144" pins="4" gears="2-3" theme="dark" lang="zh-Hans"',
  );
  await expect(box(page, "Dark page")).toBeChecked();

  for (const start of ["11", "22"]) {
    await page.goto(`embed.html#start=${start}&target=33`);
    await expectTag(page, `open-the-lock start="${start}" target="33" lang="en"`);
  }
});

test("a bad value is named, gets no snippet and loses nothing", async ({ page }) => {
  await page.goto("embed.html?start=1204&target=2144&gears=2-3");
  await expect(box(page, "Start")).toHaveAccessibleDescription(/0/);
  await expect(button(page, "Copy script snippet")).toBeDisabled();
  await expect(snippet(page, "iframe")).toHaveValue("");
  await box(page, "Digits 0-9").check();
  await expectTag(
    page,
    'open-the-lock start="1204" target="2144" digits="0-9" gears="2-3" lang="en"',
  );
  await expect(box(page, "Start")).not.toHaveAttribute("aria-invalid");

  await box(page, "Step through a worked example").check();
  await page.getByLabel("Its route").fill('"><b>');
  await expect(page.getByLabel("Its route")).toHaveAttribute("aria-invalid", "true");
  await expect(button(page, "Copy iframe snippet")).toBeDisabled();

  await page.goto("embed.html?hints=maybe");
  await expect(part(page, "error")).toContainText("maybe");
  await page.goto("embed.html?start=12&target=34&dead-ends=11%0A%0A22&compact=</style><b>");
  await expectTag(page, 'open-the-lock start="12" target="34" dead-ends="11 22" compact lang="en"');
  await expect(snippet(page, "script")).not.toHaveValue(/<b>/);

  await page.goto("embed.html?level=nowhere");
  await expect(page.locator("#notice")).toContainText("nowhere");
});

test.describe("in Chinese, on a small phone with no clipboard", () => {
  test.use({ locale: "zh-CN", viewport: { width: 320, height: 640 } });

  test("both snippets carry the language, and the page fits and is accessible", async ({
    page,
  }) => {
    await page.addInitScript(() => delete Navigator.prototype.clipboard);
    await page.goto("embed.html?level=classic");
    await expectTag(page, 'open-the-lock start="1234" target="2144" lang="zh-Hans"');
    await expect(snippet(page, "iframe")).toHaveValue(/&amp;lang=zh-Hans"/);
    await button(page, "复制脚本代码").click();
    const selected = () => {
      const { value, selectionStart, selectionEnd } = document.activeElement;
      return value.slice(selectionStart, selectionEnd);
    };
    expect(await page.evaluate(selected)).toMatch(/^<script.*<\/open-the-lock>$/s);

    await page.addScriptTag({ path: "node_modules/axe-core/axe.min.js" });
    for (const figure of ["例题", "竞速"]) {
      await button(page, figure).click();
      const faults = await page.evaluate(async () => {
        const { violations } = await axe.run({ exclude: ["#stage"] });
        return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      });
      expect(faults).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    }
    await box(page, "深色页面").check();
    await button(page, "English").click();
    await expect(snippet(page, "script")).toHaveValue(/ lang="en"/);
    await expect(box(page, "Dark page")).toBeChecked();
  });
});
