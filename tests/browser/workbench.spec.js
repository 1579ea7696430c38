// embed.html: the author's workbench, and its snippets when pasted.

import { readFileSync } from "node:fs";
import { button, expect, html, link, part, play, stateOf, test } from "./support.js";

const FIGURES = [
  "Game",
  "Worked example",
  "Search tree",
  "Frozen step",
  "Race",
  "Quiz",
  "LeetCode 752",
  "Wrong route",
];
const guide = readFileSync("docs/embedding.md", "utf8");
const snippet = (page, form) => page.locator(`#${form}-snippet`);
const box = (page, name) => page.getByLabel(name, { exact: true });

async function saved(page, format) {
  const download = page.waitForEvent("download");
  await button(page, `Download ${format}`).click();
  return readFileSync(await (await download).path());
}

/** The pieces of text in the downloaded picture, in order. */
async function pictureTexts(page) {
  const picture = String(await saved(page, "SVG"));
  expect(picture).toMatch(/^<svg xmlns=/);
  expect(picture).not.toMatch(/var\(|currentColor/);
  return picture.match(/(?<=>)[^<]+(?=<\/text>)/g);
}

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
  await expect(page.getByText("This address is local").filter({ visible: true })).toHaveCount(1);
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
  await button(frame, "Copy moves").click();
  await expect(part(frame, "message")).toContainText("Your moves are copied");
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
  expect(guide.replace("https://example.com/lock/", "")).toContain(
    snippets[0].replace(' lang="en"', ""),
  );
  expect(guide).toContain(snippets.at(-1).split("\n")[1]);
  await button(page, "Game").click();
  await box(page, "Compact, for a margin or a table").check();
  await expect(snippet(page, "script")).toHaveValue(/ compact lang/);
  snippets.push(await snippet(page, "script").inputValue());

  // These have two searches, one height at every width, less height when narrow, and no map.
  for (const query of [
    "algorithm=both",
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
  const options =
    'algorithm="bfs astar" heuristic="turns" step="1" show="controls map frontier legend"';
  await expectTag(
    page,
    `open-the-lock-search start="11" target="33" dead-ends="55" ${options} lang="en"`,
  );
});

test("a pasted wrong route is marked on the lock, and in its picture with the lock's rules", async ({
  page,
}) => {
  await page.goto("embed.html?start=1234&target=2144");
  await page.getByLabel("Its route").fill("['1234', '2134', '2244', '2144']");
  await expect(part(page, "message")).toContainText("Step 2 fails");
  const texts = await pictureTexts(page);
  expect(texts.filter((text) => /^(\d{4}|✕)$/.test(text))).toEqual(["1234", "2134", "✕", "2244"]);
  expect(texts.join(" ")).toContain("Step 2 fails. No single move leads from 2134 to 2244.");

  await page.goto("embed.html?start=1234&target=2144&pins=1&gears=2-3&dead-ends=9999");
  await page.getByLabel("Its route").fill("Route: 1234 -> 2134 -> 3134 (2 moves)");
  await expect(page.locator("#stage").getByText("✕ 3134").first()).toBeVisible();
  expect((await pictureTexts(page)).join("|")).toMatch(
    /✕\|3134\|.*Pinned dials · 1\|Geared dials · 2-3\|Dead ends \(1\)\|9999$/,
  );

  const png = [...(await saved(page, "PNG"))];
  const redPixels = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const pixels = new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer);
    return pixels.filter((pixel) => pixel === 0xff1e26b3).length;
  }, png);
  expect(redPixels).toBeGreaterThan(200);

  await page.getByLabel("Its route").fill("U4 D4 ".repeat(101));
  await expect(snippet(page, "script")).toHaveValue(/U4 D4/);
  await button(page, "Download SVG").click();
  await expect(page.locator("#download-status")).toContainText("more than 200 moves");
});

