// Builds the files of a release: each script, their licences, the npm tarball, and the site as a zip.

import { copyFileSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { main, npm, root, say } from "./lib/shell.js";

await main(async () => {
  const dist = join(root, "dist");
  const out = join(root, "target", "release-files");
  rmSync(out, { recursive: true, force: true });
  mkdirSync(out, { recursive: true });
  // Packing runs the build, which installs the packages.
  npm(["pack", "--loglevel=warn", "--pack-destination", out]);
  const scripts = readdirSync(dist).filter((name) => /^open-the-lock.*\.js$/.test(name));
  for (const name of [...scripts, "LICENSES.txt"]) copyFileSync(join(dist, name), join(out, name));
  const { default: Zip } = await import("adm-zip");
  const zip = new Zip();
  zip.addLocalFolder(join(dist, "site"));
  zip.writeZip(join(out, "open-the-lock-site.zip"));
  say(`In ${out}: ${readdirSync(out).join(", ")}`);
});
