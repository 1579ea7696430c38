// The packed tarball, outside the checkout.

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
import { toolPath } from "../../scripts/lib/packages.js";
import { expect, test } from "../browser/support.js";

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

test.describe.configure({ mode: "default" });

test.beforeAll(() => {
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

test.afterAll(() => rmSync(dir, { recursive: true, force: true }));

test("publint and attw pass", () => {
  expect(tool("publint", "publint", `run ${tarball} --strict`)).toContain("All good");
  expect(tool("@arethetypeswrong/cli", "attw", `${tarball} --profile esm-only`)).toContain(
    "open-the-lock/element",
  );
});

test("no lock file names a registry, so each installs from the user's own", () => {
  const sites = readdirSync("tests/hosts/sites").map((site) => `tests/hosts/sites/${site}`);
  const locks = [".", "benches/widgets", "tests/hosts", ...sites]
    .map((folder) => `${folder}/package-lock.json`)
    .filter(existsSync);
  expect(locks.filter((lock) => readFileSync(lock, "utf8").includes('"resolved"'))).toEqual([]);
});

test("both entries import on a server, and define no global", () => {
  const script = `
    const before = Object.keys(globalThis).join();
    await import("open-the-lock/element");
    const { init, distance } = await import("open-the-lock");
    await init();
    console.log([distance("1111", "9999"), before === Object.keys(globalThis).join()].join(" "));`;
  writeFileSync(join(dir, "app", "server.js"), script);
  expect(inApp("node server.js").trim()).toBe("4 true");
});

test("the types are exact", () => {
  const program = `
    import { type LockError, solve } from "open-the-lock";
    import "open-the-lock/element";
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
  expect(tool("typescript", "tsc", "--strict --noEmit --module nodenext program.ts")).toBe("");
  for (const name of ["index", "element", "types"]) {
    const code = readFileSync(`dist/${name}.d.ts`, "utf8").replace(/\/\*.*?\*\//gs, "");
    expect(code).not.toMatch(/\bany\b/);
  }
});

test("the two module entries share one engine in a browser", async ({ page, site }) => {
  await page.goto(`${site}missing`);
  const answer = await page.evaluate(async () => {
    const [{ distance }] = await Promise.all([import("/index.js"), import("/element.js")]);
    await document.body.appendChild(document.createElement("open-the-lock")).ready;
    return distance("1111", "9999");
  });
  expect(answer).toBe(4);
});
