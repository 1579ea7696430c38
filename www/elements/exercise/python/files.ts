// Fetches Pyodide's files, and keeps them for use offline.

import { pyodide } from "exercise:assets";
import type { Files } from "../sandbox/protocol.js";

const CACHE_PREFIX = "open-the-lock-python-";
const CACHE_NAME = CACHE_PREFIX + pyodide.version;

/** Storage may be blocked or full, and an insecure page has none. Python then works online only. */
async function ifPossible<Result>(use: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await use();
  } catch {
    return undefined;
  }
}

async function download(address: string, size: number, onBytes: (count: number) => void) {
  const response = await fetch(address);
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

/** `onProgress` is given the share that has arrived, from 0 to 1. */
export async function fetchFiles(
  folder: URL,
  mayStore: boolean,
  onProgress: (share: number) => void,
): Promise<Files> {
  const cache = mayStore ? await ifPossible(() => caches.open(CACHE_NAME)) : undefined;
  const total = Object.values(pyodide.sizes).reduce((sum, size) => sum + size, 0);
  let arrived = 0;
  const onBytes = (count: number) => {
    arrived += count;
    onProgress(Math.min(1, arrived / total));
  };
  const entries = Object.entries(pyodide.sizes).map(async ([name, size]) => {
    const address = new URL(name, folder).href;
    const kept = await ifPossible(async () => (await cache?.match(address))?.blob());
    if (kept) onBytes(size);
    const file = kept ?? (await download(address, size, onBytes));
    return [name, await file.arrayBuffer()] as const;
  });
  return Object.fromEntries(await Promise.all(entries));
}

/** Call it once Python has started from these files, which shows that they are the right ones. */
export function keepFiles(folder: URL, files: Files): Promise<void> {
  return ifPossible(async () => {
    const cache = await caches.open(CACHE_NAME);
    const addressOf = (name: string) => new URL(name, folder).href;
    for (const [name, bytes] of Object.entries(files)) {
      const address = addressOf(name);
      if (!(await cache.match(address))) await cache.put(address, new Response(bytes));
    }
    await dropOtherVersions(Object.keys(files).map(addressOf));
  });
}
