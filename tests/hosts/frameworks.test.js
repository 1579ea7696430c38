// What each framework makes of the same props, with the element defined before it or after.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../../scripts/lib/serve.js";
import { clickMoves, expectPage } from "./support/play.js";
import { copySite, project, runPackage, typeCheck } from "./support/project.js";
import { describeSite } from "./support/site-suite.js";

/** Its optimum tells what arrived: 4 in all, 3 with swaps on, and 2 without the dead end. */
const MAZE = { start: "11", target: "13", deadEnds: ["12", "19"], swaps: false };
const { swaps: _, ...WITH_SWAPS } = MAZE;
const ROUTE = ["U1", "U2", "U2", "D1"];

const heard = () => document.querySelector("output").value;

/** Puts the sources among the packages of the site called `name`. */
function copySources(name) {
  const cwd = copySite(name);
  cpSync(new URL("sites/frameworks", import.meta.url), cwd, { recursive: true });
  // The package's types extend whichever React is beside it.
  const installed = join("node_modules", "open-the-lock");
  cpSync(join(project, installed), join(cwd, installed), { recursive: true });
  return cwd;
}

function build(name) {
  const cwd = copySources(name);
  runPackage(cwd, "vite", "build");
  return serve(join(cwd, "dist"), 0);
}

/** Returns a function that renders props, and waits for the lock to show `expected`. */
async function mount({ browser, url }, ...how) {
  await browser.open(url);
  await browser.evaluate((...all) => window.mount(...all), ...how);
  const shown = () => {
    const { code, target, optimal } = document.querySelector("open-the-lock").state;
    return `${code} to ${target} in ${optimal}`;
  };
  return async (props, expected) => {
    await browser.evaluate((given) => window.render(given), props);
    await expectPage(browser, shown, expected);
  };
}

async function expectRecipe(site, ...how) {
  const render = await mount(site, ...how);
  await render(MAZE, "11 to 13 in 4");
  await clickMoves(site.browser, ROUTE);
  await expectPage(site.browser, heard, ROUTE.join(" "));
  await render(WITH_SWAPS, "11 to 13 in 3");
  await render({ start: "11", target: "13" }, "11 to 13 in 2");
  return render;
}

function testReact(site, major) {
  for (const order of ["defined first", "defined late", "hydrating"]) {
    test(`the recipe gives the right puzzle, and its event: ${order}`, async () => {
      await expectRecipe(site, "react", true, order);
      assert.equal(await site.browser.evaluate(() => parseInt(window.version, 10)), major);
    });
  }
}

/** A row of the recipe's table. `route` is a shortest one through whatever React let arrive. */
function testBareTag(site, order, { route, isHeard }) {
  test(`the bare tag gets what the recipe's table says: ${order}`, async () => {
    const render = await mount(site, "react", false, order);
    await render(MAZE, `11 to 13 in ${route.length}`);
    await clickMoves(site.browser, route);
    await expectPage(site.browser, heard, isHeard ? route.join(" ") : "");
  });
}

describeSite(
  "React 18",
  () => build("react-18"),
  (site) => {
    testReact(site, 18);

    testBareTag(site, "defined first", { route: ROUTE, isHeard: false });
  },
);

describeSite(
  "React 19, Vue and Preact",
  () => build("frameworks"),
  (site) => {
    testReact(site, 19);

    testBareTag(site, "defined first", { route: ROUTE, isHeard: true });
    testBareTag(site, "defined late", { route: ["U1", "U1", "S1"], isHeard: true });
    testBareTag(site, "hydrating", { route: ["U2", "U2"], isHeard: false });

    test("React's history prop is applied once the lock is ready", async () => {
      const render = await mount(site, "react", false, "defined first");
      const history = { actions: ["U1", "U2"], undone: 0, hintsUsed: 0 };
      await render({ ...MAZE, history }, "22 to 13 in 4");
    });

    for (const framework of ["vue", "preact"]) {
      test(`the ${framework} recipe gives the right puzzle, and the default for a missing prop`, async () => {
        const render = await expectRecipe(site, framework);
        await render({}, "1234 to 2144 in 2");
      });
    }
  },
);

for (const [name, site, recipe, library] of [
  ["React 18", "react-18", "Lock.tsx", "react"],
  ["React 19", "frameworks", "Lock.tsx", "react"],
  ["Preact", "frameworks", "PreactLock.tsx", "preact"],
]) {
  test(`${name} compiles its recipe as strict TypeScript, and refuses a mistake`, () => {
    typeCheck(copySources(site), "--jsxImportSource", library, recipe, "mistakes.tsx");
  });
}
