// The two choices that hold on every page of the site. They are settings of the stored format.

import * as v from "valibot";

export type Preference = "language" | "theme";
/** Stores a choice. The game page passes its own, which tries a failed write again. */
export type Keeper = (name: Preference, value: string) => void;

const keyOf = (name: Preference) => `open-the-lock/1/setting/${name}`;
const PARAMETERS = { language: "lang", theme: "theme" };

/** A long puzzle goes in the fragment, so both parts of the address hold parameters. */
export function readAddress(): URLSearchParams {
  const fragment = location.hash.includes("=") ? location.hash.slice(1) : "";
  return new URLSearchParams(`${location.search}&${fragment}`);
}

export function setAddress(address: string, mode: "push" | "replace"): void {
  try {
    history[`${mode}State`](null, "", address);
  } catch {
    // A sandboxed frame may not change its address. The page works without.
  }
}

/** What the address asks for, or else what the reader last chose. */
export function preference(name: Preference): string | undefined {
  return readAddress().get(PARAMETERS[name]) ?? stored(name);
}

/** Keeps a choice, and updates an address that would override it after a reload. */
export function choose(name: Preference, value: string, keep: Keeper = store): void {
  keep(name, value);
  const url = new URL(location.href);
  if (!url.searchParams.has(PARAMETERS[name])) return;
  url.searchParams.set(PARAMETERS[name], value);
  setAddress(url.href.replaceAll("%2C", ","), "replace");
}

function stored(name: Preference): string | undefined {
  try {
    return v.parse(v.string(), JSON.parse(localStorage.getItem(keyOf(name)) ?? ""));
  } catch {
    return undefined;
  }
}

function store(name: Preference, value: string): void {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {
    // With storage blocked or full, the choice lasts as long as the page.
  }
}
