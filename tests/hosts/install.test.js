// Installing from the tarball, and from source. A clone holds the last commit, without any uncommitted changes.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { serve } from "../../scripts/lib/serve.js";
import { cacheDir, isWindows, root } from "../../scripts/lib/shell.js";
import { listing } from "../fixtures/listings.js";
import { launchChromium } from "./support/browsers.js";
import { playGame } from "./support/play.js";
import { execute, project, runPackage } from "./support/project.js";

const USE_PACKAGE = `
  import { readFileSync } from "node:fs";
  import { runInThisContext } from "node:vm";
  import { init, solve } from "open-the-lock";
  import "open-the-lock/element";

  await init();
  runInThisContext(readFileSync(new URL(import.meta.resolve("open-the-lock/open-the-lock.js"))));
  await OpenTheLock.init();
  console.log(solve("1234", "2144").steps, OpenTheLock.distance("1111", "9999"));
`;

const guide = readFileSync(join(root, "docs", "embedding.md"), "utf8");
const [, GIT_FLAG] = guide.match(/`npm install (\S+) git\+URL`/);

const NPMS = {
  "this machine's npm": (cwd, ...args) => execute("npm", args, { cwd, shell: isWindows }),
  "npm 12": (cwd, ...args) => runPackage(cwd, "npm", ...args),
};

const DIST = "node_modules/open-the-lock/dist";
const LOCK_SCRIPTS = [
  `<script src="${DIST}/open-the-lock.js"></script>`,
  `<script src="${DIST}/open-the-lock-play.js"></script>`,
  `<script src="${DIST}/element.js" type="module"></script>`,
];

/** In the npm project at `cwd`, wins a game with each lock script, and passes the exercise. */
async function useEachScript(cwd) {
  const server = await serve(cwd, 0);
  const browser = await launchChromium();
  let pages = 0;
  const show = (markup) => {
    writeFileSync(join(cwd, `${++pages}.html`), `<!doctype html>${markup}`);
    return browser.open(`${server.url}${pages}.html`);
  };
  try {
    for (const script of LOCK_SCRIPTS) {
      await show(`${script}<open-the-lock start="5289" target="2571"></open-the-lock>`);
      await playGame(browser);
    }
    for (const [language, file] of Object.entries({ javascript: "search", python: "search.py" })) {
      await show(`<script src="${DIST}/open-the-lock-exercise.js"></script>
        <open-the-lock-exercise task="search" language="${language}"></open-the-lock-exercise>`);
      const check = (code) =>
        Object.assign(document.querySelector("open-the-lock-exercise"), { code }).check();
      assert.equal((await browser.evaluate(check, listing(file))).passed, true, language);
    }
  } finally {
    await browser.close();
    server.close();
  }
}

test("each script of the tarball works in a page", () => useEachScript(project));

describe("installing from a clone", () => {
  let dir;
  let clone;

  before(() => {
    // Not in the shared project, whose copy of the package could stand in for a broken one.
    dir = mkdtempSync(join(tmpdir(), "open-the-lock-install-"));
    clone = join(dir, "clone");
    execute("git", ["clone", "--quiet", root, clone]);
  });
  after(() => rmSync(dir, { recursive: true, force: true }));

  function newApp() {
    const cwd = mkdtempSync(join(dir, "app-"));
    writeFileSync(join(cwd, "package.json"), "{}");
    writeFileSync(join(cwd, "use.mjs"), USE_PACKAGE);
    return cwd;
  }

  for (const [name, npm] of Object.entries(NPMS)) {
    test(`the documented install from a git URL gives a working package, under ${name}`, async () => {
      const cwd = newApp();
      npm(cwd, "install", GIT_FLAG, `git+${pathToFileURL(clone)}`);
      assert.equal(execute(process.execPath, ["use.mjs"], { cwd }), "2 4\n");
      await useEachScript(cwd);
    });
  }

  test("npm 12 refuses a git URL without that flag", () => {
    const install = () => NPMS["npm 12"](newApp(), "install", `git+${pathToFileURL(clone)}`);
    assert.throws(install, /EALLOWGIT/);
  });

  function expectCommand(source, cwd) {
    const prefix = mkdtempSync(join(dir, "cargo-"));
    // The folder is kept, so that dependencies compile once. Each source has its own, so that
    // one cannot reuse the other's binary.
    const target = join(cacheDir, `cargo-install${source[0]}`);
    execute("cargo", ["install", ...source, "--root", prefix, "--target-dir", target], { cwd });
    const bin = join(prefix, "bin");
    const installed = readdirSync(bin).map((file) => parse(file).name);
    assert.deepEqual(installed, ["open-the-lock"]);
    const input = "2\n1234\n2144\n\n1111\n9999\n";
    assert.equal(execute(join(bin, "open-the-lock"), [], { input }), "2\n4\n");
  }

  test("cargo install --git, with no package name, gives a working command", () => {
    expectCommand(["--git", pathToFileURL(clone).href], dir);
  });

  test("cargo install --path . gives a working command", () => {
    expectCommand(["--path", "."], clone);
  });
});
