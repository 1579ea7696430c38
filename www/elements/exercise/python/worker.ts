// The worker that runs Python. It has no network, so the page hands it Pyodide's files.

import { BATCH_MILLISECONDS, type Fault, LIMITS } from "../sandbox/protocol.js";
import errorsSource from "./errors.py";
import runnerSource from "./runner.py";

/** Pyodide wants a folder to ask for its files. Nothing is there: `fetch` answers by name. */
const FOLDER = "pyodide://files/";

/** The little of Pyodide that is used here. */
interface Pyodide {
  FS: { writeFile(path: string, text: string): void };
  pyimport(name: string): { Runner(limits: string): { serve(request: string): string } };
}

async function start(files: Record<string, Blob>) {
  const file = (name: string, type = "") => new Blob([files[name] ?? ""], { type });
  const load = (name: string) => import(URL.createObjectURL(file(name, "text/javascript")));
  // A data: worker may fetch nothing, so this takes nothing away.
  globalThis.fetch = async (address) =>
    new Response(file(`${address}`.replace(FOLDER, ""), "application/wasm"));

  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    load("pyodide.mjs"),
    load("pyodide.asm.mjs"),
  ]);
  const lockFileContents = await file("pyodide-lock.json").text();
  // Pyodide waits for ever if its wasm is refused, so an engine that is too old is found out first.
  if (!WebAssembly.validate(await file("pyodide.asm.wasm").arrayBuffer())) {
    throw new WebAssembly.CompileError("this browser cannot run pyodide.asm.wasm");
  }
  const options = { indexURL: FOLDER, packageBaseUrl: FOLDER, lockFileContents };
  const pyodide: Pyodide = await loadPyodide({ ...options, createPyodideModule });
  pyodide.FS.writeFile("errors.py", errorsSource);
  pyodide.FS.writeFile("runner.py", runnerSource);
  return pyodide
    .pyimport("runner")
    .Runner(JSON.stringify({ ...LIMITS, batch: BATCH_MILLISECONDS }));
}

addEventListener("message", async ({ data: files, ports: [port] }) => {
  if (!port) return;
  const fail = (kind: Fault["kind"], error: unknown) =>
    port.postMessage({ kind, detail: `${error}`.slice(0, 200) } satisfies Fault);
  try {
    const runner = await start(files);
    port.onmessage = ({ data }) => {
      try {
        port.postMessage(JSON.parse(runner.serve(JSON.stringify(data))));
      } catch (error) {
        // The interpreter itself has broken down, as when the browser's own stack overflows.
        fail("crashed", error);
      }
    };
    port.postMessage("ready");
  } catch (error) {
    fail("pythonCannotStart", error);
  }
});
