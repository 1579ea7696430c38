import type { ErrorText } from "../errors.js";

export default {
  templates: {
    "bad-digit": "%f“%v”只能包含数字 %e",
    "bad-length": "%f“%v”必须是 2 到 6 位",
    "bad-option": "%f 不能是“%v”，请用 %e",
    "empty-code": "%f不能为空，请输入如 1234 的密码",
    "length-mismatch": "%f“%v”的位数必须与“%e”相同",
    "too-many-dead-ends": "死亡数字太多，上限是 100,000 个",
    "wasm-blocked": "本页的内容安全策略禁止 WebAssembly，请在 script-src 中加入 'wasm-unsafe-eval'",
    "wasm-unavailable": "无法加载 WebAssembly，可能已被禁用或浏览器太旧（%v）",
  },
  fields: { start: "起点", target: "目标", deadEnds: "死亡数字" },
  or: "或",
  sentence: (words, line) => `${line ? `第 ${line} 行：` : ""}${words}。`,
} satisfies ErrorText;
