// Finds or installs the site builders and browsers of tests/hosts, which read their paths from
// the environment.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { aptInstall, canUseApt } from "./browser.js";
import {
  cacheDir,
  condaInstall,
  isFile,
  isWindows,
  output,
  root,
  run,
  Stop,
  say,
  which,
} from "./shell.js";

const MDBOOK = "0.5.2";

/**
 * @param {string} name a folder in the cache
 * @param {string} version if the folder holds another version, it is replaced
 * @param {(dir: string) => void} install
 * @returns {string} the folder
 */
function cached(name, version, install) {
  const dir = join(cacheDir, name);
  // Written last, so that an interrupted install is never taken for a whole one.
  const finished = join(dir, "finished");
  if (!isFile(finished) || readFileSync(finished, "utf8") !== version) {
    say(`Installing ${name} into ${dir}`);
    rmSync(dir, { recursive: true, force: true });
    install(dir);
    writeFileSync(finished, version);
  }
  return dir;
}

/**
 * @param {string} what its name in a message
 * @param {string[]} packages the Debian packages that provide it
 * @param {() => string | undefined} find
 * @returns {string} its path
 */
function system(what, packages, find) {
  if (!find() && canUseApt()) aptInstall(packages);
  const path = find();
  if (path) return path;
  const command = `sudo apt-get install ${packages.join(" ")}`;
  throw new Stop(`These tests need ${what} on PATH. On Debian, run:\n\n  ${command}\n`);
}

export function ensureMdbook() {
  const dir = cached("mdbook", MDBOOK, (prefix) => {
    // On Windows, conda's programs are not in bin/.
    if (!isWindows && condaInstall(prefix, [`mdbook=${MDBOOK}`])) return;
    run("cargo", ["install", "--locked", "--root", prefix, `mdbook@${MDBOOK}`]);
  });
  process.env.MDBOOK_PATH = join(dir, "bin", "mdbook");
}

/**
 * Installs tests/hosts/requirements/NAME.txt into a virtual environment.
 * @param {string} name
 * @param {string} [program]
 * @returns {string} the program's path
 */
function pythonProgram(name, program = name) {
  const requirements = join(root, "tests", "hosts", "requirements", `${name}.txt`);
  const bin = isWindows ? "Scripts" : "bin";
  const dir = cached(name, readFileSync(requirements, "utf8"), (venv) => {
    // Debian's Python comes without ensurepip, and so cannot make a venv.
    const python = system("Python 3 with venv", ["python3", "python3-venv"], () =>
      ["python3", "python"].find((each) => output(each, ["-c", "import ensurepip"]) !== undefined),
    );
    run(python, ["-m", "venv", venv]);
    const pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"];
    run(join(venv, bin, "python"), [...pip, "--requirement", requirements]);
  });
  return join(dir, bin, program);
}

/** Ruff and mypy, on the Python that ships. */
export function checkPython() {
  const ruff = pythonProgram("ruff");
  run(ruff, ["check", "--no-cache", "--quiet"]);
  run(ruff, ["format", "--no-cache", "--check", "--quiet"]);
  run(join(ruff, "..", "mypy"), ["--no-error-summary"]);
}

export function ensureMkdocs() {
  process.env.MKDOCS_PATH = pythonProgram("mkdocs");
}

export function ensureJupyter() {
  process.env.JUPYTER_PROGRAM = pythonProgram("jupyter");
}

export function ensureSphinx() {
  process.env.SPHINX_PATH = pythonProgram("sphinx", "sphinx-build");
}

/** For Sphinx's PDF build. */
export function ensureLatex() {
  const texlive = ["latex-recommended", "latex-extra", "fonts-recommended"];
  const packages = [...texlive.map((name) => `texlive-${name}`), "tex-gyre", "latexmk"];
  system("latexmk and TeX Live", packages, () => which("latexmk"));
}

export function ensureHugo() {
  process.env.HUGO_PATH ||= system("Hugo (or HUGO_PATH set)", ["hugo"], () => which("hugo"));
}

export function ensureRsvg() {
  process.env.RSVG_PATH ||= system("rsvg-convert (or RSVG_PATH set)", ["librsvg2-bin"], () =>
    which("rsvg-convert"),
  );
}

export function ensurePython() {
  process.env.PYTHON ||= system("Python 3 (or PYTHON set)", ["python3"], () =>
    ["python3", "python"].map(which).find(Boolean),
  );
}

export function ensureCompiler() {
  process.env.CXX ||= system("a C++ compiler (or CXX set)", ["g++"], () =>
    ["c++", "g++", "clang++"].map(which).find(Boolean),
  );
}

export function ensureFirefox() {
  process.env.FIREFOX_PATH ||= system(
    "Firefox (or FIREFOX_PATH set)",
    ["firefox-esr", "fonts-dejavu-core"],
    () => which("firefox-esr") ?? which("firefox"),
  );
}

export function ensureWebkit() {
  system(
    "WebKitWebDriver and Xvfb",
    ["webkit2gtk-driver", "xvfb", "fonts-dejavu-core"],
    () => which("Xvfb") && which("WebKitWebDriver"),
  );
}
