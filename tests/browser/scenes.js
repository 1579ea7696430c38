// The site and the elements in their many states, for the tests that look at all of them.

import { listing } from "../fixtures/listings.js";
import { GEARED, MAZE, PINNED } from "./lock-support.js";
import { open, openMenu } from "./page-support.js";
import { button, EXERCISE_SCRIPT, html, play, SCRIPT, showSolution } from "./support.js";
import { goToEditor } from "./tutorial-support.js";

const openDrawers = (page) =>
  page.locator("details").evaluateAll((all) => all.map((one) => one.setAttribute("open", "")));

/** An address of the site, and what to do there. */
export const SCENES = {
  "the first level": ["?level", () => {}],
  "a hint, the solution and dead ends": [
    "?start=155326&target=812673&dead-ends=255326",
    async (page) => {
      await showSolution(page);
      await button(page, "Step").click();
      await button(page, "Hint").click();
    },
  ],
  "the menu, with every drawer open": [
    "?level",
    async (page) => {
      await openMenu(page);
      await openDrawers(page);
    },
  ],
  "the end of a day, and a review": [
    "?vault",
    async (page) => {
      await open(page);
      await page.goto("?daily");
      await openDrawers(page);
      await play(page, "U1 D1");
      await open(page);
      await button(page, "Show me").click();
      await page.getByText(/^Your \d+ moves$/).click();
    },
  ],
  "the vault": ["?vault", () => {}],
  "free play": ["?new", () => {}],
  "a broken address": ["?start=12a4&target=2144", () => {}],
  "the search, in Chinese": [
    "?start=1234&target=4817&lang=zh",
    async (page) => {
      await open(page);
      await button(page, "观看搜索").click();
      await button(page, "下一层").click();
    },
  ],
  "the tutorial": [
    "tutorial.html",
    async (page) => {
      await goToEditor(page.locator("#vault"));
      await page.locator("#check").scrollIntoViewIfNeeded();
      await page.locator("#checker:not([data-note])").waitFor();
    },
  ],
};

const LOCKS = [
  PINNED,
  GEARED,
  MAZE,
  'start="155326" target="812673" dead-ends="255326 155327"',
  'start="0000" target="0202" digits="0-9" dead-ends="0102" attempt="0001 0002 0102 0202"',
  'compact route="U1"',
  'compact start="155326" target="812673"',
];
const SEARCHES = [
  'start="1234" target="4817" step="40"',
  'algorithm="bfs" step="end" show="tree legend"',
  'start="27" target="65" algorithm="bfs" quiz questions="5"',
  'start="27" target="65" algorithm="dfs astar" step="9" show="controls map frontier code chart"',
  'start="123456" target="214355" step="3" lang="zh"',
];

/** Someone else's page, with each element in several forms. */
export async function showFigures({ page, host }, style = "") {
  const tags = (name, all) => all.map((each) => `<${name} ${each}></${name}>`).join("");
  const body = [
    tags("open-the-lock", LOCKS),
    tags("open-the-lock-search", SEARCHES),
    tags("open-the-lock-exercise", ['task="search"']),
  ];
  const scripts = SCRIPT + EXERCISE_SCRIPT;
  await host(html(body.join(""), `${scripts}<style>${style}</style>`));
  await wakeAll(page);
  await page.evaluate(
    (code) => {
      for (const lock of document.querySelectorAll("open-the-lock:not([route], [attempt])"))
        lock.hint();
      return Object.assign(document.querySelector("open-the-lock-exercise"), { code }).check();
    },
    listing("search", ["shift()", "pop()"]),
  );
}

/** Draws the elements that the reader has not scrolled to. */
export function wakeAll(page) {
  return page
    .locator("open-the-lock, open-the-lock-search, open-the-lock-exercise")
    .evaluateAll((all) => Promise.all(all.map((element) => element.ready)));
}
