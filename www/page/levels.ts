import type { Attributes } from "./address.js";
import CHAPTERS from "./levels.json";

export const LEVELS = CHAPTERS.flatMap<{ id: string; lock: Attributes }>(({ levels }) => levels);
