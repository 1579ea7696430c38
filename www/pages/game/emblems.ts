// A picture for each chapter, tab and kind of lock. colours.css gives each its colour.

import { ICONS, icon } from "../shared/icons.js";

const PADLOCK = "M7 11h10a2 2 0 0 1 2 2v6a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-6a2 2 0 0 1 2-2zm5 4v2";
const PIN = "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM9.2 9.2l5.6 5.6m0-5.6-5.6 5.6";
const MAZE = "M9 4h11v12M4 4v16h16M4 9.3h6m5 0v5.4H9.3V20";
const KEY = "M8 12a4 4 0 1 0 0 8 4 4 0 0 0 0-8zm3 1 9-9m-3 3 3 3m-6 0 2 2";

const PATHS: Record<string, string> = {
  basics: "M7 9l5-5 5 5M7 15l5 5 5-5",
  swaps: "M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4",
  mazes: MAZE,
  pins: PIN,
  gears: ICONS.cog,
  together: KEY,

  level: "M6 21V4m0 1h12l-3 4 3 4H6",
  daily:
    "M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zm-2 5h16M8 3v4m8-4v4",
  vault:
    "M6 3h12a3 3 0 0 1 3 3v11a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3zm6 4.5a4 4 0 1 0 0 8 4 4 0 0 0 0-8zm0 4 2-2M7 20v1.5M17 20v1.5",
  free: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zm1.5 4.5h.1m3.4 3.5h.1m3.4 3.5h.1m-.1-7h.1m-7.1 7h.1",

  streak:
    "M12 3c.5 3.5 6 6 6 11.5a6 6 0 0 1-12 0c0-2 .8-3.4 2-4.5.3 1.2.9 2 1.8 2.3C9.5 9 10 5.5 12 3z",
  clock: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zm0 4v4l3 2",
  menu: "M5 7h14M5 12h14M5 17h14",

  classic: `${PADLOCK}M8 11V8a4 4 0 0 1 8 0v3`,
  maze: MAZE,
  mixed: KEY,
  open: `${PADLOCK}M8 11V7a4 4 0 0 1 7.8-1.2`,
};

export function emblem(name: string): SVGElement {
  return icon(PATHS[name] ?? KEY);
}
