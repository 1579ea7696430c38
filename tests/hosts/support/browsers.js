// Three browsers behind one small interface, so that the same game is played in each:
// open(url), reload(), evaluate(fn, ...args), click(x, y), press(...keys), screenshot() and close().

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { QUIET_FLAGS } from "../../../scripts/lib/browser.js";
import { serve } from "../../../scripts/lib/serve.js";
import { project, require, startServer } from "./project.js";

/** VitePress shows its dark switch only from 1280 px. */
const WINDOW = { width: 1280, height: 1000 };

async function launchPuppeteer(options) {
  const browser = await require("puppeteer-core").launch({ defaultViewport: WINDOW, ...options });
  const page = await browser.newPage();
  return {
    page,
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (fn, ...args) => page.evaluate(fn, ...args),
    click: (x, y) => page.mouse.click(x, y),
    async press(...keys) {
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.toReversed()) await page.keyboard.up(key);
    },
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

/** Its `faults` lists uncaught errors and requests to other hosts. */
export async function launchChromium() {
  const browser = await launchPuppeteer({
    executablePath: process.env.CHROMIUM_PATH,
    args: [
      ...QUIET_FLAGS,
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      // The sandbox cannot start as root, nor in most containers.
      "--no-sandbox",
    ],
  });
  const faults = [];
  browser.page.on("pageerror", (error) => faults.push(String(error)));
  browser.page.on("request", (request) => {
    if (/^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url())) faults.push(request.url());
  });
  return { ...browser, faults };
}

export async function launchFirefox(preferences = {}) {
  // No one setting stops Firefox calling home, so all but loopback goes to a proxy with no files.
  const proxy = await serve(join(project, "nothing"), 0);
  const { hostname, port } = new URL(proxy.url);
  try {
    const browser = await launchPuppeteer({
      browser: "firefox",
      executablePath: process.env.FIREFOX_PATH,
      extraPrefsFirefox: {
        ...preferences,
        "network.proxy.type": 1,
        "network.proxy.http": hostname,
        "network.proxy.http_port": Number(port),
        "network.proxy.ssl": hostname,
        "network.proxy.ssl_port": Number(port),
        "network.proxy.allow_bypass": false,
        "network.proxy.failover_direct": false,
        "network.captive-portal-service.enabled": false,
        "network.connectivity-service.enabled": false,
        "network.trr.mode": 5,
        "datareporting.policy.dataSubmissionEnabled": false,
        "app.update.disabledForTesting": true,
      },
    });
    return { ...browser, close: () => browser.close().finally(proxy.close) };
  } catch (error) {
    proxy.close();
    throw error;
  }
}

const WEBDRIVER_KEYS = {
  Shift: "\uE008",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

async function post(url, body, method = "POST") {
  const signal = AbortSignal.timeout(60_000);
  const response = await fetch(url, { method, body: JSON.stringify(body), signal });
  const { value } = await response.json();
  assert.ok(response.ok, `WebDriver: ${value?.error}: ${value?.message}`);
  return value;
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
export async function launchWebkit() {
  const screen = `${WINDOW.width}x${WINDOW.height}x24`;
  const xvfb = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", screen]);
  let driver;
  const stop = () => {
    driver?.close();
    xvfb.kill();
  };
  try {
    const [display] = await once(xvfb.stdout, "data", { signal: AbortSignal.timeout(30_000) });
    driver = await startServer(
      "WebKitWebDriver",
      (port) => [`--port=${port}`, "--host=127.0.0.1"],
      {
        env: {
          ...process.env,
          DISPLAY: `:${Number(display)}`,
          GDK_BACKEND: "x11",
          // These keep it away from the desktop's message bus and settings.
          DBUS_SESSION_BUS_ADDRESS: "disabled:",
          GSETTINGS_BACKEND: "memory",
          NO_AT_BRIDGE: "1",
        },
      },
    );
    const { sessionId } = await post(`${driver.url}session`, { capabilities: {} });
    const session = `${driver.url}session/${sessionId}`;
    const act = (type, actions) =>
      post(`${session}/actions`, { actions: [{ type, id: type, actions }] });
    const key = (type) => (name) => ({ type, value: WEBDRIVER_KEYS[name] ?? name });
    await post(`${session}/window/rect`, WINDOW);
    return {
      open: (url) => post(`${session}/url`, { url }),
      reload: () => post(`${session}/refresh`, {}),
      evaluate: (fn, ...args) =>
        post(`${session}/execute/sync`, { script: `return (${fn})(...arguments)`, args }),
      click: (x, y) =>
        act("pointer", [
          { type: "pointerMove", x, y },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ]),
      press: (...keys) =>
        act("key", [...keys.map(key("keyDown")), ...keys.toReversed().map(key("keyUp"))]),
      screenshot: async () =>
        Buffer.from(await post(`${session}/screenshot`, undefined, "GET"), "base64"),
      close: () => post(session, undefined, "DELETE").finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
