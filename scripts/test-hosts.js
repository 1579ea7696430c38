import { copyFileSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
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
import { ensurePackages } from "./lib/packages.js";
import { chosenFrom, isWindows, main, root, run, say } from "./lib/shell.js";
import { ensureToolchain } from "./lib/toolchain.js";

const hosts = join(root, "tests", "hosts");

/**
 * What finds or installs the programs that a suite needs. Every test file in tests/hosts is a suite.
 * @type {Record<string, (() => unknown)[]>}
 */
const NEEDS = {
  mdbook: [ensureChromium, ensureMdbook],
  mkdocs: [ensureChromium, ensureMkdocs],
  sphinx: [ensureChromium, ensureSphinx, ensureRsvg, ensureLatex],
  hugo: [ensureChromium, ensureHugo],
  docusaurus: [ensureChromium],
  vitepress: [ensureChromium],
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

/**
 * Makes `project` an npm project that has installed the tarball, as a user's would.
 * @param {string} project
 */
function installTarball(project) {
  say("Building and packing the package");
  run("npm", ["pack", "--loglevel=warn", "--pack-destination", project], { shell: isWindows });
  const [tarball] = readdirSync(project);
  for (const file of ["package.json", "package-lock.json"]) {
    copyFileSync(join(hosts, file), join(project, file));
  }
  ensurePackages(project);
  run("npm", ["install", "--include=dev", `./${tarball}`], { cwd: project, shell: isWindows });
}

await main(async () => {
  const suites = readdirSync(hosts).flatMap((file) => file.match(/^.+(?=\.test\.js$)/) ?? []);
  const chosen = chosenFrom(suites, "suite");

  Object.assign(process.env, {
    npm_config_audit: "false",
    npm_config_fund: "false",
    npm_config_update_notifier: "false",
  });
  ensurePackages();
  ensureToolchain();
  for (const ensure of chosen.flatMap((name) => NEEDS[name] ?? [])) await ensure();

  // Outside the checkout, so that nothing can resolve to a file that the tarball lacks.
  const project = mkdtempSync(join(tmpdir(), "open-the-lock-hosts-"));
  try {
    installTarball(project);
    say(`Testing: ${chosen.join(", ")}`);
    const files = chosen.map((name) => join(hosts, `${name}.test.js`));
    run(process.execPath, ["--test", "--test-concurrency=1", "--test-reporter=spec", ...files], {
      env: { ...process.env, HOSTS_PROJECT: project },
    });
  } finally {
    rmSync(project, { recursive: true, force: true });
  }
});
