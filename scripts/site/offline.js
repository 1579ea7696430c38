// What makes the finished site installable and offline. docs/offline.md gives the design.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { shared } from "../lib/esbuild.js";
import { root } from "../lib/shell.js";
import { copyInto } from "./files.js";

const WORKER = "service-worker.js";
const RELEASE = "release.json";

/** @param {string | Buffer} content */
const sha256 = (content) => createHash("sha256").update(content);

/** @param {string} site */
function filesOf(site) {
  return readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(join(site, file)).isFile())
    .filter((file) => file !== WORKER && file !== RELEASE && !file.endsWith(".map"))
    .map((file) => file.replaceAll("\\", "/"))
    .sort();
}

/**
 * Makes a page ask for its scripts and styles as those of one release.
 * @param {string} file
 * @param {string} id
 */
function stampPage(file, id) {
  const page = readFileSync(file, "utf8").replace(
    /(<(?:script|link)\b[^>]*\b(?:src|href)="[\w./-]+\.(?:js|css))(?:\?v=\w+)?"/g,
    `$1?v=${id}"`,
  );
  writeFileSync(file, page);
}

/**
 * Names the site's files as one release, after their content.
 * @param {string} site
 */
export function sealRelease(site) {
  const files = filesOf(site);
  const hashes = () =>
    Object.fromEntries(
      files.map((file) => [file, sha256(readFileSync(join(site, file))).digest("base64")]),
    );
  const id = sha256(JSON.stringify(hashes())).digest("hex").slice(0, 12);
  for (const file of files) if (file.endsWith(".html")) stampPage(join(site, file), id);
  writeFileSync(join(site, RELEASE), JSON.stringify({ id, files: hashes() }));
}

/** @param {string} site with every other file already in it */
export async function buildOffline(site) {
  const icons = readdirSync(join(root, "www/pages/offline/icons")).filter((name) =>
    name.endsWith(".png"),
  );
  copyInto(site, [
    "www/pages/offline/manifest.webmanifest",
    ...icons.map((name) => `www/pages/offline/icons/${name}`),
  ]);
  await build({
    ...shared,
    entryPoints: ["www/pages/offline/worker.ts"],
    define: { FILES: JSON.stringify(filesOf(site)) },
    outfile: join(site, WORKER),
  });
  sealRelease(site);
}
