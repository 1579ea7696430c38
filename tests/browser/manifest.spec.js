// custom-elements.json and the elements, held to each other in both directions.

import { readdirSync, readFileSync } from "node:fs";
import { expect, html, test } from "./support.js";

const { declarations } = JSON.parse(readFileSync("dist/custom-elements.json", "utf8")).modules[0];
const names = (list) => list.map(({ name }) => name).sort();

/** Between them, these put every part on show. */
const FORMS = {
  "open-the-lock": ['dead-ends="1111"', 'start="12" target="21" data-win="S1"', 'start="x"'],
  "open-the-lock-search": ['show="controls map frontier code chart legend"', 'start="x"'],
};

/** Each match of `pattern` in the source that the element is built from. */
function mentions(tagName, extension, pattern) {
  const own = `www/elements/${tagName.endsWith("search") ? "search" : "lock"}`;
  const files = ["www/elements/shared", own].flatMap((dir) =>
    readdirSync(dir).flatMap((name) => (name.endsWith(extension) ? `${dir}/${name}` : [])),
  );
  const source = files.map((file) => readFileSync(file, "utf8")).join("");
  return [...new Set(source.match(pattern))].sort();
}

for (const { tagName, attributes, members, events, cssProperties, cssParts } of declarations) {
  test(`${tagName} has the attributes, members and parts that are listed, and no others`, async ({
    page,
    host,
  }) => {
    await host(html(FORMS[tagName].map((form) => `<${tagName} ${form}></${tagName}>`).join("")));
    const elements = page.locator(tagName);
    await elements.evaluateAll((all) => Promise.all(all.map(({ ready }) => ready)));
    if (tagName === "open-the-lock") {
      await elements.first().getByRole("button", { name: "Show solution" }).click();
      await elements.nth(1).evaluate((lock) => lock.play(lock.dataset.win));
      await expect(page.locator("[part=review]")).toBeVisible();
    }
    const found = await elements.evaluateAll((all, listed) => {
      const parts = all.flatMap(({ shadowRoot }) => [...shadowRoot.querySelectorAll("[part]")]);
      const own = Object.getPrototypeOf(all[0]);
      // What the base class declares besides `ready` is its contract with the two elements.
      const isPlumbing = (name) =>
        name !== "ready" &&
        (name in Object.getPrototypeOf(own) ||
          /^(variant|open|close|draw)$|Callback$/.test(name)) &&
        !(name in HTMLElement.prototype && listed.includes(name));
      const declared = [own, Object.getPrototypeOf(own)].flatMap(Object.getOwnPropertyNames);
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

  test(`${tagName} names the events and custom properties that are listed, and no others`, () => {
    expect(mentions(tagName, ".ts", /(?<=")lock-[a-z]+(?=")/g)).toEqual(names(events));
    expect(mentions(tagName, ".css", /--lock-[a-z]+/g)).toEqual(names(cssProperties));
  });
}