test("LeetCode's puzzle goes from figure to figure, and each picture has its dead ends", async ({
  page,
}) => {
  await page.goto("embed.html");
  await button(page, "LeetCode 752").click();
  await expect(snippet(page, "script")).toHaveValue(/0202/);
  expect(await pictureTexts(page)).toEqual(
    expect.arrayContaining([
      "0201",
      "0101",
      "0102",
      "1212",
      "2002",
      "Opened in 6 moves, the optimal count!",
    ]),
  );
  await page.getByRole("radio", { name: "Search" }).check();
  await expect(snippet(page, "script")).toHaveValue(/0202.* algorithm="bfs" lang/);
  await button(page, "Search tree").click();
  await expect(snippet(page, "script")).toHaveValue(/0202.* step="end"/);
  expect(await pictureTexts(page)).toEqual(expect.arrayContaining(["0201", "0102"]));
  await button(page, "Frozen step").click();
  await expect(snippet(page, "script")).toHaveValue(/0202.* show="tree frontier code"/);
  await expect(button(page, "Frozen step")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Exercise").click();
  await expectTag(page, 'open-the-lock-exercise task="leetcode" lang="en"');
});

test("a test case and a route are pasted as LeetCode's page has them", async ({ page }) => {
  await page.goto("embed.html");
  await page.locator("[name=dead-ends]").fill('Input: deadends = ["8888"], target = "0009"\n');
  await page.locator("[name=route]").fill('"0000" -> "0009".');
  await expect(snippet(page, "script")).toHaveValue(
    /start="0000" target="0009" digits="0-9" swaps="off" dead-ends="8888" route=/,
  );
  expect(await pictureTexts(page)).toContain("Opened in 1 move, the optimal count!");
  await button(page, "Exercise").click();
  await expectTag(page, 'open-the-lock-exercise task="leetcode" lang="en"');
});

test("a downloaded tree keeps no room for the codes that it leaves out", async ({ page }) => {
  await page.goto("embed.html");
  await button(page, "LeetCode 752").click();
  await button(page, "Search tree").click();
  await expect(snippet(page, "script")).toHaveValue(/0202.* step="end"/);
  await page.setContent(String(await saved(page, "SVG")));
  const tops = await page
    .locator("svg [data-code]")
    .evaluateAll((codes) => codes.map((code) => code.transform.baseVal[0].matrix.f));
  const rows = [...new Set(tops)].sort((one, other) => one - other);
  const gaps = rows.slice(1).map((top, index) => top - rows[index]);
  expect(gaps.length).toBeGreaterThan(5);
  expect(Math.max(...gaps) - Math.min(...gaps)).toBeLessThan(2);
});

test("the author's choices outlast the site's switches, a ready figure, and Back", async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("embed.html?start=111&target=133&dead-ends=999,122");
  const puzzle = 'open-the-lock start="111" target="133" dead-ends="999,122"';
  await expectTag(page, `${puzzle} lang="en"`);
  const bookmark = page.url();
  await button(page, "Dark theme").click();
  await button(page, "中文").click();
  await page.goto(bookmark);
  await expect(box(page, "深色页面")).toBeChecked();
  await expectTag(page, `${puzzle} lang="en"`);

  await button(page, "错误路线").click();
  await expect(snippet(page, "script")).toHaveValue(/start="111".* attempt="111 \d+ 122 \d+ 133"/);
  await button(page, "力扣 752").click();
  await expect(snippet(page, "script")).toHaveValue(/start="0000"/);
  await page.goBack();
  await expect(part(page, "message")).toContainText("122 is a dead end");
  await page.goBack();
  await expectTag(page, `${puzzle} lang="en"`);
});

test("an exercise whose script fails says so, offers no snippet, and can try again", async ({
  page,
}) => {
  await page.route("**/open-the-lock-exercise.js*", (route) => route.abort());
  await page.goto("embed.html");
  await expect(button(page, "Copy script snippet")).toBeEnabled();
  await button(page, "Exercise").click();
  await page.getByRole("combobox", { name: "Task" }).selectOption("route");
  await page.getByRole("textbox", { name: "Keep drafts" }).fill("week-3");
  const expectFailure = async () => {
    await expect(page.getByRole("alert")).toContainText("could not load");
    await expect(snippet(page, "script")).toHaveValue("");
  };
  await expectFailure();
  await page.reload();
  await expectFailure();

  await page.unrouteAll();
  await button(page, "Try again").click();
  await expectTag(page, 'open-the-lock-exercise task="route" save="week-3" lang="en"');
  await expect(snippet(page, "iframe")).toHaveValue(
    /\?embed=exercise&amp;task=route&amp;save=week-3&/,
  );
  await page.getByRole("textbox", { name: "Your code for route" }).pressSequentially("x");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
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
    await expect(button(page, "Copy script snippet")).toBeEnabled();
    await expect(snippet(page, "script")).toHaveValue(/ lang="zh-Hans"/);
    await expect(box(page, "Dark page")).toBeChecked();
  });
});
