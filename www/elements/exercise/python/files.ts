// Fetches Pyodide's files, and keeps them for use offline.

import { pyodide } from "exercise:assets";
import { unavailable } from "../sandbox/errors.js";
import type { Files } from "../sandbox/protocol.js";

const CACHE_PREFIX = "open-the-lock-python-";
const CACHE_NAME = CACHE_PREFIX + pyodide.version;
const TOTAL_BYTES = Object.values(pyodide.sizes).reduce((sum, size) => sum + size, 0);
/** A download is given up once no file has grown for so long. */
const SILENCE_SECONDS = 15;

/** Storage may be blocked or full, and an insecure page has none. Python then works online only. */
async function ifPossible<Result>(use: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await use();
  } catch {
    return undefined;
  }
}

async function download(
  address: string,
  size: number,
  signal: AbortSignal,
  onBytes: (count: number) => void,
): Promise<Blob> {
  const response = await fetch(address, { signal });
  if (!response.ok || !response.body) throw new Error(`${address}: ${response.status}`);
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const reader = response.body.getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    onBytes(next.value.length);
  }
  const file = new Blob(chunks);
  // A shorter file is cut off, or is a sign-in page. A longer one may have Windows line endings.
  if (file.size < size) throw new Error(`${address}: ${file.size} B, not ${size} B`);
  return file;
}

/** Another site on this origin may use another version, so only this folder's files go. */
async function dropOtherVersions(addresses: string[]): Promise<void> {
  for (const name of await caches.keys()) {
    if (!name.startsWith(CACHE_PREFIX) || name === CACHE_NAME) continue;
    const cache = await caches.open(name);
    await Promise.all(addresses.map((address) => cache.delete(address)));
    if ((await cache.keys()).length === 0) await caches.delete(name);
  }
}

/** `fetch` throws the same `TypeError` for a lost connection as for a refusal by CORS. */
function downloadError(folder: URL, thrown: unknown) {
  const detail = thrown instanceof Error ? thrown.message : "";
  if (!(thrown instanceof TypeError) || folder.origin === origin) {
    return unavailable("pythonUnreachable", detail, folder.href);
  }
  const isSandboxed = origin === "null" && location.protocol !== "file:";
  return unavailable(isSandboxed ? "pythonInSandbox" : "pythonCrossOrigin", detail, folder.href);
}

/** The files of one folder. They are fetched once, however many interpreters start from them. */
export class PythonFiles {
  static readonly #byFolder = new Map<string, PythonFiles>();

  static at(folder: URL): PythonFiles {
    const files = PythonFiles.#byFolder.get(folder.href) ?? new PythonFiles(folder);
    PythonFiles.#byFolder.set(folder.href, files);
    return files;
  }

  /** Whether they may be kept in the Cache API. They are large, so a page must ask for that. */
  mayStore = false;
  #loading: Promise<Files> | undefined;

  private constructor(private readonly folder: URL) {}

  /** If this call begins the download, `onProgress` is given the share that has arrived. */
  load(onProgress: (share: number) => void): Promise<Files> {
    this.#loading ??= this.#fetchAll(onProgress);
    return this.#loading;
  }

  /** The next `load` fetches them again. */
  forget(): void {
    this.#loading = undefined;
  }

  /** Call it once Python has started from these files, which shows that they are the right ones. */
  async keep(): Promise<void> {
    if (!this.mayStore) return;
    await ifPossible(async () => {
      const files = (await this.#loading) ?? {};
      const cache = await caches.open(CACHE_NAME);
      for (const [name, bytes] of Object.entries(files)) {
        const address = this.#addressOf(name);
        if (!(await cache.match(address))) await cache.put(address, new Response(bytes));
      }
      await dropOtherVersions(Object.keys(files).map((name) => this.#addressOf(name)));
    });
  }

  #addressOf(name: string): string {
    return new URL(name, this.folder).href;
  }

  async #fetchAll(onProgress: (share: number) => void): Promise<Files> {
    if (this.folder.protocol === "file:") throw unavailable("pythonFromFile");
    const cache = this.mayStore ? await ifPossible(() => caches.open(CACHE_NAME)) : undefined;
    const downloads = new AbortController();
    const { signal } = downloads;
    const giveUp = () => downloads.abort(new Error(`no data for ${SILENCE_SECONDS} s`));
    let timer = setTimeout(giveUp, SILENCE_SECONDS * 1000);
    let arrived = 0;
    const onBytes = (count: number) => {
      if (signal.aborted) return;
      clearTimeout(timer);
      timer = setTimeout(giveUp, SILENCE_SECONDS * 1000);
      arrived += count;
      onProgress(Math.min(1, arrived / TOTAL_BYTES));
    };
    const entries = Object.entries(pyodide.sizes).map(async ([name, size]) => {
      const address = this.#addressOf(name);
      const kept = await ifPossible(async () => (await cache?.match(address))?.blob());
      if (kept) onBytes(size);
      const file = kept ?? (await download(address, size, signal, onBytes));
      return [name, await file.arrayBuffer()] as const;
    });
    try {
      return Object.fromEntries(await Promise.all(entries));
    } catch (error) {
      throw downloadError(this.folder, signal.reason ?? error);
    } finally {
      // When one file fails, the others need not go on arriving.
      clearTimeout(timer);
      downloads.abort();
    }
  }
}
