// The worker that runs Python. It has no network, so the page hands it Pyodide's files.

import type { Files } from "../sandbox/protocol.js";
import { startSession } from "./session.js";

/** Pyodide wants a folder to ask for its files. Nothing is there: `fetch` answers by name. */
const FOLDER = "pyodide://files/";

async function start(files: Files, onRefusal: (error: unknown) => void) {
  const bytes = (name: string) => files[name] ?? new ArrayBuffer(0);
  const text = (name: string) => new TextDecoder().decode(bytes(name));
  // WebKit takes a blob: address for another origin here, and refuses to import from it.
  const load = (name: string) => import(`data:text/javascript,${encodeURIComponent(text(name))}`);
  // The policy lets this worker fetch nothing, so this takes nothing away.
  const fetch = async (address: URL) => ({
    ok: true,
    arrayBuffer: async () => bytes(`${address}`.replace(FOLDER, "")),
  });
  Object.assign(globalThis, { fetch });
  // Pyodide waits for ever if its wasm is refused, so a refusal is reported from here.
  WebAssembly.instantiateStreaming = (_response, imports) => {
    const instantiated = WebAssembly.instantiate(bytes("pyodide.asm.wasm"), imports);
    instantiated.catch(onRefusal);
    return instantiated;
  };

  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    load("pyodide.mjs"),
    load("pyodide.asm.mjs"),
  ]);
  const lockFileContents = text("pyodide-lock.json");
  const options = { indexURL: FOLDER, packageBaseUrl: FOLDER, lockFileContents };
  return startSession((more) => loadPyodide({ ...options, ...more, createPyodideModule }));
}

addEventListener("message", async ({ data: files, ports: [port] }) => {
  if (!port) return;
  const fail = (error: unknown) => port.postMessage({ detail: `${error}` });
  try {
    const serve = await start(files, fail);
    port.onmessage = ({ data }) => {
      try {
        port.postMessage(serve(data));
      } catch (error) {
        // The interpreter itself has broken down, as when the browser's own stack overflows.
        fail(error);
      }
    };
    port.postMessage("ready");
  } catch (error) {
    fail(error);
  }
});
