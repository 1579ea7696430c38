import type { ErrorText } from "../errors.js";

export default {
  templates: {
    "bad-digit": "%f“%v”只能包含数字 %e",
    "bad-gear": "齿轮“%v”须列出 1 到 %e 之间至少两个相邻的拨轮，如 1-2",
    "bad-length": "%f“%v”必须是 2 到 6 位",
    "bad-option": "%f 不能是“%v”，请用 %e",
    "bad-pin": "销钉“%v”须是 1 到 %e 之间的拨轮",
    "empty-code": "%f不能为空，请输入如 1234 的密码",
    "gear-clash": "齿轮“%v”不能包含拨轮 %e：它已有销钉或别的齿轮",
    "gear-gap": "齿轮“%v”中间有空缺，请列出全部拨轮，如 %e",
    "length-mismatch": "%f“%v”的位数必须与“%e”相同",
    "too-long": "%f太长，上限是 %e",
    "too-many-dead-ends": "死亡数字太多，上限是 100,000 个",
    "wasm-blocked": "本页的内容安全策略禁止 WebAssembly，请在 script-src 中加入 'wasm-unsafe-eval'",
    "wasm-unavailable":
      "无法加载 WebAssembly：它可能已被禁用（例如 Apple 的锁定模式），也可能是浏览器太旧",
  },
  fields: {
    start: "起点",
    target: "目标",
    deadEnds: "死亡数字",
    pins: "销钉",
    gears: "齿轮",
    input: "输入",
  },
  or: "或",
  sentence: (words, line) => `${line ? `第 ${line} 行：` : ""}${words}。`,
} satisfies ErrorText;
