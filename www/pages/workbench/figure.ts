// A figure is one widget with its attributes: what the form edits and the snippets spell.

export type Attributes = Record<string, string | undefined>;

export interface Figure {
  widget: keyof typeof TAGS;
  puzzle: Attributes;
  options: Attributes;
}

export const TAGS = { lock: "open-the-lock", search: "open-the-lock-search" } as const;

export const OPTION_NAMES = {
  lock: ["hints", "optimal", "compact", "route"],
  search: ["algorithm", "heuristic", "step", "show", "quiz", "readonly"],
};

const TWO_DIALS = { start: "27", target: "65" };

export const READY_FIGURES = {
  game: { widget: "lock", puzzle: { start: "1234", target: "2144" }, options: {} },
  example: {
    widget: "lock",
    puzzle: { start: "5289", target: "2571" },
    options: { route: "best" },
  },
  frozen: {
    widget: "search",
    puzzle: TWO_DIALS,
    options: { algorithm: "bfs", step: "7", show: "map frontier code", readonly: "" },
  },
  race: { widget: "search", puzzle: TWO_DIALS, options: { algorithm: "bfs dfs" } },
  quiz: {
    widget: "search",
    puzzle: TWO_DIALS,
    options: { algorithm: "bfs", quiz: "", readonly: "" },
  },
} satisfies Record<string, Figure>;

/** As an address spells them. An attribute with no value is its bare name. */
export function queryOf(attributes: Attributes): string {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(given as [string, string][]);
  return String(query)
    .replaceAll("%2C", ",")
    .replace(/=(?=&|$)/g, "");
}

function isSame(one: Attributes, other: Attributes): boolean {
  return Object.keys({ ...one, ...other }).every((name) => one[name] === other[name]);
}

export function isKindOf(figure: Figure, ready: Figure): boolean {
  return figure.widget === ready.widget && isSame(figure.options, ready.options);
}

/** A ready figure brings a puzzle that suits it, but never replaces one of the author's own. */
export function startFrom(ready: Figure, { puzzle }: Figure): Figure {
  const isOurs = Object.values(READY_FIGURES).some((each) => isSame(each.puzzle, puzzle));
  return isOurs ? ready : { ...ready, puzzle };
}
