// A first visit on a slow phone, timed from navigation to the first frame of a usable widget.

import { once } from "node:events";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

const CPU_SLOWDOWN = 4;
const BYTES_A_SECOND = 1_600_000 / 8;
const LATENCY_MS = 150;
const TYPES = {
  "": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export async function serveGzipped(files) {
  const bodies = new Map(Object.entries(files).map(([name, body]) => [name, gzipSync(body)]));
  const server = createServer(({ url }, response) => {
    const name = url.slice(1).replace(/\?.*/, "");
    if (!bodies.has(name)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(name)], "content-encoding": "gzip" });
    response.end(bodies.get(name));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}/`,
    bytes: [...bodies.values()].reduce((sum, body) => sum + body.length, 0),
    close: () => server.close().closeAllConnections(),
  };
}

/** Runs in the page. A resize observer is a frame's last callback, so it sees what will be painted. */
function watchFrames(isUsable) {
  window.firstUsableFrame = new Promise((resolve) => {
    const observer = new ResizeObserver(() => {
      observer.disconnect();
      if (!isUsable()) return requestAnimationFrame(look);
      scheduler.postTask(() => resolve(performance.now()), { priority: "user-blocking" });
    });
    const look = () => observer.observe(document.documentElement);
    requestAnimationFrame(look);
  });
}

/** A page with nothing cached, in a process of its own. */
export async function slowPage(browser, isUsable) {
  const page = await browser.newPage({ viewport: { width: 800, height: 800 } });
  await page.addInitScript(`(${watchFrames})(${isUsable})`);
  const session = await page.context().newCDPSession(page);
  // Let the new process finish starting, which would otherwise share the cores with the timing.
  await page.waitForTimeout(700);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: LATENCY_MS,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  return page;
}

/** The milliseconds until the first usable frame has been painted. */
export async function timeVisit(page, url) {
  await page.goto(url);
  const time = await page.evaluate(() => firstUsableFrame);
  await page.close();
  return time;
}
