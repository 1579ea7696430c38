// The lines above the lock: where you are, one tip, and after a win, the way on.

import texts from "texts:levels";
import { h, set, write } from "../dom.js";
import { byId, pageLanguage } from "../site/helpers.js";
import type { LockState } from "../types.js";
import { dateInWords, today } from "./calendar.js";
import type { Destination } from "./destination.js";
import { LEVELS } from "./levels.js";
import { starsFor, starsInSymbols } from "./scores.js";
import { words } from "./text.js";

interface Brief {
  title: string;
  tip: string | HTMLElement;
  /** A button's words, and the query that it goes to. `share` is not a query. */
  onward?: [string, string] | false;
}

function compose(
  { kind, name, fault, isEarly }: Destination,
  state: LockState | null,
  hasResult: boolean,
): Brief {
  const text = words();
  if (fault && isEarly) return { title: text.early, tip: fault(), onward: [text.toDaily, "daily"] };
  if (fault || !state) {
    return {
      title: text.broken,
      tip: fault?.() ?? text.brokenTip,
      onward: [text.newPuzzle, "new"],
    };
  }
  if (kind === "free") {
    const isOver = state.solved || state.optimal === null;
    return { title: text.free, tip: text.freeTip, onward: isOver && [text.newPuzzle, "new"] };
  }
  if (kind === "daily") {
    const year = name.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
    const title = text.daily(
      dateInWords(name, pageLanguage(), { weekday: "short", day: "numeric", month: "short", year }),
    );
    if (name !== today()) return { title, tip: text.pastTip, onward: [text.toDaily, "daily"] };
    return {
      title,
      tip: hasResult ? text.dailyDone : text.dailyTip,
      onward: hasResult && [text.share, "share"],
    };
  }
  const index = LEVELS.findIndex(({ id }) => id === name);
  const { name: heading = "", tip = "" } = texts[pageLanguage()].levels[name] ?? {};
  const title = text.level(index + 1, heading);
  if (!state.solved) return { title, tip };
  const stars = starsFor({
    moves: state.moves,
    optimal: state.optimal ?? 0,
    helped: state.hintsUsed > 0,
  });
  const next = LEVELS[index + 1];
  return {
    title,
    tip: h(
      "span",
      { class: "stars won", role: "img", "aria-label": text.stars(stars) },
      starsInSymbols(stars),
    ),
    onward: next ? [text.nextLevel, `level=${next.id}`] : [text.toDaily, "daily"],
  };
}

export function drawBrief(
  destination: Destination,
  state: LockState | null,
  hasResult: boolean,
): void {
  const { title, tip, onward } = compose(destination, state, hasResult);
  const [label, value] = onward || [];
  document.title = `${title} · Open the Lock`;
  write(byId("title"), title);
  byId("tip").replaceChildren(tip);
  write(set(byId("onward"), { hidden: !onward, value }), label ?? "");
  for (const kind of ["level", "daily", "free"]) {
    set(byId(`tab-${kind}`), { "aria-current": kind === destination.kind && "page" });
  }
}
