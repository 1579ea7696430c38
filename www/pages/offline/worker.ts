// The service worker. Opening a page is the only moment at which it changes release.

import { keep, kept, RELEASE, type Release, SITE } from "./releases.js";

/** The names of the site's files, from the build. Every other request is left alone. */
declare const FILES: string[];

// TypeScript's types for a worker cannot share a project with those for a page.
interface WorkerEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}
declare const self: {
  addEventListener(type: "install" | "activate" | "fetch", on: (event: WorkerEvent) => void): void;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
};

/** How long a visit waits to hear of a release, and then for its files, in milliseconds. */
const RESIZE_WAIT_MS = { news: 1500, files: 5000 };

/** A server on this machine is slow only while it rebuilds, and is then worth the wait. */
const IS_LOCAL = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** `null` means that the server has no such site any more. It throws if the server is down. */
async function latest(): Promise<Release | null> {
  const response = await fetch(RELEASE, { cache: "no-store" });
  if (response.ok) return response.json().catch(() => null);
  if (IS_LOCAL || response.status === 404 || response.status === 410) return null;
  throw new Error(`release.json gave ${response.status}`);
}

let updating: Promise<unknown> = Promise.resolve();

/** One at a time, so that two tabs download a release once. */
function update(release: Release | null): Promise<unknown> {
  updating = updating.catch(() => {}).then(() => release && keep(release));
  return updating;
}

/** The result, or `undefined` if the work fails or is late. */
function within<T>(patience: number, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve) => {
    work.then(resolve, () => resolve(undefined));
    if (!IS_LOCAL) setTimeout(resolve, patience, undefined);
  });
}

async function openPage(file: string, event: WorkerEvent): Promise<Response> {
  const news = latest();
  const updated = news.then(update);
  // A release that is too slow for this visit goes on arriving, for the next.
  event.waitUntil(updated.catch(() => {}));
  const release = await within(RESIZE_WAIT_MS.news, news);
  if (release === null) return fetch(event.request);
  if (release) await within(RESIZE_WAIT_MS.files, updated);
  return (await kept(file).catch(() => undefined)) ?? fetch(event.request);
}

async function openFile(file: string, id: string | null, request: Request): Promise<Response> {
  if (id) return (await kept(file, id).catch(() => undefined)) ?? fetch(request);
  // An address with no release may be for someone else's page, which wants the server's file.
  return fetch(request).catch(async () => (await kept(file)) ?? Response.error());
}

self.addEventListener("install", (event) => {
  // The kept release decides what is served, not this script, so taking over disturbs no page.
  event.waitUntil(Promise.all([latest().then(update), self.skipWaiting()]));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SITE)) return;
  const { origin, pathname, searchParams } = new URL(request.url);
  const path = (origin + pathname).slice(SITE.length) || "index";
  // Some hosts drop ".html" from addresses.
  const file = FILES.find((name) => name === path || name === `${path}.html`);
  if (!file) return;
  const isPage = request.mode === "navigate" && file.endsWith(".html");
  event.respondWith(
    isPage ? openPage(file, event) : openFile(file, searchParams.get("v"), request),
  );
});
