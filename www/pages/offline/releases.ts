// The releases that this copy of the site keeps, in one cache.
//
// A file is kept under the address that its release's pages ask for, `page.js?v=ID`, so two
// releases never share an entry. `release.json` is written last, and names the release in use.

export interface Release {
  id: string;
  /** The SHA-256 of each file, in base64. */
  files: Record<string, string>;
}

export const SITE = new URL(".", location.href).href;
export const RELEASE = `${SITE}release.json`;

/** Named after the folder, since copies of the site on one origin share their cache storage. */
const openCache = () => caches.open(`open-the-lock ${SITE}`);
const addressOf = (file: string, id: string) => `${SITE}${file}?v=${id}`;

async function keptId(): Promise<string | undefined> {
  const release: Release | undefined = await (await (await openCache()).match(RELEASE))?.json();
  return release?.id;
}

/** A file of the given release, or of the one in use. */
export async function kept(file: string, id?: string | null): Promise<Response | undefined> {
  const wanted = id ?? (await keptId());
  if (!wanted) return undefined;
  return (await openCache()).match(addressOf(file, wanted), { ignoreVary: true });
}

async function belongs(file: string, bytes: ArrayBuffer, { id, files }: Release): Promise<boolean> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (btoa(String.fromCharCode(...digest)) === files[file]) return true;
  // Some hosts add to each page as they serve it, so a page is also known by the release it names.
  return file.endsWith(".html") && new TextDecoder().decode(bytes).includes(`?v=${id}`);
}

async function download(file: string, release: Release): Promise<[string, Response]> {
  const address = addressOf(file, release.id);
  const response = await fetch(address, { cache: "no-cache" });
  const bytes = await response.arrayBuffer();
  if (!response.ok || !(await belongs(file, bytes, release))) {
    throw new Error(`${file} is missing, or is not the file of release ${release.id}`);
  }
  // A fresh response, because one that was redirected cannot answer a navigation.
  return [address, new Response(bytes, { headers: response.headers })];
}

/** Puts a release in use once all of it has arrived. Otherwise it throws, and nothing changes. */
export async function keep(release: Release): Promise<void> {
  const previous = await keptId();
  if (release.id === previous) return;
  const files = await Promise.all(
    Object.keys(release.files).map((file) => download(file, release)),
  );
  const cache = await openCache();
  await Promise.all(files.map(([address, response]) => cache.put(address, response)));
  await cache.put(RELEASE, new Response(JSON.stringify(release)));
  // The previous release stays, for any page of it that is still loading.
  for (const request of await cache.keys()) {
    const id = new URL(request.url).searchParams.get("v");
    if (id && id !== release.id && id !== previous) await cache.delete(request);
  }
}
