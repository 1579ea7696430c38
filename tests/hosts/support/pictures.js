// The SVG files that the workbench gives, and what rsvg-convert makes of them.

import { join } from "node:path";
import { serve } from "../../../scripts/lib/serve.js";
import { root } from "../../../scripts/lib/shell.js";
import { eventually, execute } from "./project.js";

/** Packing the package has built it. */
export const serveWorkbench = () => serve(join(root, "dist", "site"), 0);

/** The text of the file that "Download SVG" gives, for the figure in `query`. */
export async function downloadPicture(browser, url, query) {
  await browser.open(`${url}embed.html?${query}`);
  await browser.evaluate(() => {
    HTMLAnchorElement.prototype.click = async function () {
      window.downloaded = await (await fetch(this.href)).text();
    };
  });
  await browser.page.locator("#download-svg").click();
  return eventually(() => browser.evaluate(() => window.downloaded.trim()));
}

/** The output's extension gives its format. */
export function convertPicture(picture, output) {
  const format = output.split(".").at(-1);
  execute(process.env.RSVG_PATH, ["--format", format, "--output", output], { input: picture });
}
