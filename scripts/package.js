// Builds the files of a release: each script, the npm tarball, and the site as a zip.

import { copyFileSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isWindows, main, root, run, say } from "./lib/shell.js";

await main(async () => {
  const [dist, out] = [join(root, "dist"), join(root, "target", "release-files")];
  rmSync(out, { recursive: true, force: true });
  mkdirSync(out, { recursive: true });
  // Packing runs the build, which installs the packages.
  run("npm", ["pack", "--loglevel=warn", "--pack-destination", out], { shell: isWindows });
  for (const script of readdirSync(dist).filter((name) => /^open-the-lock.*\.js$/.test(name))) {
    copyFileSync(join(dist, script), join(out, script));
  }
  const { default: Zip } = await import("adm-zip");
  const zip = new Zip();
  zip.addLocalFolder(join(dist, "site"));
  zip.writeZip(join(out, "open-the-lock-site.zip"));
  say(`In ${out}: ${readdirSync(out).join(", ")}`);
});
