// A static file server on loopback.

import { createServer } from "node:http";
import sirv from "sirv";

/**
 * @param {string} dir
 * @param {number} port if it is 0 or already taken, any free port is used
 * @param {() => Promise<string | undefined>} [whenBuilt] holds each request until the files are
 *   fresh, or gives the reason why they cannot be
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function serve(dir, port, whenBuilt) {
  // In `dev` mode it looks for each file when asked, so it sees a rebuild.
  const sendFile = sirv(dir, { dev: true, etag: true });
  const server = createServer(async (request, response) => {
    const failure = await whenBuilt?.();
    if (!failure) return sendFile(request, response);
    response.writeHead(500, { "content-type": "text/plain; charset=utf-8" }).end(failure);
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
