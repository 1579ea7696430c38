// What makes the finished site installable and offline. docs/offline.md gives the design.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { shared } from "../lib/esbuild.js";
import { root, Stop } from "../lib/shell.js";
import { copyInto } from "./files.js";
import { addOpenGraph, PREVIEW } from "./open-graph.js";

const WORKER = "service-worker.js";
const RELEASE = "release.json";

/**
 * It leaves out carriage returns, as the worker does, since git may add them on the way to a host.
 * @param {string} file
 */
function hashOf(file) {
  return createHash("sha256")
    .update(readFileSync(file).filter((byte) => byte !== 13))
    .digest("base64");
}

/** @param {string} site */
function filesOf(site) {
  return readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(join(site, file)).isFile())
    .filter(
      (file) =>
        file !== WORKER && file !== RELEASE && file !== PREVIEW.file && !file.endsWith(".map"),
    )
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => !file.startsWith("python/")) // It is large, and is kept only once it is used.
    .filter((file) => !file.startsWith("mark.")) // It is large too, and no player needs it.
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
 * @param {string} file
 * @param {string} home
 */
function nameHome(file, home) {
  if (!/^https?:/.test(home) || !URL.canParse(home)) {
    throw new Stop(
      `SITE_URL is "${home}"; use a whole address, such as https://example.com/lock/.`,
    );
  }
  const link = `<link rel="canonical" href="${new URL(home).href.replaceAll("&", "&amp;")}">`;
  writeFileSync(
    file,
    readFileSync(file, "utf8").replace("</head>", () => `${link}</head>`),
  );
}

/**
 * Names the site's files as one release, after their content.
 * @param {string} site
 * @param {string} [home] the game's own page, for the links that players share
 */
export function sealRelease(site, home) {
  if (home) nameHome(join(site, "index.html"), home);
  addOpenGraph(site, home);
  const files = filesOf(site);
  const hashes = () => Object.fromEntries(files.map((file) => [file, hashOf(join(site, file))]));
  const id = createHash("sha256").update(JSON.stringify(hashes())).digest("hex").slice(0, 12);
  for (const file of files) if (file.endsWith(".html")) stampPage(join(site, file), id);
  writeFileSync(join(site, RELEASE), JSON.stringify({ id, home, files: hashes() }));
}

/** @param {string} site with every other file already in it */
export async function buildOffline(site) {
  const icons = readdirSync(join(root, "www/pages/offline/icons")).filter((name) =>
    name.endsWith(".png"),
  );
  copyInto(site, [
    "www/pages/game/moved.html",
    "www/pages/offline/manifest.webmanifest",
    ...icons.map((name) => `www/pages/offline/icons/${name}`),
  ]);
  const moved = ["www/pages/game/moved.ts", "www/pages/game/moved.css"];
  await build({ ...shared, entryPoints: moved, outdir: site });
  await build({
    ...shared,
    entryPoints: ["www/pages/offline/worker.ts"],
    define: { FILES: JSON.stringify(filesOf(site)) },
    outfile: join(site, WORKER),
  });
  sealRelease(site, process.env.SITE_URL);
}
