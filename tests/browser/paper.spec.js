// Real printing, which lays the page out again at the paper's width. Emulated print media does not.

import { listing } from "../fixtures/listings.js";
import { LEETCODE } from "./search-support.js";
import { EXERCISE_SCRIPT, expect, html, test } from "./support.js";

const written = (attributes) =>
  Object.entries(attributes)
    .map(([name, value]) => `${name}="${value}"`)
    .join(" ");

const SEARCHES = [
  'start="1234" target="5678" algorithm="bfs" step="7" show="map frontier code"',
  'start="27" target="65" algorithm="bfs dfs" step="end"',
  `${written(LEETCODE)} algorithm="bfs" step="end"`,
].map((attributes) => `<open-the-lock-search ${attributes}></open-the-lock-search>`);

/** Runs in the page. It listens after the elements do, so it sees what goes on the paper. */
function surveyWhenPrinted() {
  const survey = ({ shadowRoot, offsetWidth }) => {
    const all = (selector) => [...shadowRoot.querySelectorAll(selector)];
    const isCut = (box) =>
      box.scrollWidth > box.clientWidth + 2 || box.scrollHeight > box.clientHeight + 2;
    const boxes = ".figure, .tree, .status, .lists, .tube, .chip, .listing span, .note, .legend";
    const scaleOf = (tree) => tree.clientWidth / tree.viewBox.baseVal.width;
    return {
      isOnPaper: offsetWidth < 800,
      cut: all(boxes)
        .filter(isCut)
        .map((box) => `${box.className}: ${box.textContent}`),
      hasPicture: all("canvas, .tree [data-code]").length > 0,
      shrunkTrees: all(".tree svg").filter((tree) => scaleOf(tree) < 0.95).length,
    };
  };
  matchMedia("print").addEventListener("change", ({ matches }) => {
    if (matches)
      window.printed = [...document.querySelectorAll("open-the-lock-search")].map(survey);
  });
}

test("a search from a wide window, or one never shown, is drawn whole for the paper's width", async ({
  page,
  host,
}) => {
  const style = "<style>@media screen { aside { display: none } }</style>";
  await host(html(`${style}${SEARCHES.join("")}<aside>${SEARCHES[2]}</aside>`));
  await expect(page.locator("canvas")).toBeVisible();
  await page.evaluate(surveyWhenPrinted);
  for (const [format, side] of [
    ["A4", "1cm"],
    ["Letter", "1.25in"],
  ]) {
    await page.evaluate(() => delete window.printed);
    const pdf = await page.pdf({
      format,
      margin: { top: side, right: side, bottom: side, left: side },
    });
    // Printed as strokes, the map would come out smaller than its axes.
    expect(pdf.toString("latin1")).toMatch(/\/Subtype \/Image\s+\/Width \d{4}/);
    const whole = { isOnPaper: true, cut: [], hasPicture: true, shrunkTrees: 0 };
    expect(await page.evaluate(() => printed), format).toEqual(Array(4).fill(whole));
  }
});

test("a checked exercise has no box that scrolls, since paper would cut it at the page's end", async ({
  page,
  host,
}) => {
  const tag = '<open-the-lock-exercise task="leetcode"></open-the-lock-exercise>';
  await host(html(tag, EXERCISE_SCRIPT));
  const exercise = page.locator("open-the-lock-exercise");
  const code = `${listing("leetcode")}\nconsole.log("a line\\n".repeat(30));`;
  await exercise.evaluate((it, code) => Object.assign(it, { code }).check(), code);
  await expect(exercise.locator("open-the-lock .drum").first()).toBeAttached();
  await page.emulateMedia({ media: "print" });
  for (const box of [".report", ".printout pre"]) {
    await expect(exercise.locator(box)).toHaveCSS("overflow-y", "visible");
  }
});
