// One Python for many programs. Starting it takes seconds, but to put its memory back takes a few
// milliseconds, and undoes whatever the last program did to any module.

import { KEPT, type Reply, type Request } from "../sandbox/protocol.js";
import errorsSource from "./errors.py";
import meterSource from "./meter.py";
import runnerSource from "./runner.py";

/** The little of Pyodide that is used here. */
interface Pyodide {
  FS: { writeFile(path: string, text: string): void };
  pyimport(name: string): { start(kept: string): (request: string) => string };
  /** Not in Pyodide's public interface. exercise-python.test.js fails if an upgrade changes it. */
  _module: { HEAPU8: Uint8Array };
}

export async function startSession(
  loadPyodide: (options: object) => Promise<Pyodide>,
): Promise<(request: Request) => Reply[]> {
  // The order of a set of strings follows their hashes, and would differ from one start to the next.
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  pyodide.FS.writeFile("errors.py", errorsSource);
  pyodide.FS.writeFile("meter.py", meterSource);
  pyodide.FS.writeFile("runner.py", runnerSource);
  // Only strings cross from here on, so JavaScript holds no Python object that a reset would lose.
  const serve = pyodide.pyimport("runner").start(JSON.stringify(KEPT));
  const cleanMemory = pyodide._module.HEAPU8.slice();
  return (request) => {
    if ("load" in request) pyodide._module.HEAPU8.set(cleanMemory);
    return JSON.parse(serve(JSON.stringify(request)));
  };
}
