// The scripts that set up, build and serve the project.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { unsupportedIn } from "../../scripts/lib/css-support.js";
import { bundleToText } from "../../scripts/lib/esbuild.js";
import { serve } from "../../scripts/lib/serve.js";
import { run } from "../../scripts/lib/shell.js";
import { keepBuilt } from "../../scripts/lib/watch.js";
import { assertIncludes, assertSubset } from "./assertions.js";

const scratch = mkdtempSync(join(tmpdir(), "open-the-lock-"));
after(() => rmSync(scratch, { recursive: true, force: true }));

function runWith(env, module, name, task = name) {
  const script = `import { main } from "./scripts/lib/shell.js"; import { ${name} } from "./scripts/lib/${module}.js"; await main(${task});`;
  const options = { env: { ...process.env, ...env }, encoding: "utf8" };
  return spawnSync(process.execPath, ["--input-type=module", "--eval", script], options);
}

test("with no way to get the wasm target, it names the one command to run", () => {
  const nowhere = join(scratch, "empty");
  const { status, stderr } = runWith(
    { PATH: nowhere, OPEN_THE_LOCK_CACHE: nowhere },
    "toolchain",
    "ensureToolchain",
  );
  assert.equal(status, 1);
  assertIncludes(stderr, "rustup target add wasm32-unknown-unknown");
});

test("a toolchain cached earlier is used without installing anything", {
  skip: process.platform === "win32" && "The fake compiler is a shell script.",
}, () => {
  const cache = join(scratch, "cache");
  const toolchain = join(cache, "rust-1.96.0");
  mkdirSync(join(toolchain, "bin"), { recursive: true });
  writeFileSync(join(toolchain, "bin", "rustc"), `#!/bin/sh\necho "${cache}"`, { mode: 0o755 });
  writeFileSync(join(toolchain, "finished"), "");
  const env = { PATH: cache, CARGO_HOME: cache, OPEN_THE_LOCK_CACHE: cache };
  assertSubset(runWith(env, "toolchain", "ensureToolchain"), { status: 0, stderr: "" });
});

test("a missing browser is a failure", () => {
  const { status, stderr } = runWith(
    { CHROMIUM_PATH: "no-such-browser" },
    "browser",
    "ensureChromium",
  );
  assert.equal(status, 1);
  assertIncludes(stderr, "no-such-browser");
});

test("a browser on PATH that does not run is passed over", {
  skip: process.platform === "win32" && "The fake browsers are shell scripts.",
}, () => {
  const bin = join(scratch, "browsers");
  mkdirSync(bin);
  writeFileSync(join(bin, "chromium"), "#!/bin/sh\necho install the snap; exit 1", { mode: 0o755 });
  writeFileSync(join(bin, "google-chrome"), "#!/bin/sh\necho Chrome 156", { mode: 0o755 });
  const task = "async () => console.log(await ensureChromium())";
  const { stdout } = runWith({ PATH: bin, CHROMIUM_PATH: "" }, "browser", "ensureChromium", task);
  assert.equal(stdout.trim(), join(bin, "google-chrome"));
});

test("the build refuses CSS that the oldest supported browsers lack", async () => {
  for (const css of [
    "a:has(b) { top: 0 }",
    "@media (scripting) { a { top: 0 } }",
    "p { align-content: center }",
  ]) {
    assert.equal((await unsupportedIn(css, "test.css")).length, 1, css);
  }
  assert.deepEqual(await unsupportedIn("p { display: grid; align-content: end }", "test.css"), []);
});

test("a warning from esbuild fails the build", async () => {
  const stdin = { contents: "console.log({ key: 1, key: 2 })" };
  await assert.rejects(bundleToText({ stdin, logLevel: "silent" }), /Duplicate key/);
});

test("a path with spaces stays whole in a shell, which npm needs on Windows", () => {
  const path = join(scratch, "my projects (old)", "lock & key");
  const print = ["--print", "process.argv[1]", path];
  const { stdout } = run("node", print, { shell: true, stdio: "pipe", encoding: "utf8" });
  assert.equal(stdout.trim(), path);
});

test("the build needs no registry folder, as with vendored crates", () => {
  const env = { CARGO_HOME: join(scratch, "empty") };
  assertSubset(runWith(env, "wasm", "withoutLocalPaths"), { status: 0, stderr: "" });
});

test("when wasm-opt fails, its own message is shown", () => {
  const task = '() => optimise("no-such.wasm", "nowhere.wasm")';
  const { status, stderr } = runWith({}, "wasm", "optimise", task);
  assert.equal(status, 1);
  assert.match(stderr, /Failed opening 'no-such.wasm'.*This failed \(exit status 1\)/s);
});

test("the server answers only once a changed source is rebuilt, or with the build's fault", {
  timeout: 30_000,
}, async (t) => {
  const dir = join(scratch, "project");
  mkdirSync(join(dir, "source"), { recursive: true });
  const edit = (text) => writeFileSync(join(dir, "source", "page"), text);
  const build = `const text = fs.readFileSync("source/page", "utf8");
    if (text === "broken") throw new Error("it cannot be read");
    fs.writeFileSync("index.html", text);`;
  edit("first");
  const watcher = await keepBuilt(dir, ["source"], ["--eval", build]);
  const { url, close } = await serve(dir, 0, watcher.whenBuilt);
  t.after(close);
  t.after(watcher.close);
  const page = async () => (await fetch(url)).text();
  const pageAfterEdit = async (text) => {
    const before = watcher.whenBuilt();
    edit(text);
    while (watcher.whenBuilt() === before) await setTimeout(10);
    return page();
  };
  assert.equal(await page(), "first");
  assertIncludes(await pageAfterEdit("broken"), "it cannot be read");
  assert.equal(readFileSync(join(dir, "index.html"), "utf8"), "first");
  // The watcher reports one change to a file in any 50 ms.
  await setTimeout(100);
  assert.equal(await pageAfterEdit("mended again"), "mended again");
});

test("the server finds another port if its own is taken, and stays inside its folder", async (t) => {
  const first = await serve("dist/site", 0);
  const second = await serve("dist/site", Number(new URL(first.url).port));
  t.after(first.close);
  t.after(second.close);
  assert.notEqual(second.url, first.url);
  assert.equal((await fetch(second.url)).status, 200);
  assert.equal((await fetch(`${second.url}..%2Findex.js`)).status, 404);
  assert.equal((await fetch(`${second.url}%`)).status, 404);
});
