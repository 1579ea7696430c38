import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../scripts/lib/serve.js";

export { expect };
export const SCRIPT = '<script src="/open-the-lock.js"></script>';
export const EXERCISE_SCRIPT = '<script src="/open-the-lock-exercise.js"></script>';
export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

export function html(body, head = SCRIPT) {
  return `<!doctype html><html lang="en"><head><meta name="viewport" content="width=device-width"><title>Host</title>${head}</head><body>${body}</body></html>`;
}

/** A test presses faster than a person. Two of its presses at one spot would be a double tap. */
function spaceOutPresses() {
  const change = (event, name, value) => Object.defineProperty(event, name, { value });
  addEventListener("pointerdown", (down) => change(down, "timeStamp", down.timeStamp + 1000), true);
  addEventListener("click", (tap) => tap.pointerType === "touch" && change(tap, "detail", 1), true);
}

export const test = base.extend({
  /** Turned off by the tests that tap twice on purpose. */
  pressesAreSpaced: [true, { option: true }],
  context: async ({ context, pressesAreSpaced }, use) => {
    if (pressesAreSpaced) await context.addInitScript(spaceOutPresses);
    await use(context);
  },

  // The site is served from a sub-path, as it would be on most static hosts.
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads fixtures from this pattern
    async ({}, use) => {
      const { url, close } = await serve("dist", 0);
      await use(`${url}site/`);
      close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),

  /** Opens someone else's page, on an origin of its own that also serves the built script. */
  host: async ({ page }, use) => {
    let reply;
    const server = createServer(({ url }, response) => {
      if (url === "/") return response.writeHead(200, reply.headers).end(reply.markup);
      if (!/^\/open-the-lock[\w-]*\.js$/.test(url)) return response.writeHead(204).end();
      response.writeHead(200, { "content-type": "text/javascript" });
      response.end(readFileSync(`dist${url}`));
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    await use((markup, headers) => {
      reply = { markup, headers: { "content-type": "text/html; charset=utf-8", ...headers } };
      return page.goto(`http://127.0.0.1:${server.address().port}/`);
    });
    server.close().closeAllConnections();
  },

  /** Any uncaught error fails the test, unless the test takes it out of this list. */
  uncaught: [
    async ({ context }, use) => {
      const errors = [];
      context.on("weberror", (error) => errors.push(error.error().message));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const link = (scope, name) => scope.getByRole("link", { name, exact: true });
export const dial = (scope, number) => scope.getByRole("spinbutton", { name: `Dial ${number}` });
export const part = (scope, name) => scope.locator(`[part="${name}"]`);
/** Show solution appears with the first hint. */
export async function showSolution(scope) {
  await button(scope, "Hint").click();
  await button(scope, "Show solution").click();
}

export const lockOn = (scope) => scope.locator("open-the-lock").first();

/** For `evaluate`, which cannot send a built-in function. */
export const assign = (element, properties) => void Object.assign(element, properties);

export function stateOf(scope) {
  return lockOn(scope).evaluate(async (lock) => {
    await customElements.whenDefined(lock.localName);
    await lock.ready;
    return lock.state;
  });
}

export function controlFor(scope, [kind, number]) {
  const turn = `Dial ${number} ${kind === "U" ? "up" : "down"}`;
  return button(scope, kind === "S" ? `Swap dials ${number} and ${Number(number) + 1}` : turn);
}

/** Clicks each of moves such as "S1 U3". */
export async function play(scope, moves) {
  await expect(scope.getByRole("spinbutton").first()).toHaveAttribute("aria-valuenow");
  for (const move of moves.split(" ")) await controlFor(scope, move).click();
}

/** Clicks a shortest route from the current code, without using a hint. */
export async function win(page) {
  await stateOf(page);
  const moves = await lockOn(page).evaluate(({ state, digits, swaps, deadEnds, pins, gears }) => {
    const rules = { digits: digits ?? undefined, swaps, deadEnds, pins, gears };
    return OpenTheLock.solve(state.code, state.target, rules).moves;
  });
  await play(page, moves.join(" "));
  await expect(part(page, "message")).toContainText("Opened in");
}

/** Collects the elements' events in `window.heard`, as [type, detail]. */
export function recordEvents(page) {
  return page.addInitScript(() => {
    window.heard = [];
    for (const type of ["lock-move", "lock-hint", "lock-solved", "lock-error"]) {
      document.addEventListener(type, ({ detail }) => heard.push([type, { ...detail }]));
    }
  });
}

export const heardTypes = (page) => page.evaluate(() => heard.map(([type]) => type));

/** Resolves after the browser has drawn so many frames. */
export function frames(page, count = 3) {
  return page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);
}
