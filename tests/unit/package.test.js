// The packed tarball, outside the checkout.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import {
  cpSync,
  existsSync,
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
import { toolPath } from "../../scripts/lib/packages.js";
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
  const manifest = { ...JSON.parse(readFileSync("package.json", "utf8")), scripts: {} };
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

test("no lock file names a registry, so each installs from the user's own", () => {
  const sites = readdirSync("tests/hosts/sites").map((site) => `tests/hosts/sites/${site}`);
  const locks = [".", "benches/widgets", "tests/hosts", ...sites]
    .map((folder) => `${folder}/package-lock.json`)
    .filter(existsSync);
  assert.deepEqual(
    locks.filter((lock) => readFileSync(lock, "utf8").includes('"resolved"')),
    [],
  );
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

test("each script is ASCII, and the lock's hold nothing that would end them early if inlined", () => {
  const read = (name) => readFileSync(`dist/${name}.js`, "utf8");
  for (const name of ["open-the-lock", "open-the-lock-play"]) {
    assert.equal(read(name).match(/[^\n -~]|<\/script|<!--/gi), null, name);
  }
  assert.equal(read("open-the-lock-exercise").match(/\P{ASCII}/gu), null);
});
