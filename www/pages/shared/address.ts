// The address names the puzzle. Its puzzle part is the puzzle ID, which storage also uses.

export const PUZZLE_NAMES = [
  "start",
  "target",
  "digits",
  "swaps",
  "dead-ends",
  "pins",
  "gears",
  "hints",
] as const;

/** The element's attributes for a puzzle. */
export type Attributes = Partial<Record<(typeof PUZZLE_NAMES)[number], string | undefined>>;

/** Servers refuse a long query, but they never see a fragment. */
const LONGEST_QUERY = 4000;

export function isOff(value: string | null | undefined): boolean {
  return /^\s*(off|false)\s*$/i.test(value ?? "");
}

export function attributesIn(params: URLSearchParams): Attributes {
  const given = Object.fromEntries(
    PUZZLE_NAMES.map((name) => [name, params.get(name) ?? undefined]),
  );
  // The element takes these spellings too.
  const deadEnds = given["dead-ends"] ?? params.get("deadends") ?? params.get("deadEnds");
  return { ...given, "dead-ends": deadEnds ?? undefined };
}

export function puzzleIdOf(attributes: Attributes): string {
  const params = new URLSearchParams();
  for (const name of PUZZLE_NAMES) {
    const value = attributes[name];
    if (value !== undefined) params.set(name, value);
  }
  return String(params).replaceAll("%2C", ",");
}

/** The parameters that stay in the address from one puzzle to the next. */
export function settingsIn(params: URLSearchParams): string[] {
  return [...params]
    .filter(([name, value]) => /^(lang|theme)$/.test(name) || (name === "hints" && isOff(value)))
    .map((entry) => String(new URLSearchParams([entry])));
}

/** This page's address for a puzzle. `settings` are further parameters, such as `embed`. */
export function addressOf(puzzleId: string, settings: string[]): string {
  const isLong = puzzleId.length > LONGEST_QUERY;
  const url = new URL(location.href);
  url.search = [...new Set([...(isLong ? [] : puzzleId.split("&")), ...settings])]
    .filter(Boolean)
    .join("&");
  url.hash = isLong ? puzzleId : "";
  return url.href;
}
