// What a chat shows for a link to one of the site's pages.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** scripts/preview.js draws it. No offline copy needs it. */
export const PREVIEW = { file: "preview.png", width: 1200, height: 630 };
const PREVIEW_ALT = "A padlock with four dials, beside the words Open the Lock";

/**
 * The address of one of the site's files.
 * @param {string} file
 * @param {string} home the game's page, or its folder with or without a last slash
 */
function addressOf(file, home) {
  const base = new URL(home);
  if (file === "index.html") return base.href;
  if (!/(\/|\.html)$/.test(base.pathname)) base.pathname += "/";
  return new URL(file, base).href;
}

/**
 * Gives each page that has a description its Open Graph tags. An address must be whole there, so
 * the page's own and the picture's are given only with `home`.
 * @param {string} site
 * @param {string} [home]
 */
export function addOpenGraph(site, home) {
  for (const file of readdirSync(site).filter((name) => name.endsWith(".html"))) {
    const page = readFileSync(join(site, file), "utf8").replace(
      /\s*<meta (property="og:|name="twitter:)[^>]*>/g,
      "",
    );
    const title = page.match(/<title>(.*?)<\/title>/)?.[1];
    const description = page.match(/<meta name="description" content="(.*?)">/)?.[1];
    if (!title || !description) continue;
    const withAddresses = home && {
      url: addressOf(file, home).replaceAll("&", "&amp;"),
      image: addressOf(PREVIEW.file, home).replaceAll("&", "&amp;"),
      "image:width": PREVIEW.width,
      "image:height": PREVIEW.height,
      "image:alt": PREVIEW_ALT,
    };
    const tags = Object.entries({ type: "website", title, description, ...withAddresses }).map(
      ([name, content]) => `<meta property="og:${name}" content="${content}">`,
    );
    if (home) tags.push('<meta name="twitter:card" content="summary_large_image">');
    writeFileSync(
      join(site, file),
      page.replace("</head>", () => `${tags.join("")}</head>`),
    );
  }
}
