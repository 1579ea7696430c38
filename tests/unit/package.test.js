// The packed tarball, outside the checkout.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { packageJson, toolPath } from "../../scripts/lib/packages.js";
import { assertIncludes } from "./assertions.js";

let dir;
let tarball;

function inApp(command) {
  try {
    return execSync(command, { cwd: join(dir, "app"), encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    throw new Error(`${command}\n${error.stdout}${error.stderr}`);
  }
}

const tool = (name, command, args) => inApp(`node "${toolPath(name, command)}" ${args}`);

before(() => {
  dir = mkdtempSync(join(tmpdir(), "open-the-lock-"));
  // Packing a copy without `prepare` keeps it from rebuilding dist/ under the other tests.
  const manifest = { ...packageJson("."), scripts: {} };
  cpSync("dist", join(dir, "source", "dist"), { recursive: true });
  writeFileSync(join(dir, "source", "package.json"), JSON.stringify(manifest));
  mkdirSync(join(dir, "app"));
  writeFileSync(join(dir, "app", "package.json"), '{ "type": "module" }');
  tarball = inApp("npm pack ../source --silent").trim();
  inApp(`npm install --offline ./${tarball}`);
});

after(() => rmSync(dir, { recursive: true, force: true }));

test("publint and attw pass", () => {
  assertIncludes(tool("publint", "publint", `run ${tarball} --strict`), "All good");
  assertIncludes(
    tool("@arethetypeswrong/cli", "attw", `${tarball} --profile esm-only`),
    "open-the-lock/element",
  );
});

test("the lock file names no registry, so it installs from the user's own", () => {
  assert.doesNotMatch(readFileSync("package-lock.json", "utf8"), /"resolved"/);
});

test("the projects that have no lock file pin their packages", () => {
  const sites = readdirSync("tests/hosts/sites").map((site) => `tests/hosts/sites/${site}`);
  const versions = ["benches/widgets", "tests/hosts", ...sites].flatMap((folder) =>
    Object.values(packageJson(folder).devDependencies ?? {}),
  );
  assert.match(versions.join(" "), /^(\d+\.\d+\.\d+ ?)+$/);
});

test("the package and the crate have one version, which the changelog describes", () => {
  const { version } = packageJson(".");
  assertIncludes(readFileSync("Cargo.toml", "utf8"), `\nversion = "${version}"`);
  assertIncludes(readFileSync("CHANGELOG.md", "utf8"), `\n## ${version}`);
});

test("both entries import on a server, and define no global", () => {
  const script = `
    const before = Object.keys(globalThis).join();
    await import("open-the-lock/element");
    const { init, distance } = await import("open-the-lock");
    await init();
    console.log([distance("1111", "9999"), before === Object.keys(globalThis).join()].join(" "));`;
  writeFileSync(join(dir, "app", "server.js"), script);
  assert.equal(inApp("node server.js").trim(), "4 true");
});

test("the types are exact", () => {
  const program = `
    import { type LockError, solve } from "open-the-lock";
    import "open-the-lock/element";
    import "open-the-lock/open-the-lock-exercise.js";
    (await document.createElement("open-the-lock-exercise").check()).mistake satisfies string | null;
    const lock = document.createElement("open-the-lock");
    lock.deadEnds = ["1111"];
    lock.addEventListener("lock-solved", ({ detail }) => detail.moves satisfies string[]);
    document.addEventListener("lock-error", ({ detail }) => detail satisfies LockError);
    document.querySelector("open-the-lock-search")?.ready satisfies Promise<void> | undefined;
    // @ts-expect-error: it may be null
    solve("12", "21").steps;
    // @ts-expect-error: there is no such algorithm
    solve("12", "21", { algorithm: "dfs" });
    // @ts-expect-error: the detail is not any
    lock.addEventListener("lock-move", ({ detail }) => detail.steps);`;
  writeFileSync(join(dir, "app", "program.ts"), program);
  assert.equal(tool("typescript", "tsc", "--strict --noEmit --module nodenext program.ts"), "");
});

test("no published type is `any`", () => {
  const dist = join(dir, "source", "dist");
  const files = readdirSync(dist, { recursive: true }).filter((file) => file.endsWith(".d.ts"));
  const paths = files.map((file) => `"${join(dist, file)}"`).join(" ");
  const report = tool(
    "@biomejs/biome",
    "biome",
    `lint --only=suspicious/noExplicitAny --error-on-warnings --colors=off ${paths} 2>&1`,
  );
  assertIncludes(report, `Checked ${files.length} files`);
});

test("the typed events are exactly those in the manifest", () => {
  const { modules } = JSON.parse(readFileSync("dist/custom-elements.json", "utf8"));
  const declarations = modules.flatMap((each) => each.declarations);
  const listed = declarations.flatMap(({ events }) => events.map(({ name }) => [name, true]));
  const program = `
    import "open-the-lock/element";
    type Typed = Extract<keyof GlobalEventHandlersEventMap, \`lock-\${string}\`>;
    (${JSON.stringify(Object.fromEntries(listed))}) satisfies Record<Typed, true>;`;
  writeFileSync(join(dir, "app", "events.ts"), program);
  assert.equal(tool("typescript", "tsc", "--strict --noEmit --module nodenext events.ts"), "");
});

test("each script points to the licences, is ASCII, and is safe in an inline <script>", () => {
  const scripts = readdirSync("dist", { recursive: true }).filter((file) => file.endsWith(".js"));
  assert.ok(scripts.includes("open-the-lock-exercise.js"));
  for (const name of scripts) {
    const script = readFileSync(join("dist", name), "utf8");
    assert.match(script.slice(0, 200), /^\/\*!.*LICENSES\.txt/, name);
    assert.equal(script.match(/\P{ASCII}/gu), null, name);
    assert.equal(script.match(/[\0\r]|<\/script|<!--/gi), null, name);
  }
});

test("the package and the site carry the licences of what ships, and of nothing else", () => {
  const text = readFileSync(join(dir, "app/node_modules/open-the-lock/dist/LICENSES.txt"), "utf8");
  assert.equal(readFileSync("dist/site/LICENSES.txt", "utf8"), text);
  const isListed = (name) => new RegExp(`^${name} \\d`, "m").test(text);
  const shipped = ["@codemirror/view", "style-mod", "acorn", "wasm-bindgen", "talc", "pyodide"];
  assert.deepEqual(shipped.filter(isListed), shipped);
  assert.deepEqual(["esbuild", "@lezer/cpp", "clap", "syn", "proptest"].filter(isListed), []);
  assertIncludes(text, readFileSync("node_modules/acorn/LICENSE", "utf8").trim());
  assertIncludes(text, "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2");
});

test("Python avoids wasm-gc on iOS, where it can crash the tab", () => {
  const avoids = /isIOS\)\{return 0/.test(readFileSync("dist/python/pyodide.asm.mjs", "utf8"));
  assert.ok(avoids, "Before you upgrade Pyodide, read the note in scripts/lib/exercise.js.");
});
