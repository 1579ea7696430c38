// custom-elements.json and the elements, held to each other in both directions.

import { readFileSync } from "node:fs";
import { expect, html, test } from "./support.js";

const { declarations } = JSON.parse(readFileSync("dist/custom-elements.json", "utf8")).modules[0];
const names = (list) => list.map(({ name }) => name).sort();

/** Between them, these put every part on show. */
const FORMS = {
  "open-the-lock": ['dead-ends="1111"', 'start="12" target="21" data-win="S1"', 'start="x"'],
  "open-the-lock-search": [
    'show="controls map frontier code chart legend"',
    'show="tree"',
    'start="x"',
  ],
};

/** Between them, these calls and the bad `start` above fire every event. */
const CALLS = {
  "open-the-lock": [["hint"], ["play", "S1"], ["play", "U3"]],
  "open-the-lock-search": [
    ["setAttribute", "step", "1"],
    ["setAttribute", "quiz", ""],
  ],
};

for (const { tagName, attributes, members, events, cssProperties, cssParts } of declarations) {
  test(`${tagName} has the attributes, members and parts that are listed, and no others`, async ({
    page,
    host,
  }) => {
    await host(html(FORMS[tagName].map((form) => `<${tagName} ${form}></${tagName}>`).join("")));
    const elements = page.locator(tagName);
    await elements.evaluateAll((all) => Promise.all(all.map(({ ready }) => ready)));
    if (tagName === "open-the-lock") {
      await elements.first().evaluate((lock) => lock.hint());
      await elements.first().getByRole("button", { name: "Show solution" }).click();
      await elements.nth(1).evaluate((lock) => lock.play(lock.dataset.win));
      await expect(page.locator("[part=review]")).toBeVisible();
    }
    const found = await elements.evaluateAll((all, listed) => {
      const parts = all.flatMap(({ shadowRoot }) => [...shadowRoot.querySelectorAll("[part]")]);
      const own = Object.getPrototypeOf(all[0]);
      // What the base classes declare besides `ready` is their contract with the elements.
      const isPlumbing = (name) =>
        name !== "ready" &&
        (name in Object.getPrototypeOf(own) || /^(variant|open|free|draw)$|Callback$/.test(name)) &&
        !(name in HTMLElement.prototype && listed.includes(name));
      const declared = [...Object.getOwnPropertyNames(own), ...("ready" in own ? ["ready"] : [])];
      return {
        attributes: own.constructor.observedAttributes.sort(),
        members: [...new Set(declared)].filter((name) => !isPlumbing(name)).sort(),
        parts: [...new Set(parts.flatMap(({ part }) => [...part]))].sort(),
      };
    }, names(members));
    expect(found).toEqual({
      attributes: names(attributes),
      members: names(members),
      parts: names(cssParts),
    });
  });

  test(`${tagName} fires the events that are listed, and no others`, async ({ page, host }) => {
    await page.addInitScript(() => {
      window.fired = new Set();
      HTMLElement.prototype.dispatchEvent = function (event) {
        fired.add(event.type);
        return EventTarget.prototype.dispatchEvent.call(this, event);
      };
    });
    await host(html(`<${tagName}></${tagName}><${tagName} start="x"></${tagName}>`));
    await page.locator(tagName).evaluateAll(async (all, calls) => {
      await Promise.all(all.map(({ ready }) => ready));
      for (const [method, ...args] of calls) all[0][method](...args);
    }, CALLS[tagName]);
    if (tagName === "open-the-lock-search") await page.locator(".choices button").first().click();
    await expect.poll(() => page.evaluate(() => [...fired].sort())).toEqual(names(events));
  });

  test(`${tagName} uses the custom properties that are listed, and no others`, async ({
    page,
    host,
  }) => {
    // `cssRules` would leave out a `var()` in a shorthand that is partly overridden.
    await page.addInitScript(() => {
      window.adopted = "";
      CSSStyleSheet.prototype.replaceSync = (css) => {
        adopted += css;
      };
    });
    await host(html(`<${tagName}></${tagName}>`));
    await page.locator(tagName).evaluate(({ ready }) => ready);
    const used = await page.evaluate(() => adopted.match(/--lock-[a-z-]+/g));
    expect([...new Set(used)].sort()).toEqual(names(cssProperties));
  });
}
