// The service worker. A page comes from the server whenever the server answers. The kept release
// is used only when it does not.

import * as v from "valibot";
import { SITE } from "../shared/offline-cache.js";
import { dropOtherCopies, keep, kept, RELEASE, Release } from "./releases.js";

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

/** A server that is silent for so many milliseconds counts as down. */
const TIMEOUT_MS = 3000;
/** A server on this machine is slow only while it rebuilds, and its errors are worth seeing. */
const IS_LOCAL = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
const MOVED = "moved.html";
/** Until a visitor has made a move, the game registers this worker with a query, for its own files. */
const WANTED = location.search ? /^(index|page|theme|loading|game-engine|icon|moved)\./ : /./;

/** It fails if the server redirects it to another origin. */
const askForRelease = () => fetch(RELEASE, { cache: "no-store", mode: "same-origin" });

let updating = Promise.resolve();

/** One at a time, so that two tabs download a release once. After a failure the next visit tries again. */
function update(openedPage?: string): Promise<void> {
  updating = updating
    .then(async () => {
      const release = v.parse(Release, await (await askForRelease()).json());
      const files = Object.entries(release.files).filter(([file]) => WANTED.test(file));
      await keep({ ...release, files: Object.fromEntries(files) }, openedPage);
    })
    .catch(() => {});
  return updating;
}

/** The server's answer, or `undefined` if the server is down. */
function ifUp(answer: Promise<Response>): Promise<Response | undefined> {
  return new Promise((resolve) => {
    answer.then(
      (response) => resolve(response.status < 500 || IS_LOCAL ? response : undefined),
      () => resolve(undefined),
    );
    if (!IS_LOCAL) setTimeout(resolve, TIMEOUT_MS, undefined);
  });
}

/**
 * Whether the whole site redirects to another origin, where the player's storage cannot follow.
 * A redirect of one page, or to a sign-in page on this origin, loses nothing.
 */
async function hasMoved(page: Response): Promise<boolean> {
  if (page.type !== "opaqueredirect") return false;
  return (await ifUp(askForRelease().catch(() => Response.error())))?.type === "error";
}

async function openPage(file: string, event: WorkerEvent): Promise<Response> {
  const answer = fetch(event.request, { cache: "no-cache" });
  event.waitUntil(update(file));
  const page = await ifUp(answer);
  if (!page) return (await kept(file)) ?? answer;
  if (!(await hasMoved(page)) || !(await kept(MOVED))) return page;
  return Response.redirect(`${SITE}${MOVED}?${new URLSearchParams({ to: event.request.url })}`);
}

async function openFile(file: string, request: Request): Promise<Response> {
  const id = new URL(request.url).searchParams.get("v");
  if (id || file === MOVED) return (await kept(file, id)) ?? fetch(request);
  // An address with no release may be for someone else's page, which wants the server's file.
  return fetch(request).catch(async () => (await kept(file)) ?? Response.error());
}

self.addEventListener("install", (event) => {
  event.waitUntil(Promise.all([update(), self.skipWaiting()]));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([self.clients.claim(), dropOtherCopies()]));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SITE)) return;
  const { origin, pathname } = new URL(request.url);
  const path = (origin + pathname).slice(SITE.length) || "index";
  // Some hosts drop ".html" from addresses.
  const file = FILES.find((name) => name === path || name === `${path}.html`);
  if (!file) return;
  const isPage = request.mode === "navigate" && file.endsWith(".html") && file !== MOVED;
  event.respondWith(isPage ? openPage(file, event) : openFile(file, request));
});
