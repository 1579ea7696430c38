import type en from "../en/result.js";

export default {
  result: (stars, helped) => `${stars} 颗星，满分 3 颗${helped ? "，使用了提示" : ""}`,
} satisfies typeof en;
