// The releases that this copy of the site keeps, in one cache.
//
// A file is kept under the address that its release's pages ask for, `page.js?v=ID`, so two
// releases never share an entry. `release.json` is written last, and names the release in use.

import * as v from "valibot";
import { CACHE_NAME, CACHE_PREFIX, SITE } from "../shared/offline-cache.js";

export const Release = v.looseObject({
  id: v.string(),
  /** The SHA-256 of each file without its carriage returns, in base64. */
  files: v.record(v.string(), v.string()),
  /** The game's own page, if its publisher has named one. */
  home: v.optional(v.string()),
});
type Release = v.InferOutput<typeof Release>;

export const RELEASE = `${SITE}release.json`;

/** Without any other file, such as an icon or a program to download, the site still works. */
const REQUIRED = /\.(html|css|js)$/;

const CARRIAGE_RETURN = 13;

const addressOf = (file: string, id: string) => `${SITE}${file}?v=${id}`;

/** A browser may refuse its cache storage, and then nothing is kept. */
function match(address: string, cacheName = CACHE_NAME): Promise<Response | undefined> {
  return caches.match(address, { cacheName }).catch(() => undefined);
}

async function keptRelease(site = SITE): Promise<Release | undefined> {
  return (await match(`${site}release.json`, CACHE_PREFIX + site))?.json();
}

/** A file of the given release, or of the one in use. */
export async function kept(file: string, id?: string | null): Promise<Response | undefined> {
  const wanted = id ?? (await keptRelease())?.id;
  return wanted ? match(addressOf(file, wanted)) : undefined;
}

async function isOfRelease(
  file: string,
  bytes: ArrayBuffer,
  { id, files }: Release,
): Promise<boolean> {
  // Git may have given the file Windows line endings.
  const content = new Uint8Array(bytes).filter((byte) => byte !== CARRIAGE_RETURN);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  if (btoa(String.fromCharCode(...digest)) === files[file]) return true;
  // Some hosts add to each page as they serve it, so a page also counts if it loads this release's scripts.
  return file.endsWith(".html") && new TextDecoder().decode(bytes).includes(`.js?v=${id}`);
}

/** Keeps the server's file, if it is the one that the release lists. */
async function download(file: string, release: Release, cache: Cache): Promise<void> {
  const address = addressOf(file, release.id);
  const response = await fetch(address, { cache: "no-cache" });
  const bytes = await response.arrayBuffer();
  if (!response.ok || !(await isOfRelease(file, bytes, release))) return;
  // A cache refuses `Vary: *`, and a response that was redirected cannot answer a navigation.
  const copy = new Response(bytes, { headers: response.headers });
  copy.headers.delete("vary");
  await cache.put(address, copy);
}

/**
 * Downloads what is missing of a release, and puts it in use once it can work. `openedPage` is
 * downloaded again, since its headers may have changed.
 */
export async function keep(release: Release, openedPage?: string): Promise<void> {
  const cache = await caches.open(CACHE_NAME);
  const files = Object.keys(release.files);
  await Promise.allSettled(
    files.map(async (file) => {
      if (file === openedPage || !(await kept(file, release.id)))
        await download(file, release, cache);
    }),
  );
  const previous = (await keptRelease())?.id;
  const required = files.filter((file) => REQUIRED.test(file));
  const isWhole = (await Promise.all(required.map((file) => kept(file, release.id)))).every(
    Boolean,
  );
  if (release.id === previous || !isWhole) return;
  await cache.put(RELEASE, new Response(JSON.stringify(release)));
  // The previous release stays, for any page of it that is still loading.
  for (const request of await cache.keys()) {
    const id = new URL(request.url).searchParams.get("v");
    if (id && id !== release.id && id !== previous) await cache.delete(request);
  }
}

/** Some hosts give each upload a new folder. Copies that name one home are the same game. */
export async function dropOtherCopies(): Promise<void> {
  const home = (await keptRelease())?.home;
  if (!home) return;
  for (const name of await caches.keys()) {
    const isOther = name.startsWith(CACHE_PREFIX) && name !== CACHE_NAME;
    const other = isOther ? await keptRelease(name.slice(CACHE_PREFIX.length)) : undefined;
    if (other?.home === home) await caches.delete(name);
  }
}
