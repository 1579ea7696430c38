// Tests the last build, packed and installed as a user would have it.

import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensureChromium } from "./lib/browser.js";
import {
  ensureCompiler,
  ensureFirefox,
  ensureHugo,
  ensureJupyter,
  ensureLatex,
  ensureMdbook,
  ensureMkdocs,
  ensurePython,
  ensureRsvg,
  ensureSphinx,
  ensureWebkit,
} from "./lib/hosts.js";
import { packageJson } from "./lib/packages.js";
import { chosenFrom, main, npm, root, run, say } from "./lib/shell.js";
import { ensureToolchain } from "./lib/toolchain.js";

const hosts = join(root, "tests", "hosts");

/**
 * The functions that find or install the programs of each suite. Every test file in tests/hosts is a suite.
 * @type {Record<string, (() => unknown)[]>}
 */
const NEEDS = {
  mdbook: [ensureChromium, ensureMdbook],
  mkdocs: [ensureChromium, ensureMkdocs],
  sphinx: [ensureChromium, ensureSphinx, ensureRsvg, ensureLatex],
  hugo: [ensureChromium, ensureHugo],
  docusaurus: [ensureChromium],
  vitepress: [ensureChromium],
  starlight: [ensureChromium],
  reveal: [ensureChromium],
  jupyter: [ensureChromium, ensureJupyter],
  vite: [ensureChromium],
  frameworks: [ensureChromium],
  svelte: [ensureChromium],
  pictures: [ensureChromium, ensureRsvg],
  install: [ensureChromium],
  firefox: [ensureFirefox],
  webkit: [ensureWebkit],
  programs: [ensurePython, ensureCompiler],
};

/** Of the packages in tests/hosts/package.json, these suites need at most Puppeteer. */
const WITHOUT_FRAMEWORKS = ["firefox", "webkit", "programs"];

/**
 * Makes `project` an npm project that has installed the tarball, as a user's would.
 * @param {string} project
 * @param {string[]} suites
 */
function installTarball(project, suites) {
  say("Packing and installing the package");
  npm(["pack", "--ignore-scripts", "--loglevel=warn", "--pack-destination", project]);
  const [tarball] = readdirSync(project);
  const manifest = packageJson(hosts);
  if (suites.every((suite) => WITHOUT_FRAMEWORKS.includes(suite))) {
    manifest.devDependencies = { "puppeteer-core": manifest.devDependencies["puppeteer-core"] };
  }
  writeFileSync(join(project, "package.json"), JSON.stringify(manifest));
  npm(["install", "--include=dev", "--ignore-scripts", `./${tarball}`], { cwd: project });
}

await main(async () => {
  const suites = readdirSync(hosts).flatMap((file) => file.match(/^.+(?=\.test\.js$)/) ?? []);
  const chosen = chosenFrom(suites, "suite");

  Object.assign(process.env, {
    npm_config_audit: "false",
    npm_config_fund: "false",
    npm_config_update_notifier: "false",
  });
  ensureToolchain();
  for (const ensure of chosen.flatMap((name) => NEEDS[name] ?? [])) await ensure();

  // Outside the checkout, so that nothing can resolve to a file that the tarball lacks.
  const project = mkdtempSync(join(tmpdir(), "open-the-lock-hosts-"));
  try {
    installTarball(project, chosen);
    say(`Testing: ${chosen.join(", ")}`);
    const files = chosen.map((name) => join(hosts, `${name}.test.js`));
    run(process.execPath, ["--test", "--test-concurrency=1", "--test-reporter=spec", ...files], {
      env: { ...process.env, HOSTS_PROJECT: project },
    });
  } finally {
    rmSync(project, { recursive: true, force: true });
  }
});
