// Load time: the elements and the pages against two other embeddable widgets, and against an empty script.

import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { ensureChromium, QUIET_FLAGS } from "../scripts/lib/browser.js";
import { ensurePackages } from "../scripts/lib/packages.js";
import { median, report } from "./support.js";
import { serveGzipped, slowPage, timeVisit } from "./widgets/visit.js";

const ROUNDS = 21;

ensurePackages(fileURLToPath(new URL("widgets", import.meta.url)));
const { PAGES } = await import("./widgets/pages.js");

const browser = await chromium.launch({
  executablePath: await ensureChromium(),
  args: QUIET_FLAGS,
});
const sites = {};
for (const [name, { files, isUsable, query = "" }] of Object.entries(PAGES)) {
  sites[name] = { ...(await serveGzipped(files)), isUsable, query, times: [] };
}
// In turns, so that a busy spell on the machine falls on all of them alike.
for (let round = 0; round < ROUNDS; round++) {
  for (const { url, query, isUsable, times } of Object.values(sites)) {
    times.push(await timeVisit(await slowPage(browser, isUsable), url + query));
  }
}
await browser.close();
for (const { close } of Object.values(sites)) close();

function figure({ times, bytes }) {
  const [middle, least, most] = [median(times), Math.min(...times), Math.max(...times)].map(
    Math.round,
  );
  return `${middle} ms (${least} to ${most}), ${bytes.toLocaleString("en")} bytes`;
}

const { empty, play, lock, manyLocks, search, game, vault, tutorial, asciinema, pgnViewer } = sites;
report("An empty script", figure(empty));
report("asciinema-player", figure(asciinema));
report("@lichess-org/pgn-viewer", figure(pgnViewer));
report("The lock, from open-the-lock-play.js", figure(play));
report("The lock, from open-the-lock.js", figure(lock));
function compare(name, ours, peer, goal) {
  const ratio = median(ours.times) / median(peer.times);
  report(name, `${ratio.toFixed(2)}× its time`, `${goal}×`, ratio <= goal);
}
compare("open-the-lock-play.js against asciinema-player", play, asciinema, 1);
compare("open-the-lock-play.js against pgn-viewer", play, pgnViewer, 1);
compare("open-the-lock.js against asciinema-player", lock, asciinema, 1.15);
report("The lock, with 49 more far below", figure(manyLocks));
report("The search view", figure(search));
report("The game page, on a first visit", figure(game));
report("The game page, at a Sunday's vault", figure(vault));
compare("The game page against asciinema-player", game, asciinema, 1.7);
report("The tutorial", figure(tutorial));
compare("The tutorial against asciinema-player", tutorial, asciinema, 2);
