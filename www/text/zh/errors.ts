import type { Allowed } from "../../engine/errors.js";
import type { ErrorText } from "../errors.js";

const FIELDS: Record<string, string> = {
  start: "起点",
  target: "目标",
  deadEnds: "死亡数字",
  pins: "销钉",
  gears: "齿轮",
  route: "路线",
  actions: "操作记录",
  input: "输入",
};

const LIMITS = {
  "list-bytes": "4 MB",
  "pins-or-gears": "100 项",
  moves: "1,000,000 步",
  "judge-bytes": "4 MB，每组另加 200 字节",
};

/** An attribute keeps its own name, set apart by a space. */
export const fieldName = (field: string): string => FIELDS[field] ?? `${field} `;

function choices(allowed: Allowed): string {
  switch (allowed.kind) {
    case "one-of":
      return ` ${[allowed.names.slice(0, -1).join("、"), allowed.names.at(-1)].filter(Boolean).join(" 或 ")}`;
    case "one-or-two-of":
      return ` ${allowed.names.join("、")} 中的一个或两个`;
    case "any-of":
      return ` ${allowed.names.join("、")} 中的若干个`;
    case "range":
      return ` ${allowed.least} 到 ${allowed.most}`;
    case "balanced-list":
      return "括号配对的列表";
    case "codes-alone":
      return "密码本身，不要夹带其他文字或数字";
    case "no-repeats":
      return "不重复的名称";
    case "step":
      return "整数或 end";
  }
}

export default {
  wording: {
    "bad-digit": ({ field, value, digits, isZero }) =>
      `${fieldName(field)}“${value}”只能包含数字 ${digits}${isZero ? "；要用 0，请把数字范围设为 0-9" : ""}`,
    "bad-gear": ({ value, dials }) =>
      `齿轮“${value}”须列出 1 到 ${dials} 之间至少两个相邻的拨轮，如 1-2`,
    "bad-length": ({ field, value, dials }) =>
      `${fieldName(field)}“${value}”必须是 ${dials ?? "2 到 6"} 位`,
    "bad-move": ({ value, moves }) =>
      moves.kind === "any"
        ? `没有“${value}”这一步，请写成 U1、D2 或 S3 的形式`
        : `这把锁只有 ${moves.dials} 个拨轮，没有“${value}”这一步`,
    "bad-option": ({ field, value, allowed }) =>
      `${fieldName(field)}不能是“${value}”，请用${choices(allowed)}`,
    "bad-pin": ({ value, dials }) => `销钉“${value}”须是 1 到 ${dials} 之间的拨轮`,
    "dead-end": ({ value }) => `${value} 是死亡数字，锁上不能出现`,
    "empty-code": ({ field }) => `${fieldName(field)}不能为空，请输入如 1234 的密码`,
    "engine-fault": () => "引擎出错，已重新启动；这是 Open the Lock 自身的问题",
    "gear-clash": ({ value, dial }) => `齿轮“${value}”不能包含拨轮 ${dial}：它已有销钉或别的齿轮`,
    "gear-gap": ({ value, whole }) => `齿轮“${value}”中间有空缺，请列出全部拨轮，如 ${whole}`,
    "length-mismatch": ({ field, value, other }) =>
      `${fieldName(field)}“${value}”的位数必须与“${other}”相同`,
    "not-one-move": ({ from, to }) => `从 ${from} 一步到不了 ${to}`,
    "out-of-memory": () => "内存不足，无法处理这把锁，请试试拨轮更少的锁",
    pinned: ({ step, dial }) => `“${step}”要转动拨轮 ${dial}，但它有销钉；请把数字换到能转的拨轮上`,
    "swaps-off": ({ step }) => `“${step}”是交换，但这把锁不能交换`,
    "too-long": ({ field, limit }) => `${fieldName(field)}太长，上限是 ${LIMITS[limit]}`,
    "too-many-dead-ends": () => "死亡数字太多，上限是 100,000 个",
    "wasm-blocked": () =>
      "本页的内容安全策略禁止 WebAssembly，请在 script-src 中加入 'wasm-unsafe-eval'",
    "wasm-unavailable": ({ feature }) =>
      feature === "stylesheets"
        ? "此浏览器无法创建组件所需的 CSSStyleSheet，可能是浏览器太旧"
        : "无法加载 WebAssembly：它可能已被禁用（例如 Apple 的锁定模式），也可能是浏览器太旧",
  },
  sentence: (words, line) => `${line ? `第 ${line} 行：` : ""}${words}。`,
} satisfies ErrorText;
