// Fetches Pyodide's files, and keeps them for use offline.

import { pyodide } from "exercise:assets";
import type { Files } from "../sandbox/protocol.js";

const CACHE_PREFIX = "open-the-lock-python-";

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
  // A sign-in page, or another version's file, must not be kept in its place.
  if (file.size !== size) throw new Error(`${address}: ${file.size} B, not ${size} B`);
  return file;
}

/** Another site on this origin may use another version, so only this folder's files go. */
async function dropOtherVersions(addresses: string[], current: string): Promise<void> {
  for (const name of await caches.keys()) {
    if (!name.startsWith(CACHE_PREFIX) || name === current) continue;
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
  const cacheName = CACHE_PREFIX + pyodide.version;
  const cache = mayStore ? await ifPossible(() => caches.open(cacheName)) : undefined;
  const files = Object.entries(pyodide.sizes).map(([name, size]) => {
    return { name, size, address: new URL(name, folder).href };
  });
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let arrived = 0;
  const onBytes = (count: number) => {
    arrived += count;
    onProgress(Math.min(1, arrived / total));
  };

  const entries = await Promise.all(
    files.map(async ({ name, size, address }) => {
      const kept = await ifPossible(async () => (await cache?.match(address))?.blob());
      if (kept) onBytes(size);
      const file = kept ?? (await download(address, size, onBytes));
      if (!kept) await ifPossible(async () => cache?.put(address, new Response(file)));
      return [name, await file.arrayBuffer()] as const;
    }),
  );
  const addresses = files.map(({ address }) => address);
  if (cache) await ifPossible(() => dropOtherVersions(addresses, cacheName));
  return Object.fromEntries(entries);
}
