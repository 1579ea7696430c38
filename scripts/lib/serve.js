// A static file server on loopback.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".py": "text/plain",
  ".rs": "text/plain",
  ".cpp": "text/plain",
  ".webmanifest": "application/manifest+json",
  ".svg": "image/svg+xml",
};

/**
 * @param {string} dir
 * @param {number} port where it is taken, or 0, any free one is used
 * @param {() => Promise<string | undefined>} [whenBuilt] holds each request until the files are
 *   fresh, or gives the reason why they cannot be
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function serve(dir, port, whenBuilt) {
  const server = createServer(async (request, response) => {
    const failure = await whenBuilt?.();
    if (failure) {
      response.writeHead(500, { "content-type": "text/plain; charset=utf-8" }).end(failure);
      return;
    }
    try {
      const { pathname } = new URL(request.url ?? "/", "http://localhost");
      // Normalising an absolute path drops every "..", so it stays inside `dir`.
      const path = posix.normalize(decodeURIComponent(pathname).replaceAll("\\", "/"));
      const file = join(dir, path.endsWith("/") ? `${path}index.html` : path);
      const body = await readFile(file);
      const type = TYPES[extname(file)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type, "cache-control": "no-cache" }).end(body);
    } catch {
      response.writeHead(404, { "content-type": "text/plain" }).end("Not found");
    }
  });
  return new Promise((resolve, reject) => {
    server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
      if (error.code === "EADDRINUSE") server.listen(0, "127.0.0.1");
      else reject(error);
    });
    server.listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      const close = () => server.close().closeAllConnections();
      resolve({ url: `http://127.0.0.1:${address.port}/`, close });
    });
  });
}
