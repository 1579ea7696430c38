// LICENSES.txt, from the licence files of the packages and crates that ship.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { packageJson } from "./packages.js";
import { capture, root, Stop } from "./shell.js";
import { WASM_TARGET } from "./toolchain.js";
import { selectionOf, WASM_BUILDS } from "./wasm.js";

/** Pyodide's package has no licence file, so the repository keeps its licence and CPython's. */
export const PYTHON_LICENCES = join(root, "www/elements/exercise/python/LICENSE.txt");

const INTRODUCTION = `The licences of Open the Lock, and of the libraries in its scripts, its WebAssembly and its Python.
The WebAssembly also holds parts of Rust's standard library, which is Copyright (c) The Rust Project
Contributors, and is under the MIT licence or the Apache License 2.0. Both texts are below.`;

/** @typedef {{ name: string, version: string, license: string }} Library */

/** @type {Set<string>} the folder of each npm package that has code in a bundle so far */
const bundledPackages = new Set();

/** @type {import("esbuild").Plugin} */
export const noteBundled = {
  name: "note-bundled",
  setup(plugin) {
    plugin.onEnd(({ metafile }) => {
      for (const { inputs } of Object.values(metafile?.outputs ?? {})) {
        for (const [path, { bytesInOutput }] of Object.entries(inputs)) {
          const folder = path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
          if (folder && bytesInOutput > 0) bundledPackages.add(resolve(root, folder));
        }
      }
    });
  },
};

/** @returns {(Library & { manifest_path: string })[]} other people's crates in any wasm build */
function linkedCrates() {
  const asList = ["--edges=normal,no-proc-macro", "--prefix=none"];
  const linked = WASM_BUILDS.flatMap((build) =>
    capture("cargo", ["tree", "--locked", ...selectionOf(build), ...asList]).split(/\r?\n/),
  );
  const everything = ["--locked", "--all-features", "--filter-platform", WASM_TARGET];
  const metadata = capture("cargo", ["metadata", "--quiet", "--format-version=1", ...everything]);
  // The tree follows a crate of this workspace with its path, so that none of them matches.
  return JSON.parse(metadata).packages.filter((/** @type {Library} */ { name, version }) =>
    linked.includes(`${name} v${version}`),
  );
}

/** @param {string} dir a package or a crate */
function licenceFilesIn(dir) {
  const names = readdirSync(dir).filter((name) =>
    /^(licen[cs]e|copying|copyright|notice)/i.test(name),
  );
  if (names.length === 0) throw new Stop(`${dir} ships, but has no licence file.`);
  return names.sort().map((name) => join(dir, name));
}

/** The text of LICENSES.txt. Libraries that have the same licence text share one copy of it. */
export function licences() {
  /** @type {Map<string, string[]>} */
  const librariesByText = new Map();
  /** @type {(library: Library, files: string[]) => void} */
  const add = ({ name, version, license }, files) => {
    for (const file of files) {
      const text = readFileSync(file, "utf8").replaceAll("\r\n", "\n").trim();
      const others = librariesByText.get(text) ?? [];
      librariesByText.set(text, [...others, `${name} ${version} (${license})`]);
    }
  };
  for (const dir of [root, ...[...bundledPackages].sort()])
    add(packageJson(dir), licenceFilesIn(dir));
  for (const crate of linkedCrates()) add(crate, licenceFilesIn(dirname(crate.manifest_path)));
  add(packageJson(join(root, "node_modules", "pyodide")), [PYTHON_LICENCES]);

  const rule = "=".repeat(100);
  const sections = [...librariesByText].map(([text, libraries]) =>
    [rule, ...libraries, rule, "", text].join("\n"),
  );
  return `${[INTRODUCTION, ...sections].join("\n\n")}\n`;
}
