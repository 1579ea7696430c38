// Errors for a reader. English comes with the error; Chinese is built from its details.

import type { LockError, LockErrorCode } from "../types.js";
import type { Language } from "./language.js";

const FIELDS: Record<string, string> = { start: "起点", target: "目标", deadEnds: "死亡数字" };

/** `%f`, `%v` and `%e` stand for the error's field, value and expected. */
export type Templates = Partial<Record<LockErrorCode, string>>;

/** The faults that an element can show. */
const PUZZLE_FAULTS: Templates = {
  "bad-digit": "%f“%v”只能包含数字 %e",
  "bad-length": "%f“%v”必须是 2 到 6 位",
  "bad-option": "%f 不能是“%v”，请用 %e",
  "empty-code": "%f不能为空，请输入如 1234 的密码",
  "length-mismatch": "%f“%v”的位数必须与“%e”相同",
  "too-many-dead-ends": "死亡数字太多，上限是 100,000 个",
  "wasm-blocked": "本页的内容安全策略禁止 WebAssembly，请在 script-src 中加入 'wasm-unsafe-eval'",
  "wasm-unavailable": "无法加载 WebAssembly，可能已被禁用或浏览器太旧（%v）",
};

export function describeError(error: LockError, language: Language, more?: Templates): string {
  const template = language === "zh" && (more?.[error.code] ?? PUZZLE_FAULTS[error.code]);
  if (!template) return `${error.message.charAt(0).toUpperCase()}${error.message.slice(1)}.`;
  const details: Record<string, string> = {
    "%f": FIELDS[error.field] ?? error.field,
    "%v": error.value,
    "%e": error.expected.replace(" or ", " 或 "),
  };
  const line = error.line ? `第 ${error.line} 行：` : "";
  return `${line}${template.replace(/%./g, (key) => details[key] ?? "")}。`;
}
