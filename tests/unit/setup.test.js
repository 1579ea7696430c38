// What the set-up scripts say when they cannot go on.

import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { shortenNames } from "../../scripts/lib/glue.js";
import { serve } from "../../scripts/lib/serve.js";
import { keepBuilt } from "../../scripts/lib/watch.js";

function runWith(env, module, name, task = name) {
  const script = `import { main } from "./scripts/lib/shell.js"; import { ${name} } from "./scripts/lib/${module}.js"; await main(${task});`;
  const options = { env: { ...process.env, ...env }, encoding: "utf8" };
  return spawnSync(process.execPath, ["--input-type=module", "--eval", script], options);
}

test("with no way to get the wasm target, it names the one command to run", () => {
  const nowhere = test.info().outputPath("empty");
  const { status, stderr } = runWith(
    { PATH: nowhere, OPEN_THE_LOCK_CACHE: nowhere },
    "toolchain",
    "ensureToolchain",
  );
  expect(status).toBe(1);
  expect(stderr).toContain("rustup target add wasm32-unknown-unknown");
});

test("a toolchain cached earlier is used without installing anything", () => {
  test.skip(process.platform === "win32", "The stand-in compiler is a shell script.");
  const cache = test.info().outputPath("cache");
  const toolchain = join(cache, "rust-1.96.0");
  mkdirSync(join(toolchain, "bin"), { recursive: true });
  writeFileSync(join(toolchain, "bin", "rustc"), `#!/bin/sh\necho "${cache}"`, { mode: 0o755 });
  writeFileSync(join(toolchain, "finished"), "");
  const env = { PATH: cache, CARGO_HOME: cache, OPEN_THE_LOCK_CACHE: cache };
  expect(runWith(env, "toolchain", "ensureToolchain")).toMatchObject({ status: 0, stderr: "" });
});

test("a missing browser is a failure", () => {
  const { status, stderr } = runWith(
    { CHROMIUM_PATH: "no-such-browser" },
    "browser",
    "ensureChromium",
  );
  expect(status).toBe(1);
  expect(stderr).toContain("no-such-browser");
});

test("the build needs no registry folder, as with vendored crates", () => {
  const env = { CARGO_HOME: test.info().outputPath("empty") };
  expect(runWith(env, "wasm", "withoutLocalPaths")).toMatchObject({ status: 0, stderr: "" });
});

test("when wasm-opt fails, its own message is shown", () => {
  const task = '() => optimise("no-such.wasm", "nowhere.wasm")';
  const { status, stderr } = runWith({}, "wasm", "optimise", task);
  expect(status).toBe(1);
  expect(stderr).toMatch(/Failed opening 'no-such.wasm'.*This failed \(exit status 1\)/s);
});

test("a rewrite of the glue that matches nothing fails the build", () => {
  expect(() => shortenNames("export {};", { imports: [], exports: [] })).toThrow(/nothing like/);
});

test("the server answers only once a changed source is rebuilt, or with the build's fault", async () => {
  const dir = test.info().outputPath("project");
  mkdirSync(join(dir, "source"), { recursive: true });
  const edit = (text) => writeFileSync(join(dir, "source", "page"), text);
  const build = `const text = fs.readFileSync("source/page", "utf8");
    if (text === "broken") throw new Error("it cannot be read");
    fs.writeFileSync("index.html", text);`;
  const { url, close } = await serve(dir, 0, keepBuilt(dir, ["source"], ["--eval", build]));
  const page = async () => (await fetch(url)).text();
  edit("first");
  expect(await page()).toBe("first");
  edit("broken");
  expect(await page()).toContain("it cannot be read");
  expect(readFileSync(join(dir, "index.html"), "utf8")).toBe("first");
  edit("mended again");
  expect(await page()).toBe("mended again");
  close();
});

test("the server finds another port if its own is taken, and stays inside its folder", async () => {
  const first = await serve("dist/site", 0);
  const second = await serve("dist/site", Number(new URL(first.url).port));
  expect(second.url).not.toBe(first.url);
  expect((await fetch(second.url)).status).toBe(200);
  expect((await fetch(`${second.url}..%2Findex.js`)).status).toBe(404);
  expect((await fetch(`${second.url}%`)).status).toBe(404);
  first.close();
  second.close();
});
